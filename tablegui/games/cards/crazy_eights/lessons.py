"""The lesson of Crazy Eights."""

from tablegui.core.lessons import Lesson, Step, moves
from tablegui.core.messages import msg
from tablegui.games.mechanics.shedding_lessons import BEST_OF_FOUR, first_out
from tablegui.games.mechanics.stacked_deals import stacked

_TOP = ("played",)

LESSONS = (
    Lesson(
        intro=msg(
            "Your aim is to be the first with no cards. On your turn, play one that matches the "
            "top card of the face-up pile: the same suit, or the same number or letter."
        ),
        players=3,
        deck=stacked("5H JC 3S 6S KS", "9H 4C 9S TS 4D", "JH 7C 2S 5S 7D", then="TH 8D"),
        steps=(
            Step(0, "play 5H", msg("The top card is a heart. Play your heart on it."), about=_TOP),
            *moves("1 play 9H, 2 play JH"),
            Step(
                0,
                "play JC",
                msg("You have no more hearts, but a jack matches a jack, and changes the suit."),
                about=_TOP,
            ),
            *moves("1 play 4C, 2 play 7C"),
            Step(
                0,
                "draw",
                msg(
                    "Nothing matches. When that happens, any 8, A, Q or 2 is wild, and may be "
                    "played anyway. You have none, so draw from the face-down stock until you can "
                    "play."
                ),
                about=_TOP,
            ),
            Step(
                0,
                "play 8D s",
                msg(
                    "A crazy 8! It goes on anything, and you name the next suit. Play it and name "
                    "spades, since all your other cards are spades."
                ),
            ),
            *moves("1 play 9S, 2 play 2S"),
            Step(
                0,
                "play ?S",
                msg(
                    "After a 2, the next player must play two cards. That suits you! Play a spade."
                ),
                about=_TOP,
            ),
            Step(
                0,
                "play ?S",
                msg(
                    "Now another. Two more cards have powers: an ace skips the next player, and "
                    "a queen turns the order of play around."
                ),
            ),
            *moves("1 play TS, 2 play 5S"),
            Step(0, "play ?S", msg("Play your last card, and win.")),
        ),
        outro=first_out(BEST_OF_FOUR),
    ),
)
