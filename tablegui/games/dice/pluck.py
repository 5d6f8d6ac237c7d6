"""Pluck (拔毛): name two faces, and every die that shows either is removed."""

from itertools import combinations

from tablegui.core.lessons import Step
from tablegui.core.messages import msg
from tablegui.core.moves import Move, make
from tablegui.core.pieces import FACES
from tablegui.games.mechanics.dice import with_faces_sorted
from tablegui.games.mechanics.removal.boards import board_of_faces
from tablegui.games.mechanics.removal.definition import removal_game, two_calls
from tablegui.games.mechanics.removal.rules import Call, Removal


class Pluck(Removal):
    notation = ("throw", "call N N")
    calls = tuple(Call(make("call", *pair), pair) for pair in combinations(FACES, 2))
    instruction = msg("Name two different faces to remove from every cup")

    def canonical(self, move: Move) -> Move:
        return with_faces_sorted(move)


LESSON = two_calls(
    dice=(1, 1, 3, 4, 6, 2, 2, 5, 3, 6, 2, 3, 4, 4, 6, 1, 5),
    own_call=Step(0, "call 2 5", msg("You hold no 2 and no 5, so naming them costs you nothing.")),
    reply="call 3 4",
)

DEFINITION = removal_game(Pluck, LESSON, board_of_faces)
