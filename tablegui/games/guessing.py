"""Guesses at hidden hands that fit how their owners have played."""

from collections.abc import Callable, Sequence
from random import Random


class Guesser:
    """Walks among the possible deals, staying longest on those that best explain the play.

    A piece is a number, and a hand the sum of its pieces. `fit(seat, hand)` says how likely the
    seat's moves were with that hand, and is never 0.
    """

    def __init__(
        self,
        known: Sequence[int],
        gaps: Sequence[int],
        unknown: Sequence[int],
        fit: Callable[[int, int], float],
        rng: Random,
    ) -> None:
        self.hands = list(known)
        self._fit, self._rng = fit, rng
        self._pieces = rng.sample(unknown, len(unknown))
        self._owners = [seat for seat, gap in enumerate(gaps) for _ in range(gap)]
        for owner, piece in zip(self._owners, self._pieces, strict=True):
            self.hands[owner] += piece
        self._fits = {seat: fit(seat, self.hands[seat]) for seat, gap in enumerate(gaps) if gap}

    def walk(self, swaps: int) -> list[int]:
        """The hands after so many tries at swapping two pieces."""
        pieces, hands, fits, rng = self._pieces, self.hands, self._fits, self._rng
        while swaps and len(fits) > 1:
            first, second = rng.randrange(len(pieces)), rng.randrange(len(pieces))
            one, other = self._owners[first], self._owners[second]
            if one == other:
                continue
            swaps -= 1
            change = pieces[second] - pieces[first]
            fit = self._fit(one, hands[one] + change)
            other_fit = self._fit(other, hands[other] - change)
            if fit * other_fit >= rng.random() * fits[one] * fits[other]:
                pieces[first], pieces[second] = pieces[second], pieces[first]
                hands[one] += change
                hands[other] -= change
                fits[one], fits[other] = fit, other_fit
        return hands
