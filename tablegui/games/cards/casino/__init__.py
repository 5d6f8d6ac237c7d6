"""Casino (賭場)."""

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import msg
from tablegui.games.cards.casino.hints import facts, move_name
from tablegui.games.cards.casino.rules import BIG_HAUL, ELEVEN, HIGHLIGHTS, OPTIONS, Casino
from tablegui.games.cards.casino.strategy import STRATEGY
from tablegui.games.cards.casino.table import table

LESSON = Lesson(
    intro=msg("Capture table cards that add up to the card you play. Aces, 10♦ and 2♠ score."),
    players=2,
    deck="8H 4C 6S QD TD KC QS JH 9C 7H KD 7D 3C 5D 8S JC",
    steps=(
        Step(
            0,
            "play 8H takes 3C 5D 8S",
            msg("An 8 takes another 8, and 3 + 5 as well. Select your 8 and capture all three."),
        ),
        Step(1, "play 4C"),
        Step(
            0,
            "build 10 6S with 4C",
            msg(
                "Put your 6 on the 4 to build a pile worth 10, for your own 10 to take next turn. "
                "Select both, then build."
            ),
        ),
        Step(1, "play QD"),
        Step(
            0,
            "play TD takes 4C 6S",
            msg("Nobody stole your build, so you must take it now. 10♦ is worth 2 points!"),
        ),
        Step(1, "play JH takes JC"),
        Step(0, "play QS takes QD", msg("Face cards have no number. They take their own kind.")),
    ),
    outro=msg(
        "Taking the most cards scores 3, and the most spades 1. With nothing to capture, "
        "trail: leave a card on the table."
    ),
)

DEFINITION = Definition(
    round=Casino,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=(LESSON,),
    move_name=move_name,
    facts=facts,
    feats=(BIG_HAUL, ELEVEN),
    highlights=HIGHLIGHTS,
)
