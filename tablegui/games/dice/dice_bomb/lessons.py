"""The lesson of Dice Bomb."""

from collections.abc import Callable

from tablegui.core.lessons import Lesson, Say, Step, moves
from tablegui.core.messages import Who, msg
from tablegui.core.moves import Move
from tablegui.games.dice.dice_bomb.rules import DiceBomb


def _stops_at(number: int) -> Callable[[DiceBomb, Move], bool]:
    return lambda round, move: round.fuse.numbers(move)[-1] == number


LESSONS = (
    Lesson(
        intro=msg(
            "One player, the dealer, shakes a die for each player and alone sees them. Their sum "
            "is the bomb. Everyone counts upward in turn, and whoever says that number loses a "
            "point."
        ),
        players=3,
        dice=(2, 4, 6),
        steps=(
            *moves("2 throw, 2 count 1"),
            Step(
                0,
                "count 2",
                msg(
                    "The dealer began at 3, the least that three dice make. On your turn, say the "
                    "next one, two or three numbers. Low sums are rare, so take your pick."
                ),
                also=("count *",),
                about=("track",),
            ),
            Step(1, "count *", where=_stops_at(7)),
            Step(2, "count 1"),
            Step(
                0,
                "count 1",
                msg(
                    "Under each number is the chance of hitting the bomb if you count that far. "
                    "Sums in the middle are the likeliest, so say only one number, the 9."
                ),
                about=("track",),
            ),
            Step(1, "pass"),
            Say(
                msg(
                    "{who} passed, and said no number. Once a round, anyone but the dealer may "
                    "either pass, or reverse, which sends the turn back the other way.",
                    who=Who(1),
                )
            ),
            Step(2, "count 2"),
            Step(
                0,
                "pass",
                msg(
                    "The dealer knows the sum, and stopped at 11. The 12 may well be the bomb, so "
                    "pass or reverse!"
                ),
                also=("reverse",),
                about=("track",),
            ),
            Step(1, "count 1"),
        ),
        outro=msg(
            "2 + 4 + 6 = 12 was the bomb. Whoever said it scores −1, and everyone else 0. "
            "The highest score after the last round wins the match."
        ),
    ),
)
