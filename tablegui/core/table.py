"""The table in plain data: which zones exist, what lies in them, which gesture makes which move.

A game describes its table afresh for every view and draft; one scene lays out and animates them
all. Lengths are in card widths. A card is 1 by 1.4, a tile 0.6 by 1.4, a die 0.6 and a chip 0.7.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, ClassVar, NamedTuple, TypeVar

from tablegui.core.messages import Message
from tablegui.core.moves import Move
from tablegui.core.pieces import HIDDEN_CARD, Card, Die, Piece, Tile

T = TypeVar("T")


class Place(Enum):
    # Across the bottom for the viewer; small, under the plate, for the others.
    HAND = auto()
    # Between a seat and the middle.
    FRONT = auto()
    # Beside a seat's hand: winnings and the like.
    SIDE = auto()
    CENTRE = auto()


class Style(Enum):
    # Side by side, overlapping and wrapping at gaps as room runs out.
    FAN = auto()
    # One on another, the last on top.
    PILE = auto()
    # Fixed cells, `span` to a line; they overlap if `step` is under 1. Tucked spots share one.
    GRID = auto()
    # Each piece toward the seat that played it, with room for `span` pieces a seat.
    TRICK = auto()
    BOWL = auto()
    # A row of dice on a mat, under a cup while any is hidden.
    CUP = auto()
    PROP = auto()


class Prop:
    """Plain data for something that `ui/table/props/` paints, by its `kind`."""

    kind: ClassVar[str]
    # The player takes it out to read, so with larger text it may lie over the far seats.
    held_up: ClassVar[bool] = False


@dataclass(frozen=True)
class Spot:
    """A piece as it is shown; None leaves a hole in a grid, with any badge printed there."""

    piece: Piece | None
    pickable: bool = False
    dim: bool = False
    glow: bool = False
    # A word or two, or a number, on the piece.
    badge: Message | None = None
    # Shown on hover and focus, and read aloud.
    tip: Message | None = None
    # Starts a new group in a fan.
    gap: bool = False
    # Lies close on the piece before it, as in a stack or a meld.
    tucked: bool = False
    # In a trick: who played it.
    seat: int | None = None


@dataclass(frozen=True)
class Zone:
    """Keep `span`, `lines` and `scale` steady through a phase, or the whole table resizes."""

    # The name of the pile that it shows, so that moved pieces fly from and to it.
    id: str
    style: Style
    spots: tuple[Spot, ...] = ()
    place: Place = Place.CENTRE
    seat: int | None = None
    # Zones of one place and seat stand side by side in their row; row 0 is on top.
    row: int = 0
    # It stands in the very middle of its row, however unequal its neighbours.
    pivot: bool = False
    # At the viewer's side it isn't theirs, so it lies in the far corner, as a prop does.
    apart: bool = False
    # The room kept, counted in pieces side by side and one above another; a prop's in card widths.
    span: float = 1
    lines: float = 1
    scale: float = 1
    # The widest step from one piece to the next, as a share of its width.
    step: float = 1.08
    # A piece of the kind that lies here, to size the zone while it is empty.
    holds: Piece = HIDDEN_CARD
    # A caption beneath. `verbatim("")` keeps its room while there is nothing to say.
    label: Message | None = None
    # Printed faintly on the cloth while it is empty and the player is to move.
    imprint: Message | None = None
    # What a screen reader calls the zone, where the label doesn't do.
    name: Message | None = None
    # A soft patch marks it while an action would put something here. Otherwise it is bare cloth,
    # and while it is empty its label is hidden too.
    outlined: bool = False
    # Its cards or tiles lie askew. None is so for a trick, and for a pile whose top is face up.
    thrown: bool | None = None
    # Its cards have plain backs, where so many patterned ones would dazzle.
    plain_backs: bool = False
    # How many of its pieces may be selected. With 1, a new pick replaces the last.
    picks: int = 1
    # Other orders for the sort button. Unless None, the pieces can be dragged into any order.
    orders: tuple[tuple[Piece, ...], ...] | None = None
    # Dragging sideways from an unselected piece selects all that the pointer passes.
    sweep: bool = False
    # For a cup: only its owner sees in, so it is tilted rather than lifted.
    peek: bool = False
    prop: Prop | None = None


class Target(NamedTuple):
    """Something to click or drop on: a zone, or one piece or box in it."""

    zone: str
    position: int | None = None


# The open middle of the table, wherever no other target lies.
FELT = Target("felt")


def plate_of(seat: int) -> Target:
    return Target("plate", seat)


def is_plate(target: Target) -> bool:
    return target.position is not None and target == plate_of(target.position)


class Pick(NamedTuple):
    zone: str
    position: int
    piece: Piece


@dataclass(frozen=True)
class Draft:
    """A move in the making: what is selected, and whatever else the game's table keeps."""

    picks: tuple[Pick, ...] = ()
    values: tuple[tuple[str, Any], ...] = ()

    def picked(self, zone: str | None = None) -> list[Pick]:
        return [pick for pick in self.picks if zone in (None, pick.zone)]

    def cards(self, zone: str | None = None) -> tuple[Card, ...]:
        return tuple(pick.piece for pick in self.picked(zone) if isinstance(pick.piece, Card))

    def tiles(self, zone: str | None = None) -> tuple[Tile, ...]:
        return tuple(pick.piece for pick in self.picked(zone) if isinstance(pick.piece, Tile))

    def faces(self, zone: str | None = None) -> tuple[int, ...]:
        return tuple(pick.piece.face for pick in self.picked(zone) if isinstance(pick.piece, Die))

    def value(self, name: str, default: T) -> T:
        value: T = dict(self.values).get(name, default)
        return value

    def set(self, **values: Any) -> "Draft":
        """The draft with these values, which must be hashable."""
        return replace(self, values=tuple(sorted((dict(self.values) | values).items())))

    def unpicked(self) -> "Draft":
        return replace(self, picks=())


