"""The exact worth of a position when everyone remembers everything, and nobody stalls.

The choice that matters comes after turning a new card whose mate hasn't been seen: gamble on
another new card, or turn a known one and teach the others nothing.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

# The pairs that each seat can expect, the mover first.
Shares = tuple[float, ...]


class Stock(NamedTuple):
    """How many kinds of card are left in twos and in fours, with none or with one of them seen."""

    unseen_twos: int
    seen_twos: int
    unseen_fours: int = 0
    seen_fours: int = 0

    @property
    def seen(self) -> int:
        return self.seen_twos + self.seen_fours

    @property
    def unseen_cards(self) -> int:
        return 2 * self.unseen_twos + self.seen_twos + 4 * self.unseen_fours + 3 * self.seen_fours

    def after_seeing(self, size: int) -> "Stock":
        if size == 2:
            return self._replace(unseen_twos=self.unseen_twos - 1, seen_twos=self.seen_twos + 1)
        return self._replace(unseen_fours=self.unseen_fours - 1, seen_fours=self.seen_fours + 1)

    def after_pairing(self, size: int) -> "Stock":
        if size == 2:
            return self._replace(seen_twos=self.seen_twos - 1)
        return self._replace(seen_fours=self.seen_fours - 1, unseen_twos=self.unseen_twos + 1)

    def kinds(self) -> Iterator[tuple[int, int, int]]:
        """Each size of kind, with how many are unseen and seen."""
        yield 2, self.unseen_twos, self.seen_twos
        yield 4, self.unseen_fours, self.seen_fours


def _passed_on(shares: Shares) -> Shares:
    return (shares[-1], *shares[:-1])


def _mean(outcomes: list[tuple[int, Shares]]) -> Shares:
    cards = sum(count for count, _ in outcomes)
    seats = range(len(outcomes[0][1]))
    return tuple([sum([n * shares[seat] for n, shares in outcomes]) / cards for seat in seats])


def _after_pair(stock: Stock, size: int, players: int) -> Shares:
    own, *others = expected(stock.after_pairing(size), players)
    return (own + 1, *others)


def _playing_safe(stock: Stock, players: int) -> Shares:
    """`stock` counts the card just turned as seen."""
    return _passed_on(expected(stock, players))


def _gambling(stock: Stock, size: int, players: int) -> Shares:
    """`stock` counts the card just turned, of a kind of `size`, as seen."""
    outcomes = [(size - 1, _after_pair(stock, size, players))]
    for other, unseen, seen in stock.kinds():
        if given_away := seen - (other == size):
            outcomes.append(
                (given_away * (other - 1), _passed_on(_after_pair(stock, other, players)))
            )
        if unseen:
            outcomes.append((unseen * other, _playing_safe(stock.after_seeing(other), players)))
    return _mean(outcomes)


@cache
def expected(stock: Stock, players: int) -> Shares:
    """At the start of a turn, with no pair known."""
    if not stock.unseen_cards:
        return (0.0,) * players
    outcomes = []
    for size, unseen, seen in stock.kinds():
        if seen:
            outcomes.append((seen * (size - 1), _after_pair(stock, size, players)))
        if unseen:
            turned = stock.after_seeing(size)
            ways = [_gambling(turned, size, players)]
            if stock.seen:
                ways.append(_playing_safe(turned, players))
            outcomes.append((unseen * size, max(ways)))
    return _mean(outcomes)


class Tally(NamedTuple):
    """The cards of one kind that are still on the table."""

    seen: int
    unseen: int

    def after_turning(self) -> "Tally":
        return Tally(self.seen + 1, self.unseen - 1)


def keeping_the_turn(kinds: Iterable[Tally], players: int) -> Shares:
    """The mover takes every pair that has been seen, and goes on."""
    pairs, left = 0, Counter[tuple[int, int]]()
    for seen, unseen in kinds:
        pairs += seen // 2
        left[seen % 2 + unseen, seen % 2] += 1
    own, *others = expected(Stock(left[2, 0], left[2, 1], left[4, 0], left[4, 1]), players)
    return (own + pairs, *others)


def losing_the_turn(kinds: Iterable[Tally], players: int) -> Shares:
    return _passed_on(keeping_the_turn(kinds, players))


def _new_cards(kinds: list[Tally]) -> Iterator[tuple[int, Tally, list[Tally]]]:
    """In how many ways a new card can leave its kind so, and the other kinds."""
    for kind, alike in Counter(kinds).items():
        if kind.unseen:
            others = kinds.copy()
            others.remove(kind)
            yield alike * kind.unseen, kind.after_turning(), others


def new_second_card(first: Tally, others: list[Tally], players: int) -> Shares:
    outcomes = [
        (ways, losing_the_turn([first, second, *rest], players))
        for ways, second, rest in _new_cards(others)
    ]
    if first.unseen:
        outcomes.append((first.unseen, keeping_the_turn([first.after_turning(), *others], players)))
    return _mean(outcomes)


def best_second_card(first: Tally, others: list[Tally], players: int) -> Shares:
    if first.seen > 1:
        return keeping_the_turn([first, *others], players)
    ways = [new_second_card(first, others, players)]
    if any(kind.seen for kind in others):
        ways.append(losing_the_turn([first, *others], players))
    return max(ways)


def new_first_card(kinds: list[Tally], players: int) -> Shares:
    turned = _new_cards(kinds)
    return _mean([(ways, best_second_card(first, rest, players)) for ways, first, rest in turned])
