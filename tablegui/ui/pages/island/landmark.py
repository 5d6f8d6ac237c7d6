"""A stop on the map: the middle of its scene in a ring, over its number and name."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from tablegui.core.messages import msg, verbatim
from tablegui.progress.island.journey import Journey
from tablegui.progress.island.stops import STOPS, Stop
from tablegui.ui.art.island.scenes import paint_scene
from tablegui.ui.art.palette import IVORY, font
from tablegui.ui.art.pixmaps import paint_kept
from tablegui.ui.art.sketch import Sketch, oval, rounded
from tablegui.ui.art.writing import square
from tablegui.ui.pages.island.marks import paint_tick
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.fresh import keep_fresh

# On the map's grid.
_RADIUS, _RING, _LETTERS = 22, 3.5, 10
_MOST_GROWTH = 1.15


class Landmark(QAbstractButton):
    def __init__(self, parent: QWidget, journey: Journey, stop: Stop) -> None:
        super().__init__(parent)
        self._journey, self._stop = journey, stop
        self._centre, self._scale = QPointF(), 1.0
        self._chosen = False
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        keep_fresh(self, self._refresh)

    def show_chosen(self, chosen: bool) -> None:
        """Tab stops at the chosen one, and the arrows lead to the others."""
        self._chosen = chosen
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if chosen else Qt.FocusPolicy.NoFocus)
        self._refresh()

    def hang(self, centre: QPointF, scale: float) -> None:
        self._centre, self._scale = centre, scale
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The map has the keys. A button would move the focus by where its neighbours lie."""
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, radius = theme.colours(), _RADIUS * self._scale
        x, y = self.width() / 2, (_RADIUS + _RING) * self._scale
        lit = self._chosen or self.underMouse()
        edge = "white" if self.hasFocus() else colours.bright_gold if lit else IVORY.name()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            art = Sketch(painter)
            art.fill(oval(x, y + self._scale, radius + 2 * self._scale), "#50000000")
            scene = partial(_paint_round, self._stop)
            paint_kept(painter, square(x, y, 2 * radius), ("landmark", self._stop.id), scene)
            art.line(oval(x, y, radius), edge, (4 if lit else 1.6) * self._scale)
            self._paint_name(painter, edge)
            if self._journey.sealed(self._stop):
                paint_tick(painter, square(x + 0.74 * radius, y - 0.74 * radius, 0.72 * radius))

    def _paint_name(self, painter: QPainter, edge: str) -> None:
        colours, width, height = theme.colours(), self._name_width, self._name_height
        plate = QRectF((self.width() - width) / 2, self.height() - height - 1, width, height)
        fill = colours.bright_gold if self._chosen else colours.panel
        Sketch(painter).edged(rounded(plate, height / 2), fill, edge, 0.7 * self._scale)
        painter.setFont(self._font)
        painter.setPen(QColor(colours.on_gold if self._chosen else colours.text))
        painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, self._name)

    @property
    def _name(self) -> str:
        return f"{STOPS.index(self._stop) + 1} {translate(self._stop.name)}"

    @property
    def _font(self) -> QFont:
        growth = min(theme.preferences().text_size / 100, _MOST_GROWTH)
        return font(_LETTERS * self._scale * growth, bold=True)

    @property
    def _name_height(self) -> float:
        return 1.45 * self._font.pixelSize()

    @property
    def _name_width(self) -> float:
        return QFontMetricsF(self._font).horizontalAdvance(self._name) + 0.7 * self._name_height

    def _refresh(self) -> None:
        reach = (_RADIUS + _RING) * self._scale
        width = max(2 * reach, self._name_width + 4)
        height = 1.68 * reach + self._name_height
        corner = self._centre - QPointF(width / 2, reach)
        self.setGeometry(QRectF(corner.x(), corner.y(), width, height).toRect())
        stop = self._stop
        met = sum(map(self._journey.met, stop.games))
        goals = msg("Goals met: {count} of {total}", count=met, total=len(stop.games))
        self.setAccessibleName(translate(verbatim((self._name, stop.scene, goals))))
        self.setToolTip(translate(verbatim((stop.scene, goals))))
        self.update()


def _paint_round(stop: Stop, painter: QPainter, rect: QRectF) -> None:
    painter.setClipPath(rounded(rect, rect.width() / 2))
    paint_scene(painter, rect, stop.id)
