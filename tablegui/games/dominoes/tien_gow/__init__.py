"""Tien Gow (天九)."""

from tablegui.core.game import Definition
from tablegui.games.dominoes.tien_gow.hints import facts, move_name
from tablegui.games.dominoes.tien_gow.lessons import LESSONS
from tablegui.games.dominoes.tien_gow.moments import FEATS, HIGHLIGHTS
from tablegui.games.dominoes.tien_gow.options import OPTIONS, PRESETS
from tablegui.games.dominoes.tien_gow.rules import TienGow
from tablegui.games.dominoes.tien_gow.strategy import STRATEGY
from tablegui.games.dominoes.tien_gow.table import table

DEFINITION = Definition(
    round=TienGow,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    presets=PRESETS,
    lessons=LESSONS,
    move_name=move_name,
    facts=facts,
    feats=FEATS,
    highlights=HIGHLIGHTS,
)
