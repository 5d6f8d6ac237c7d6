"""The lessons of Tien Gow, both on one deal."""

from tablegui.core.lessons import Lesson, Say, Step, moves
from tablegui.core.messages import Who, cmsg, msg
from tablegui.core.table import plate_of

_DECK = (
    "6-6 6-6 1-1 2-6 4-5 5-5 4-6 1-2 4-4 3-3 2-2 5-6 1-6 1-5 2-5 2-3 "
    "4-4 1-3 5-5 2-2 4-6 1-5 3-4 2-4 1-1 1-3 3-3 5-6 1-6 3-6 3-5 1-4"
)
_DICE = (2, 4)
_BANKER = 3

_TRICKS = Lesson(
    title=cmsg("lesson", "Tricks and stacks"),
    intro=msg(
        "In a trick, each player in turn puts down a tile, and the best takes all four. Take the "
        "last trick to win the hand, and the others pay you. The highest total wins the match."
    ),
    deck=_DECK,
    dice=_DICE,
    before=moves("3 throw"),
    steps=(
        Say(
            msg(
                "There are two suits, and neither beats the other. Each chart numbers its tiles "
                "from 1, the best. Military tiles rank by their dots. Civil tiles have a fixed "
                "order, with Heaven first."
            ),
            about=("civil", "military"),
        ),
        Step(3, "play 3-6"),
        Say(
            msg(
                "{who} is the banker, who pays or is paid double in this hand. The banker also "
                "leads the first trick, which means playing its first tile.",
                who=Who(_BANKER),
            ),
            about=("trick", plate_of(_BANKER)),
        ),
        Step(
            0,
            "discard 1-2",
            msg(
                "On your turn, beat the best tile so far with a higher one of its suit, or "
                "discard one face down. Your own Nine only equals this one, so discard a weak "
                "tile: your Three or your Red Head."
            ),
            also=("discard 4-6",),
            about=("trick",),
        ),
        *moves("1 discard 1-5, 2 discard 1-5, 3 play 3-3"),
        Step(
            0,
            "play 5-5",
            msg(
                "Whoever takes a trick keeps its four tiles as a stack, and leads the next. "
                "Long Three is civil: beat it with your Plum, Earth or Heaven."
            ),
            also=("play 1-1", "play 6-6"),
            about=("trick",),
        ),
        *moves("1 discard 1-6, 2 discard 4-6"),
        Step(
            0,
            "play 4-5",
            msg(
                "A stack for you! That matters: a player with none must discard when the last "
                "trick is one tile each. Now lead your Nine or your Eight, and we will hurry on "
                "to the end."
            ),
            also=("play 2-6",),
        ),
        *moves("1 discard 2-2, 2 discard 2-4, 3 discard 1-4", quick=True),
        Step(0, "play 2-6", also=("play 4-5",), quick=True),
        *moves("1 discard 2-3, 2 discard 3-4, 3 discard 3-5", quick=True),
        Step(0, "play 4-6", also=("play 1-2",), quick=True),
        Step(1, "play 4-4", also=("play 2-5",), quick=True),
        *moves("2 discard 2-2, 3 discard 1-6, 1 play 3-3, 2 discard 5-5, 3 play 1-3", quick=True),
        Step(0, "play 1-1", also=("play 6-6",), quick=True),
        Step(0, "play 6-6", quick=True),
        *moves("1 discard 5-6, 2 discard 1-3, 3 discard 5-6", quick=True),
        Step(0, "play *", msg("You have five stacks, and the lead. Play for the last trick!")),
        *moves("1 discard *, 2 discard *, 3 discard *"),
    ),
    outro=msg(
        "The others pay you 1 for each stack short of 4, so 1 stack pays 4 − 1 = 3. Having none "
        "at all costs 1 extra: 5. The banker pays double: 3 × 2 = 6. You get 3 + 5 + 6 = 14."
    ),
)

_COMBINATIONS = Lesson(
    title=cmsg("lesson", "Combinations"),
    intro=msg(
        "The leader may play up to four tiles that belong together: two of the same name, or a "
        "family. Heaven goes with Nines, Earth with Eights, Man with Sevens and Harmony with Fives."
    ),
    deck=_DECK,
    dice=_DICE,
    before=moves(
        "3 throw, 3 play 3-6, 0 discard 1-2, 1 discard 1-5, 2 discard 1-5, "
        "3 play 3-3, 0 play 5-5, 1 discard 1-6, 2 discard 4-6"
    ),
    steps=(
        Step(
            0,
            "play 1-1 2-6",
            msg("You have the lead. Play your Earth and your Eight together."),
        ),
        *moves("1 discard 5-6 2-3, 2 discard 2-2 2-4, 3 discard 5-6 1-4"),
        Say(
            msg(
                "Only a higher combination of the same kind beats one, so the others discarded two "
                "tiles each. Two tiles led make two stacks. The R key shows every rank."
            ),
            about=("won:0",),
        ),
        Step(
            0,
            "play 4-6",
            msg("Save your best for the end. Get rid of your weak Red Head by leading it."),
        ),
        *moves("1 play 4-4, 2 discard 3-4, 3 discard 3-5, 1 play 3-3, 2 discard 5-5, 3 play 1-3"),
        Step(
            0,
            "play 6-6",
            msg("Heaven is the top civil tile. Take the lead back with one."),
            about=("trick",),
        ),
        Step(0, "play 6-6 4-5", msg("Heaven with a Nine can't be beaten. Take the last trick!")),
        *moves("1 discard *, 2 discard *, 3 discard *"),
    ),
    outro=msg(
        "Heaven with a Nine took the last trick. As before, 1 stack pays 4 − 1 = 3, having none "
        "costs 5, and the banker's 3 is doubled: 3 + 5 + 6 = 14."
    ),
)

LESSONS = (_TRICKS, _COMBINATIONS)
