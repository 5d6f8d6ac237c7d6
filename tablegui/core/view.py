"""All that one seat may know."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic

from tablegui.core.events import Event
from tablegui.core.messages import Message, msg
from tablegui.core.moves import Move
from tablegui.core.round import Hold, R

if TYPE_CHECKING:
    from tablegui.core.game import Game


@dataclass(frozen=True)
class View(Generic[R]):
    game: "Game"
    seat: int
    # A copy, with every piece that the seat doesn't know turned face down.
    round: R
    # What the seat has seen of this round.
    events: tuple[Event, ...]
    results: tuple[tuple[int, ...], ...]
    scores: tuple[int, ...]
    # Without the mover in the middle of a move, and empty once the round has ended.
    to_act: tuple[int, ...]
    winners: tuple[int, ...]

    def __hash__(self) -> int:
        return hash((self.game.id, self.seat, len(self.events), self.results))

    @property
    def may_act(self) -> bool:
        return self.seat in self.to_act

    def legal(self) -> Sequence[Move]:
        return self.round.legal(self.seat) if self.may_act else ()

    def refusal(self, move: Move) -> Message | None:
        return self.round.check(self.seat, move) if self.may_act else msg("It isn't your turn")

    def allows(self, move: Move) -> bool:
        return self.refusal(move) is None

    def name_of(self, move: Move) -> Message:
        return self.game.definition.move_name(self.round, self.seat, move)

    def forced(self) -> Move | None:
        """The seat's move, if it has exactly one."""
        legal = self.legal()
        return legal[0] if len(legal) == 1 else None


@dataclass(frozen=True)
class Frame(Generic[R]):
    """A moment for the table to show, and the events that led to it from the one before."""

    view: View[R]
    events: tuple[Event, ...]
    hold: Hold
