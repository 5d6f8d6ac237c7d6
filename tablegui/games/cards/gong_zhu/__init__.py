"""Gong Zhu (拱豬)."""

from tablegui.core.game import Definition
from tablegui.games.cards.gong_zhu.hints import facts, move_name
from tablegui.games.cards.gong_zhu.lessons import LESSONS
from tablegui.games.cards.gong_zhu.options import OPTIONS, PRESETS, length
from tablegui.games.cards.gong_zhu.rules import ALL_HEARTS, EVERYTHING, HIGHLIGHTS, GongZhu
from tablegui.games.cards.gong_zhu.strategy import STRATEGY
from tablegui.games.cards.gong_zhu.table import table

DEFINITION = Definition(
    round=GongZhu,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    presets=PRESETS,
    lessons=LESSONS,
    move_name=move_name,
    facts=facts,
    length=length,
    feats=(ALL_HEARTS, EVERYTHING),
    highlights=HIGHLIGHTS,
)
