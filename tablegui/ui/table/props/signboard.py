"""A board of signs, each with a title, pictured dice and a short detail."""

from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from tablegui.core.messages import Message, msg, verbatim
from tablegui.games.mechanics.signboard import Sign, Signboard
from tablegui.ui.art.dice import paint_die_face
from tablegui.ui.art.palette import GOLD, INK, IVORY, PANEL, faded
from tablegui.ui.art.sketch import Sketch, downward, rounded
from tablegui.ui.art.writing import band, square, write
from tablegui.ui.style.text import translate
from tablegui.ui.table.props.art import PropArt

_GAP = 3.5
_IDLE_OPACITY = 0.45
_WARNING = QColor("#ff9a86")
_LARGEST_TITLE, _LARGEST_DIE, _LARGEST_DETAIL = 40, 64, 22
# Of a sign that is one die and nothing else but its detail.
_LONE_DIE, _LONE_DETAIL = 104, 32


class SignboardArt(PropArt[Signboard]):
    def paint(self, painter: QPainter, progress: float) -> None:
        for position, box in self.boxes().items():
            sign = self.prop.signs[position]
            painter.setOpacity(_IDLE_OPACITY if self.prop.idle and not sign.lit else 1)
            self._paint_sign(Sketch(painter), sign, box)

    def _paint_sign(self, art: Sketch, sign: Sign, box: QRectF) -> None:
        shape = rounded(box, 10)
        if sign.lit:
            art.edged(shape, downward(box.top(), box.bottom(), "#fbe7a8", GOLD), IVORY, 2)
        else:
            art.edged(shape, PANEL, faded(GOLD, 0.9 if self.prop.inviting else 0.28), 1.6)
        ink = INK if sign.lit else IVORY
        picture = band(box, 0.06, 0.64) if sign.detail else band(box, 0.1, 0.9)
        if sign.title:
            title = band(picture, 0, 0.46 if sign.faces else 1, margin=0)
            pixels = min(title.height() * 0.8, _LARGEST_TITLE)
            words = translate(sign.title, self.names)
            pixels *= 1 if sign.faces or words.isdigit() else 0.72
            write(art.painter, title, words, pixels, ink, bold=True)
            picture = band(picture, 0.5, 1, margin=0)
        lone = len(sign.faces) == 1 and not sign.title
        self._paint_dice(art.painter, sign.faces, picture, _LONE_DIE if lone else _LARGEST_DIE)
        if sign.detail:
            detail = band(box, 0.64, 0.96)
            colour = INK if sign.lit else _WARNING if sign.alarming else GOLD
            pixels = min(detail.height() * 0.85, _LONE_DETAIL if lone else _LARGEST_DETAIL)
            write(
                art.painter, detail, translate(sign.detail, self.names), pixels, colour, bold=True
            )

    def _paint_dice(
        self, painter: QPainter, faces: tuple[int, ...], area: QRectF, largest: float
    ) -> None:
        pitch = min(area.height() * 1.05, area.width() / max(1, len(faces)), largest)
        for index, face in enumerate(faces):
            x = area.center().x() + pitch * (index - (len(faces) - 1) / 2)
            paint_die_face(painter, square(x, area.center().y(), pitch * 0.88), face)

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
        return verbatim(tuple(map(_in_words, self.prop.signs)))


def _in_words(sign: Sign) -> Message:
    name = sign.title or verbatim(sign.faces)
    return msg("{sign}: {detail}", sign=name, detail=sign.detail) if sign.detail else name
