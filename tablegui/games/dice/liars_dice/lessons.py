"""The lessons of Liar's Dice."""

from tablegui.core.lessons import Lesson, Say, Step, moves
from tablegui.core.messages import Who, cmsg, msg

_SLATE = ("placard",)
_OWN_CUP = ("cup:0",)

_BIDS = Lesson(
    title=cmsg("lesson", "Bids and challenges"),
    intro=msg(
        "Everyone hides five dice, and bids: makes a claim about what all the cups hold. Score by "
        "catching a false bid, or by being doubted on a true one. The highest total wins the "
        "match."
    ),
    players=3,
    dice=(*(4, 1, 6, 4, 2), *(5, 3, 5, 4, 2), *(3, 6, 5, 2, 1)),
    before=moves("1 throw, 2 throw"),
    steps=(
        Step(0, "throw", msg("Shake your cup, and peek under it.")),
        Say(
            msg(
                "A bid of three 4s says that there are at least three 4s among all 15 dice. A 1 "
                "is wild, which means that it counts as any face. So your own 1, 4 and 4 already "
                "make three."
            ),
            about=_OWN_CUP,
        ),
        Step(
            0,
            "bid 3 4",
            msg("Bid three 4s, or fewer. That is sure to be true."),
            also=("bid [12] 4",),
        ),
        *moves("1 bid 3 5, 2 bid 4 5"),
        Step(
            0,
            "bid 5 4",
            msg(
                "On your turn, challenge the last bid or raise it: more dice, or as many of a "
                "higher face. Four 5s is likely true, so raise to five 4s or four 6s."
            ),
            also=("bid 4 6",),
            about=_SLATE,
        ),
        *moves("1 bid 5 5, 2 bid 6 5"),
        Step(
            0,
            "challenge",
            msg(
                "Six 5s? You have only your wild 1, so five of their ten dice must match. That is "
                "unlikely. Challenge, and every cup lifts to be counted."
            ),
            about=_SLATE,
        ),
    ),
    outro=msg(
        "Three 5s and two wild 1s: 3 + 2 = 5, short of 6. The bid was false, so you score 1 and "
        "{who} loses 1. Had it been true, it would be the other way round.",
        who=Who(2),
    ),
)

_BLUFFS = Lesson(
    title=cmsg("lesson", "Odds and bluffs"),
    intro=msg(
        "With 1s wild, about one hidden die in three matches a bid. Players also guess your dice "
        "from what you bid, so you can fool them. That is a bluff."
    ),
    players=3,
    dice=(
        *(*(2, 2, 3, 4, 5), *(6, 1, 3, 4, 2), *(6, 6, 5, 3, 2)),
        *(*(5, 5, 2, 5, 5), *(2, 3, 4, 6, 6), *(1, 1, 5, 3, 4)),
    ),
    before=moves("0 throw, 1 throw, 2 throw"),
    steps=(
        Step(
            0,
            "bid 3 6",
            msg("You have no 6 and no wild 1. Bluff: bid two or three 6s, as if you had some."),
            also=("bid 2 6",),
        ),
        *moves("1 bid 4 6, 2 bid 5 6"),
        Step(
            0,
            "challenge",
            msg(
                "They are counting on 6s that you don't have. A third of their ten dice is only "
                "about three, and the bid is five. Challenge!"
            ),
            about=_SLATE,
        ),
        *moves("0 throw, 1 throw, 2 throw", quick=True),
        Step(2, "bid 2 1"),
        Say(
            msg(
                "The loser bids first, and chose 1s. Once anyone bids 1s they are not wild for the "
                "rest of the round, so only one hidden die in six matches a bid."
            ),
            about=_SLATE,
        ),
        Step(
            0,
            "bid 5 5",
            msg("You hold four 5s. Bid four or five of them: it will sound like another bluff."),
            also=("bid 4 5",),
        ),
        Step(1, "challenge"),
    ),
    earlier_results=(
        msg(
            "Three 6s and one wild 1: 3 + 1 = 4, short of 5. Your bluff worked: you score 1, and "
            "{who} loses 1.",
            who=Who(2),
        ),
    ),
    outro=msg(
        "Your four 5s and one more: 4 + 1 = 5, without the 1s. Your bid was true, so you score 1, "
        "and {who} loses 1 for challenging it.",
        who=Who(1),
    ),
)

LESSONS = (_BIDS, _BLUFFS)
