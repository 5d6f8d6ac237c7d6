"""Concentration (海底撈月)."""

from tablegui.core.game import Definition
from tablegui.games.cards.concentration.hints import facts, move_name
from tablegui.games.cards.concentration.lessons import LESSONS
from tablegui.games.cards.concentration.rules import HIGHLIGHTS, OPTIONS, RUN_OF_FIVE, Concentration
from tablegui.games.cards.concentration.strategy import STRATEGY
from tablegui.games.cards.concentration.table import table

DEFINITION = Definition(
    round=Concentration,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=LESSONS,
    move_name=move_name,
    facts=facts,
    feats=(RUN_OF_FIVE,),
    highlights=HIGHLIGHTS,
)
