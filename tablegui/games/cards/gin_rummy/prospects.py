"""What a hand of Gin Rummy promises, and what a discard risks, in points at the hand's end.

The weights began as a least-squares fit to the outcomes of simulated hands, then smoothed.
"""

from functools import cache

from tablegui.games.cards.bits import each_bit
from tablegui.games.cards.gin_rummy.rules import KNOCK_LIMIT, GinRummy
from tablegui.games.cards.melding.bits import CARD, bits_of
from tablegui.games.cards.melding.book import SHORTEST, book_of
from tablegui.games.cards.melding.judgement import heaviest, live_cards

# A loose card, by its points. Low ones can stay for the knock; the rest all have to go.
_LOOSE_CARD = (0, -3.5, -4.7, -5.3, -5.6, -5.7, -5.7, -5.6, -5.5, -5.4, -5.4)
_POINT_HELD_A_TURN = -0.048
_LIVE_NEIGHBOUR = 0.35
_LIVE_OUT = 0.25
_POINT_AN_OUT_WOULD_MELD = 0.13
_LIVE_EXTENSION = 0.7
_CARD_THAT_KNOCKS = 0.55
# A meld that the discard might complete for the opponent, and what makes that more or less likely.
_RISK = -0.75
_HALF_KNOWN, _CERTAIN, _REFUSED, _HIGH_CARD = 2, 10, 0.3, 0.5
_HIGH_FROM = 8
# Before this turn the opponent's hand has hardly taken shape, and risks count for less.
_SHAPED_BY = 3


@cache
def _partners(card: int) -> tuple[int, ...]:
    """The pairs that make a meld with the card."""
    melds = book_of().melds
    return tuple(meld ^ card for meld in melds if meld & card and meld.bit_count() == SHORTEST)


@cache
def _costing_at_most(points: int) -> int:
    return sum(card for card in CARD if book_of().cost[card] <= points)


class Prospects:
    """As one seat can judge them."""

    def __init__(self, round: GinRummy, seat: int) -> None:
        other = round.after(seat)
        self.book = book_of()
        self.table = round.melds
        self.live = live_cards(round, seat)
        self.turn = round.turns // 2 + 1
        self.theirs = bits_of(round.hands[other].known_to(seat))
        self.refused = bits_of(set(round.unwanted[other]))

    def after_discarding(self, hand: int, card: int) -> float:
        return self.promise(hand ^ card) + self.risk(card)

    def promise(self, hand: int) -> float:
        book, live = self.book, self.live
        loose = book.loose_beside(hand, self.table)
        points = book.points(loose)
        worth = _POINT_HELD_A_TURN * points * self.turn
        outs = 0
        for card in each_bit(loose):
            worth += _LOOSE_CARD[book.cost[card]]
            worth += _LIVE_NEIGHBOUR * (book.near[card] & live).bit_count()
            outs |= book.outs(card, loose & book.near[card]) & live
        extensions = self._extensions(hand ^ loose) & live & ~outs
        room = KNOCK_LIMIT - self._after_a_discard(loose)
        knocking = (_costing_at_most(room) & live | extensions) if room >= 0 else 0
        for out in each_bit(outs):
            left = book.loose_beside(hand | out, self.table)
            worth += _LIVE_OUT + _POINT_AN_OUT_WOULD_MELD * (points - book.points(left))
            if self._after_a_discard(left) <= KNOCK_LIMIT:
                knocking |= out
        worth += _LIVE_EXTENSION * extensions.bit_count()
        return worth + _CARD_THAT_KNOCKS * knocking.bit_count()

    def risk(self, card: int) -> float:
        chances = 0.0
        for pair in _partners(card):
            if pair & self.theirs == pair:
                return _RISK * _CERTAIN
            if pair & (self.theirs | self.live) == pair:
                # They would not have let go a card that makes a meld with the same pair.
                spurned = any(self.book.is_meld(pair | each) for each in self._refused_near(card))
                chances += (_HALF_KNOWN if pair & self.theirs else 1) * (_REFUSED if spurned else 1)
        chances *= min(1, self.turn / _SHAPED_BY)
        return _RISK * chances * (_HIGH_CARD if self.book.cost[card] >= _HIGH_FROM else 1)

    def _refused_near(self, card: int) -> list[int]:
        return list(each_bit(self.refused & (self.book.near[card] | card << 3 | card >> 3)))

    def _extensions(self, melded: int) -> int:
        extensions = 0
        for meld in (*self.table, *self.book.melds_of(melded)):
            extensions |= self.book.openings(meld)
        return extensions

    def _after_a_discard(self, loose: int) -> int:
        return self.book.points(loose ^ heaviest(self.book, loose, 0, 0, 0))
