"""The lessons of Hearts."""

from tablegui.core.lessons import Lesson, Say, Step, moves
from tablegui.core.messages import Who, cmsg, msg
from tablegui.games.mechanics.stacked_deals import stacked
from tablegui.games.mechanics.tricks.lessons import WHAT_A_TRICK_IS, tricks

_POINTS = Lesson(
    title=cmsg("lesson", "Dodging the points"),
    intro=msg(
        "Points are bad here. Each heart that you take costs 1, and Q♠ costs 13. Once someone "
        "passes 100, the lowest total wins the match. Everyone began with 13 cards, and has three "
        "left."
    ),
    deck=stacked(
        "AS 8S 6S 5S 3S QH 4H 3H 4D 3D KC TC 2C",
        "KS 7S KH 8H 2H KD 8D 7D 6D JC 5C 4C 3C",
        "9S 4S 2S AH JH 6H 5H JD 9D AC QC 9C 8C",
        "QS JS TS TH 9H 7H AD QD TD 5D 2D 7C 6C",
    ),
    before=(
        *moves("0 give KC AS QH, 1 give KS KD KH, 2 give AC JD AH, 3 give AD QD QS"),
        *tricks(
            "0 2C KC QC AC, 3 JS 8S AS KS, 1 8D KD JD AD, 0 TC JC 8C 7C, 1 7S 9S TS 6S, "
            "3 5D 3D 6D 9D, 2 4S 2D 3S 5C, 2 2S AH 5S 3C, 0 3H 8H JH TH, 2 6H 7H 4H QH"
        ),
    ),
    steps=(
        WHAT_A_TRICK_IS,
        *moves("1 play 7D, 2 play KH, 3 play TD"),
        Step(
            0,
            "play 4D",
            msg(
                "Diamonds were led, so you must play one. {who} had none, and threw in a heart, "
                "which you don't want. Stay under the 10♦: play your 4♦.",
                who=Who(2),
            ),
            about=("trick",),
        ),
        Step(3, "play 6C"),
        Step(
            0,
            "play QS",
            msg(
                "{who} took that heart, and leads a club. You have no clubs, so you may play any "
                "card. Get rid of Q♠, and someone else takes its 13 points!",
                who=Who(3),
            ),
            about=("trick",),
        ),
        *moves("1 play 4C, 2 play 9C, 2 play 5H, 3 play 9H"),
        Step(
            0,
            "play QD",
            msg(
                "Your Q♦ is high, but only a card of the suit led can take a trick. Play it "
                "without fear."
            ),
            about=("trick",),
        ),
        Step(1, "play 2H"),
    ),
    outro=msg(
        "You took one heart, earlier in the hand: 1 point, the fewest. {who} took four "
        "hearts and your Q♠: 4 + 13 = 17.",
        who=Who(2),
    ),
)

_MOON = Lesson(
    title=cmsg("lesson", "Passing, and the moon"),
    intro=msg(
        "Before most hands, everyone passes three cards to another player. Usually you "
        "pass high cards, which would take tricks. But this hand is fit for something "
        "bolder."
    ),
    deck=stacked(
        "AH KH QH JH 9H AS KS QS AC KC 2D 4D 5D",
        "8H 5H 2H JS TS 7S 4S TC 9C 6C 2C KD QD",
        "7H 4H 9S 8S 5S 2S JC 7C 3C JD 9D 7D 3D",
        "TH 6H 3H 6S 3S QC 8C 5C 4C AD TD 8D 6D",
    ),
    steps=(
        Say(
            msg(
                "Take all 13 hearts and Q♠, and you shoot the moon: 26 points come off your "
                "total. Miss even one of them, and every point that you took counts against you."
            )
        ),
        Step(
            0,
            "give 2D 4D 5D",
            msg(
                "To take every trick, keep your high cards. Select your three small diamonds, and "
                "pass them on."
            ),
        ),
        *moves(
            "1 give QD TS TC, 2 give JD JC 9S, 3 give AD TH QC, 1 play 2C, 2 play TC, 3 play JC"
        ),
        Step(
            0,
            "play ?C",
            msg(
                "You were passed A♦, Q♣ and 10♥. The first trick always starts with 2♣, and no "
                "points may be thrown on it. Take it with any club."
            ),
            about=("trick",),
        ),
        Step(
            0,
            "play ?H",
            msg(
                "Nobody can beat a card of yours now. Lead any heart to draw the others out, and "
                "we will hurry on to the end."
            ),
        ),
        *moves("1 play *, 2 play *, 3 play *"),
        *tricks("0 ?H * * *", quick=True) * 5,
        *tricks("0 ?C * * *, 0 ?C * * *, 0 AD * * *, 0 AS * * *, 0 KS * * *", quick=True),
        Step(0, "play QS", msg("All 13 hearts are yours. Now take Q♠ too, by leading it!")),
        *moves("1 play *, 2 play *, 3 play *"),
    ),
    outro=msg(
        "You shot the moon! The hearts and Q♠ would cost 13 + 13 = 26. Since you took "
        "them all, you score −26 instead."
    ),
)

LESSONS = (_POINTS, _MOON)
