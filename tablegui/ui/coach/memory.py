"""The memory aid: which pieces have been seen, and who has shown void."""

from collections import Counter

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from tablegui.core.memory import seen_pieces, voids
from tablegui.core.messages import Who, msg, verbatim
from tablegui.core.pieces import SUITS, Card, Tile, rank_label
from tablegui.games.mechanics.tiles import best_first
from tablegui.ui.art.cards import paint_card, suit_colour, suit_path
from tablegui.ui.art.palette import IVORY
from tablegui.ui.art.pieces import deck_style
from tablegui.ui.art.tiles import TILE_ASPECT, paint_tile
from tablegui.ui.session.table_page import TablePage
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.table.scene.look import box, write
from tablegui.ui.table.scene.words import piece_name
from tablegui.ui.widgets.controls import Label
from tablegui.ui.widgets.fresh import keep_fresh

_TILES_A_LINE = 11
_CARD_ASPECT = 0.56


class Checklist(QWidget):
    """The whole pack in lines, with what has been seen faded and struck through."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._lines: list[list[Card | Tile]] = []
        self._seen: Counter[Card | Tile] = Counter()
        self._aspect = _CARD_ASPECT

    def tick(self, pack: tuple[Card | Tile, ...], seen: Counter[Card | Tile]) -> None:
        pieces = sorted(pack, reverse=True)
        if any(isinstance(piece, Tile) for piece in pack):
            self._aspect = TILE_ASPECT
            tiles = sorted((piece for piece in pack if isinstance(piece, Tile)), key=best_first)
            pieces = list(tiles)
            starts = range(0, len(pieces), _TILES_A_LINE)
            self._lines = [pieces[start : start + _TILES_A_LINE] for start in starts]
        else:
            self._aspect = _CARD_ASPECT
            suits = (*SUITS[::-1], 0)
            lines = ([p for p in pieces if isinstance(p, Card) and p.suit == s] for s in suits)
            self._lines = [list(line) for line in lines if line]
        self._seen = seen
        unseen = tuple(map(piece_name, (Counter(pieces) - seen).elements()))
        self.setAccessibleName(translate(msg("Not seen yet: {pieces}", pieces=unseen)))
        self._fit()
        self.update()

    def _cell(self) -> QRectF:
        width = self.width() / max(map(len, self._lines), default=1)
        return QRectF(0, 0, width, width / self._aspect)

    def _fit(self) -> None:
        self.setFixedHeight(round(self._cell().height() * len(self._lines)) + 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        cell, left = self._cell(), self._seen.copy()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for row, line in enumerate(self._lines):
                for column, piece in enumerate(line):
                    rect = cell.translated(column * cell.width(), row * cell.height())
                    _paint(painter, rect.adjusted(1, 2, -1, -2), piece, seen=left[piece] > 0)
                    left[piece] -= 1


def _paint(painter: QPainter, rect: QRectF, piece: Card | Tile, seen: bool) -> None:
    painter.setOpacity(0.42 if seen else 1)
    if isinstance(piece, Tile):
        paint_tile(painter, rect, piece)
    else:
        _paint_index(painter, rect, piece)
    if seen:
        painter.setOpacity(0.7)
        painter.setPen(QPen(QColor(theme.colours().muted), 1.4))
        painter.drawLine(rect.topRight(), rect.bottomLeft())


def _paint_index(painter: QPainter, rect: QRectF, card: Card) -> None:
    box(painter, rect, 3, IVORY)
    if card.joker:
        paint_card(painter, rect, card, deck_style(theme.preferences()))
        return
    colour = suit_colour(card.suit, theme.preferences().four_colour)
    upper = rect.adjusted(0, 0, 0, -rect.height() / 2)
    write(painter, upper, rank_label(card.rank), rect.width() * 0.75, colour, bold=True)
    side = rect.width() * 0.66
    painter.save()
    painter.translate(rect.center() + QPointF(-side / 2, rect.height() * 0.05))
    painter.scale(side, side)
    painter.fillPath(suit_path(card.suit), colour)
    painter.restore()


class Memory(QWidget):
    def __init__(self, table: TablePage) -> None:
        super().__init__()
        self.setObjectName("clear")
        self._table = table
        self.checklist = Checklist()
        self.voids = Label()
        self._caption = Label(role="note")
        layout = QVBoxLayout(self)
        layout.setContentsMargins(12, 12, 12, 12)
        for widget in (self._caption, self.checklist, self.voids):
            layout.addWidget(widget)
        layout.addStretch()
        table.refreshed.connect(self._refresh)
        keep_fresh(self, self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        table = self._table
        if not self.isVisible() or table.view is None:
            return
        pack = table.view.round.pack
        self._caption.set_message(
            msg("What you have seen, your own hand too, is struck out.")
            if pack
            else msg("Dice have no memory, so there is nothing to keep track of.")
        )
        self.checklist.tick(pack, seen_pieces(table.view))
        lines = [
            translate(msg("{who} showed void in {suits}", who=Who(seat), suits=suits), table.names)
            for seat, suits in voids(table.view).items()
        ]
        self.voids.set_message(verbatim("\n".join(lines)))
        self.checklist.setAccessibleDescription(self.voids.text())
