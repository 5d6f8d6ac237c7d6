"""What the lessons of the melding games share."""

from tablegui.core.lessons import Step
from tablegui.core.messages import msg

LAY_THEM_ALL = msg(
    "Your aim is to be the first with no cards, by laying them down in melds. A meld is three or "
    "more cards: a set of one rank, like 9 9 9, or a run in one suit, like 4♥ 5♥ 6♥."
)
PILES = ("stock", "discards")
DRAW_AGAIN = Step(
    0,
    "draw",
    msg("This discard makes no meld for you. Draw from the face-down stock."),
    about=PILES,
)
TAKE_FOR_A_RUN = Step(
    0,
    "take",
    msg(
        "A turn starts with one new card: the top of the face-down stock, or the face-up discard "
        "beside it. This discard makes a run with your 5♥ and 6♥, so take it."
    ),
    about=PILES,
)
