"""The 72,072 ways to split thirteen cards: those in order, and those worth a thought."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from itertools import accumulate, combinations
from typing import NamedTuple

from tablegui.core.moves import Move, fits
from tablegui.games.cards.chinese_poker.rows import Row, Rows, split, strength, strengths
from tablegui.games.mechanics.lazy_moves import LazyMoves

HAND_SIZE = 13
ARRANGE_FORM = "arrange" + " CARD" * HAND_SIZE


class Arrangement(NamedTuple):
    strengths: tuple[int, ...]
    rows: Rows

    @property
    def move(self) -> Move:
        return arranging(self.rows)


def arranging(rows: Rows) -> Move:
    return Move("arrange", tuple([card for row in rows for card in sorted(row)]))


@cache
def _partitions() -> list[list[tuple[int, int]]]:
    """For each front, the pairs of five-card rows that remain, as numbers of combinations."""
    places = range(HAND_SIZE)
    bits = [1 << place for place in places]
    number = {sum(five): index for index, five in enumerate(combinations(bits, 5))}
    partitions = []
    for front in combinations(bits, 3):
        first, *rest = (bit for bit in bits if bit not in front)
        whole = sum(rest)
        fours = map(sum, combinations(rest, 4))
        partitions.append([(number[first + four], number[whole - four]) for four in fours])
    return partitions


class Splits:
    """Every row that a hand can make, with its strength."""

    def __init__(self, hand: Row, wheel_second: bool) -> None:
        self.fronts = list(combinations(hand, 3))
        self.fives = list(combinations(hand, 5))
        self.front_strengths = [strength(row, wheel_second) for row in self.fronts]
        self.five_strengths = [strength(row, wheel_second) for row in self.fives]

    def behind(self, front: int) -> list[tuple[int, int]]:
        """The middles and backs that are in order behind a front."""
        floor, five = self.front_strengths[front], self.five_strengths
        pairs = _partitions()[front]
        as_listed = [(one, other) for one, other in pairs if floor <= five[one] <= five[other]]
        return as_listed + [
            (other, one) for one, other in pairs if floor <= five[other] <= five[one]
        ]

    @cached_property
    def starts(self) -> list[int]:
        """How many arrangements come before each front's, and last, how many there are."""
        return [0, *accumulate(len(self.behind(front)) for front in range(len(self.fronts)))]

    def arrangement(self, front: int, middle: int, back: int) -> Arrangement:
        five = self.five_strengths
        return Arrangement(
            (self.front_strengths[front], five[middle], five[back]),
            (self.fronts[front], self.fives[middle], self.fives[back]),
        )

    @cached_property
    def contenders(self) -> list[Arrangement]:
        """The arrangements that no other equals or beats in every row."""
        five = self.five_strengths
        found = []
        # The best met so far, with fronts at least as strong: middles rising and backs falling.
        middles, backs = [1 << 30], [-1]
        for front in sorted(range(len(self.fronts)), key=lambda at: -self.front_strengths[at]):
            floor = self.front_strengths[front]
            for middle, back in _partitions()[front]:
                low, high = five[middle], five[back]
                if low > high:
                    middle, back, low, high = back, middle, high, low
                if low < floor or backs[bisect_left(middles, low)] >= high:
                    continue
                start = end = bisect_right(middles, low)
                while start and backs[start - 1] <= high:
                    start -= 1
                middles[start:end], backs[start:end] = [low], [high]
                found.append(self.arrangement(front, middle, back))
        return _undominated(found)


def _undominated(arrangements: list[Arrangement]) -> list[Arrangement]:
    kept: list[Arrangement] = []
    for each in sorted(arrangements, reverse=True):
        _, middle, back = each.strengths
        if not any(rival.strengths[1] >= middle and rival.strengths[2] >= back for rival in kept):
            kept.append(each)
    return kept


@lru_cache(maxsize=16)
def splits_of(hand: Row, wheel_second: bool) -> Splits:
    return Splits(hand, wheel_second)


class LegalMoves(LazyMoves):
    """A hand's arrangements that are in order, after any `extras`, made only when asked for."""

    def __init__(self, hand: Row, wheel_second: bool, extras: tuple[Move, ...] = ()) -> None:
        self._hand, self._wheel_second, self._extras = hand, wheel_second, extras

    @property
    def _splits(self) -> Splits:
        return splits_of(self._hand, self._wheel_second)

    def __len__(self) -> int:
        return len(self._extras) + self._splits.starts[-1]

    def __bool__(self) -> bool:
        return True

    def __contains__(self, move: object) -> bool:
        if not isinstance(move, Move) or not fits(move, ARRANGE_FORM):
            return move in self._extras
        front, middle, back = strengths(split(move.cards), self._wheel_second)
        return tuple(sorted(move.cards)) == self._hand and front <= middle <= back

    def __iter__(self) -> Iterator[Move]:
        yield from self._extras
        splits = self._splits
        for front, cards in enumerate(splits.fronts):
            for middle, back in splits.behind(front):
                yield Move("arrange", cards + splits.fives[middle] + splits.fives[back])

    def nth(self, index: int) -> Move:
        index -= len(self._extras)
        if index < 0:
            return self._extras[index]
        splits = self._splits
        front = bisect_right(splits.starts, index) - 1
        middle, back = splits.behind(front)[index - splits.starts[front]]
        return splits.arrangement(front, middle, back).move
