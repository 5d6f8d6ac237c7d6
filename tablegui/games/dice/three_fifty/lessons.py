"""The lesson of Three-Fifty."""

from tablegui.core.lessons import Lesson, Say, Step, moves
from tablegui.core.messages import Who, msg

_SLATE = ("placard",)

LESSONS = (
    Lesson(
        intro=msg(
            "In each round, you have one turn to collect 350 points with the dice. Whoever falls "
            "short drinks a cup of tea. The fewest cups after the last round wins the match."
        ),
        players=2,
        dice=(
            *(*(3, 1, 6, 5, 2, 1, 4), *(1, 6, 1, 5, 3)),
            *(*(2, 1, 6, 1, 3, 4, 6), *(4, 2, 1, 6, 3), *(2, 4, 4, 6)),
        ),
        steps=(
            Step(
                0,
                "throw",
                msg(
                    "Only two faces count: a 1 is worth 100, and a 5 is worth 50. Throw all seven."
                ),
                about=("notice",),
            ),
            Step(
                0,
                "keep 1 1",
                msg(
                    "After each throw, set aside at least one 1 or 5. Take both 1s, for 200, and "
                    "leave the 5: with more dice, the next throw is safer."
                ),
            ),
            Step(
                0,
                "throw",
                msg(
                    "Under 350 you must throw the rest again. A throw with no 1 and no 5 would end "
                    "your turn on 0."
                ),
                about=_SLATE,
            ),
            Step(0, "keep 1 1 5", msg("Set aside both 1s and the 5: 200 + 200 + 50 = 450.")),
            Step(
                0,
                "stop",
                msg(
                    "Now you may stop, or risk it all for more: if everyone reaches 350, the "
                    "lowest drinks. With only two dice left, stop."
                ),
            ),
            *moves("1 throw, 1 keep 1 1, 1 throw, 1 keep 1"),
            Say(msg("{who} has 300, which is not enough, and must throw on.", who=Who(1)), _SLATE),
            Step(1, "throw"),
        ),
        outro=msg(
            "No 1 and no 5, so {who}'s 300 fell to 0. That is short of 350, and costs 1 cup. "
            "You stopped on 450 and drink none, so you lead.",
            who=Who(1),
        ),
    ),
)
