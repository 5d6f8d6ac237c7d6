"""Decides which item on the table becomes which spot of the next description."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field

from tablegui.core.events import Event, Moved, Thrown
from tablegui.core.pieces import Card, Piece
from tablegui.core.table import Pick, Style, Table
from tablegui.ui.table.scene.piece import PieceItem


@dataclass
class Matching:
    items: dict[Pick, PieceItem] = field(default_factory=dict)
    # Spots that no item was found for, and items that no spot was.
    arriving: list[Pick] = field(default_factory=list)
    leaving: list[PieceItem] = field(default_factory=list)
    # The items that an event moved, each with its turn to go.
    flights: dict[PieceItem, int] = field(default_factory=dict)


def match_items(
    items: Sequence[PieceItem],
    table: Table,
    events: Sequence[Event],
    conjure: Callable[[str, Piece], PieceItem],
) -> Matching:
    """`conjure` makes an item for a piece that comes from a pile which isn't shown."""
    matching = Matching()
    free = list(items)
    became = _follow_moves(free, table, events, conjure, matching.flights)
    for event in events:
        if isinstance(event, Thrown):
            matching.leaving += _picked_up(free, table, event)
            free = [item for item in free if item not in matching.leaving]
    thrown = {event.pile for event in events if isinstance(event, Thrown)}
    wanted = [
        Pick(zone.id, position, spot.piece)
        for zone in table.zones
        for position, spot in enumerate(zone.spots)
        if spot.piece is not None
    ]
    for likeness in _LIKENESSES:
        waiting: dict[Hashable, list[PieceItem]] = defaultdict(list)
        for item in free:
            waiting[likeness(Pick(item.zone, item.position, became.get(item, item.piece)))].append(
                item
            )
        for pick in wanted:
            key = likeness(pick)
            elsewhere = pick.zone in thrown and likeness in _ACROSS_ZONES
            if key is not None and waiting[key] and not elsewhere:
                matching.items[pick] = waiting[key].pop(0)
        taken = set(matching.items.values())
        free = [item for item in free if item not in taken]
        wanted = [pick for pick in wanted if pick not in matching.items]
    matching.arriving = wanted
    matching.leaving += free
    return matching


def _same_spot(pick: Pick) -> Hashable:
    return pick.zone, pick.position, str(pick.piece)


def _same_face_in_zone(pick: Pick) -> Hashable:
    return None if pick.piece.hidden else (pick.zone, str(pick.piece))


def _same_face(pick: Pick) -> Hashable:
    return None if pick.piece.hidden else str(pick.piece)


def _turned_over_in_place(pick: Pick) -> Hashable:
    return pick.zone, pick.position, pick.piece.back


def _same_zone(pick: Pick) -> Hashable:
    return pick.zone, pick.piece.back


def _same_kind(pick: Pick) -> Hashable:
    return pick.piece.back


# From the surest sign that an item is a spot's piece to the faintest.
_LIKENESSES = (
    _same_spot,
    _same_face_in_zone,
    _same_face,
    _turned_over_in_place,
    _same_zone,
    _same_kind,
)
_ACROSS_ZONES = (_same_face, _same_kind)


def _follow_moves(
    items: list[PieceItem],
    table: Table,
    events: Sequence[Event],
    conjure: Callable[[str, Piece], PieceItem],
    flights: dict[PieceItem, int],
) -> dict[PieceItem, Piece]:
    """Gives moved items their new zones, and returns the faces that they turned out to have."""
    moves = [event for event in events if isinstance(event, Moved)]
    became: dict[PieceItem, Piece] = {}
    for event, turns in zip(moves, _turns(moves), strict=True):
        lying = [item for item in items if item.zone == event.source]
        in_order = lying.copy()
        for index, piece in enumerate(event.pieces):
            placed = in_order[event.positions[index] :][:1] if event.positions else []
            item = _item_for(piece, placed, lying, became)
            if not piece.hidden and not (item and became.get(item, item.piece) == piece):
                # A draft may be showing it in a zone other than its pile's.
                elsewhere = (each for each in items if each.piece == piece and each not in became)
                item = next(elsewhere, item) if isinstance(piece, Card) or not item else item
            if item in lying:
                lying.remove(item)
            if item is None and table.zone(event.target):
                item = conjure(event.source, piece.back)
                items.append(item)
            if item:
                item.zone, item.position, became[item] = event.target, -1, piece
                flights[item] = turns[index]
    sources = {event.source for event in moves}
    for zone in table.zones:
        if zone.id in sources and zone.style is not Style.GRID:
            staying = (item for item in items if item.zone == zone.id and item not in flights)
            for position, item in enumerate(staying):
                item.position = position
    items.sort(key=lambda item: flights.get(item, -1))
    return became


def _turns(moves: Sequence[Moved]) -> list[range]:
    """When each move's pieces go. Like shares of one pile go by turns, as in a deal."""
    deals: list[list[Moved]] = []
    for event in moves:
        first = deals[-1][0] if deals else None
        if (
            first
            and first.source == event.source
            and 0 <= len(first.pieces) - len(event.pieces) <= 1
        ):
            deals[-1].append(event)
        else:
            deals.append([event])
    turns = []
    gone: Counter[str] = Counter()
    for deal in deals:
        start = gone[deal[0].source]
        gone[deal[0].source] += len(deal) * len(deal[0].pieces)
        turns += [range(start + i, gone[deal[0].source], len(deal)) for i in range(len(deal))]
    return turns


def _item_for(
    piece: Piece, placed: list[PieceItem], lying: list[PieceItem], became: dict[PieceItem, Piece]
) -> PieceItem | None:
    alike = [item for item in lying if became.get(item, item.piece) == piece]
    alike = alike or [item for item in lying if item.piece.hidden or piece.hidden]
    placed = [item for item in placed if item in alike]
    return (placed or alike)[-1] if alike else None


def _picked_up(items: list[PieceItem], table: Table, event: Thrown) -> list[PieceItem]:
    """The dice that were thrown again: all but those whose faces stay."""
    zone = table.zone(event.pile)
    staying = (
        Counter(spot.piece for spot in zone.spots) - Counter(event.pieces) if zone else Counter()
    )
    lying = [item for item in items if item.zone == event.pile]
    gone = []
    for item in sorted(lying, key=lambda item: item.position in event.positions):
        if staying[item.piece] > 0:
            staying[item.piece] -= 1
        else:
            gone.append(item)
    return gone
