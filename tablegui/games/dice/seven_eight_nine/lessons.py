"""The lesson of Seven Add, Eight Less, Nine."""

from tablegui.core.lessons import Lesson, Say, Step, moves
from tablegui.core.messages import Who, msg

_CUP = ("cup",)

LESSONS = (
    Lesson(
        intro=msg(
            "Everyone shares one cup of tea, marked in measures. Each measure that you drink "
            "counts 1 against you. The lowest total after the last round wins the match."
        ),
        players=3,
        dice=(*(3, 4), *(2, 6), *(4, 5)),
        steps=(
            Step(
                0,
                "throw",
                msg(
                    "A turn is one throw of two dice. Add them up, and do what the board says for "
                    "that total. The cup starts with 2 measures."
                ),
                about=("notice", *_CUP),
            ),
            Step(
                0,
                "pour 6",
                msg(
                    "3 + 4 = 7, and a 7 adds tea. Pour in as much as you like: the others throw "
                    "before you do again."
                ),
                also=("pour *",),
                about=_CUP,
            ),
            *moves("1 throw, 1 take 1"),
            Say(
                msg(
                    "2 + 6 = 8, and on an 8 you take some tea out and drink it. {who} took as "
                    "little as is allowed, 1 measure.",
                    who=Who(1),
                ),
                about=("bowl", *_CUP),
            ),
            Say(
                msg(
                    "A 6 turns the order of play round, and two 1s let you choose who empties the "
                    "cup. Worst is a 9: you drink it all yourself. Now {who} throws.",
                    who=Who(2),
                ),
                about=("notice",),
            ),
            Step(2, "throw"),
        ),
        outro=msg(
            "4 + 5 = 9, so {last} drank it all: the first 2 measures, plus what you poured, less "
            "the 1 that {next} drank. You drank 0, the least, so you lead.",
            last=Who(2),
            next=Who(1),
        ),
    ),
)
