"""Who slapped, the quickest first, each face with its time."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from tablegui.core.messages import Message, Who, msg
from tablegui.games.mechanics.slaps import Slap, Slapping, SlapStack
from tablegui.ui.art.palette import GOLD, IVORY, VERMILION
from tablegui.ui.art.portraits import paint_portrait
from tablegui.ui.art.writing import square
from tablegui.ui.style.text import translate
from tablegui.ui.table.props.art import PropArt

_FEWEST_ROWS = 4


def _time(slap: Slap) -> Message:
    if slap.milliseconds is None:
        return msg("No slap")
    seconds = f"{slap.milliseconds / 1000:.2f}"
    return msg("{seconds} s", seconds=seconds)


def _line(slap: Slap) -> Message:
    return msg("{who}: {claim}", who=Who(slap.seat), claim=_time(slap))


class SlapStackArt(PropArt[SlapStack]):
    def paint(self, painter: QPainter, progress: float) -> None:
        if isinstance(self.prop, Slapping):
            # The arms are in the way.
            return
        slaps, rect = self.prop.slaps, self.rect
        pitch = rect.height() / max(_FEWEST_ROWS, len(slaps))
        top = rect.center().y() - pitch * len(slaps) / 2
        for order, slap in enumerate(slaps):
            row = QRectF(rect.x(), top + order * pitch, rect.width() * 0.85, pitch * 0.9)
            self._paint_row(painter, row, slap, first=not order)

    def _paint_row(self, painter: QPainter, row: QRectF, slap: Slap, first: bool) -> None:
        height, took = row.height(), slap.seat == self.prop.taker
        if took:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(VERMILION)
            painter.drawRoundedRect(row, height / 2, height / 2)
        face = square(row.x() + height / 2, row.center().y(), height)
        paint_portrait(painter, face, self.portraits[slap.seat])
        words, colour = (
            row.adjusted(height, 0, -height / 5, 0),
            GOLD if first and not took else IVORY,
        )
        time, size = translate(_time(slap)), max(height * 0.55, 17)
        self.pen.write(painter, words, time, size, colour, bold=True, most=height * 0.8)

    def summary(self) -> Message:
        if not self.prop.slaps:
            return msg("No hands on the pile")
        return msg("Hands, first down first: {hands}", hands=tuple(map(_line, self.prop.slaps)))
