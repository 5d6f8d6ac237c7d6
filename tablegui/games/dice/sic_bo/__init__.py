"""Sic Bo (骰寶)."""

from tablegui.core.game import Definition
from tablegui.games.dice.sic_bo.hints import facts, move_name
from tablegui.games.dice.sic_bo.lessons import LESSONS
from tablegui.games.dice.sic_bo.rules import (
    CALLED_TRIPLE,
    HIGHLIGHTS,
    OPTIONS,
    STARTING_CHIPS,
    SicBo,
)
from tablegui.games.dice.sic_bo.strategy import STRATEGY
from tablegui.games.dice.sic_bo.table import table

DEFINITION = Definition(
    round=SicBo,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=LESSONS,
    move_name=move_name,
    facts=facts,
    starting_score=lambda rules: STARTING_CHIPS,
    feats=(CALLED_TRIPLE,),
    highlights=HIGHLIGHTS,
    short_rounds=True,
)
