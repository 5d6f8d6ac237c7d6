"""A seat's played and won cards lie by it, in every game and at every size of table."""

from itertools import combinations
from math import hypot, inf

import pytest
from PySide6.QtCore import QRectF

from tablegui.core.table import Place, Style
from tablegui.ui.table.layout.measures import LIFT
from tablegui.ui.table.layout.sizes import piece_size, sample_piece
from tests.support import every_game
from tests.ui.layout_support import SMALLEST, SQUARER, USUAL, laid_out

pytestmark = pytest.mark.usefixtures("qapp")


def gap(one, other):
    across = max(0, one.left() - other.right(), other.left() - one.right())
    down = max(0, one.top() - other.bottom(), other.top() - one.bottom())
    return hypot(across, down)


def room_of(snapshot, zone):
    slot = snapshot.layout.slots[zone.id]
    return slot.rect.united(slot.label) if zone.label else slot.rect


def distances(snapshot, rect, but):
    """To each seat: to its plate or its hand, whichever is nearer."""
    hands = [zone for zone in snapshot.table.zones if zone.place is Place.HAND and zone != but]
    return {
        seat: min(
            [gap(rect, plate), *(gap(rect, room_of(snapshot, z)) for z in hands if z.seat == seat)]
        )
        for seat, plate in snapshot.layout.plates.items()
    }


@every_game
def test_a_seats_zones_lie_nearer_to_it_than_to_any_other(game):
    for players in game.seats:
        for size in (SMALLEST, SQUARER):
            snapshot = laid_out(game, players, size)
            for zone in snapshot.table.zones:
                if zone.seat is None or zone.place is Place.CENTRE:
                    continue
                to = distances(snapshot, room_of(snapshot, zone), but=zone)
                own = to.pop(zone.seat)
                if (zone.place, zone.seat) != (Place.HAND, 0):
                    assert own < min(to.values(), default=inf), (players, size, zone.id, own, to)
                if (zone.place, zone.seat, zone.prop) == (Place.SIDE, 0, None) and not zone.apart:
                    plate = snapshot.layout.plates[0]
                    assert gap(room_of(snapshot, zone), plate) < 25, (players, size, zone.id)


@every_game
@pytest.mark.parametrize("text_size", [100, 200])
def test_the_smallest_window_holds_the_most_seats(game, text_size):
    snapshot = laid_out(game, game.seats[-1], SMALLEST, text_size)
    layout = snapshot.layout
    rects = [slot.rect for slot in layout.slots.values()]
    rects += [*layout.plates.values(), *layout.status_parts]
    rects += [layout.bar, layout.picker, layout.corner]
    rects = [rect.adjusted(1, 1, -1, -1) for rect in rects if not rect.isEmpty()]
    table = snapshot.look.units(QRectF(0, 0, SMALLEST.width(), SMALLEST.height()))
    assert all(map(table.contains, rects))
    assert not [pair for pair in combinations(rects, 2) if pair[0].intersects(pair[1])]


@every_game
def test_a_selected_piece_rises_no_further_than_the_buttons(game):
    for size in (SMALLEST, USUAL):
        snapshot = laid_out(game, game.seats[-1], size)
        for zone in snapshot.table.zones:
            if (zone.place, zone.seat, zone.style) == (Place.HAND, 0, Style.FAN):
                for berth in snapshot.berths(zone):
                    height = piece_size(sample_piece(zone), berth.unit).height()
                    top = berth.centre.y() - height / 2
                    assert top - LIFT >= snapshot.layout.bar.bottom() - 0.5, (size, zone.id)