@dataclass(frozen=True)
class Action:
    """What can be done with the current draft: make a move, or change the draft.

    Offer a move even if it may be illegal: the table asks the rules, and explains a refusal.
    """

    move: Move | None = None
    draft: Draft | None = None
    # It is a button if it has a label or an icon.
    label: Message | None = None
    icon: Piece | None = None
    # It happens when the selection is dropped here, or this is clicked.
    target: Target | None = None
    # It happens as soon as a click or a key makes this selection.
    instant: bool = False
    # It takes a right click or Backspace on its target.
    secondary: bool = False
    # The main button, which Enter presses. It goes last in the bar, unless `in_place`.
    primary: bool = False
    in_place: bool = False
    # A letter, a digit or "Space". H, S and U belong to the table.
    key: str = ""
    # 0 is the button bar; pickers count up from it.
    row: int = 0
    # The current value of a picker.
    chosen: bool = False
    # Why it can't be done, where there is no move for the rules to refuse.
    barred: Message | None = None
    tip: Message | None = None
    # The milliseconds since the table came to rest are appended to the move.
    timed: bool = False
    # It is done several times running, and is easily taken back: a run of clicks all count, and
    # none is asked to be confirmed.
    repeats: bool = False


@dataclass(frozen=True)
class Plate:
    """What a seat's plate shows besides its name, score and turn."""

    fact: Message | None = None
    # A short mark, such as the dealer's.
    mark: Message | None = None
    out: bool = False


@dataclass(frozen=True)
class Clock:
    """Real time: unless the player acts first, `move` is played for them after so long."""

    milliseconds: int
    move: Move


# The draft with which a ritual begins. Tell it by `draft.value("ritual", 0)`, its step.
RITUAL_BEGINS = Draft(values=(("ritual", 1),))


@dataclass(frozen=True)
class Ritual:
    """A step of something done by hand that changes nothing in the match, such as a cut.

    A round marks the moment with `by_hand`. Unless the pace is instant, the table is then asked
    for with the draft `RITUAL_BEGINS`, and play waits for as long as it has a ritual. The player
    takes a step by an `Action` with a draft; otherwise it takes itself, in time or at a click.
    """

    milliseconds: int
    # The next step's draft. An empty one ends the ritual.
    then: Draft = field(default_factory=Draft)


@dataclass(frozen=True)
class Table:
    zones: tuple[Zone, ...]
    # What to do now. While others act, leave it out and the table says whose turn it is.
    prompt: Message | None = None
    actions: tuple[Action, ...] = ()
    plates: Mapping[int, Plate] = field(default_factory=dict)
    # Short facts that stay in sight: trumps, the named suit, a countdown.
    notes: tuple[Message, ...] = ()
    # 1 towards the next seat, -1 the other way, where it can change.
    direction: int = 0
    # A move with nothing to decide or enjoy, which may play itself.
    automatic: Move | None = None
    # Spotting the legal move is the game, so nothing shows which it is until it is tried.
    blind: bool = False
    # Rows kept free for pickers.
    picker_rows: int = 0
    # The draft's values that outlast a move.
    keep: tuple[str, ...] = ()
    clock: Clock | None = None
    ritual: Ritual | None = None
    # In a real-time game, the milliseconds that opponents wait to move, whatever the pace.
    tempo: int | None = None

    def zone(self, zone_id: str) -> Zone | None:
        return next((zone for zone in self.zones if zone.id == zone_id), None)
