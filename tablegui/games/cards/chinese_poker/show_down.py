"""Everyone's rows, stacked front above back, as they are turned up and compared."""

from dataclasses import replace

from tablegui.core.messages import Who, signed, verbatim
from tablegui.core.table import Place, Plate, Style, Table, Zone
from tablegui.core.view import View
from tablegui.core.zones import pile_zone
from tablegui.games.cards.chinese_poker.rows import (
    KIND_NAMES,
    ROW_NAMES,
    ROW_SIZES,
    ROWS,
    kind_of,
    strength,
)
from tablegui.games.cards.chinese_poker.rules import ChinesePoker
from tablegui.games.cards.chinese_poker.tags import RowTag, tag_beside

# The rows close up once the sum needs its room.
_STEP, _STEP_BESIDE_SUM = 0.6, 0.29
_TAG_WIDTH = 1.2


def show_down(view: View[ChinesePoker]) -> Table:
    round = view.round
    zones: list[Zone] = []
    for seat in range(round.players):
        for row in ROWS:
            cards = pile_zone(
                view,
                round.rows[row][seat],
                Style.FAN,
                place=Place.FRONT,
                seat=seat,
                row=row,
                span=max(ROW_SIZES),
                step=_STEP_BESIDE_SUM if round.result else _STEP,
                name=ROW_NAMES[row],
            )
            if seat == view.seat and row == ROWS[0]:
                cards = _signed(cards, seat)
            zones += [cards, tag_beside(cards, _verdict(round, row, seat), _TAG_WIDTH)]
    plates = {seat: Plate(special.name) for seat, special in round.specials.items()}
    return Table(tuple(zones), plates=plates)


def _signed(row: Zone, seat: int) -> Zone:
    """The viewer's rows lie in the middle, away from their plate, so one card names them."""
    *under, top = row.spots
    return replace(row, spots=(*under, replace(top, badge=verbatim(Who(seat)))))


def _verdict(round: ChinesePoker, row: int, seat: int) -> RowTag:
    if row >= round.rows_shown or seat in round.specials:
        return RowTag()
    points = round.row_points(row, seat)
    kind = kind_of(strength(sorted(round.rows[row][seat]), round.wheel_second))
    return RowTag(KIND_NAMES[kind], verbatim(signed(points)), points < 0)
