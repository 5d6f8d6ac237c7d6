"""The lessons of Gong Zhu."""

from tablegui.core.lessons import Lesson, Step, moves
from tablegui.core.messages import Who, cmsg, msg
from tablegui.games.mechanics.stacked_deals import stacked
from tablegui.games.mechanics.tricks.lessons import WHAT_A_TRICK_IS, tricks

_PIG_AND_GOAT = Lesson(
    title=cmsg("lesson", "The pig and the goat"),
    intro=msg(
        "Take the goat, J♦, for +100. Avoid the pig, Q♠, which costs 100, and every heart. The "
        "best total after the last hand wins. Everyone began with 13 cards, and has four left."
    ),
    deck=stacked(
        "AS 9S 5S 3S KH JH TH 3H AD KD QD 2D 9C",
        "JS 8S 2S AH 5H 2H JD TD 7D KC 6C 4C 2C",
        "KS QS TS QH 8H 7H 6D 5D 3D QC JC 5C 3C",
        "7S 6S 4S 9H 6H 4H 9D 8D 4D AC TC 8C 7C",
    ),
    before=tricks(
        "0 KD 7D 6D 9D, 0 QD TD 3D 4D, 0 9C KC JC AC, 3 7S 9S JS TS, 1 6C 5C 8C AS, "
        "3 4S 5S 2S KS, 2 3C 7C 2D 2C, 3 4H JH AH QH, 1 2H 8H 6H TH"
    ),
    steps=(
        WHAT_A_TRICK_IS,
        Step(
            0,
            "play AD",
            msg(
                "It is your lead, and the goat is still out. Lead A♦, the top diamond: anyone "
                "whose last diamond is the goat has to give it to you."
            ),
        ),
        *moves("1 play JD, 2 play 5D, 3 play 8D"),
        Step(
            0,
            "play 3S",
            msg(
                "You caught the goat! Now drive out the pig. Lead your low 3♠, which can't take "
                "the trick, and make the others play their spades."
            ),
            about=("taken:0",),
        ),
        *moves("1 play 8S, 2 play QS, 3 play 6S, 2 play 7H, 3 play 9H"),
        Step(
            0,
            "play 3H",
            msg(
                "{who} took the pig. Most hearts cost their number, but the 4 costs 10, and J, Q, "
                "K and A cost 20, 30, 40 and 50. Stay under the 9♥ with your 3♥.",
                who=Who(2),
            ),
            about=("trick", "taken:2"),
        ),
        *moves("1 play 5H, 3 play TC"),
        Step(
            0,
            "play KH",
            msg(
                "10♣ doubles the score of whoever takes it, good or bad. You have no clubs, so "
                "you can't take this trick. Throw your K♥ on it."
            ),
            about=("trick",),
        ),
        *moves("1 play 4C, 2 play QC"),
    ),
    outro=msg(
        "The goat earns 100, and the hearts that you took earlier cost 2 + 6 + 8 + 10 = "
        "26, so you score 74. {who} took the pig, K♥ and 10♣: (−100 − 40) × 2 = −280.",
        who=Who(2),
    ),
)

_ALL_HEARTS = Lesson(
    title=cmsg("lesson", "Turning the tables"),
    intro=msg(
        "Take all 13 hearts, and the tables turn. The hearts earn 200, the pig earns 100, "
        "and the goat costs 100, whoever has them. With three tricks left, you have ten "
        "hearts."
    ),
    deck=stacked(
        "AS KS 3S AH JH TH 9H 5D 4D 2D AC KC 4C",
        "TS 5S 4S KH 8H 5H 3H AD KD 6D QC 7C 5C",
        "QS 9S 8S 2S 7H QD JD 9D 7D JC 6C 3C 2C",
        "JS 7S 6S QH 6H 4H 2H TD 8D 3D TC 9C 8C",
    ),
    before=tricks(
        "0 KC QC JC 9C, 0 5D AD 9D TD, 1 KD JD 8D 4D, 1 5S 9S JS 3S, 3 3D 2D 6D QD, "
        "2 3C 8C 4C 7C, 3 6S KS TS 8S, 0 JH 8H 7H 6H, 0 TH 5H 2S 4H, 0 9H 3H 2C 2H"
    ),
    steps=(
        Step(
            0,
            "play AH",
            msg("Only K♥, Q♥ and your own A♥ are missing. Lead the ace, and bring them in."),
            about=("taken:0",),
        ),
        *moves("1 play KH, 2 play 7D, 3 play QH"),
        Step(
            0,
            "play AS",
            msg("All thirteen! Now the pig is worth having. Lead A♠ to catch it."),
            about=("taken:0",),
        ),
        *moves("1 play 4S, 2 play QS, 3 play 7S"),
        Step(
            0, "play AC", msg("With a good score, you want the doubler too. Lead A♣ to take 10♣.")
        ),
        *moves("1 play 5C, 2 play 6C, 3 play TC"),
    ),
    outro=msg(
        "The hearts earn 200 and the pig 100, and 10♣ doubles them: (200 + 100) × 2 = "
        "600. The goat now costs {who} 100.",
        who=Who(1),
    ),
)

LESSONS = (_PIG_AND_GOAT, _ALL_HEARTS)
