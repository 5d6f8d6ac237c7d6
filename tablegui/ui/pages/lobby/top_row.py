"""The next thing to do and, beside it, all else that waits: one row, however much there is."""

from PySide6.QtCore import QObject, QRect, QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from tablegui.core.game import Game
from tablegui.core.messages import nmsg, verbatim
from tablegui.ui.art.writing import band, square
from tablegui.ui.pages.lobby.button import LobbyButton
from tablegui.ui.pages.lobby.offer_cards import HEIGHT, SLIP_WIDTH, Invitation, OfferCard, Slip
from tablegui.ui.pages.lobby.offers import Offer
from tablegui.ui.pages.lobby.tile import RADIUS
from tablegui.ui.pages.lobby.words import CENTRED, write_in
from tablegui.ui.style import theme
from tablegui.ui.style.paint_queue import PaintQueue
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.glyphs import paint_glyph

_LEAST_INVITATION, _MORE_WIDTH, _GAP = 440, 44, 6
_LEAST_ROW = _LEAST_INVITATION + SLIP_WIDTH + _MORE_WIDTH + 2 * _GAP


class _More(LobbyButton):
    """Brings on the slips that there is no room for."""

    count = 0

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, zoom = theme.colours(), self.height() / HEIGHT
        self.paint_mat(painter, RADIUS * zoom)
        paint_glyph(painter, square(box.center().x(), 28 * zoom, 24 * zoom), "on", colours.gold)
        count = verbatim(f"+{self.count}")
        write_in(painter, band(box, 0.55, 0.85), count, 15 * zoom, colours.text, CENTRED, bold=True)


class TopRow(QObject):
    taken = Signal(object)
    put_away = Signal(Game)
    # It shows other slips, and must be placed again.
    turned = Signal()

    def __init__(self, board: QWidget, paint_queue: PaintQueue) -> None:
        super().__init__(board)
        self._board, self._paint_queue = board, paint_queue
        self._offers: list[Offer] = []
        self._cards: list[OfferCard] = []
        self._on_show = 0
        # How many slips come before the first on show.
        self._passed = 0
        self.more = _More(board)
        self.more.clicked.connect(self._turn)

    @property
    def cards(self) -> list[OfferCard]:
        """Those on show: the invitation, then the slips."""
        return self._cards[: self._on_show]

    @property
    def buttons(self) -> list[LobbyButton]:
        return [*self.cards, self.more] if self.more.count else [*self.cards]

    def offer(self, offers: list[Offer]) -> None:
        """The first is the next thing. With none, there is no row."""
        if offers[:1] != self._offers[:1]:
            self._passed = 0
        self._offers = offers

    def place(self, room: QRect, zoom: float) -> int:
        """Along the top of `room`. Returns where the row ends."""
        # Large text gives way, so that there is always room for a slip.
        zoom = min(zoom, room.width() / _LEAST_ROW)
        top, height, gap = room.top(), round(HEIGHT * zoom), round(_GAP * zoom)
        pitch, more = round(SLIP_WIDTH * zoom) + gap, round(_MORE_WIDTH * zoom) + gap
        spare, others = room.width() - round(_LEAST_INVITATION * zoom), len(self._offers[1:])
        self._fill(others if others * pitch <= spare else max(1, (spare - more) // pitch))
        if not self.cards:
            return top
        invitation, *slips = self.cards
        width = room.width() - len(slips) * pitch - (more if self.more.count else 0)
        invitation.setGeometry(room.left(), top, width, height)
        left = room.left() + width + gap
        for index, slip in enumerate(slips):
            slip.setGeometry(left + index * pitch, top, pitch - gap, height)
        self.more.setGeometry(left + len(slips) * pitch, top, more - gap, height)
        return top + height

    def _fill(self, slips: int) -> None:
        """The slips go round, so that the row is always full and its button stays put."""
        others, focused = self._offers[1:], self._board.window().focusWidget()
        start = self._passed % len(others) if slips < len(others) else 0
        shown = self._offers[:1] + (others[start:] + others[:start])[:slips]
        for index, offer in enumerate(shown):
            if index == len(self._cards):
                self._cards.append(self._card(Slip if index else Invitation, offer))
            self._cards[index].show_offer(offer)
        self._on_show = len(shown)
        for index, card in enumerate(self._cards):
            card.setVisible(index < len(shown))
        self.more.count = count = len(others) - slips
        name = nmsg("{n} more match to continue", "{n} more matches to continue", count)
        self.more.setAccessibleName(translate(name))
        self.more.setToolTip(translate(name))
        self.more.setVisible(count > 0)
        self.more.update()
        # Qt would send the keyboard from a match that was put away to some other part of the page.
        gone = [card.put_away for card in self._cards if not card.put_away.isVisibleTo(self._board)]
        if self.cards and focused in gone:
            self.cards[0].setFocus()

    def _card(self, kind: type[OfferCard], offer: Offer) -> OfferCard:
        card = kind(self._board, self._paint_queue, offer)
        # The lowest is painted first, so its picture is asked for before the games'.
        card.lower()
        card.clicked.connect(lambda: self.taken.emit(card.offer))
        card.put_away.clicked.connect(lambda: self.put_away.emit(card.offer.unfinished))
        return card

    def _turn(self) -> None:
        self._passed += len(self.cards) - 1
        self.turned.emit()
