"""The lessons of Casino: two endings to one hand."""

from tablegui.core.lessons import Lesson, Say, Step, moves
from tablegui.core.messages import Who, cmsg, msg
from tablegui.games.mechanics.stacked_deals import stacked

_FIRST_CARDS = (
    "3H 5C KH JD 6C 4S 6H 2C TH 5S 4D 8H AH QD JS 3S 8C TS 9S 3D "
    "3C JC 9H 6D 4H KD KS AC 2S AD AS 7S 5D QC 9C 7D 8S TC KC JH"
)
_THREE_DEALS = moves(
    "0 build 10 6C with 3S AH, 1 play JD takes JS, 0 play TH takes 3S 6C AH, 1 play 2C, "
    "0 build 6 4D with 2C, 1 play 5C, 0 play 6H takes 2C 4D, 1 play 5S takes 5C, "
    "0 play KH, 1 play 8H, 0 play 3H, 1 play 4S, "
    "0 build 8 4H with 4S 8H, 1 play 3D takes 3H, 0 play 8C takes 4H 4S 8H, 1 play KD takes KH, "
    "0 play 3C, 1 play JC, 0 play 9H, 1 build 10 AC with 9H, "
    "0 play KS, 1 play TS takes 9H AC, 0 play 9S, 1 play 6D, "
    "0 build 8 2S with 6D, 1 play JH takes JC, 0 play 8S takes 2S 6D, 1 build 10 AD with 9S, "
    "0 play KC takes KS, 1 play TC takes 9S AD, 0 play 5D, 1 play QC takes QD, "
    "0 build 9 AS with 3C 5D, 1 play 7D, 0 play 9C takes 3C 5D AS, 1 play 7S takes 7D"
)


def _deck(*last_hands: str) -> str:
    return f"{_FIRST_CARDS} {stacked(*last_hands)}"


_CAPTURING = Lesson(
    title=cmsg("lesson", "Capturing"),
    intro=msg(
        "Capture cards from the table, as many as you can. Once someone has 21 points, "
        "the best total wins the match. We join a hand for two near its end."
    ),
    players=2,
    deck=_deck("7C 4C 7H TD QS QH", "6S 9D 5H 2D 2H 8D"),
    before=(*_THREE_DEALS, *moves("0 play 7C, 1 play 6S, 0 play 4C, 1 play 9D")),
    steps=(
        Say(
            msg(
                "Whoever captures the most cards scores 3, and the most spades scores 1. Big "
                "Casino, 10♦, is worth 2. Each ace is worth 1, and so is 2♠. You have 2♠ and two "
                "aces so far."
            ),
            about=("won:0", "won:1"),
        ),
        Step(
            0,
            "play 7H takes 7C",
            msg(
                "On your turn, play one card. It captures a card of its own number. Select your "
                "7, and capture the 7 on the table."
            ),
            about=("table",),
        ),
        Step(1, "play 5H"),
        Step(
            0,
            "play TD takes 4C 6S",
            msg(
                "A card also captures cards that add up to its number, with an ace as 1. On the "
                "table, 6 + 4 = 10. Capture those two with your 10♦."
            ),
            about=("table",),
        ),
        Step(1, "play 2D"),
        Step(
            0,
            "play Q?",
            msg(
                "J, Q and K have no number, and capture only their own kind. With nothing to "
                "capture, you trail: your card stays on the table. Trail either queen."
            ),
            about=("table",),
        ),
        Step(1, "play 2H takes 2D"),
        Step(
            0,
            "play Q? takes Q?",
            msg(
                "Now capture that queen with your other one. Whoever captures last also gets the "
                "cards that are left on the table at the end."
            ),
            about=("table",),
        ),
        Step(1, "play 8D"),
    ),
    outro=msg(
        "You score 3 for the most cards, 1 for the most spades, 2 for 10♦, 1 for 2♠ and 2 "
        "for two aces: 3 + 1 + 2 + 1 + 2 = 9."
    ),
)

_BUILDING = Lesson(
    title=cmsg("lesson", "Building"),
    intro=msg(
        "In place of capturing, you may build: add your card to cards on the table, to "
        "make a number that you still hold. Next turn you must capture the pile, unless "
        "someone steals it."
    ),
    players=2,
    deck=_deck("QS 8D 9D 6S TD 7H", "QH 4C 5H 2H 2D 7C"),
    before=(
        *_THREE_DEALS,
        *moves("0 play QS, 1 play QH takes QS, 0 play 8D, 1 play 4C, 0 play 9D, 1 play 5H"),
    ),
    steps=(
        Step(
            0,
            "build 10 6S with 4C",
            msg(
                "You can capture nothing, but you hold a 10, and 6 + 4 = 10. Select your 6 and "
                "the 4 on the table, and build 10."
            ),
            about=("table",),
        ),
        Step(1, "play 2H"),
        Step(
            0,
            "play TD takes 2H 4C 6S 8D",
            msg(
                "One card can capture several groups at once. Your build is one 10, and 8 + 2 on "
                "the table is another. Capture both groups with your 10♦."
            ),
            about=("table", "build"),
        ),
        Step(1, "build 7 2D with 5H"),
        Step(
            0,
            "play 7H takes 2D 5H",
            msg(
                "{who} has built 5 + 2 = 7. But anyone with the right number may capture a build. "
                "Steal it with your 7!",
                who=Who(1),
            ),
            about=("build",),
        ),
        Step(1, "play 7C"),
    ),
    outro=msg(
        "The builds helped you to the most cards, for 3, and the most spades, for 1. With "
        "10♦, 2♠ and two aces, that makes 3 + 1 + 2 + 1 + 2 = 9."
    ),
)

LESSONS = (_CAPTURING, _BUILDING)
