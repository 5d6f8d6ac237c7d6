"""What a move did, in order. Animation, sound, the log and the screen reader follow these."""

from dataclasses import dataclass, replace
from typing import Self

from tablegui.core.messages import Message
from tablegui.core.moments import Highlight
from tablegui.core.pieces import Piece
from tablegui.core.results import Feat, Result
from tablegui.core.state import EVERYONE, only


@dataclass(frozen=True)
class Event:
    def seen_by(self, seat: int) -> Self | None:
        """The event as that seat may know it, or None if it sees nothing."""
        return self


@dataclass(frozen=True, kw_only=True)
class PieceEvent(Event):
    pieces: tuple[Piece, ...]
    known: tuple[int, ...] = ()

    def seen_by(self, seat: int) -> Self:
        pieces = tuple(
            piece if known & only(seat) else piece.back
            for piece, known in zip(self.pieces, self.known, strict=True)
        )
        return replace(self, pieces=pieces, known=())


@dataclass(frozen=True, kw_only=True)
class Moved(PieceEvent):
    source: str
    target: str
    # Where each piece lay, if the source has an order.
    positions: tuple[int, ...] = ()

    def seen_by(self, seat: int) -> Self:
        seen = super().seen_by(seat)
        return seen if self.positions else replace(seen, pieces=tuple(sorted(seen.pieces)))


@dataclass(frozen=True, kw_only=True)
class Thrown(PieceEvent):
    pile: str
    positions: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class Shown(PieceEvent):
    pile: str


@dataclass(frozen=True)
class Shuffled(Event):
    pile: str


@dataclass(frozen=True)
class ByHand(Event):
    """The moment for a `Ritual`."""


@dataclass(frozen=True)
class Said(Event):
    """A call at the table: a speech bubble."""

    seat: int
    message: Message
    sound: str


@dataclass(frozen=True)
class Noted(Event):
    """A line of the log."""

    message: Message
    audience: int = EVERYONE
    sound: str = ""

    def seen_by(self, seat: int) -> Self | None:
        return self if self.audience & only(seat) else None


@dataclass(frozen=True)
class Achieved(Event):
    seat: int
    feat: Feat


@dataclass(frozen=True)
class Moment(Event):
    """Reported only once the whole table can see it. `Deed` says what the seats mean."""

    highlight: Highlight
    by: int
    to: tuple[int, ...] = ()


@dataclass(frozen=True)
class Finished(Event):
    result: Result
