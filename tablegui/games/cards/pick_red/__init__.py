"""Pick Red Points (撿紅點)."""

from tablegui.core.game import Definition
from tablegui.games.cards.pick_red.lessons import LESSONS
from tablegui.games.cards.pick_red.rules import (
    BOTH_RED_FIVES,
    HIGHLIGHTS,
    LANDSLIDE,
    OPTIONS,
    PickRed,
)
from tablegui.games.cards.pick_red.table import table
from tablegui.games.mechanics.capturing.hints import facts, move_name
from tablegui.games.mechanics.capturing.strategy import pairing_strategy

DEFINITION = Definition(
    round=PickRed,
    table=table,
    strategy=pairing_strategy("pick-red"),
    options=OPTIONS,
    lessons=LESSONS,
    move_name=move_name,
    facts=facts,
    feats=(BOTH_RED_FIVES, LANDSLIDE),
    highlights=HIGHLIGHTS,
)
