"""The lesson of Heart Attack.

No prompt asks the learner to keep still, since the table's clock would answer it before it was
read. The clock doesn't run on any other page.
"""

from collections.abc import Iterator

from tablegui.core.lessons import Lesson, Say, Step, moves
from tablegui.core.messages import Who, msg
from tablegui.core.table import plate_of
from tablegui.games.mechanics.shedding_lessons import ONE_HAND, first_out_and_most_cards
from tablegui.games.mechanics.stacked_deals import stacked

_PLAYERS = 4
_HANDS_OFF = moves("0 pass, 1 pass, 2 pass, 3 pass")
_CARD_AND_COUNT = ("count", "pile")


def _until_a_match(first: int, flips: int) -> Iterator[Step]:
    """The last flip matches, and whoever was to flip next is the slowest to slap."""
    for flip in range(flips):
        yield Step((first + flip) % _PLAYERS, "flip")
        if flip < flips - 1:
            yield from _HANDS_OFF
    slowest = (first + flips) % _PLAYERS
    for seat in range(_PLAYERS):
        yield Step(seat, "slap 1100" if seat == slowest else "slap 700")


LESSONS = (
    Lesson(
        intro=msg(
            "The first to get rid of all their cards wins. Players take turns to flip one into "
            "the middle, counting 1, 2, 3 as they go. We join near the end: you have two left."
        ),
        # The last card of each is flipped first.
        deck=stacked(
            "6D QS AH 3C JC TC 4D TH 6H KC 7D KS 9C",
            "AS 3H 8C 7H 5C 4S 9H 7S TD JH AC 5S QH",
            "QC 2C KH 6C 2H 3S 3D 4C 2D 4H 8H TS 5H",
            "9S 8S 9D 2S 8D JS KD 5D AD JD 7C QD 6S",
        ),
        before=(
            *_until_a_match(0, 13),
            *_until_a_match(1, 17),
            *_until_a_match(2, 13),
            Step(3, "flip"),
        ),
        steps=(
            *moves("1 pass, 2 pass, 3 pass"),
            Step(
                0,
                "flip",
                msg(
                    "A 9 on the count of 1. They don't match, so play goes on. It is your turn: "
                    "click your own pile, or press F, to flip a card."
                ),
                about=_CARD_AND_COUNT,
            ),
            Say(
                msg(
                    "A queen on 2: no match, so hands off. A is 1, J is 11, Q is 12 and K is 13, "
                    "and then the count starts again. Watch the next card!"
                ),
                about=_CARD_AND_COUNT,
            ),
            *_HANDS_OFF,
            Step(1, "flip"),
            Step(
                0,
                "slap 600",
                msg(
                    "A 3 on 3! When card and count match, everyone slaps: press Space, or click "
                    "the middle pile. This lesson waits for you, but a real game won't."
                ),
                about=_CARD_AND_COUNT,
            ),
            *moves("1 slap 750, 2 slap 1400, 3 slap 900"),
            Say(
                msg(
                    "The slowest hand takes the whole pile. That was {who}, who flips next, from "
                    "1. These times are made up for the lesson; a real game times your own slap.",
                    who=Who(2),
                ),
                about=("slaps", plate_of(2)),
            ),
            *moves("2 flip, 0 pass, 1 pass, 2 pass"),
            Say(
                msg(
                    "A 2 on 1 is close, but no match. Whoever slaps by mistake takes the pile "
                    "too. Keep still, and see who is jumpy."
                ),
                about=_CARD_AND_COUNT,
            ),
            *moves("3 slap 500, 3 flip, 1 pass, 2 pass, 3 pass"),
            Step(
                0,
                "flip",
                msg(
                    "{who} slapped by mistake, took the pile, and began again with an 8 on 1. "
                    "Flip your last card! You win, unless you have to take the pile.",
                    who=Who(3),
                ),
                about=_CARD_AND_COUNT,
            ),
            *_HANDS_OFF,
        ),
        outro=first_out_and_most_cards(loser=2, held=21, match=ONE_HAND),
    ),
)
