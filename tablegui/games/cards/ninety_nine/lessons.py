"""The lesson of Ninety-Nine."""

from tablegui.core.lessons import Lesson, Say, Step, moves
from tablegui.core.messages import Who, msg
from tablegui.games.mechanics.stacked_deals import stacked

_LESSON = Lesson(
    intro=msg(
        "Everyone adds cards to one total, which may never pass 99. Whoever has no card "
        "that fits is bust, and loses one of three tokens. The last player with a token "
        "wins."
    ),
    deck=stacked("8H 7C 9S", "QD TC 6C", "JS 8D 3H", "KD 4C 6S", then="6D AD 5D 7S KH 7H 2H 8C"),
    steps=(
        Step(
            0,
            "play [87]?",
            msg(
                "On your turn, play one card and draw a new one. Most cards add their number, and "
                "each one's tag shows the total that it would make. Spend a big one while it "
                "fits: your 8 or your 7."
            ),
            about=("total",),
        ),
        *moves("1 play QD, 2 play JS"),
        Say(
            msg(
                "J and Q add 10, and an ace 1 or 11. Save the special cards, which always fit: a "
                "9 adds nothing, a 4 adds nothing and reverses play, a 10 takes off 10, and K "
                "makes the total 99."
            ),
            about=("total", "played"),
        ),
        Step(3, "play KD"),
        Step(
            0,
            "play 9S",
            msg(
                "A king has made it 99! Your other cards would go past that, but the 9 adds "
                "nothing. Play it."
            ),
            about=("total", "played"),
        ),
        *moves("1 play TC, 2 play 5D, 3 play 4C"),
        Say(
            msg(
                "A 10 took the total down to 89, and a 5 made it 94. Then {who} played a 4, so "
                "the turn goes back the other way.",
                who=Who(3),
            ),
            about=("total", "played"),
        ),
        *moves("2 play 3H, 1 play AD 1"),
        Step(
            0,
            "play KH",
            msg(
                "At 98, only your new king fits. Make it 99, and see whether {who} has a way out.",
                who=Who(3),
            ),
            about=("total",),
        ),
    ),
    outro=msg(
        "{who} held a 6, a 7 and an 8, and even 99 + 6 is too much. That is bust, and "
        "costs a token. You keep all three, and the next hand starts from 0.",
        who=Who(3),
    ),
)

LESSONS = (_LESSON,)
