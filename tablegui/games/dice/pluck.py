"""Pluck (拔毛): name two faces, and every die that shows either is removed."""

from itertools import combinations

from tablegui.core.lessons import Step
from tablegui.core.messages import msg
from tablegui.core.moves import Move, make
from tablegui.core.pieces import FACES
from tablegui.games.mechanics.dice import with_faces_sorted
from tablegui.games.mechanics.removal.boards import board_of_faces
from tablegui.games.mechanics.removal.definition import removal_game
from tablegui.games.mechanics.removal.lessons import three_calls
from tablegui.games.mechanics.removal.rules import Call, Removal


class Pluck(Removal):
    notation = ("throw", "call N N")
    calls = tuple(Call(make("call", *pair), pair) for pair in combinations(FACES, 2))
    instruction = msg("Name two different faces to remove from every cup")

    def canonical(self, move: Move) -> Move:
        return with_faces_sorted(move)


LESSON = three_calls(
    dice=(
        *(*(1, 1, 4, 4, 6), *(2, 3, 5, 1, 6)),
        *(*(1, 2, 3, 6, 6), *(2, 2, 6)),
        *(*(1, 3, 4, 6), *(2, 5, 5)),
    ),
    first=Step(
        0,
        "call 2 5",
        msg(
            "A call names two faces, and every die that shows either is taken, yours too. You have "
            "no 2, 3 or 5, so name any two of those."
        ),
        also=("call 2 3", "call 3 5"),
    ),
    taken=2,
    reply="call 3 4",
    last=Step(0, "call 2 5", msg("Name the two faces that you don't have.")),
)

DEFINITION = removal_game(Pluck, LESSON, board_of_faces)
