"""The lesson of Sevens."""

from tablegui.core.lessons import Lesson, Step, moves
from tablegui.core.messages import msg
from tablegui.games.mechanics.stacked_deals import stacked

LESSONS = (
    Lesson(
        intro=msg(
            "Each suit is laid out in a row that grows from its 7, down to the ace and up to the "
            "king. Cards that you can't lay cost points, and your aim is to pay the fewest."
        ),
        deck=stacked(
            "2C 5C JC AD 4D 5D 9D 3H JH 5S 7S 9S QS",
            "AC 4C TC QC 2D 7D TD 5H 6H 8H KH 8S KS",
            "6C 7C KC 3D 6D JD QD 2H 7H 9H TH 4S TS",
            "3C 8C 9C 8D KD AH 4H QH AS 2S 3S 6S JS",
        ),
        steps=(
            Step(0, "play 7S", msg("Whoever holds 7♠ starts with it. Play yours.")),
            *moves("1 play 8S, 2 play 7H, 3 play 6S"),
            Step(
                0,
                "play 9S",
                msg(
                    "On your turn, lay one card: a 7 to start a row, or the next card of the suit "
                    "at either end of a row. Your 5♠ and your 9♠ both fit."
                ),
                also=("play 5S",),
            ),
            *moves("1 play 8H, 2 play 7C, 3 play 8C"),
            Step(0, "play ?S", msg("If a card fits, you must play. Lay the spade that fits.")),
            *moves("1 play 6H, 2 play 9H, 3 play 9C"),
            Step(
                0,
                "discard AD",
                msg(
                    "Nothing fits, so you must put a card face down. It costs its number: A is 1, "
                    "J 11, Q 12 and K 13. Choose your cheapest, the ace."
                ),
            ),
            *moves("1 play TC, 2 play 4S, 3 play 3S"),
            Step(0, "play JC", msg("Someone has laid 10♣, so your J♣ fits now. Lay it.")),
            *moves("1 play QC, 2 play KC, 3 play 2S"),
            Step(
                0,
                "discard 9D",
                msg(
                    "Stuck again. A face-down card stops its row for good. Put down 9♦: you pay "
                    "9, but the others can never lay 10♦ to K♦. Then we will hurry on to the end."
                ),
            ),
            *moves(
                "1 play 5H, 2 play 6C, 3 play 4H, "
                "0 play 5C, 1 play 7D, 2 play 6D, 3 play 8D, "
                "0 play 5D, 1 play 4C, 2 play TH, 3 play AS, "
                "0 play 3H, 1 discard 2D, 2 play 2H, 3 play AH, "
                "0 play 4D, 1 discard AC, 2 play 3D, 3 play 3C, "
                "0 play 2C, 1 discard KS, 2 play TS, 3 play JS, "
                "0 play QS, 1 discard KH, 2 discard QD, 3 discard KD",
                quick=True,
            ),
            Step(
                0,
                "play JH",
                msg(
                    "Lay your last card. Everyone has put something face down this time. Had "
                    "anyone avoided that, they would pay nothing, and the others would pay "
                    "double."
                ),
            ),
            *moves("1 discard TD, 2 discard JD, 3 play QH"),
        ),
        outro=msg(
            "Everyone adds up their face-down cards. Yours make 9 + 1 = 10, the least, so you win "
            "the hand. A match is usually four hands, and the lowest total wins it."
        ),
    ),
)
