"""The lesson of Unlucky Three."""

from tablegui.core.lessons import Lesson, Say, Step, moves
from tablegui.core.messages import Who, msg

_NEXT, _DEALER = Who(1), Who(2)
_NOTICE = ("notice",)

LESSONS = (
    Lesson(
        intro=msg(
            "The dice say who drinks a cup of tea, and each cup counts 1 against the drinker. "
            "The fewest cups after the last round wins the match."
        ),
        players=3,
        dice=(5, 1, 3, *(2, 6), *(3, 4), *(5, 5), *(1, 4), *(2, 4), *(4, 6)),
        steps=(
            Step(
                0,
                "throw",
                msg(
                    "First, everyone throws one die in turn. The first to throw a 3 is the "
                    "unlucky dealer, who drinks for every die that shows 3 in this round."
                ),
                about=("placard",),
            ),
            *moves("1 throw, 2 throw"),
            Step(
                0,
                "throw",
                msg(
                    "{who} is the dealer. On your turn, throw two dice. A total of 7 makes the "
                    "player before you drink, 8 the player after you, and 9 you yourself.",
                    who=_DEALER,
                ),
                about=_NOTICE,
            ),
            Step(
                0,
                "throw",
                msg("2 + 6 = 8, so {who} drank. Whenever anyone drinks, throw again.", who=_NEXT),
            ),
            Step(
                0,
                "throw",
                msg(
                    "3 + 4 = 7, so {who}, who sits before you, drank a cup, and then another as "
                    "dealer for the 3. Throw again.",
                    who=_DEALER,
                ),
            ),
            Step(
                0,
                "name 1",
                msg(
                    "Two alike are a double, which lets you choose who drinks. Pick either player."
                ),
                also=("name 2",),
            ),
            Step(0, "throw", msg("That was a drink too, so throw once more.")),
            Say(
                msg(
                    "1 + 4 makes nobody drink, which ends your turn. The round is over when "
                    "everyone has had a turn, the dealer last."
                )
            ),
            *moves("1 throw, 2 throw"),
        ),
        outro=msg(
            "{next} drank 1 for your 8, and {dealer} 2 for your 7 with a 3 in it. Your double "
            "added 1 for the player you chose. You drank 0, the fewest, so you lead.",
            next=_NEXT,
            dealer=_DEALER,
        ),
    ),
)
