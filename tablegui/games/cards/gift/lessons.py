"""The lesson of Gift."""

from collections.abc import Iterator

from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import msg
from tablegui.games.mechanics.shedding_lessons import ONE_HAND, first_out
from tablegui.games.mechanics.stacked_deals import stacked

_PLAYERS = 4
_FLIP = Step(0, "flip")
_OTHERS_PILES = ("up:1", "up:2", "up:3")


def _turns(first: int, homes: str) -> Iterator[Step]:
    """Round the table from that seat, each flips a card and sends it to the next of these."""
    for turn, home in enumerate(homes.split(", ")):
        seat = (first + turn) % _PLAYERS
        yield from (Step(seat, "flip"), Step(seat, home))


LESSONS = (
    Lesson(
        intro=msg(
            "Your aim is to be the first with no cards. On your turn you flip one, and look for "
            "a place to be rid of it. We join near the end: you have three left."
        ),
        # The last card of each is flipped first.
        deck=stacked(
            "6H 5C 2C JD 4H AC 5D AH KH 8H JH 2S AS",
            "KD 3C 6D QC 8D 9C AD KC 4C 9D QS 2H 8S",
            "2D QD 7H 5S 3H 5H 7D 6S 4S 7C 9H 8C TD",
            "TH 3D 4D TC JS 7S 9S JC QH 6C 3S TS KS",
        ),
        before=tuple(
            _turns(
                3,
                "keep, play, keep, keep, keep, play, keep, keep, play, give 3, give 3, keep, "
                "keep, give 2, give 2, give 3, keep, give 3, keep, play, keep, play, keep, keep, "
                "keep, give 2, play, keep, keep, play, keep, keep, keep, give 2, keep, keep, "
                "keep, give 3, give 3, play, give 2",
            )
        ),
        steps=(
            Step(0, "flip", msg("Flip the top card of your face-down pile.")),
            Step(
                0,
                "play",
                msg(
                    "Look at the middle first. Each suit is built up there in order, from its "
                    "ace. Your 2♣ follows the A♣, so it must go to the middle."
                ),
                about=("middle:C",),
            ),
            *_turns(1, "keep, give 1, give 2"),
            _FLIP,
            Step(
                0,
                "keep",
                msg(
                    "Next, look at the others' face-up piles. One showing a 4 or a 6 would have "
                    "to take this 5 as a gift. None does, so keep it on your own face-up pile."
                ),
                about=_OTHERS_PILES,
            ),
            *_turns(1, "play, keep, keep"),
            _FLIP,
            Step(
                0,
                "give 1",
                msg(
                    "A gift must be one above or below the top of a pile, in any suit. Drag your "
                    "6 onto the 7! A wrong gift would come back, and cost you a turn."
                ),
                about=_OTHERS_PILES,
            ),
            *_turns(1, "give 2, play, keep"),
            Step(
                0,
                "flip",
                msg(
                    "Your face-down pile ran out, so your face-up pile was turned over to take "
                    "its place. Flip the card that you kept."
                ),
            ),
            Step(
                0,
                "give 1",
                msg("This time the 5 has somewhere to go. Give it away, and win!"),
                about=_OTHERS_PILES,
            ),
        ),
        outro=first_out(ONE_HAND),
    ),
)
