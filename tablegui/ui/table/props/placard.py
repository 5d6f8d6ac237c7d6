"""A slate with a large figure and some dice, between a heading and a caption."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from tablegui.core.messages import Message, verbatim
from tablegui.core.pieces import dice
from tablegui.games.mechanics.dice import Placard
from tablegui.ui.art.boards import CHALK, SLATE_FRAME, YELLOW_CHALK, paint_slate
from tablegui.ui.art.dice import paint_die_face
from tablegui.ui.art.palette import faded, font
from tablegui.ui.art.pixmaps import paint_kept
from tablegui.ui.style.text import translate
from tablegui.ui.table.props.art import PropArt

# Shares of the height.
_SMALL_LINE = 0.24
_BAR = 0.04
_DIE_PITCH = 1.12
_SWELL = 0.18


def _fitted(text: str, pixels: float, width: float, bold: bool = False) -> QFont:
    wanted = QFontMetricsF(font(pixels, bold)).horizontalAdvance(text)
    return font(pixels if wanted <= width else int(pixels * width / wanted), bold)


class PlacardArt(PropArt[Placard]):
    duration = 250

    def paint(self, painter: QPainter, progress: float) -> None:
        paint_kept(painter, self.rect, __name__, paint_slate)
        across, down = SLATE_FRAME + 14, SLATE_FRAME + 4
        inside = self.rect.adjusted(across, down, -across, -down - 7)
        height = inside.height()
        line = height * _SMALL_LINE
        top = QRectF(inside.left(), inside.top(), inside.width(), line)
        bottom = top.translated(0, inside.height() - line)
        middle = inside.adjusted(0, line, 0, -line)
        if self.prop.caption is None:
            middle.translate(0, line / 2)
        self._paint_words(painter, top, self.prop.heading, CHALK)
        if self.prop.caption:
            self._paint_words(painter, bottom, self.prop.caption, YELLOW_CHALK)
        if self.prop.share is not None:
            bar = height * _BAR
            middle.adjust(0, 0, 0, -bar * 1.5)
            track = QRectF(inside.left(), bottom.top() - bar * 1.2, inside.width(), bar)
            self._paint_bar(painter, track, self.prop.share, progress)
        self._paint_middle(painter, middle, progress)

    def _paint_words(self, painter: QPainter, rect: QRectF, words: Message, colour: QColor) -> None:
        text = translate(words, self.names)
        painter.setPen(colour)
        size = self.pen.size(text, rect.height() * 0.76, rect.width(), rect.height() * 0.95)
        painter.setFont(_fitted(text, size, rect.width(), bold=True))
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)

    def _paint_bar(self, painter: QPainter, track: QRectF, share: float, progress: float) -> None:
        before = self.previous.share or 0.0
        filled = QRectF(track)
        filled.setWidth(track.width() * min(1.0, before + (share - before) * progress))
        painter.setPen(Qt.PenStyle.NoPen)
        for part, colour in ((track, faded(CHALK, 0.15)), (filled, YELLOW_CHALK)):
            painter.setBrush(colour)
            painter.drawRoundedRect(part, track.height() / 2, track.height() / 2)

    def _paint_middle(self, painter: QPainter, rect: QRectF, progress: float) -> None:
        """The figure and the dice in one centred line, which swells as it changes."""
        prop = self.prop
        text = translate(prop.figure, self.names) if prop.figure else ""
        side = rect.height() * 0.88
        figure_font = font(side * 0.9, bold=True)
        text_width = QFontMetricsF(figure_font).horizontalAdvance(text)
        gap = side * 0.2 if text and prop.faces else 0.0
        width = text_width + gap + len(prop.faces) * side * _DIE_PITCH
        changed = (prop.figure, prop.faces) != (self.previous.figure, self.previous.faces)
        scale = min(1.0, rect.width() / max(width, 1.0)) * (1 + changed * _SWELL * (1 - progress))
        painter.save()
        painter.translate(rect.center())
        painter.scale(scale, scale)
        painter.setPen(CHALK)
        painter.setFont(figure_font)
        words = QRectF(-width / 2, -side / 2, text_width, side)
        painter.drawText(words, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)
        cell = QRectF(words.right() + gap, -side / 2, side * _DIE_PITCH, side)
        for index, face in enumerate(prop.faces):
            paint_die_face(painter, cell.translated(index * cell.width(), 0), face)
        painter.restore()

    def summary(self) -> Message:
        prop = self.prop
        parts = (prop.heading, prop.figure, dice(*prop.faces), prop.caption)
        return verbatim(tuple(part for part in parts if part))
