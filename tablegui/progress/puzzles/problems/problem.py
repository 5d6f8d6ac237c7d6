"""A goal to be reached from one seat's view, on every deal that fits it.

The deals are far too many to list: three hands of four tiles can lie in millions of ways. So no
hidden piece is dealt until it is played. Another seat may make any step that some deal allows,
given all that has been seen by then. That is one game with nothing hidden, whose lines are those
of all the deals together, and the seat's choices in it can't depend on what it hasn't seen.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from math import inf
from typing import Any, ClassVar, Generic, NamedTuple

from tablegui.core.match import Match
from tablegui.core.messages import Message
from tablegui.core.moves import Move
from tablegui.core.pieces import Card, Tile
from tablegui.core.piles import Pile
from tablegui.core.round import R
from tablegui.progress.puzzles.opening import Opening
from tablegui.search.ending import Ending
from tablegui.search.position import OVER, P, Step

Held = Card | Tile
# By seat, the pieces of its hand that the puzzle's seat doesn't know.
Hands = Mapping[int, Sequence[Held]]


class TooDeep(Exception):
    """The search has made more positions than it was allowed."""


class Row(NamedTuple):
    """Some of the pieces that are still out, the best first."""

    pieces: tuple[Held, ...]
    caption: Message | None = None


class Problem(ABC, Generic[R, P, Step]):
    """A pool is the pieces that the others may yet play, as a number in the game's own terms."""

    # What a puzzle may ask, the most ambitious first. These names are stored.
    goals: ClassVar[tuple[str, ...]]

    def __init__(self, seen: R, seat: int, goal: str) -> None:
        """`seen` is the round of the seat's view."""
        self.round, self.seat, self.goal = seen, seat, goal
        self.positions_made = 0
        self.most_positions: float = inf
        self._ending: Ending[Step] = Ending((), seat, self.seen)

    # The goal

    @abstractmethod
    def can_be_set(self) -> bool:
        """Whether the goal means anything here, and `open_steps` covers all that the seat knows."""

    @abstractmethod
    def wording(self) -> Message: ...

    @abstractmethod
    def outcome(self, position: P) -> bool | None:
        """Whether the goal is reached or missed. None while it is open."""

    # The game

    @abstractmethod
    def position_of(self, round: R) -> P:
        """Of a round with every hand known."""

    @abstractmethod
    def step_for(self, move: Move) -> Step: ...

    @abstractmethod
    def hands_in(self, round: R) -> Sequence[Pile[Any]]: ...

    def seen(self, step: Step) -> Hashable:
        """What the seat learns of another's step."""
        return step

    def defences(self, position: P) -> Sequence[Step]:
        """The steps worth another seat's trying on a known deal. No proof of a win uses these."""
        return position.legal()

    # The hidden hands

    @abstractmethod
    def unknown(self) -> tuple[P, int]:
        """The position with the others' hands empty, and the pool."""

    @abstractmethod
    def open_steps(self, position: P, pool: int) -> Sequence[Step]:
        """Every step that the seat to act has on some deal. Of steps that are alike, one."""

    @abstractmethod
    def grant(self, position: P, pool: int, step: Step) -> int:
        """Hands the seat to act what the step needs, and returns what is left of the pool."""

    @abstractmethod
    def key(self, position: P, pool: int) -> Hashable:
        """Equal where the goal is as near, and all goes on alike."""

    @abstractmethod
    def shown_by(self, step: Step) -> Sequence[Held]: ...

    def may_hold(self, position: P, seat: int, piece: Held) -> bool:
        return True

    def relay(self, match: Match, hands: Hands) -> Match:
        """The same play so far as the seat saw it, on the deal that leaves the others these."""
        new_names: dict[str, str] = {}
        for other, old in self.hidden_in(match.round).items():
            leaving = [piece for piece in old if piece not in hands[other]]
            coming = [piece for piece in hands[other] if piece not in old]
            new_names |= dict(zip(map(str, leaving), map(str, coming), strict=True))
        return Opening.of(match).renamed(new_names).match_like(match)

    # What the player is shown

    @abstractmethod
    def still_out(self, round: R) -> list[Row]:
        """As a later view of the round has them."""

    def facts(self, round: R) -> list[Message]:
        """All else that the proof takes as known."""
        return []

    # The proof

    def blind(self) -> "Attempt[P, Step]":
        """On every deal at once."""
        return Attempt(self, *self.unknown())

    def laid(self, round: R) -> "Attempt[P, Step]":
        """On that round's deal, with every hand in sight."""
        return Attempt(self, self.position_of(round), None)

    def wins(self, attempt: "Attempt[P, Step]") -> bool:
        """Against any defence."""
        return self._ending.can_win(attempt)

    @contextmanager
    def limited_to(self, positions: int) -> Iterator[None]:
        """Within it, making more than so many raises `TooDeep`. What is proved by then is kept."""
        before, self.most_positions = self.most_positions, self.positions_made + positions
        try:
            yield
        finally:
            self.most_positions = before

    def hidden_in(self, round: Any) -> Hands:
        hidden = {}
        for other in round.others(self.seat):
            hand = self.hands_in(round)[other]
            known = hand.known_to(self.seat)
            hidden[other] = [piece for piece in hand if piece not in known]
        return hidden


@dataclass(slots=True)
class Attempt(Generic[P, Step]):
    """A `Position` that is over once the goal is settled, and that only the goal's seat can win."""

    problem: Problem[Any, P, Step]
    position: P
    # None where every hand is known.
    pool: int | None
    outcome: bool | None = None

    @property
    def to_act(self) -> int:
        return self.position.to_act if self.outcome is None else OVER

    def legal(self) -> Sequence[Step]:
        if self.position.to_act == self.problem.seat:
            return self.position.legal()
        if self.pool is None:
            return self.problem.defences(self.position)
        return self.problem.open_steps(self.position, self.pool)

    def play(self, step: Step) -> None:
        if self.pool is not None and self.position.to_act != self.problem.seat:
            self.pool = self.problem.grant(self.position, self.pool, step)
        self.position.play(step)
        self.outcome = self.problem.outcome(self.position)

    def copy(self) -> "Attempt[P, Step]":
        problem = self.problem
        problem.positions_made += 1
        if problem.positions_made > problem.most_positions:
            raise TooDeep
        return Attempt(problem, self.position.copy(), self.pool, self.outcome)

    def returns(self) -> list[bool]:
        seats = range(self.problem.round.players)
        return [bool(self.outcome) and seat == self.problem.seat for seat in seats]

    def key(self) -> Hashable:
        if self.pool is None:
            return "laid", self.position.key()
        return "blind", self.problem.key(self.position, self.pool)
