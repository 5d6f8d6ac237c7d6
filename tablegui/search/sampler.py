"""Deals the pieces that a seat can't see, in ways that fit what it knows and has noticed.

A piece is a number, and a home is a hand, a stock or any other place where hidden pieces lie.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, islice
from random import Random
from typing import Protocol

# By home, its pieces in no particular order.
Deal = list[list[int]]
# Of a home, the total of the unseen pieces there, and the least that matters.
Likelihood = Callable[[int, int, float], float]

_TRIES = 20
_QUICK_TRIES = range(8)
# Fewer, and one deal is too like the last; more, and an exchange seldom fits.
_MOST_EXCHANGED = 3


class NoDealFits(ValueError):
    """The clues contradict each other."""


@dataclass(frozen=True)
class Clues:
    unseen: Sequence[int]
    # How many of them each home holds.
    gaps: Sequence[int]
    # By piece and home, the odds of its lying there, where they aren't 1. 0 rules it out.
    odds: Mapping[int, Mapping[int, float]] = field(default_factory=dict)
    # How likely its owner's moves were, had a home held such pieces: above 0, and at most 1. It
    # may stop reckoning once it is below the least that matters.
    likelihood: Likelihood | None = None
    # With a likelihood: the exchanges tried before the first deal, and between one and the next.
    first_exchanges: int = 200
    exchanges: int = 14

    def odds_of(self, piece: int, home: int) -> float:
        return self.odds[piece].get(home, 1.0) if piece in self.odds else 1.0


class Dealer(Protocol):
    def deal(self) -> Deal: ...


class Sampler:
    """With a likelihood it walks among the deals, staying longest on those that explain most."""

    def __init__(self, clues: Clues, rng: Random) -> None:
        if sum(clues.gaps) != len(clues.unseen):
            raise NoDealFits(f"{len(clues.unseen)} pieces can't fill gaps of {list(clues.gaps)}")
        self._clues, self._rng = clues, rng
        self._homes = [home for home, gap in enumerate(clues.gaps) if gap]
        self._free: list[int] = []
        self._places = [home for home, gap in enumerate(clues.gaps) for _ in range(gap)]
        # Each piece that isn't at even odds, with its odds by home, of which the best are 1.
        self._tied: list[tuple[int, list[float]]] = []
        for piece in clues.unseen:
            odds = [clues.odds_of(piece, home) * bool(gap) for home, gap in enumerate(clues.gaps)]
            if all(odds[home] == 1 for home in self._homes):
                self._free.append(piece)
            else:
                self._tied.append((piece, [each and each / max(odds) for each in odds]))
        # The least free come first.
        self._tied.sort(key=lambda tied: (sum(map(bool, tied[1])), sum(tied[1])))
        self._most_exchanged = [
            [min(gap, other, _MOST_EXCHANGED) for other in clues.gaps] for gap in clues.gaps
        ]
        self._walked: Deal = []
        self._totals: list[int] = []
        self._fits: dict[int, float] = {}

    def deal(self) -> Deal:
        """Raises `NoDealFits` if there is none."""
        clues = self._clues
        if clues.likelihood is None or len(self._homes) < 2:
            return self._fresh()
        exchanges = clues.exchanges
        if not self._walked:
            self._walked, exchanges = self._fresh(), clues.first_exchanges
            self._totals = list(map(sum, self._walked))
            self._fits = {h: clues.likelihood(h, self._totals[h], 0) for h in self._homes}
        for _ in range(exchanges):
            self._try_exchange(clues.likelihood, *self._draw(self._homes, 2))
        return [share.copy() for share in self._walked]

    def _fresh(self) -> Deal:
        for _ in range(_TRIES):
            if shares := self._place_tied():
                break
        else:
            shares = self._match_tied()
        if not self._free:
            return shares
        random = self._rng.random
        free = sorted(self._free, key=lambda piece: random())
        for share, gap in zip(shares, self._clues.gaps, strict=True):
            wanted = gap - len(share)
            share += free[:wanted]
            del free[:wanted]
        return shares

    def _place_tied(self) -> Deal | None:
        """Each piece tries empty places at random until one takes it. None at a dead end."""
        random, places = self._rng.random, self._places.copy()
        shares: Deal = [[] for _ in self._clues.gaps]
        for piece, chances in self._tied:
            size = len(places)
            for _ in _QUICK_TRIES:
                # One number gives both the place and whether it takes the piece.
                at = int(number := random() * size)
                if number - at < chances[places[at]]:
                    break
            else:
                weights = [chances[home] for home in places]
                if not any(weights):
                    return None
                (at,) = self._rng.choices(range(size), weights)
            shares[places.pop(at)].append(piece)
        return shares

    def _match_tied(self) -> Deal:
        """Slower, but finds a way whenever there is one, by moving pieces on to make room."""
        gaps, rng = self._clues.gaps, self._rng
        homes = {piece: [h for h, each in enumerate(odds) if each] for piece, odds in self._tied}
        shares: Deal = [[] for _ in gaps]

        def place(piece: int, tried: set[int]) -> bool:
            for home in rng.sample(homes[piece], len(homes[piece])):
                if home in tried:
                    continue
                tried.add(home)
                if len(shares[home]) < gaps[home]:
                    shares[home].append(piece)
                    return True
                for index, lodger in enumerate(shares[home]):
                    if place(lodger, tried):
                        shares[home][index] = piece
                        return True
            return False

        for piece, _ in rng.sample(self._tied, len(self._tied)):
            if not place(piece, set()):
                raise NoDealFits(f"there is no room for piece {piece} wherever it could lie")
        return shares

    def _draw(self, items: list[int], count: int) -> list[int]:
        """Brings so many items to the front at random, faster than a shuffle would."""
        random, size = self._rng.random, len(items)
        for at in range(count):
            other = at + int(random() * (size - at))
            items[at], items[other] = items[other], items[at]
        return items[:count]

    def _try_exchange(self, likelihood: Likelihood, one: int, other: int) -> None:
        """By the Metropolis rule."""
        totals, fits, random = self._totals, self._fits, self._rng.random
        mine, yours = self._walked[one], self._walked[other]
        count = 1 + int(random() * self._most_exchanged[one][other])
        given, taken = self._draw(mine, count), self._draw(yours, count)
        odds = 1.0
        if self._tied:
            odds = self._odds_of_moving(given, one, other) * self._odds_of_moving(taken, other, one)
            if not odds:
                return
        change, needed = sum(taken) - sum(given), random() * fits[one] * fits[other] / odds
        fit = likelihood(one, totals[one] + change, needed)
        if fit < needed:
            return
        other_fit = likelihood(other, totals[other] - change, needed / fit)
        if other_fit >= needed / fit:
            mine[:count], yours[:count] = taken, given
            totals[one] += change
            totals[other] -= change
            fits[one], fits[other] = fit, other_fit

    def _odds_of_moving(self, pieces: list[int], source: int, target: int) -> float:
        odds, uneven = 1.0, self._clues.odds
        for piece in pieces:
            if by_home := uneven.get(piece):
                odds *= by_home.get(target, 1.0) / by_home.get(source, 1.0)
        return odds


def every_deal(clues: Clues) -> Iterator[Deal]:
    """Each that isn't ruled out, however unlikely, once."""

    def deals(home: int, left: list[int]) -> Iterator[Deal]:
        if home == len(clues.gaps):
            yield []
            return
        allowed = [piece for piece in left if clues.odds_of(piece, home)]
        # Without these taken first, millions of shares might be tried that lead nowhere.
        later = [each for each in range(home + 1, len(clues.gaps)) if clues.gaps[each]]
        due = [piece for piece in left if not any(clues.odds_of(piece, each) for each in later)]
        if len(due) > clues.gaps[home] or not set(due) <= set(allowed):
            return
        optional = [piece for piece in allowed if piece not in due]
        for chosen in dict.fromkeys(combinations(optional, clues.gaps[home] - len(due))):
            share = sorted([*due, *chosen])
            rest = left.copy()
            for piece in share:
                rest.remove(piece)
            yield from ([share.copy(), *others] for others in deals(home + 1, rest))

    return deals(0, sorted(clues.unseen))


def some_deals(clues: Clues, most: int, rng: Random) -> list[Deal]:
    """Every deal, or so many at random if there are more. The unlikely count as much as any."""
    deals = list(islice(every_deal(clues), most + 1))
    if len(deals) <= most:
        return deals
    ruled_out = {
        piece: {home: 0.0 for home, each in odds.items() if not each}
        for piece, odds in clues.odds.items()
    }
    sampler = Sampler(Clues(clues.unseen, clues.gaps, ruled_out), rng)
    return [sampler.deal() for _ in range(most)]
