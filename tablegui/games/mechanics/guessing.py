"""Guesses at hidden hands that fit how their owners have played."""

from collections.abc import Callable, Sequence
from random import Random

# Fewer, and one deal is too like the last; more, and an exchange seldom fits.
_MOST_EXCHANGED = 3


class Guesser:
    """Walks among the possible deals, staying longest on those that best explain the play.

    A piece is a number, and a hand the sum of its pieces. `fit(seat, hand, needed)` says how
    likely the seat's moves were with that hand: above 0, and at most 1. It may stop reckoning
    once it is below `needed`.
    """

    def __init__(
        self,
        known: Sequence[int],
        gaps: Sequence[int],
        unknown: Sequence[int],
        fit: Callable[[int, int, float], float],
        rng: Random,
    ) -> None:
        self._fit, self._rng = fit, rng
        pieces = rng.sample(unknown, len(unknown))
        self._shares = [[pieces.pop() for _ in range(gap)] for gap in gaps]
        self._hands = [hand + sum(share) for hand, share in zip(known, self._shares, strict=True)]
        self._seats = [seat for seat, gap in enumerate(gaps) if gap]
        self._fits = {seat: fit(seat, self._hands[seat], 0) for seat in self._seats}

    def walk(self, steps: int) -> list[int]:
        """The hands after so many tries at exchanging pieces between two of them."""
        if len(self._seats) > 1:
            for _ in range(steps):
                self._try_exchange(*self._draw(self._seats, 2))
        return self._hands.copy()

    def _draw(self, items: list[int], count: int) -> list[int]:
        """Brings so many items to the front at random, faster than a shuffle would."""
        random, size = self._rng.random, len(items)
        for at in range(count):
            other = at + int(random() * (size - at))
            items[at], items[other] = items[other], items[at]
        return items[:count]

    def _try_exchange(self, one: int, other: int) -> None:
        hands, fits, random = self._hands, self._fits, self._rng.random
        mine, yours = self._shares[one], self._shares[other]
        count = 1 + int(random() * min(len(mine), len(yours), _MOST_EXCHANGED))
        change = sum(self._draw(yours, count)) - sum(self._draw(mine, count))
        needed = random() * fits[one] * fits[other]
        fit = self._fit(one, hands[one] + change, needed)
        if fit < needed:
            return
        other_fit = self._fit(other, hands[other] - change, needed / fit)
        if other_fit >= needed / fit:
            mine[:count], yours[:count] = yours[:count], mine[:count]
            hands[one] += change
            hands[other] -= change
            fits[one], fits[other] = fit, other_fit
