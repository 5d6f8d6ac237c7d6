"""Pai Gow (牌九)."""

from tablegui.core.game import Definition
from tablegui.games.dominoes.pai_gow.hints import facts, move_name
from tablegui.games.dominoes.pai_gow.lessons import LESSONS
from tablegui.games.dominoes.pai_gow.rules import FEATS, HIGHLIGHTS, OPTIONS, PaiGow
from tablegui.games.dominoes.pai_gow.strategy import STRATEGY
from tablegui.games.dominoes.pai_gow.table import table
from tablegui.games.dominoes.pai_gow.trays import draft_for
from tablegui.games.mechanics.stakes.rules import STARTING_CHIPS

DEFINITION = Definition(
    round=PaiGow,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=LESSONS,
    move_name=move_name,
    facts=facts,
    starting_score=lambda rules: STARTING_CHIPS,
    all_luck=lambda rules: rules["game"] == "small",
    feats=FEATS,
    highlights=HIGHLIGHTS,
    draft_for=draft_for,
)
