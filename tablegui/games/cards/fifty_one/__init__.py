"""Fifty-One (51點)."""

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import msg
from tablegui.games.cards.fifty_one.hints import facts, move_name
from tablegui.games.cards.fifty_one.rules import FIFTY_ONE, HIGHLIGHTS, OPTIONS, FiftyOne
from tablegui.games.cards.fifty_one.strategy import STRATEGY
from tablegui.games.cards.fifty_one.table import table

LESSON = Lesson(
    intro=msg("Collect five cards of one suit, as high as you can. Mixed suits are worth nothing."),
    players=3,
    deck="AH 2C 3S KH 9C 8S 4H JC 7D 2D 4S QD 3C 6D 5C 9H 5H 8C 2S TS QH",
    steps=(
        Step(0, "swap 2D for 9H", msg("You hold three hearts. Drag your 2 onto the 9♥ to swap.")),
        Step(1, "swap 4S for 8C"),
        Step(2, "swap 5C for TS"),
        Step(
            0, "swap 3C for 5H", msg("Swap your 3 for the 5♥: five hearts are worth 39. Play on.")
        ),
        Step(1, "pass"),
        Step(2, "pass"),
        Step(0, "pass", msg("No heart is left. When everyone passes, five new cards are turned.")),
        Step(1, "pass"),
        Step(2, "pass"),
        Step(0, "swap 4H for QH stop", msg("Swap your 4 for the queen, making 45, and call stop.")),
    ),
    outro=msg(
        "The others get one more turn. If anyone equals or beats the caller, the caller gets 0."
    ),
)

DEFINITION = Definition(
    round=FiftyOne,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=(LESSON,),
    move_name=move_name,
    facts=facts,
    feats=(FIFTY_ONE,),
    highlights=HIGHLIGHTS,
)
