"""What else a touch on one piece of the hand selects."""

from collections.abc import Sequence
from typing import Any

from tablegui.core.gestures import pickable
from tablegui.core.moves import Move
from tablegui.core.pieces import Card, Piece, Tile
from tablegui.core.table import Pick, Place, Table
from tablegui.core.view import View

_MOST_MOVES = 1000
# Any piece can be thrown away, so that is not a play which holds it.
_THROWING_AWAY = "discard"


def rest_of_only_play(
    view: View[Any], table: Table, touched: Pick, required: Sequence[Move] | None = None
) -> list[Pick]:
    """The other pieces of the one legal play that holds the touched piece, if there is just one.

    Where a lesson has `required` moves, no other play is lifted.
    """
    zone = table.zone(touched.zone)
    if table.blind or zone is None or zone.place is not Place.HAND or zone.picks == 1:
        return []
    play = _only_play(view.legal(), touched.piece)
    if (
        not play
        or len(play) > zone.picks
        or (required and all(_pieces(move) != play for move in required))
    ):
        return []
    wanted = list(play)
    wanted.remove(touched.piece)
    rest = []
    for pick in pickable(table):
        if pick.zone == zone.id and pick != touched and pick.piece in wanted:
            wanted.remove(pick.piece)
            rest.append(pick)
    return rest


def can_be_thrown_away(view: View[Any], piece: Piece) -> bool:
    return any(move.verb == _THROWING_AWAY and piece in _pieces(move) for move in view.legal())


def _only_play(legal: Sequence[Move], piece: Piece) -> tuple[Piece, ...]:
    if len(legal) > _MOST_MOVES:
        return ()
    plays = {_pieces(move) for move in legal if move.verb != _THROWING_AWAY}
    holding = [play for play in plays if piece in play]
    return holding[0] if len(holding) == 1 else ()


def _pieces(move: Move) -> tuple[Card | Tile, ...]:
    return (*sorted(move.cards), *sorted(move.tiles))
