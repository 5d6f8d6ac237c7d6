"""The lesson of Fifty-One."""

from tablegui.core.lessons import Lesson, Say, Step, moves
from tablegui.core.messages import msg
from tablegui.games.mechanics.stacked_deals import stacked

_LESSON = Lesson(
    intro=msg(
        "Swap cards with the table until all five of yours are of one suit, such as ♥. "
        "They then score their total, and mixed suits score nothing. The first to 150 "
        "points wins the match."
    ),
    deck=stacked(
        "AH KH QH 4C 2S",
        "QD 5D 3D 4S 2C",
        "KD 6D 2D 5C 3S",
        "8H 6H 3H 2H JC",
        then="9H TD 8D 7S 6C 5H 7H 4D 9S KC",
    ),
    steps=(
        Say(
            msg(
                "An ace counts 11. J, Q and K count 10 each, and the rest their number. The one "
                "joker fits any suit, as 11, or as 10 beside an ace. The best hand, A K Q J 10, "
                "makes 51."
            )
        ),
        Step(
            0,
            "swap ?[CS] for 9H",
            msg(
                "On your turn, swap one card for one on the table, or pass. You have three high "
                "hearts, so swap either black card for the 9♥."
            ),
            about=("market",),
        ),
        *moves("1 swap 4S for TD, 2 swap 5C for 8D, 3 pass"),
        Step(
            0,
            "pass",
            msg(
                "You need one more heart, and the table has none, so pass. When everyone passes "
                "in a row, five new cards are turned."
            ),
            about=("market",),
        ),
        *moves("1 pass, 2 pass, 3 swap JC for 7H"),
        Say(
            msg(
                "With five of one suit, you may call stop. The others get one more turn, and all "
                "hands are shown. But if anyone equals or beats you, you score 0, unless you have "
                "51."
            ),
            about=("market",),
        ),
        Step(
            0,
            "swap ?[CS] for 5H stop",
            msg(
                "The 5♥ gives you 45, which is hard to beat. Swap your black card for it, and "
                "call stop."
            ),
            about=("market",),
        ),
        *moves("1 swap 2C for 4D, 2 pass, 3 pass"),
    ),
    outro=msg(
        "Your hearts make 11 + 10 + 10 + 9 + 5 = 45. Nobody had as much, so you score it. Two "
        "others had five of a suit, and score their 32 and 26. Mixed suits score 0."
    ),
)

LESSONS = (_LESSON,)
