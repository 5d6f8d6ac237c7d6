"""The lesson of Twenty-Nine."""

from tablegui.core.lessons import Lesson, Say, Step, moves
from tablegui.core.messages import msg

# Nobody passes, so the cards are played in the order of the deal.
_PLAYED = (
    "9D 8D JC 3C JD 7C TH 7D JH 2D 3D JS 5D 9H 8H QC 4D QD 6C 7S "
    "6H 4H QH 2H 3H KD KH 4S TS 6S KS AD 2S AH 8S 9S 5H 5S 3S AS"
)
_PLAYERS = 4

_LESSON = Lesson(
    intro=msg(
        "Everyone adds cards to one count. Whoever makes exactly 29 wins the pile, called "
        "a trick, for 1 point. The best total after the last hand wins. We join a hand "
        "near its end."
    ),
    deck=f"{_PLAYED} 6D 8C 5C 4C QS 2C AC KC 7H TC TD 9C",
    before=tuple(
        Step(turn % _PLAYERS, f"play {card}") for turn, card in enumerate(_PLAYED.split())
    ),
    steps=(
        Say(
            msg(
                "On your turn, play one card. A, J, Q and K add 1, and the rest add their number. "
                "Nobody may go past 29: if all your cards would, you pass."
            ),
            about=("count", "trick"),
        ),
        Step(
            0,
            "play 6D",
            msg(
                "The cards so far make 9 + 5 + 5 + 3 + 1 = 23. Play your 6 to make 29, and take "
                "the trick!"
            ),
            about=("count", "trick"),
        ),
        *moves("1 play 8C, 2 play 5C, 3 play 4C"),
        Step(
            0,
            "play QS",
            msg(
                "A new count has reached 17. Your 7 would make 24, and let in anyone with a 5. "
                "Play the queen: from 18, no single card reaches 29."
            ),
            about=("count", "trick"),
        ),
        *moves("1 play 2C, 2 play AC, 3 play KC"),
        Step(
            0,
            "play 7H",
            msg("The count is 22, and 22 + 7 = 29. Take another trick!"),
            about=("count", "trick"),
        ),
        *moves("1 play TC, 2 play TD, 3 play 9C"),
    ),
    outro=msg(
        "The hand ends when every card is played. You had one trick and made 29 twice "
        "more: 1 + 2 = 3 points, the most."
    ),
)

LESSONS = (_LESSON,)
