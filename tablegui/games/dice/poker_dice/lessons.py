"""The lessons of Poker Dice."""

from tablegui.core.lessons import Lesson, Say, Step, moves
from tablegui.core.messages import Who, cmsg, msg
from tablegui.games.mechanics.showdown.lessons import CHART, ONE_SHAKE, all_shake, cup_aim, won

_HANDS = Lesson(
    title=cmsg("lesson", "The hands"),
    intro=cup_aim(5),
    players=3,
    dice=(
        *(*(4, 2, 4, 4, 2), *(5, 2, 6, 3, 4), *(6, 3, 5, 6, 3)),
        *(*(1, 4, 1, 2, 1), *(6, 6, 5, 3, 6), *(2, 5, 2, 4, 6)),
    ),
    steps=(
        Say(
            msg(
                "The chart shows the hands, from the best down. A leopard is any five alike. A "
                "full house is three alike with a pair. A straight is five numbers in a row."
            ),
            about=(CHART,),
        ),
        *all_shake(ONE_SHAKE),
        *all_shake(
            msg(
                "Between two hands of one kind, the higher face wins. The 1 is the highest of all, "
                "above the 6. Shake again."
            )
        ),
    ),
    earlier_results=(
        won(msg("Three 4s and two 2s are a full house, which beats a straight and two pair.")),
    ),
    outro=won(
        msg("You and {who} both have three alike, above a pair, and your 1s beat 6s.", who=Who(1))
    ),
)

_REROLLS = Lesson(
    title=cmsg("lesson", "Rerolls"),
    intro=msg(
        "Some tables play a house rule, which you can turn on for a new match: when your cup "
        "lifts, you may throw any of your dice again, up to twice."
    ),
    players=2,
    rules={"rerolls": 2},
    dice=(*(1, 4, 2, 1, 5), *(6, 3, 6, 2, 6), *(3, 1, 5), *(2, 2), *(2, 4), *(5, 5)),
    before=moves("1 throw"),
    steps=(
        Step(0, "throw", msg("Shake your cup, and look for dice that match.")),
        Step(0, "reroll 2 4 5", msg("A pair of 1s, the best face. Throw the other three again.")),
        Step(0, "reroll 3 5", msg("Three 1s! Throw the last two again, for a full house or more.")),
        *moves("1 reroll 2 3, 1 reroll 2 4"),
    ),
    outro=won(msg("Both made a full house. The three alike are compared first, and 1s beat 6s.")),
)

LESSONS = (_HANDS, _REROLLS)
