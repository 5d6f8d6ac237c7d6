"""The fifty boxes of the Sic Bo layout: what wins each, what it pays and what it costs."""

from collections import Counter
from enum import StrEnum
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from tablegui.core.messages import Message, cmsg, msg
from tablegui.core.pieces import FACES
from tablegui.games.mechanics.dice import Faces

THROWS: tuple[Faces, ...] = tuple(product(FACES, repeat=3))
# No box minds which die shows what, so the throws come down to 56, each in so many orders.
ORDERS = Counter(tuple(sorted(faces)) for faces in THROWS)
SMALL_TOTALS = range(4, 11)
BIG_TOTALS = range(11, 18)


class Kind(StrEnum):
    SMALL = "small"
    BIG = "big"
    DOUBLE = "double"
    TRIPLE = "triple"
    ANY_TRIPLE = "any-triple"
    TOTAL = "total"
    PAIR = "pair"
    FACE = "face"


def is_triple(faces: Faces) -> bool:
    return len(set(faces)) == 1


class Box(NamedTuple):
    kind: Kind
    odds: int
    # The faces that must show, or the total.
    numbers: tuple[int, ...] = ()

    @property
    def id(self) -> str:
        """Its word in a move, such as "big", "total-9" or "pair-2-5"."""
        return "-".join([self.kind.value, *map(str, dict.fromkeys(self.numbers))])

    @property
    def name(self) -> Message:
        match self.kind:
            case Kind.SMALL:
                return cmsg("sic bo", "Small")
            case Kind.BIG:
                return cmsg("sic bo", "Big")
            case Kind.DOUBLE:
                return cmsg("sic bo", "Double {face}", face=self.numbers[0])
            case Kind.TRIPLE:
                return cmsg("sic bo", "Triple {face}", face=self.numbers[0])
            case Kind.ANY_TRIPLE:
                return cmsg("sic bo", "Any triple")
            case Kind.TOTAL:
                return cmsg("sic bo", "Total {total}", total=self.numbers[0])
            case Kind.PAIR:
                low, high = self.numbers
                return cmsg("sic bo", "{low} with {high}", low=low, high=high)
            case Kind.FACE:
                return cmsg("sic bo", "Single {face}", face=self.numbers[0])

    def gain(self, faces: Faces, triples_lose: bool) -> int:
        """What one chip here wins on this throw, or -1 if it is lost."""
        return self._hits(faces, triples_lose) * self.odds or -1

    def _hits(self, faces: Faces, triples_lose: bool) -> int:
        match self.kind:
            case Kind.SMALL | Kind.BIG:
                totals = BIG_TOTALS if self.kind is Kind.BIG else SMALL_TOTALS
                return sum(faces) in totals and not (triples_lose and is_triple(faces))
            case Kind.ANY_TRIPLE:
                return is_triple(faces)
            case Kind.TOTAL:
                return sum(faces) == self.numbers[0]
            case Kind.FACE:
                return faces.count(self.numbers[0])
        return all(faces.count(face) >= self.numbers.count(face) for face in self.numbers)


# A total pays the same as 21 less that total.
_TOTAL_ODDS = {4: 50, 5: 18, 6: 14, 7: 12, 8: 8, 9: 6, 10: 6}

SMALL = Box(Kind.SMALL, 1)
BIG = Box(Kind.BIG, 1)
BOXES = (
    SMALL,
    BIG,
    *(Box(Kind.DOUBLE, 8, (face,) * 2) for face in FACES),
    *(Box(Kind.TRIPLE, 150, (face,) * 3) for face in FACES),
    Box(Kind.ANY_TRIPLE, 24),
    *(
        Box(Kind.TOTAL, _TOTAL_ODDS[min(total, 21 - total)], (total,))
        for total in (*SMALL_TOTALS, *BIG_TOTALS)
    ),
    *(Box(Kind.PAIR, 5, pair) for pair in combinations(FACES, 2)),
    *(Box(Kind.FACE, 1, (face,)) for face in FACES),
)
OPPOSITE = {BIG: SMALL, SMALL: BIG}
BY_ID = {box.id: box for box in BOXES}


@cache
def _gains(box: Box, triples_lose: bool) -> Counter[int]:
    """How many of the 216 throws give one chip each gain."""
    gains: Counter[int] = Counter()
    for faces, orders in ORDERS.items():
        gains[box.gain(faces, triples_lose)] += orders
    return gains


def winning_throws(box: Box, triples_lose: bool) -> int:
    return sum(throws for gain, throws in _gains(box, triples_lose).items() if gain > 0)


@cache
def cost(box: Box, triples_lose: bool) -> int:
    """The loss on 216 one-chip bets, one on each throw."""
    return -sum(gain * throws for gain, throws in _gains(box, triples_lose).items())


def per_hundred(per_216: int) -> str:
    return f"{100 * per_216 / len(THROWS):.1f}"


def true_odds(box: Box, triples_lose: bool) -> Message:
    ways = winning_throws(box, triples_lose)
    return msg(
        "{box} wins {ways} throws in 216 ({chance}%) and costs {cost} of every 100 staked",
        box=box.name,
        ways=ways,
        chance=per_hundred(ways),
        cost=per_hundred(cost(box, triples_lose)),
    )


def verdict(faces: Faces) -> Message:
    """A throw as the house calls it."""
    if is_triple(faces):
        return cmsg("sic bo", "Triple {face}", face=faces[0])
    size = BIG if sum(faces) in BIG_TOTALS else SMALL
    return cmsg("sic bo", "{total}, {size}", total=sum(faces), size=size.name)
