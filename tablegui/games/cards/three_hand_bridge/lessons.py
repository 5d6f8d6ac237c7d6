"""The lesson of Three-Hand Bridge."""

from tablegui.core.lessons import Lesson, Say, Step, moves
from tablegui.core.messages import Who, msg
from tablegui.core.pieces import HEARTS
from tablegui.games.mechanics.stacked_deals import stacked
from tablegui.games.mechanics.tricks.lessons import WHAT_A_TRICK_IS, tricks, what_trumps_are

_LESSON = Lesson(
    intro=msg(
        "A hand is 18 rounds of cards, called tricks. The first nine only improve your cards. "
        "Each of the last nine earns its winner a point. The best total after the last hand wins."
    ),
    deck=stacked(
        "BJ KS 6S 4S AC 9C 3C 9H 5H",
        "TD TS QH TC 7S 9D 2H 5C AS",
        "4D 6C 8C 8D 7H 8S QC JD 6D",
        then="8H TH 4C JH 3H QS 7C LJ AH KD 2S 6H JS 5D 4H 3S 5S 9S QD 2D 7D KH 2C JC 3D KC AD",
    ),
    before=tricks(
        "2 QC AC 5C, 0 KS AS 8S, 1 7S 4C 4S, 1 TS 4D QS, 0 3C 7C 6C, 1 2S 5D 6S, 0 9C TC 8C"
    ),
    steps=(
        WHAT_A_TRICK_IS,
        what_trumps_are(HEARTS),
        Say(
            msg(
                "In the first nine tricks, the winner takes the face-up prize, and the others "
                "draw from the face-down stock. The very first prize set trumps. Two of these "
                "tricks are left."
            ),
            about=("stock", "prize"),
        ),
        *moves("1 play QD, 2 play 2D"),
        Step(
            0,
            "play KD",
            msg("The prize is K♥, a high trump, and well worth winning. Beat the Q♦ with your K♦."),
            about=("prize", "trick"),
        ),
        Step(
            0,
            "play 3S",
            msg(
                "The king is yours, but the next prize is a mere 3♦. Lead your weakest card, 3♠, "
                "to lose on purpose and draw an unseen card."
            ),
            about=("prize",),
        ),
        *moves("1 play 5S, 2 play 9S, 1 play AD, 2 play 3D"),
        Step(
            0,
            "play 7D",
            msg(
                "The stock is gone, and now every trick is a point. You can't win this one: with "
                "a diamond in your hand, you must play it."
            ),
            about=("trick",),
        ),
        *moves("1 play JS, 2 play 3H"),
        Step(
            0,
            "play [45]H",
            msg(
                "{who} had no spade, and trumped. You have none either. Win cheaply with a trump "
                "that is just higher, 4♥ or 5♥.",
                who=Who(2),
            ),
            about=("trick",),
        ),
        Step(
            0,
            "play BJ",
            msg(
                "The two jokers are the highest trumps, and yours is the big one. Lead it for a "
                "sure point, and we will hurry on to the end."
            ),
        ),
        *moves("1 play 2H, 2 play 6H"),
        *tricks(
            "0 KC 2C JC, 0 AH TH LJ, 2 JD [45]H 9D, 0 KH JH 7H, 0 9H QH 6D, 1 TD 8D 8H", quick=True
        ),
    ),
    outro=msg(
        "Of the nine tricks that count, you won 6, at 1 point each. The others won 2 and "
        "1. Winning all nine would score double: 18."
    ),
)

LESSONS = (_LESSON,)
