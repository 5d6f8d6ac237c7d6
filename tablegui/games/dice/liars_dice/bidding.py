"""The bids of Liar's Dice: which may follow which, and which dice count toward each."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from tablegui.core.messages import Message, msg, nmsg
from tablegui.core.moves import Move, make
from tablegui.core.options import Rules
from tablegui.core.pieces import FACES

WILD = 1
ZHAI = "zhai"


class Bid(NamedTuple):
    """At least `number` dice show `face`. With `zhai` (齋), no ones are wild."""

    number: int
    face: int
    zhai: bool = False

    @classmethod
    def of(cls, move: Move) -> "Bid":
        number, face = move.numbers
        return cls(number, face, ZHAI in move.words)

    @property
    def move(self) -> Move:
        return make("bid", self.number, self.face, *[ZHAI] * self.zhai)

    @property
    def name(self) -> Message:
        plain = nmsg("one {face}", "{n} × {face}s", self.number, face=self.face)
        return msg("{bid} zhai", bid=plain) if self.zhai else plain

    def flies_from(self, last: "Bid | None") -> bool:
        """Whether it is a plain bid after a zhai (飛)."""
        return last is not None and last.zhai and not self.zhai

    def call_after(self, last: "Bid | None") -> Message:
        """As it is said at the table."""
        return msg("{bid}, flying", bid=self.name) if self.flies_from(last) else self.name


def matching(faces: Sequence[int], face: int, wild: bool) -> int:
    """How many of the dice count toward a bid on that face."""
    return faces.count(face) + (faces.count(WILD) if wild and face != WILD else 0)


class Bidding(NamedTuple):
    """The rules of one round's bids."""

    # The dice on the table.
    total: int
    # As the option of that name.
    ones: str
    zhai: bool = False
    # From the lowest to the highest.
    faces: tuple[int, ...] = FACES
    # The fewest dice of a first bid.
    opening: int = 1

    @classmethod
    def of(cls, rules: Rules, counts: Sequence[int]) -> "Bidding":
        """`counts` are the seats' dice. A seat with none is no longer a player."""
        zhai = rules.flag("zhai")
        return cls(
            total=sum(counts),
            ones="always_wild" if zhai else str(rules["ones"]),
            zhai=zhai,
            faces=(*FACES[1:], WILD) if rules.flag("ones_high") else FACES,
            opening=sum(map(bool, counts)) if rules["opening"] == "players" else 1,
        )

    def wild(self, bids: Iterable[Bid]) -> bool:
        """Whether, after these bids, ones are wild for a bid that isn't zhai."""
        if self.ones == "wild_until_bid":
            return all(bid.face != WILD for bid in bids)
        return self.ones == "always_wild"

    def as_meant(self, bid: Bid) -> Bid:
        """Where zhai is played, a bid on ones is zhai whether or not that is said."""
        return bid._replace(zhai=True) if self.zhai and bid.face == WILD else bid

    def fewest(self, last: Bid | None, face: int, zhai: bool) -> int:
        """The lowest number that can be bid on the face after `last`."""
        if last is None:
            return self.opening
        if zhai != last.zhai:
            return last.number if zhai else 2 * last.number
        higher = self.faces.index(face) > self.faces.index(last.face)
        return last.number if higher else last.number + 1

    def raises(self, last: Bid | None) -> list[Bid]:
        """Every bid that may follow `last`, the fewest dice first."""
        return _raises(self, last)

    def lowest_raises(self, last: Bid | None) -> list[Bid]:
        """The lowest on each face, plain and zhai, that can still be bid."""
        return _lowest_raises(self, last)


@lru_cache(maxsize=1024)
def _raises(bidding: Bidding, last: Bid | None) -> list[Bid]:
    bids = (
        Bid(number, face, zhai)
        for number in range(1, bidding.total + 1)
        for zhai in sorted({False, bidding.zhai})
        for face in bidding.faces
        if number >= bidding.fewest(last, face, zhai)
    )
    return [bid for bid in bids if bid == bidding.as_meant(bid)]


@lru_cache(maxsize=1024)
def _lowest_raises(bidding: Bidding, last: Bid | None) -> list[Bid]:
    bids = bidding.raises(last)
    return [bid for bid in bids if bid.number == bidding.fewest(last, bid.face, bid.zhai)]
