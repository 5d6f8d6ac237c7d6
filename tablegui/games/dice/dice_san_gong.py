"""Dice San Gong (骰子三公)."""

from functools import partial

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Say
from tablegui.core.messages import Who, cmsg, msg
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.results import Feat
from tablegui.games.mechanics.dice import Faces
from tablegui.games.mechanics.showdown import betting
from tablegui.games.mechanics.showdown.lessons import CHART, ONE_SHAKE, all_shake, cup_aim, won
from tablegui.games.mechanics.showdown.rules import (
    SHOWDOWN_HIGHLIGHTS,
    CupShowdown,
    DiceHand,
    point_name,
)
from tablegui.games.mechanics.showdown.table import Ladder, cup_table

# Above every digit.
_SAN_GONG_RANK = 10

SAN_GONG = Feat("san-gong", msg("San Gong"), msg("Shake three 3s."))
SHOOK_SAN_GONG = Highlight(Deed.JACKPOT, SAN_GONG.name, Size.GREAT)
BY_POINT = {
    9: Highlight(Deed.BULLSEYE, cmsg("dice", "Nine!"), Size.SMALL),
    0: Highlight(Deed.BUST, cmsg("dice", "A flat ten"), Size.SMALL),
}


class DiceSanGong(CupShowdown):
    dice_each = 3

    def judge(self, faces: Faces) -> DiceHand:
        groups = (tuple(sorted(faces)),)
        if faces == (3, 3, 3):
            rank = (_SAN_GONG_RANK,)
            return DiceHand(
                rank, SAN_GONG.name, groups, (0,), SAN_GONG, SHOOK_SAN_GONG, prized=True
            )
        point = sum(faces) % 10
        return DiceHand((point,), point_name(point), groups, (), highlight=BY_POINT.get(point))


OPTIONS = betting.showdown_options(
    msg("If on, a player who beats the banker with San Gong is paid double.")
)

LADDER: Ladder = {
    (3, 3, 3): SAN_GONG.name,
    (2, 3, 4): point_name(9),
    (4, 5, 6): point_name(5),
    (1, 3, 6): point_name(0),
}

LESSON = Lesson(
    intro=cup_aim(3),
    players=3,
    dice=(*(1, 5, 2), *(6, 5, 6), *(1, 3, 6), *(3, 3, 3), *(2, 3, 4), *(4, 6, 4)),
    steps=(
        Say(
            msg(
                "Add up your dice, and keep only the last digit: that is your point. So "
                "4 + 5 + 6 = 15 is point 5. The best point is 9, and the worst is 0."
            ),
            about=(CHART,),
        ),
        *all_shake(ONE_SHAKE),
        *all_shake(msg("One hand beats even a 9: three 3s, called San Gong. Shake again."), CHART),
    ),
    earlier_results=(
        won(
            msg(
                "You have 1 + 2 + 5 = 8. {next}'s 17 counts as only 7, and {last}'s 10 as 0.",
                next=Who(1),
                last=Who(2),
            )
        ),
    ),
    outro=won(msg("Three 3s: San Gong! It beats even {who}'s 2 + 3 + 4 = 9.", who=Who(1))),
)

DEFINITION = Definition(
    round=DiceSanGong,
    table=partial(cup_table, ladder=LADDER),
    strategy=betting.STRATEGY,
    options=OPTIONS,
    lessons=(LESSON,),
    move_name=betting.move_name,
    facts=betting.facts,
    presets=betting.PRESETS,
    starting_score=betting.starting_score,
    feats=(SAN_GONG,),
    highlights=(SHOOK_SAN_GONG, *BY_POINT.values(), *SHOWDOWN_HIGHLIGHTS),
    short_rounds=True,
)
