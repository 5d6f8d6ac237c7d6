"""A paper score sheet: a column for each player and a row for each finished hand."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from tablegui.core.messages import Message, Who, msg
from tablegui.games.mechanics.exact_bids.table import SHEET_ROWS, BidSheet
from tablegui.ui.art.palette import INK, IVORY, VERMILION, faded, font
from tablegui.ui.style.text import translate
from tablegui.ui.table.props.art import PropArt

_MARGIN = 8
_HEADING_WIDTH = 78
_FILL = 0.88
# The names above the hands, and the totals below.
_LINES = SHEET_ROWS + 2


class BidSheetArt(PropArt[BidSheet]):
    def paint(self, painter: QPainter, progress: float) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(IVORY)
        painter.drawRoundedRect(self.rect, _MARGIN, _MARGIN)
        self._rule_lines(painter)
        self._write(painter, self._cell(0, None), translate(msg("Won/bid")), faded(INK, 0.7))
        self._write(painter, self._cell(_LINES - 1, None), translate(msg("Total")), INK)
        for seat, total in enumerate(self.prop.totals):
            self._write(painter, self._cell(0, seat), self.names[seat], INK, bold=True)
            self._write(painter, self._cell(_LINES - 1, seat), str(total), INK, bold=True)
        for line, row in enumerate(self.prop.rows, 1):
            number = translate(msg("Hand {number}", number=self.prop.first + line - 1))
            self._write(painter, self._cell(line, None), number, faded(INK, 0.7))
            for seat, (bid, won, score) in enumerate(zip(*row, strict=True)):
                colour = INK if bid == won else VERMILION
                self._write(painter, self._cell(line, seat), f"{won}/{bid}  {score:+}", colour)

    def _cell(self, line: int, seat: int | None) -> QRectF:
        paper = self.rect.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        height = paper.height() / _LINES
        top = paper.top() + line * height
        if seat is None:
            return QRectF(paper.left(), top, _HEADING_WIDTH, height)
        width = (paper.width() - _HEADING_WIDTH) / len(self.prop.totals)
        return QRectF(paper.left() + _HEADING_WIDTH + seat * width, top, width, height)

    def _rule_lines(self, painter: QPainter) -> None:
        last_seat = len(self.prop.totals) - 1
        for line in range(1, _LINES):
            painter.setPen(QPen(faded(INK, 0.6 if line in (1, _LINES - 1) else 0.15), 1))
            painter.drawLine(
                QLineF(self._cell(line, None).topLeft(), self._cell(line, last_seat).topRight())
            )
        painter.setPen(QPen(faded(INK, 0.15), 1))
        for seat in range(last_seat + 1):
            painter.drawLine(
                QLineF(self._cell(0, seat).topLeft(), self._cell(_LINES - 1, seat).bottomLeft())
            )

    def _write(
        self, painter: QPainter, cell: QRectF, text: str, colour: QColor, bold: bool = False
    ) -> None:
        text, height = text.replace("-", "−"), cell.height()
        size = self.pen.size(text, height * 0.55, cell.width() * _FILL, height * 0.8, bold)
        painter.setFont(font(size, bold=bold))
        if (width := painter.fontMetrics().horizontalAdvance(text)) > cell.width() * _FILL:
            painter.setFont(font(size * cell.width() * _FILL / width, bold=bold))
        painter.setPen(colour)
        painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, text)

    def summary(self) -> Message:
        entries = tuple(
            msg(
                "in hand {number} {who} bid {bid}, won {won} and scored {score}",
                number=number,
                who=Who(seat),
                bid=bid,
                won=won,
                score=score,
            )
            for number, row in enumerate(self.prop.rows, self.prop.first)
            for seat, (bid, won, score) in enumerate(zip(*row, strict=True))
        )
        return msg("Bid sheet: {entries}", entries=entries)
