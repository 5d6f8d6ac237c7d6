"""Pluck (拔毛): name two faces, and every die that shows either is removed."""

from itertools import combinations

from tablegui.core.game import Definition, Lesson, Step
from tablegui.core.messages import msg
from tablegui.core.moves import Move, make
from tablegui.core.options import rounds_option
from tablegui.core.pieces import FACES
from tablegui.games.dice.removal.rules import UNTOUCHED, Call, Removal
from tablegui.games.dice.removal.strategy import STRATEGY
from tablegui.games.dice.removal.table import table


class Pluck(Removal):
    notation = ("throw", "call N N")
    calls = tuple(Call(make("call", *pair), pair) for pair in combinations(FACES, 2))
    instruction = msg("Name two different faces to remove from every cup")

    def canonical(self, move: Move) -> Move:
        return Move(move.verb, tuple(sorted(move.numbers)))


LESSON = Lesson(
    intro=msg("Every call takes dice out of all the cups. The first with no dice left loses."),
    players=2,
    dice=(1, 1, 3, 4, 6, 2, 2, 5, 3, 6, 2, 3, 4, 4, 6, 1, 5),
    steps=(
        Step(1, "throw"),
        Step(0, "throw", msg("Everyone starts with five dice. Shake yours.")),
        Step(0, "call 2 5", msg("You hold no 2 and no 5, so naming them costs you nothing.")),
        Step(1, "throw"),
        Step(0, "throw", msg("Shake what is left. The next player makes the next call.")),
        Step(1, "call 3 4"),
    ),
    outro=msg("On your turn, make the call that takes the fewest of your own dice."),
)

DEFINITION = Definition(
    round=Pluck,
    table=table,
    strategy=STRATEGY,
    options=(rounds_option(),),
    lesson=LESSON,
    feats=(UNTOUCHED,),
)
