"""The lesson of Dice Bomb."""

from collections.abc import Callable

from tablegui.core.lessons import Lesson, Say, Step, moves
from tablegui.core.messages import msg
from tablegui.core.moves import Move
from tablegui.games.dice.dice_bomb.rules import DiceBomb


def _stops_at(number: int) -> Callable[[DiceBomb, Move], bool]:
    return lambda round, move: round.fuse.numbers(move)[-1] == number


LESSONS = (
    Lesson(
        intro=msg(
            "The dealer shakes a die for each player, and alone sees them. Their sum is the bomb. "
            "Everyone counts upward in turn, and your aim is not to say it."
        ),
        players=3,
        dice=(2, 4, 6),
        steps=(
            *moves("2 throw, 2 count 1"),
            Step(
                0,
                "count 2",
                msg(
                    "On your turn, say the next one, two or three numbers. Three dice seldom make "
                    "so little, so say as many as you like."
                ),
                also=("count *",),
                about=("track",),
            ),
            Step(1, "count *", where=_stops_at(7)),
            Step(2, "count 1"),
            Step(
                0,
                "count 1",
                msg("Sums in the middle are the likeliest. Say only one number, the 9."),
                about=("track",),
            ),
            *moves("1 count 1, 2 count 1"),
            Say(
                msg("The dealer knows the sum, and stopped at 11. The 12 may well be the bomb."),
                about=("track",),
            ),
            Step(
                0,
                "pass",
                msg("Once a round you may pass or reverse the turn, in place of counting. Do it!"),
                also=("reverse",),
            ),
            Step(1, "count 1"),
        ),
        outro=msg(
            "The dice made 12. Whoever said it loses a point, and you lose nothing. "
            "The best total after the last round wins."
        ),
    ),
)
