"""The lessons of Chinese Poker."""

from tablegui.core.lessons import Lesson, Say, Step
from tablegui.core.messages import Who, cmsg, msg
from tablegui.games.mechanics.stacked_deals import stacked


def _others_arrange(hands: tuple[str, ...]) -> tuple[Step, ...]:
    return tuple(Step(seat, f"arrange {hand}") for seat, hand in enumerate(hands) if seat)


# Each hand is written as it is arranged: front, middle, back.
_PLAIN_HANDS = (
    "2C QC QS 5D 6C 7S 8C 9C 3H 7H TH JH AH",
    "TS KD AC 2H 4H 4S 8D 8H 6H 6S 9D JC JS",
    "QD QH KH 3D 4D 5H 6D 7C 2S 5S 8S 9S AS",
    "3S 9H KS 3C 4C 5C TC KC 2D 7D TD JD AD",
)
_HOME_RUN_HANDS = (
    "4C 4D 4H 9D TC JH QD KC 3S 6S 8S QS AS",
    "7C TD QC 2H 3D 6C 6H 9H 2S 4S 5S 7S KS",
    "3C 5C 8C 7H JS KH AD AH 7D 8D 9S TH JD",
    "3H 6D AC 2C 2D 5D 5H 8H 9C TS JC QH KD",
)
_OWN_ROWS = ("front:0", "middle:0", "back:0")

_ROWS = Lesson(
    title=cmsg("lesson", "Three rows"),
    intro=msg(
        "Your aim is to arrange your 13 cards more strongly than the others arrange theirs, which "
        "wins points from them. The best total after the last hand wins the match."
    ),
    deck=stacked(*_PLAIN_HANDS),
    before=_others_arrange(_PLAIN_HANDS),
    steps=(
        Say(
            msg(
                "You split your cards into these three rows. Each row meets the same row of every "
                "opponent, and the stronger wins a point from the weaker."
            ),
            about=_OWN_ROWS,
        ),
        Say(
            msg(
                "From the weakest, a row may hold: nothing but a high card, a pair, two pairs, "
                "three of a kind, or a straight, which is five numbers running, like 5 6 7 8 9."
            )
        ),
        Say(
            msg(
                "Stronger still are a flush, which is five of one suit; a full house, three of a "
                "kind with a pair; four of a kind; and a straight in one suit. The R key shows "
                "them all."
            )
        ),
        Say(
            msg(
                "Between two rows of the same sort, the higher cards win, and aces are highest. If "
                "the pairs or the top cards are equal, the next highest card decides."
            )
        ),
        Say(
            msg(
                "At the end, each row shows its wins less its losses. Winning all three rows "
                "against one player is a sweep, which takes 3 more from them: 6 in all."
            ),
            about=_OWN_ROWS,
        ),
        Say(
            msg(
                "Everyone arranges once, in secret: three cards in front, five in the middle, "
                "five at the back. No row may be stronger than the one behind it."
            ),
            about=_OWN_ROWS,
        ),
        Step(
            0,
            f"arrange {_PLAIN_HANDS[0]}",
            msg(
                "Your five hearts are a flush for the back. 5 6 7 8 9 is a straight for the "
                "middle, which leaves a pair of queens in front. Lay them out or take the "
                "suggestion, then press Done."
            ),
            about=_OWN_ROWS,
        ),
    ),
    outro=msg(
        "{front}'s Q Q K beat your front, and {middle}'s flush your middle: 2 − 1 = 1 from each. "
        "You swept {who}: 3 × 2 = 6. In all, 1 + 1 + 6 = 8.",
        who=Who(1),
        front=Who(2),
        middle=Who(3),
    ),
)

_BONUSES = Lesson(
    title=cmsg("lesson", "Bonuses and home runs"),
    intro=msg(
        "Some rows earn a bonus when they win. Three of a kind in front earns 3. Four of "
        "a kind earns 4 at the back or 8 in the middle, and a straight in one suit 5 or "
        "10."
    ),
    about=_OWN_ROWS,
    deck=stacked(*_HOME_RUN_HANDS),
    before=_others_arrange(_HOME_RUN_HANDS),
    steps=(
        Say(
            msg(
                "A sweep of all three rows doubles 3 points to 6. Sweep every opponent, and it is "
                "a home run, which doubles them again, to 12 from each."
            )
        ),
        Step(
            0,
            f"arrange {_HOME_RUN_HANDS[0]}",
            msg(
                "Your three 4s may go in front, since 9 10 J Q K in the middle and five spades at "
                "the back are stronger. Lay them out or take the suggestion, then press Done."
            ),
            about=_OWN_ROWS,
        ),
    ),
    outro=msg(
        "A home run! Each opponent pays 12, and 3 more for your three of a kind in front, "
        "since a bonus is never doubled. That makes (12 + 3) × 3 = 45."
    ),
)

LESSONS = (_ROWS, _BONUSES)
