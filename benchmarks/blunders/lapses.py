"""Lapses of memory, eye and hand, in the games that test those.

`normal` is meant to lapse, so it answers only for the wrong gift and for the endings.
"""

from collections import Counter
from collections.abc import Hashable
from functools import cache
from typing import Any

from tablegui.core.moves import PASS, Move, make
from tablegui.core.pieces import Card
from tablegui.core.view import View

# The endings: cards on the table in Concentration, and cards besides the flipped one in Gift.
LAST_ON_THE_TABLE = 6
LAST_TO_GIVE = 3
# In milliseconds.
_TIME_TO_SLAP = 3000

Kinds = Counter[Hashable]


class _Layout:
    """The cards of Concentration, each by what it must share with its mate."""

    def __init__(self, view: View[Any]) -> None:
        round = view.round
        self._by_colour = round.rules["match"] == "rank_and_colour"
        cards = dict(zip(round.places, round.layout, strict=True))
        self.turned = next((self._kind(cards.pop(place)) for place in round.face_up), None)
        self.seen = {place: self._kind(card) for place, card in cards.items() if not card.hidden}
        self.unseen = Counter(map(self._kind, round.unseen(view.seat)))

    def _kind(self, card: Card) -> Hashable:
        return card.rank, self._by_colour and card.suit.red

    def surely_pairs(self, place: int) -> bool:
        """With the card that is turned, or else with another that has been seen."""
        if place not in self.seen:
            return set(self.unseen) == {self.turned}
        if self.turned:
            return self.seen[place] == self.turned
        return list(self.seen.values()).count(self.seen[place]) > 1

    def surely_clears(self, place: int) -> bool:
        return _clears(self.seen.get(place), self.turned, Counter(self.seen.values()), self.unseen)


def _clears(known: Hashable, turned: Hashable, seen: Kinds, unseen: Kinds) -> bool:
    """Whether turning a card of a `known` kind, or a new one with None, is sure to take all."""
    for kind in [known] if known else unseen:
        if turned and kind != turned:
            return False
        card = Counter([kind])
        left = (seen - card, unseen) if known else (seen, unseen - card)
        choices = [*left[0], None] if left[1] else list(left[0])
        if choices and not any(_clears(each, None if turned else kind, *left) for each in choices):
            return False
    return True


def pair_passed_up(view: View[Any]) -> list[Move]:
    """A pair that the cards already shown make sure of."""
    layout, moves = _Layout(view), view.legal()
    missing = [move for move in moves if not layout.surely_pairs(move.number)]
    return missing if len(missing) < len(moves) else []


def last_pairs_passed_up(view: View[Any]) -> list[Move]:
    """A sure way to clear the table, or else the sure mate of the card that is turned."""
    if len(view.round.places) > LAST_ON_THE_TABLE:
        return []
    layout, moves = _Layout(view), view.legal()
    missing = [move for move in moves if not layout.surely_clears(move.number)]
    if len(missing) < len(moves):
        return missing
    return pair_passed_up(view) if layout.turned else []


def _homes(view: View[Any]) -> list[Move]:
    """Where the flipped card of Gift may rightly go, other than to its own player."""
    round = view.round
    card = round.flipped.top
    if card.number == 1 + max((each.number for each in round.middle[card.suit]), default=0):
        return [Move("play")]
    tops = {seat: round.face_up[seat].pieces[-1:] for seat in round.others(view.seat)}
    steps = ((seat, top.number - card.number) for seat, pile in tops.items() for top in pile)
    return [make("give", seat) for seat, step in steps if step in (-1, 1)]


def wrong_gift(view: View[Any]) -> list[Move]:
    return [move for move in view.legal() if move.verb == "give" and move not in _homes(view)]


def wrong_gift_or_one_overlooked(view: View[Any]) -> list[Move]:
    homes = _homes(view) if view.round.flipped else []
    return [move for move in view.legal() if move not in homes] if homes else wrong_gift(view)


def wrong_gift_or_a_last_one_overlooked(view: View[Any]) -> list[Move]:
    held = len(view.round.face_down[view.seat]) + len(view.round.face_up[view.seat])
    return wrong_gift_or_one_overlooked(view) if held <= LAST_TO_GIVE else wrong_gift(view)


def slip(view: View[Any]) -> list[Move]:
    """In Heart Attack: any slap on a card that doesn't match, or none in time on one that does."""
    round = view.round
    if not round.answers.asked:
        return []
    if round.pile.top.number == round.count:
        return [PASS, Move("flip"), make("slap", _TIME_TO_SLAP + 1)]
    return _every_slap()


@cache
def _every_slap() -> list[Move]:
    return [make("slap", time) for time in range(_TIME_TO_SLAP + 2)]
