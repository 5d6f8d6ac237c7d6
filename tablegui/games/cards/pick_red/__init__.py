"""Pick Red Points (撿紅點)."""

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import msg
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

LESSON = Lesson(
    intro=msg("Capture table cards by making ten with them. The red cards score."),
    players=3,
    deck="9H 2C 3S KS 6S 8S 4C JC QS 7C TS TC 5H 2S 3C 8D 6C 9C JD 4S 7S QD 9S AC "
    "AD KH 8H KC 3H QH 6H TD 5C 2D 7D",
    steps=(
        Step(0, "play 9H takes AD", msg("An ace counts 1. Play your 9 to make ten: 30 points!")),
        Step(1, "play 2C takes 8H"),
        Step(2, "play QS takes QH"),
        Step(
            0,
            "play 4C takes 6H",
            msg("After each play a stock card is turned, and may capture too. Now 4 takes 6."),
        ),
        Step(1, "play TS takes TD"),
        Step(2, "play 7S takes 3H"),
        Step(
            0,
            "play KS takes KH",
            msg("10, J, Q and K take their own kind. Play your king, and choose the red one."),
        ),
    ),
    outro=msg("Take the red cards before others do, and end above par to win."),
)

DEFINITION = Definition(
    round=PickRed,
    table=table,
    strategy=pairing_strategy("pick-red"),
    options=OPTIONS,
    lessons=(LESSON,),
    move_name=move_name,
    facts=facts,
    feats=(BOTH_RED_FIVES, LANDSLIDE),
    highlights=HIGHLIGHTS,
)
