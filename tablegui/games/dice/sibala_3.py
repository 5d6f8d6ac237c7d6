"""Three-Dice Sibala (三顆習巴喇)."""

from enum import IntEnum, auto
from functools import partial

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Say, Step
from tablegui.core.messages import Who, msg
from tablegui.core.moments import Deed, Emblem, Highlight, Size
from tablegui.core.results import Feat
from tablegui.games.mechanics.dice import Faces
from tablegui.games.mechanics.showdown import betting
from tablegui.games.mechanics.showdown.lessons import BOWL, CHART, bowl_aim, won
from tablegui.games.mechanics.showdown.rules import (
    SHOWDOWN_HIGHLIGHTS,
    BowlShowdown,
    DiceHand,
    point_name,
)
from tablegui.games.mechanics.showdown.table import Ladder, bowl_table
from tablegui.games.mechanics.stakes.rules import Outcome

LEOPARD = Feat("leopard-of-three", msg("Leopard"), msg("Throw three alike."))
THREW_LEOPARD = Highlight(Deed.JACKPOT, LEOPARD.name, emblem=Emblem.LEOPARD)
THREW_HIGH_RUN = Highlight(Deed.JACKPOT, msg("Four-five-six"), Size.SMALL)
THREW_LOW_RUN = Highlight(Deed.BUST, msg("Bee-gee"))


class Kind(IntEnum):
    ONE_TWO_THREE = auto()
    PAIR = auto()
    FOUR_FIVE_SIX = auto()
    TRIPLE = auto()


class ThreeDiceSibala(BowlShowdown):
    dice_each = 3

    def judge(self, faces: Faces) -> DiceHand | None:
        low, middle, high = faces = tuple(sorted(faces))
        if low == high:
            name = msg("Leopard of {face}s", face=low)
            return DiceHand(
                (Kind.TRIPLE, low),
                name,
                (faces,),
                feat=LEOPARD,
                highlight=THREW_LEOPARD,
                prized=True,
                outright=Outcome.LOST,
            )
        if faces == (4, 5, 6):
            rank, name = (Kind.FOUR_FIVE_SIX,), THREW_HIGH_RUN.name
            return DiceHand(rank, name, (faces,), highlight=THREW_HIGH_RUN, outright=Outcome.LOST)
        if faces == (1, 2, 3):
            rank, name = (Kind.ONE_TWO_THREE,), msg("One-two-three")
            return DiceHand(rank, name, (faces,), highlight=THREW_LOW_RUN, outright=Outcome.WON)
        if middle not in (low, high):
            return None
        third = high if middle == low else low
        return DiceHand((Kind.PAIR, third), point_name(third), ((middle, middle), (third,)), (1,))


OPTIONS = betting.showdown_options(
    msg("If on, a player who beats the banker with a leopard (three alike) is paid double.")
)

LADDER: Ladder = {
    (6, 6, 6): LEOPARD.name,
    (4, 5, 6): THREW_HIGH_RUN.name,
    (2, 2, 5): point_name(5),
    (1, 2, 3): THREW_LOW_RUN.name,
}

LESSON = Lesson(
    intro=bowl_aim(3),
    players=3,
    dice=(*(2, 4, 6), *(6, 5, 6), *(2, 1, 3), *(3, 3, 5), *(1, 6, 1), *(6, 6, 2)),
    steps=(
        Step(
            0,
            "throw",
            msg(
                "On your turn, throw until you have a pair, which is two alike, or another throw "
                "on the chart."
            ),
            about=(CHART,),
        ),
        Step(0, "throw", msg("No two alike, so that made nothing. Throw again.")),
        Say(msg("Leave out the pair of 6s. The die that is left is your point: 5."), (BOWL,)),
        Step(1, "throw"),
        Say(
            msg(
                "{who} threw 1-2-3, bee-gee, the worst throw. 4-5-6 beats any point, and three "
                "alike, a leopard, is best of all.",
                who=Who(1),
            ),
            about=(BOWL, CHART),
        ),
        Step(2, "throw"),
        Step(
            0,
            "throw",
            msg(
                "{who}'s pair is lower than yours, but only the point counts, and you both have "
                "5. After a tie for first place, you both throw again.",
                who=Who(2),
            ),
        ),
        Step(2, "throw"),
    ),
    outro=won(msg("In the tie-break, without the pairs, your 6 beat {who}'s 2.", who=Who(2))),
)

DEFINITION = Definition(
    round=ThreeDiceSibala,
    table=partial(bowl_table, ladder=LADDER),
    strategy=betting.STRATEGY,
    options=OPTIONS,
    lessons=(LESSON,),
    move_name=betting.move_name,
    facts=betting.facts,
    presets=betting.PRESETS,
    starting_score=betting.starting_score,
    feats=(LEOPARD,),
    highlights=(THREW_LEOPARD, THREW_HIGH_RUN, THREW_LOW_RUN, *SHOWDOWN_HIGHLIGHTS),
    short_rounds=True,
)
