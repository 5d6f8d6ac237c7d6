"""Guesses at hidden hands that fit how their owners have played."""

from collections.abc import Callable, Sequence
from random import Random


class Guesser:
    """Walks among the possible deals, staying longest on those that best explain the play.

    A piece is a number, and a hand the sum of its pieces. `fit(seat, hand)` says how likely the
    seat's moves were with that hand: above 0, and at most 1.
    """

    def __init__(
        self,
        known: Sequence[int],
        gaps: Sequence[int],
        unknown: Sequence[int],
        fit: Callable[[int, int], float],
        rng: Random,
    ) -> None:
        self._fit, self._rng = fit, rng
        pieces = rng.sample(unknown, len(unknown))
        self._shares = [[pieces.pop() for _ in range(gap)] for gap in gaps]
        self._hands = [hand + sum(share) for hand, share in zip(known, self._shares, strict=True)]
        self._fits = {seat: fit(seat, self._hands[seat]) for seat, gap in enumerate(gaps) if gap}

    def walk(self, steps: int) -> list[int]:
        """The hands after so many tries at exchanging pieces between two of them."""
        if len(self._fits) > 1:
            for _ in range(steps):
                self._try_exchange(*self._rng.sample(list(self._fits), 2))
        return self._hands.copy()

    def _try_exchange(self, one: int, other: int) -> None:
        hands, fits, rng = self._hands, self._fits, self._rng
        mine, yours = self._shares[one], self._shares[other]
        rng.shuffle(mine)
        rng.shuffle(yours)
        # Several at once, or one deal would be too like the last to be worth playing out.
        count = rng.randint(1, min(len(mine), len(yours)))
        change = sum(yours[:count]) - sum(mine[:count])
        needed = rng.random() * fits[one] * fits[other]
        fit = self._fit(one, hands[one] + change)
        if fit >= needed and fit * (other_fit := self._fit(other, hands[other] - change)) >= needed:
            mine[:count], yours[:count] = yours[:count], mine[:count]
            hands[one] += change
            hands[other] -= change
            fits[one], fits[other] = fit, other_fit
