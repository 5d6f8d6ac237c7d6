"""Red Black Odd Even (紅黑單雙): call a kind of face, and every die of that kind is removed."""

from tablegui.core.game import Definition, Lesson, Step
from tablegui.core.messages import cmsg, msg
from tablegui.core.moves import make
from tablegui.core.options import rounds_option
from tablegui.games.dice.removal.rules import UNTOUCHED, Call, Removal
from tablegui.games.dice.removal.strategy import STRATEGY
from tablegui.games.dice.removal.table import table


class RedBlack(Removal):
    notation = ("throw", "call WORD")
    # On the table each call stands above its opposite.
    calls = (
        Call(make("call", "big"), (4, 5, 6), cmsg("removal", "Big")),
        Call(make("call", "red"), (1, 4), cmsg("removal", "Red")),
        Call(make("call", "odd"), (1, 3, 5), cmsg("removal", "Odd")),
        Call(make("call", "small"), (1, 2, 3), cmsg("removal", "Small")),
        Call(make("call", "black"), (2, 3, 5, 6), cmsg("removal", "Black")),
        Call(make("call", "even"), (2, 4, 6), cmsg("removal", "Even")),
    )
    instruction = msg("Call big, small, red, black, odd or even")


LESSON = Lesson(
    intro=msg("Every call takes dice out of all the cups. The first with no dice left loses."),
    players=2,
    dice=(1, 1, 4, 4, 4, 2, 1, 5, 4, 6, 2, 3, 4, 5, 6, 2, 3),
    steps=(
        Step(1, "throw"),
        Step(0, "throw", msg("Everyone starts with five dice. Shake yours.")),
        Step(0, "call black", msg("Your 1s and 4s are all red. Call black: it takes four faces.")),
        Step(1, "throw"),
        Step(0, "throw", msg("Shake what is left. The next player makes the next call.")),
        Step(1, "call big"),
    ),
    outro=msg("On your turn, make the call that takes the fewest of your own dice."),
)

DEFINITION = Definition(
    round=RedBlack,
    table=table,
    strategy=STRATEGY,
    options=(rounds_option(),),
    lesson=LESSON,
    feats=(UNTOUCHED,),
)
