"""Red Black Odd Even (紅黑單雙): call a kind of face, and every die of that kind is removed."""

from tablegui.core.lessons import Step
from tablegui.core.messages import cmsg, msg
from tablegui.core.moves import make
from tablegui.games.mechanics.removal.definition import removal_game
from tablegui.games.mechanics.removal.lessons import three_calls
from tablegui.games.mechanics.removal.rules import Call, Removal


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


LESSON = three_calls(
    dice=(
        *(*(1, 1, 4, 4, 4), *(2, 1, 5, 4, 6)),
        *(*(1, 3, 5, 5, 6), *(1, 3)),
        *(*(1, 2, 3, 3), *(5, 6)),
    ),
    first=Step(
        0,
        "call black",
        msg(
            "Each sign shows the faces that its call takes, from your cup too. Your 1s and 4s are "
            "all red, so call Black."
        ),
        about=("calls",),
    ),
    taken=3,
    reply="call even",
    last=Step(
        0,
        "call big",
        msg("Your dice are all small now. Make the one call that takes none of them."),
    ),
)

DEFINITION = removal_game(RedBlack, LESSON)
