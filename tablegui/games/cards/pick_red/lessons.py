"""The lesson of Pick Red Points."""

from tablegui.core.lessons import Lesson, Say, Step, moves
from tablegui.core.messages import msg
from tablegui.games.mechanics.stacked_deals import stacked

_LESSON = Lesson(
    intro=msg(
        "Capture cards from the table by making ten with them. The red ones score, and your aim "
        "is to beat par, a fair share of the points. The best total after the last hand wins."
    ),
    deck=stacked(
        "9S KS 4C 7D 3H TH",
        "5D 3C AH JC 4S JH",
        "6H 5C 4H 8S 5S QC",
        "2H 9C 8D 5H TS 4D",
        then="AD KH 8H KC 2C 9H AS 9D QS 6S 6C 8C 6D 7C QH 7H AC TD 7S 3S JS 3D 2S KD QD 2D JD TC",
    ),
    steps=(
        Say(
            msg(
                "A red 2 to 8 scores its number, a red 9, 10, J, Q or K scores 10, and a red ace "
                "20. Black cards score nothing, except A♠, which is worth 30."
            ),
            about=("table",),
        ),
        Step(
            0,
            "play 9S takes AD",
            msg(
                "On your turn, play one card. An ace counts 1 for making ten, and 9 + 1 = 10. "
                "Play your 9♠ to capture the red ace."
            ),
            about=("table",),
        ),
        Say(
            msg(
                "After each play, the top card of the face-down stock is turned, and it can "
                "capture too. Yours was 2♣, which took 8♥. Your two red cards score 20 + 8 = 28, "
                "and your turn is over."
            ),
            about=("stock", "won:0"),
        ),
        *moves("1 play JC, 2 play 8S, 3 play 2H takes 8S"),
        Step(
            0,
            "play KS takes KH",
            msg(
                "Tens, jacks, queens and kings capture only their own kind. Play your king, and "
                "choose the red king, which scores."
            ),
            about=("table",),
        ),
        *moves("1 play AH takes 9D, 2 play 4H takes 6S, 3 play 4D takes 6C"),
        Step(
            0,
            "play 4C",
            msg(
                "You can capture nothing, so your card will stay on the table. Play the black 4, "
                "which is worth nothing, and we will hurry on to the end."
            ),
            about=("table",),
        ),
        *moves(
            "1 play JH takes JC, 2 play QC takes QS, 3 play 9C, "
            "0 play 3H takes 7H, 1 play 3C takes 7C, 2 play 5C, 3 play TS takes TD, "
            "0 play 7D, 1 play 5D takes 5C, 2 play 5S, 3 play 5H takes 5S, "
            "0 play TH, 1 play 4S, 2 play 6H takes 4S, 3 play 8D takes 2D",
            quick=True,
        ),
    ),
    outro=msg(
        "Your red cards make 20 + 3 + 6 + 7 + 8 + 10 + 10 + 10 = 74. The pack holds 240 "
        "points, so a fair share for four, called par, is 60. You score 74 − 60 = 14."
    ),
)

LESSONS = (_LESSON,)
