"""Dice Niu Niu (骰子妞妞)."""

from collections import Counter
from functools import partial
from itertools import combinations

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Say
from tablegui.core.messages import Message, Who, cmsg, msg
from tablegui.core.moments import Deed, Emblem, Highlight
from tablegui.core.options import yes_no
from tablegui.core.results import Feat
from tablegui.games.mechanics.dice import Faces
from tablegui.games.mechanics.showdown import betting
from tablegui.games.mechanics.showdown.lessons import CHART, ONE_SHAKE, all_shake, cup_aim, won
from tablegui.games.mechanics.showdown.rules import (
    SHOWDOWN_HIGHLIGHTS,
    CupShowdown,
    DiceHand,
)
from tablegui.games.mechanics.showdown.table import Ladder, cup_table

NIU = 10
# Above the most that two dice can make.
_NIU_NIU_RANK = 13

NIU_NIU = Feat(
    "niu-niu", msg("Niu Niu"), msg("Make 10 with three dice, and 10 with the other two.")
)
SHOOK_NIU_NIU = Highlight(Deed.JACKPOT, NIU_NIU.name, emblem=Emblem.OX)

OPTIONS = (
    *betting.showdown_options(
        msg("If on, a player who beats the banker with Niu Niu is paid double.")
    ),
    yes_no(
        "any_twenty",
        msg("Every 20 is Niu Niu"),
        msg("If on, a total of 20 is best even if no three dice make 10."),
    ),
)


def _niu_name(point: int) -> Message:
    return msg("Niu {point}", point=point)


class DiceNiuNiu(CupShowdown):
    dice_each = 5

    def judge(self, faces: Faces) -> DiceHand:
        faces = tuple(sorted(faces))
        three = next((each for each in combinations(faces, 3) if sum(each) == NIU), None)
        groups = (three, tuple((Counter(faces) - Counter(three)).elements())) if three else (faces,)
        point = sum(faces) - NIU
        if point == NIU and (three or self.rules.flag("any_twenty")):
            both = tuple(range(len(groups)))
            rank = (_NIU_NIU_RANK,)
            return DiceHand(rank, NIU_NIU.name, groups, both, NIU_NIU, SHOOK_NIU_NIU, prized=True)
        if three:
            return DiceHand((point,), _niu_name(point), groups, (1,))
        return DiceHand((0,), cmsg("dice", "No niu"), groups, ())


LADDER: Ladder = {
    (1, 4, 5, 4, 6): NIU_NIU.name,
    (2, 3, 5, 6, 6): _niu_name(12),
    (1, 3, 6, 1, 1): _niu_name(2),
    (1, 1, 2, 2, 3): cmsg("dice", "No niu"),
}

LESSON = Lesson(
    intro=cup_aim(5),
    players=3,
    dice=(
        *(*(5, 2, 4, 3, 5), *(1, 6, 3, 1, 5), *(6, 6, 5, 6, 5)),
        *(*(4, 5, 1, 6, 4), *(6, 2, 6, 2, 6), *(3, 1, 4, 2, 3)),
    ),
    steps=(
        Say(
            msg(
                "Three of your dice must add up to 10, which is called a niu. Then add the other "
                "two: the higher that point, the better. No niu is the worst hand."
            ),
            about=(CHART,),
        ),
        *all_shake(ONE_SHAKE),
        *all_shake(
            msg("If the other two make 10 as well, that is Niu Niu, the best hand. Shake again."),
            CHART,
        ),
    ),
    earlier_results=(
        won(
            msg(
                "Your 2 + 3 + 5 make 10, and leave 4 + 5 = 9. {next} is left with 1 + 5 = 6, and "
                "{last} can't make 10.",
                next=Who(1),
                last=Who(2),
            )
        ),
    ),
    outro=won(
        msg("1 + 4 + 5 = 10 and 4 + 6 = 10: Niu Niu! It beats even {who}'s 6 + 6 = 12.", who=Who(1))
    ),
)

DEFINITION = Definition(
    round=DiceNiuNiu,
    table=partial(cup_table, ladder=LADDER),
    strategy=betting.STRATEGY,
    options=OPTIONS,
    lessons=(LESSON,),
    move_name=betting.move_name,
    facts=betting.facts,
    presets=betting.PRESETS,
    starting_score=betting.starting_score,
    feats=(NIU_NIU,),
    highlights=(SHOOK_NIU_NIU, *SHOWDOWN_HIGHLIGHTS),
    short_rounds=True,
)
