"""The card of earlier Sic Bo throws: each one's dice over its total, red for Big."""

from PySide6.QtGui import QColor, QPainter

from tablegui.core.messages import Message, msg
from tablegui.games.dice.sic_bo.boxes import BIG_TOTALS, is_triple, verdict
from tablegui.games.dice.sic_bo.rules import DICE, THROWS_LISTED
from tablegui.games.dice.sic_bo.table import Road
from tablegui.ui.art.boards import paint_score_card
from tablegui.ui.art.dice import paint_die_face
from tablegui.ui.art.palette import INK, IVORY, JADE, VERMILION, faded
from tablegui.ui.art.sketch import Sketch, oval, rounded
from tablegui.ui.art.writing import band, square
from tablegui.ui.style.text import tr
from tablegui.ui.table.props.art import PropArt

_SMALL_BLUE = QColor("#2563ad")


class SicBoRoadArt(PropArt[Road]):
    def paint(self, painter: QPainter, progress: float) -> None:
        art, rect = Sketch(painter), self.rect
        paint_score_card(painter, rect)
        rect = rect.adjusted(4, 2, -4, -8)
        heading = band(rect, 0.02, 0.2)
        self.pen.write(painter, heading, tr("Earlier throws"), rect.height() * 0.14, INK, bold=True)
        pitch = (rect.width() - 12) / THROWS_LISTED
        side = rect.height() * 0.16
        top = rect.top() + rect.height() * 0.3
        bead_y = rect.bottom() - pitch * 0.62
        for column in range(THROWS_LISTED):
            x = rect.left() + 6 + pitch * (column + 0.5)
            bead = oval(x, bead_y, pitch * 0.46)
            places = [square(x, top + row * side * 1.08, side) for row in range(DICE)]
            if column >= len(self.prop.throws):
                for place in places:
                    art.fill(rounded(place, 4, inset=1), faded(INK, 0.05))
                art.line(bead, faded(VERMILION, 0.35), 1.5)
                continue
            faces = self.prop.throws[column]
            for place, face in zip(places, faces, strict=True):
                paint_die_face(painter, place, face)
            colour = VERMILION if sum(faces) in BIG_TOTALS else _SMALL_BLUE
            art.fill(bead, JADE.lighter(130) if is_triple(faces) else colour)
            figure = square(x, bead_y, pitch * 0.8)
            self.pen.write(painter, figure, str(sum(faces)), pitch * 0.6, IVORY, bold=True)

    def summary(self) -> Message:
        if not self.prop.throws:
            return msg("No throws yet")
        return msg("Earlier throws: {throws}", throws=tuple(map(verdict, self.prop.throws)))
