"""One deal, or one round of throws: what a game's rules are written as."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, ClassVar, Protocol, Self, TypeVar

from tablegui.core.chance import Chance
from tablegui.core.events import (
    Achieved,
    ByHand,
    Event,
    Moment,
    Moved,
    Noted,
    Said,
    Shown,
    Shuffled,
    Thrown,
)
from tablegui.core.messages import Message, msg
from tablegui.core.moments import Highlight
from tablegui.core.moves import Move, fits, with_sets_sorted
from tablegui.core.options import Rules
from tablegui.core.pieces import Die, P
from tablegui.core.piles import Pile
from tablegui.core.results import Feat, Result
from tablegui.core.state import EVERYONE, EXACT, NOBODY, State


@dataclass(frozen=True)
class Start:
    """All that a round inherits from the match."""

    players: int
    rules: Rules
    number: int
    dealer: int
    scores: tuple[int, ...]
    carry: object = None


class Hold(IntEnum):
    """How long the table rests on a moment, in milliseconds at the usual pace."""

    NONE = 0
    GLANCE = 300
    READ = 850
    STUDY = 1600


class Witness(Protocol):
    def emit(self, event: Event) -> None: ...

    def beat(self, hold: Hold) -> None: ...


class Round(State, ABC):
    """Subclasses make their fields in `__init__` and deal in `begin`.

    The same class serves as a seat's view: `copy(seat)` turns what it doesn't know face down.
    So `refusal`, `legal` and `to_act` must not depend on anything hidden from the seat asked.
    """

    # The forms that moves may take; see `moves.fits`. `refusal` gets only moves that fit one.
    notation: ClassVar[tuple[str, ...]]

    def __init__(self, start: Start) -> None:
        self.start = start
        self.players = start.players
        self.rules = start.rules
        self.dealer = start.dealer
        self.eldest = self.turn = self.after(start.dealer)
        self.pack: tuple[Any, ...] = ()
        self.result: Result | None = None
        self.chance: Chance | None = None
        self.witness: Witness | None = None

    @abstractmethod
    def begin(self) -> None:
        """Shuffles and deals."""

    @abstractmethod
    def candidates(self, seat: int) -> Iterable[Move]:
        """Every legal move, each once, and any others that `refusal` will weed out."""

    @abstractmethod
    def refusal(self, seat: int, move: Move) -> Message | None:
        """Why a seat that may act can't make this move, or None if it can."""

    @abstractmethod
    def apply(self, seat: int, move: Move) -> None:
        """Makes a legal move. The round ends by setting `result`."""

    def to_act(self) -> tuple[int, ...]:
        return (self.turn,)

    def legal(self, seat: int) -> Sequence[Move]:
        return [move for move in self.candidates(seat) if self.refusal(seat, move) is None]

    def canonical(self, move: Move) -> Move:
        """The one way to write a well-formed move."""
        return with_sets_sorted(move)

    def could_hold(self, pile: Pile[Any], piece: Any) -> bool:
        """Whether a hidden piece could lie there, by what everyone has seen: voids and the like."""
        return True

    def nothing_at_stake(self, seat: int) -> bool:
        """Whether the round scores the same whatever the seat does from here on.

        The table then offers to finish the hand. It asks the seat's view after every move, so
        the answer must be quick, and must hold for every deal that fits what the seat knows.
        """
        return False

    def check(self, seat: int, move: Move) -> Message | None:
        """Why the move can't be made now, for any reason at all."""
        if self.result or seat not in self.to_act():
            return msg("It isn't your turn")
        if not any(fits(move, form) for form in self.notation):
            forms = "; ".join(self.notation)
            return msg("Moves in this game are written: {forms}", forms=forms)
        return self.refusal(seat, self.canonical(move))

    def copy(self, viewer: int = EXACT) -> Self:
        twin = super().copy(viewer)
        twin.chance = twin.witness = None
        return twin

    # Seats

    def after(self, seat: int, steps: int = 1) -> int:
        return (seat + steps) % self.players

    def clockwise(self, first: int) -> tuple[int, ...]:
        """Every seat, starting with `first`."""
        return (*range(first, self.players), *range(first))

    def others(self, seat: int) -> tuple[int, ...]:
        return self.clockwise(seat)[1:]

    # Pieces

    def new_pack(self, name: str, pieces: Iterable[P]) -> Pile[P]:
        """A face-down pile of all the cards or tiles in play."""
        pile: Pile[P] = Pile(name)
        pile.fill(pieces)
        self.pack = tuple(pile)
        return pile

    def piles(self) -> list[Pile[Any]]:
        return [part for part in self.parts() if isinstance(part, Pile)]

    def unseen(self, seat: int) -> list[Any]:
        """The cards or tiles whose place the seat doesn't know."""
        left = list(self.pack)
        for pile in self.piles():
            for piece in pile.known_to(seat):
                if not isinstance(piece, Die):
                    left.remove(piece)
        return left

    def shuffle(self, pile: Pile[P]) -> None:
        assert self.chance, "a view has no chance to draw on"
        pile.fill(reversed(self.chance.shuffle(pile.pieces)))
        if self.witness:
            self.witness.emit(Shuffled(pile.name))
        self.beat()

    def throw(self, pile: Pile[Die], count: int) -> None:
        """Replaces the pile's dice with so many freshly thrown."""
        pile.fill([Die(1)] * count)
        self.rethrow(pile, range(count))

    def rethrow(self, pile: Pile[Die], positions: Sequence[int]) -> None:
        assert self.chance, "a view has no chance to draw on"
        thrown = tuple(map(Die, self.chance.throw(len(positions))))
        for position, die in zip(positions, thrown, strict=True):
            pile.pieces[position] = die
            pile.known[position] = pile.visible
        if self.witness:
            known = (pile.visible,) * len(thrown)
            self.witness.emit(
                Thrown(pile=pile.name, positions=tuple(positions), pieces=thrown, known=known)
            )

    def move(
        self, pieces: Iterable[P], source: Pile[P], target: Pile[P], shown: bool = False
    ) -> None:
        """Moves the named pieces. With `shown`, everyone sees them on the way."""
        positions: list[int] = []
        for piece in pieces:
            position = source.pieces.index(piece)
            while position in positions:
                position = source.pieces.index(piece, position + 1)
            positions.append(position)
        self.move_at(positions, source, target, shown)

    def move_all(self, source: Pile[P], target: Pile[P], under: bool = False) -> None:
        """Moves a whole pile, keeping its order."""
        positions = range(len(source))
        self.move_at(positions[::-1] if under else positions, source, target, under=under)

    def draw(self, source: Pile[P], target: Pile[P], count: int = 1) -> list[P]:
        """Moves pieces one by one from the top, as many as there are."""
        return self.move_at(range(len(source))[::-1][:count], source, target)

    def deal(self, source: Pile[P], hands: Sequence[Pile[P]], each: int | None = None) -> None:
        """Deals one at a time to `hands` in turn: so many each, or else the whole pile."""
        count = len(source) if each is None else each * len(hands)
        top_first: list[P] = source.pieces[::-1]
        shares: list[list[P]] = [top_first[i : count : len(hands)] for i in range(len(hands))]
        # Restacked by share, so that each hand gets its pieces in one event.
        top_first[:count] = [piece for share in shares for piece in share]
        source.fill(reversed(top_first))
        for hand, share in zip(hands, shares, strict=True):
            self.draw(source, hand, len(share))

    def refill(self, stock: Pile[P], played: Pile[P]) -> None:
        """Shuffles all the played pieces but the top one into the stock."""
        if self.move_at(range(len(played) - 1), played, stock):
            self.note(msg("The played cards were shuffled into a new stock"))
            self.shuffle(stock)

    def from_eldest(self, piles: Sequence[Pile[P]]) -> list[Pile[P]]:
        return [piles[seat] for seat in self.clockwise(self.eldest)]

    def move_at(
        self,
        positions: Sequence[int],
        source: Pile[P],
        target: Pile[P],
        shown: bool = False,
        under: bool = False,
    ) -> list[P]:
        pieces = [source.pieces[position] for position in positions]
        watchers = EVERYONE if shown else source.visible | target.visible
        known = [source.known[position] | watchers for position in positions]
        for position in sorted(positions, reverse=True):
            del source.pieces[position], source.known[position]
        if watchers != EVERYONE and not source.ordered and (source.pieces or target.ordered):
            # Whoever can't see which pieces left a hand loses track of all of them.
            known = [watchers] * len(pieces)
            source.known = [each & watchers for each in source.known]
        for piece, knowers in zip(pieces, known, strict=True):
            target.add(piece, knowers, under)
        if self.witness and pieces:
            moved = Moved(
                source=source.name,
                target=target.name,
                positions=tuple(positions) if source.ordered else (),
                pieces=tuple(pieces),
                known=tuple(known),
            )
            self.witness.emit(moved)
        return pieces

    def show(self, pile: Pile[P], positions: Sequence[int], audience: int = EVERYONE) -> None:
        """Lets the audience learn some pieces, which stay where they are."""
        for position in positions:
            pile.known[position] |= audience
        if self.witness:
            pieces = tuple(pile[position] for position in positions)
            self.witness.emit(Shown(pile=pile.name, pieces=pieces, known=(audience,) * len(pieces)))

    def turn_up(self, pile: Pile[P]) -> None:
        pile.visible = EVERYONE
        self.show(pile, range(len(pile)))

    def turn_down(self, pile: Pile[P], visible: int = NOBODY) -> None:
        """Hides the pile again, or leaves it to its owner. What was seen stays remembered."""
        pile.visible = visible

    # Telling the table

    def say(self, seat: int, message: Message, sound: str = "call") -> None:
        if self.witness:
            self.witness.emit(Said(seat, message, sound))

    def note(self, message: Message, audience: int = EVERYONE, sound: str = "") -> None:
        if self.witness:
            self.witness.emit(Noted(message, audience, sound))

    def achieve(self, seat: int, feat: Feat) -> None:
        if self.witness:
            self.witness.emit(Achieved(seat, feat))

    def report(self, highlight: Highlight, by: int, to: Iterable[int] = ()) -> None:
        if self.witness:
            self.witness.emit(Moment(highlight, by, tuple(to)))

    def by_hand(self) -> None:
        """Has the table show the round as it stands now, and perform its `Ritual`."""
        if self.witness:
            self.witness.emit(ByHand())
        self.beat()

    def beat(self, hold: Hold = Hold.NONE) -> None:
        """Has the table show the round as it stands now, in the middle of a move."""
        if self.witness:
            self.witness.beat(hold)


R = TypeVar("R", bound=Round)
