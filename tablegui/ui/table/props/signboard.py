"""Wooden plaques to press, each with a title, pictured dice and a short detail."""

from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from tablegui.core.messages import Message, verbatim
from tablegui.games.mechanics.signboard import Sign, Signboard
from tablegui.ui.art.boards import paint_plaque
from tablegui.ui.art.dice_row import paint_dice_row
from tablegui.ui.art.palette import INK, IVORY, font
from tablegui.ui.art.writing import band, write
from tablegui.ui.style.text import translate
from tablegui.ui.table.props.art import PropArt

_GAP = 4
INVITING, _IDLE, LIT = QColor("#dfb97f"), QColor("#8d6238"), QColor("#b9291f")
_WARNING, _ALL_CLEAR = QColor("#9c1710"), QColor("#0f4d37")
_LARGEST_DIE = 76


class SignboardArt(PropArt[Signboard]):
    def paint(self, painter: QPainter, progress: float) -> None:
        for position, box in self.boxes().items():
            self._paint_sign(painter, self.prop.signs[position], box)

    def _paint_sign(self, painter: QPainter, sign: Sign, box: QRectF) -> None:
        signs, pale = self.prop.signs, self.prop.inviting and not sign.lit
        paint_plaque(painter, box, INVITING if pale else LIT if sign.lit else _IDLE)
        ink, face = INK if pale else IVORY, box.adjusted(6, 7, -6, -12)
        detail = band(face, 0.68, 1)
        picture = band(face, 0, 0.68) if sign.detail else band(face, 0.08, 0.92)
        if sign.title:
            picture, title = band(face, 0.5, 0.98, margin=0.02), band(face, 0, 0.48)
            detail = title.adjusted(title.width() * 0.52, 0, 0, 0)
            if sign.detail:
                title.setRight(detail.left() - 2 * _GAP)
            words = translate(sign.title, self.names)
            self._write_alike(painter, title, words, [each.title for each in signs], ink)
        paint_dice_row(painter, picture, sign.faces, _LARGEST_DIE)
        if sign.detail:
            colour = (_WARNING if sign.alarming else _ALL_CLEAR) if pale else ink
            words = translate(sign.detail, self.names)
            self._write_alike(painter, detail, words, [each.detail for each in signs], colour)

    def _write_alike(
        self, painter: QPainter, box: QRectF, words: str, fellows: list[Message | None], ink: QColor
    ) -> None:
        """At the size at which the longest of its fellows, on the other signs, fits."""
        size = self.pen.grown(box.height() * 0.8, box.height())
        metrics = QFontMetricsF(font(size, bold=True))
        texts = (translate(each, self.names) for each in fellows if each)
        longest = max(map(metrics.horizontalAdvance, texts))
        write(painter, box, words, int(size * min(1, box.width() / longest)), ink, bold=True)

    def boxes(self) -> dict[int, QRectF]:
        columns, count = self.prop.columns, len(self.prop.signs)
        width, height = self.rect.width() / columns, self.rect.height() / ceil(count / columns)
        first = QRectF(self.rect.left(), self.rect.top(), width, height)
        first.adjust(_GAP, _GAP, -_GAP, -_GAP)
        return {
            position: first.translated(position % columns * width, position // columns * height)
            for position in range(count)
        }

    def box_tip(self, position: int) -> Message | None:
        return self.prop.signs[position].tip

    def summary(self) -> Message:
        return verbatim(tuple(sign.in_words for sign in self.prop.signs))
