"""A click on a regular at the table shows their card."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QPoint, QRect

from tablegui.core.table import Place, plate_of
from tablegui.ui.pages.facts import LEVEL_NAMES
from tablegui.ui.session.history_reader import HistoryReader
from tablegui.ui.session.table_page import TablePage
from tablegui.ui.style import theme
from tablegui.ui.table.scene.snapshot import Snapshot
from tablegui.ui.widgets.popover import Popover

_WIDTH, _HEIGHT = 640, 310
# A selected piece stands above its hand by less than this, in table units.
_LIFT = 12


class Introductions(QObject):
    def __init__(self, table: TablePage, reader: Callable[[], HistoryReader]) -> None:
        super().__init__(table)
        self._table = table
        self._reader = reader
        table.interaction.seat_chosen.connect(self._introduce)

    def _introduce(self, number: int) -> None:
        from tablegui.ui.pages.company.card import Card

        table = self._table
        session, snapshot = table.session, table.scene.snapshot
        if not (session and snapshot and (regular := session.seats[number].regular)):
            return
        if table.director and snapshot.table.tempo is not None and not table.director.result:
            # A race can't be run while reading.
            table.director.pause(True)
        game = session.match.game
        card = Card(regular, LEVEL_NAMES[session.seats[number].level] if game.skill else None)
        self._reader().catch_up()
        card.add_record(self._reader(), game)
        popover = Popover(table, regular.name)
        popover.body.addWidget(card)
        popover.stops = [*card.stops, popover.close_button]
        popover.clicked_away.connect(partial(self._turn_to_another, number))
        table.reset.connect(popover.put_away)
        popover.open(_WIDTH, card, self._above_the_hand(snapshot), self._plate(number))

    def _turn_to_another(self, shown: int, at: QPoint) -> None:
        for number in range(len(self._table.names)):
            if number != shown and self._plate(number).contains(at):
                self._introduce(number)

    def _plate(self, seat: int) -> QRect:
        return self._table.scene.rect_of(plate_of(seat)).toRect()

    def _above_the_hand(self, snapshot: Snapshot) -> QRect:
        """And above the buttons too, where that leaves room enough."""
        own, layout, zoom = snapshot.view.seat, snapshot.layout, snapshot.look.zoom
        held = [
            layout.slots[zone.id].rect
            for zone in snapshot.table.zones
            if zone.seat == own and zone.place == Place.HAND
        ]
        hand = (min(rect.top() for rect in (layout.plates[own], *held)) - _LIFT) * zoom
        buttons = min(hand, layout.bar.top() * zoom)
        top = buttons if buttons >= theme.px(_HEIGHT) else hand
        # An open drawer may leave the table too narrow to read in.
        return QRect(0, 0, self._table.window().width(), int(top))
