"""The lesson of Concentration."""

from collections.abc import Iterator

from tablegui.core.lessons import Lesson, Say, Step, moves
from tablegui.core.messages import msg
from tablegui.core.moves import Move
from tablegui.games.cards.concentration.rules import PLACES, Concentration

# Row by row. But for the eight cards in the middle, each lies next to its mate.
_LAYOUT = (
    "AC AS AD AH 2C 2S 2D 2H 3C 3S 3D 3H 4D "
    "4H 5C 5S 5D 5H 7H 4S 7C KD 6C 6S 6D 6H "
    "8C 8S 8D 8H 9C KH 7S 4C 7D 9S 9D 9H TC "
    "TS TD TH JC JS JD JH QC QS QD QH KC KS"
)
_MIDDLE = (19, 20, 21, 22, 32, 33, 34, 35)
_PLAYERS = 4


def _earlier_turns(*runs: int) -> Iterator[Step]:
    """Each seat in turn finds so many pairs outside the middle. All but the last then miss."""
    places = [place for place in PLACES if place not in _MIDDLE]
    for turn, pairs in enumerate(runs):
        found, places = places[: 2 * pairs], places[2 * pairs :]
        missed = places[1:3]
        yield from (Step(turn % _PLAYERS, f"turn {place}") for place in (*found, *missed))


def _is_new(round: Concentration, move: Move) -> bool:
    return move.number not in round.sightings


def _is_the_mate(round: Concentration, move: Move) -> bool:
    return round.kind(round.card_at(move.number)) == round.kind(round.card_at(round.face_up[0]))


_LESSON = Lesson(
    intro=msg(
        "All 52 cards start face down. Find pairs by remembering where they lie. When all "
        "are taken, whoever has the most cards wins. We join a game with eight cards "
        "left."
    ),
    deck=_LAYOUT,
    before=tuple(_earlier_turns(3, 3, 3, 5, 2, 3, 3)),
    steps=(
        Say(
            msg(
                "On a turn, you turn up two cards. A pair has the same number or letter and the "
                "same colour, like 7♥ and 7♦. Anything else is turned back. Watch what the others "
                "turn!"
            ),
            about=("layout",),
        ),
        *moves("2 turn 19, 2 turn 33, 3 turn 22, 3 turn 34"),
        Step(
            0,
            "turn *",
            msg(
                "They both missed, and showed you a red 7, a black 7, a red king and a black 4. "
                "Now turn any of the four cards that nobody has seen."
            ),
            where=_is_new,
        ),
        Step(
            0,
            "turn *",
            msg("You have just seen its mate. Remember where? Turn it."),
            where=_is_the_mate,
        ),
        Step(
            0,
            "turn *",
            msg(
                "A pair is yours to keep, and earns another go. Turn an unseen card first again, "
                "so that you can choose its mate."
            ),
            where=_is_new,
        ),
        Step(
            0,
            "turn *",
            msg("Find its mate, and we will turn the last two pairs for you."),
            where=_is_the_mate,
        ),
        *(Step(0, "turn *", where=wanted) for wanted in (_is_new, _is_the_mate) * 2),
    ),
    outro=msg(
        "You had 5 pairs and found 4 more. Every card is a point, so you score 9 × 2 = "
        "18, the most."
    ),
)

LESSONS = (_LESSON,)
