"""The lesson of Seven Bridge."""

from tablegui.core.lessons import Lesson, Step, moves
from tablegui.core.messages import msg
from tablegui.games.mechanics.melding.lessons import LAY_THEM_ALL, PILES
from tablegui.games.mechanics.shedding_lessons import FIRST_TO_100
from tablegui.games.mechanics.stacked_deals import stacked

LESSONS = (
    Lesson(
        intro=LAY_THEM_ALL,
        players=3,
        deck=stacked(
            "2D 3D 7S 8H JC JD KS",
            "2C 5S 6C 7H 9C 9D JH",
            "AC 3H 4H 5C 7D TS QS",
            then="QC 4D 3S",
        ),
        steps=(
            Step(
                0,
                "draw",
                msg(
                    "A turn starts with one new card: the top of the face-down stock, or the "
                    "face-up discard beside it. That queen is no use, so draw from the stock."
                ),
                about=PILES,
            ),
            Step(0, "meld 2D 3D 4D", msg("Next, lay down any melds. Your 2♦ 3♦ 4♦ are a run.")),
            Step(
                0,
                "meld 7S",
                msg(
                    "Sevens are special: a 7 is a meld all by itself. Lay yours down. Caught in "
                    "your hand at the end, it would give the winner 20 points."
                ),
            ),
            Step(
                0,
                "discard KS",
                msg(
                    "End your turn by discarding one card. Let the king go. A pair is worth "
                    "keeping, and so is your 8♥, which will fit if anyone lays down 7♥."
                ),
            ),
            *moves("1 pass, 2 pass, 1 draw, 1 meld 7H, 1 discard JH, 2 pass"),
            Step(
                0,
                "pung JC JD",
                msg(
                    "A jack, and you hold two! Even out of turn, you may call “Pung” and lay "
                    "them down with it as a set. The turn jumps to you, with no draw."
                ),
                about=("discards",),
            ),
            Step(
                0,
                "add 8H to 3",
                msg(
                    "You may lay off: add a card to anybody's meld. Put your 8♥ on the 7♥, and "
                    "you are out!"
                ),
                about=("melds",),
            ),
        ),
        outro=msg(
            "You score the cards that the others still hold. A 7 counts 20, an ace 1, a picture "
            "card 10, and the rest their number: 34 + 53 = 87. {match}",
            match=FIRST_TO_100,
        ),
    ),
)
