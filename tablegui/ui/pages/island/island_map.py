"""The map: a landmark to press for each stop, and the player's face at the one in hand."""

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from tablegui.core.messages import cmsg, msg
from tablegui.progress.island.journey import Journey
from tablegui.progress.island.stops import STOPS, Stop
from tablegui.storage.preferences import PACES
from tablegui.ui.art.island import geography
from tablegui.ui.art.island.chart import draw_chart
from tablegui.ui.art.island.geography import PLACES, on_grid, road_from
from tablegui.ui.art.palette import GOLD, IVORY, VERMILION
from tablegui.ui.art.pixmaps import paint_kept, painted
from tablegui.ui.art.portraits import own_portrait, paint_portrait
from tablegui.ui.art.sketch import Sketch, lettering, oval
from tablegui.ui.art.writing import square
from tablegui.ui.pages.island.landmark import Landmark
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.fresh import keep_fresh

_TRAVEL_MS = 900
_STEPS = {Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1, Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1}
_PRESSING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
# On the map's grid.
_HEADING = QRectF(-168, -197, 76, 28)
_TALLY = QRectF(-168, -165, 76, 14)
_FACE = 17


class IslandMap(QWidget):
    """Its sea fills the page."""

    chosen = Signal(Stop)
    # The keyboard has settled on the chosen stop.
    entered = Signal()

    def __init__(self, page: QWidget, journey: Journey) -> None:
        super().__init__(page)
        self._journey = journey
        self.stop = journey.next_stop
        # Where the grid's centre is, and how many pixels make its unit.
        self._centre, self._scale = QPointF(), 1.0
        self._chart = QPixmap()
        self._chart_key: object = None
        self._travel = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._travel.setEasingCurve(QEasingCurve.Type.InOutSine)
        self._travel.valueChanged.connect(lambda: self.update())
        self._arrived = False
        self.landmarks = {stop: Landmark(self, journey, stop) for stop in STOPS}
        for stop, landmark in self.landmarks.items():
            landmark.clicked.connect(lambda _=False, stop=stop: self.chosen.emit(stop))
        keep_fresh(self, self._refresh)

    def go_to(self, stop: Stop) -> None:
        """The player is seen to take the road, if it is the next one along."""
        self._travel.stop()
        chosen = theme.preferences()
        if self._arrived and stop == _beside(self.stop, 1) and not chosen.reduced_motion:
            self._travel.setDuration(round(_TRAVEL_MS * PACES[chosen.pace]))
            self._travel.start()
        self.stop, self._arrived = stop, True
        for each, landmark in self.landmarks.items():
            landmark.show_chosen(each == stop)
        self.update()

    def fit(self, page: QSize, room: int) -> int:
        """Lays the island in so much of the width. Returns where the rest should begin."""
        self.resize(page)
        self._scale = max(0.1, min(room / geography.WIDTH, page.height() / geography.HEIGHT))
        spare = room - geography.WIDTH * self._scale
        self._centre = QPointF(room / 2 - spare / 8, page.height() / 2)
        for stop, landmark in self.landmarks.items():
            landmark.hang(self._pixel(on_grid(PLACES[stop.id].picture)), self._scale)
        self.update()
        return round(room - spare / 3)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(Qt.Key(event.key())):
            landmark = self.landmarks[_beside(self.stop, step)]
            landmark.setFocus()
            landmark.click()
        elif event.key() in _PRESSING_KEYS:
            self.entered.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, plain = self.devicePixelRatioF(), theme.preferences().high_contrast
        key = (self.size(), self._centre, self._scale, ratio, plain, self._sealed())
        if key != self._chart_key:
            self._chart_key, self._chart = key, painted(self.size(), ratio, self._paint_chart)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._chart)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            art = Sketch(painter)
            with art.at(self._centre.x(), self._centre.y(), self._scale):
                self._draw_heading(art)
                self._draw_traveller(art)

    def _refresh(self) -> None:
        self.setAccessibleName(translate(msg("Map of Taiwan")))
        self.update()

    def _sealed(self) -> list[str]:
        return [stop.id for stop in STOPS if self._journey.sealed(stop)]

    def _pixel(self, point: QPointF) -> QPointF:
        return self._centre + point * self._scale

    def _paint_chart(self, painter: QPainter, rect: QRectF) -> None:
        painter.translate(self._centre)
        painter.scale(self._scale, self._scale)
        sea = painter.transform().inverted()[0].mapRect(rect).adjusted(-1, -1, 1, 1)
        draw_chart(Sketch(painter), sea, self._sealed(), theme.preferences().high_contrast)

    def _draw_heading(self, art: Sketch) -> None:
        art.fit(lettering(translate(cmsg("map", "Taiwan")), serif=True), _HEADING, GOLD)
        tally = msg("Seals: {count} of {total}", count=len(self._sealed()), total=len(STOPS))
        art.fit(lettering(translate(tally)), _TALLY, IVORY)

    def _draw_traveller(self, art: Sketch) -> None:
        at = on_grid(PLACES[self.stop.id].town)
        if self._travel.state() == QVariantAnimation.State.Running:
            at = road_from(_beside(self.stop, -1).id).pointAtPercent(self._travel.currentValue())
        portrait = own_portrait(theme.preferences().portrait)
        with art.at(at.x(), at.y()):
            pin = oval(0, -15, _FACE / 2 + 1.2)
            art.edged("M0 0 L-6 -9 6 -9 Z", VERMILION, IVORY, 0.8)
            art.edged(pin, VERMILION, IVORY, 0.8)
            paint_kept(
                art.painter,
                square(0, -15, _FACE),
                ("traveller", portrait),
                lambda painter, rect: paint_portrait(painter, rect, portrait),
            )


def _beside(stop: Stop, step: int) -> Stop:
    return STOPS[(STOPS.index(stop) + step) % len(STOPS)]
