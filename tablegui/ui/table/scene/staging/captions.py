"""In place of the show, when nothing may move: a still line saying who did what to whom."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSizeF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from tablegui.core.events import Achieved, Moment
from tablegui.ui.art.figures.strokes import GRID
from tablegui.ui.art.palette import GOLD, IVORY, VERMILION
from tablegui.ui.art.portraits import paint_portrait
from tablegui.ui.art.sketch import sketch
from tablegui.ui.art.writing import square
from tablegui.ui.style.text import translate
from tablegui.ui.table.layout.measures import modest
from tablegui.ui.table.scene.look import Picture, box, centred_on, grown, text_width, write
from tablegui.ui.table.scene.snapshot import Snapshot
from tablegui.ui.table.scene.staging.act import TITLES
from tablegui.ui.table.scene.staging.cast import figure_for
from tablegui.ui.table.scene.staging.floor import Floor
from tablegui.ui.table.scene.words import line_for, told

CAPTION_MILLISECONDS = 2200
_ROW = 42
_LETTERS = 18
_WIDEST = 620
_MOST_ROWS = 4
_CLEARANCE = 3
# Where a hand's points come to rest.
_OVER_A_PLATE = 24


class Captions:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._picture: Picture | None = None
        self._events: list[Moment | Achieved] = []
        # What it says now, and where in table units.
        self.area = QRectF()
        self.lines: list[str] = []
        self._timer = QTimer(scene, singleShot=True, interval=CAPTION_MILLISECONDS)
        self._timer.timeout.connect(self.clear)
        scene.sceneRectChanged.connect(self.clear)

    def show(self, snapshot: Snapshot, events: Sequence[Moment | Achieved]) -> None:
        """At the instant pace they come faster than they are read, so the last few stay."""
        fresh = list(map(line_for, events))
        earlier = [event for event in self._events if line_for(event) not in fresh]
        self._lay(snapshot, told([*earlier, *events])[-_MOST_ROWS:], QRectF())

    def make_way(self, snapshot: Snapshot, panel: QRectF) -> None:
        """For a note or a result, which lies there in table units and may have moved the pieces."""
        if self._events:
            self._lay(snapshot, self._events, panel)

    def _lay(self, snapshot: Snapshot, events: list[Moment | Achieved], panel: QRectF) -> None:
        """The oldest go, until the rest have a place that nothing lies over or under."""
        self.clear()
        layout = snapshot.layout
        covers = [rect for rect in (panel, layout.bar, layout.picker) if not rect.isEmpty()]
        lines = [translate(line, snapshot.names) for line in map(line_for, events) if line]
        growth = modest(snapshot.look.text)
        width = min(_WIDEST, max(text_width(line, _LETTERS, True) for line in lines) + 2.5 * _ROW)
        size = QSizeF(width, _ROW * len(lines)) * growth
        floor = Floor(self._scene, snapshot)
        floor.keep_off_the_play()
        for cover in covers:
            floor.keep_out_from_under(grown(cover, _CLEARANCE))
        words = _standing_words(snapshot)
        for rect in words:
            floor.keep_legible(rect)
        covers += words
        area = centred_on(floor.claim(floor.middle, size), size)
        if len(events) > 1 and (any(map(area.intersects, covers)) or floor.hides_a_piece(area)):
            self._lay(snapshot, events[1:], panel)
            return

        def paint(painter: QPainter, _rect: QRectF) -> None:
            painter.scale(growth, growth)
            for index, (event, line) in enumerate(zip(events, lines, strict=True)):
                row = QRectF(0, index * _ROW, width, _ROW - 3)
                _paint_row(painter, row, event, line, snapshot.portraits)

        self._picture = Picture(self._scene, TITLES)
        self._picture.draw(snapshot.look, area, None, paint)
        self._events, self.area, self.lines = events, area, lines
        self._timer.start()

    def clear(self) -> None:
        self._timer.stop()
        if self._picture:
            self._picture.remove()
        self._picture, self._events, self.lines = None, [], []


def _standing_words(snapshot: Snapshot) -> list[QRectF]:
    """The status line, the plates, and what is written beside a seat's pieces."""
    layout = snapshot.layout
    tags = (zone for zone in snapshot.table.zones if zone.prop and zone.seat is not None)
    written = [layout.slots[zone.id].rect for zone in tags]
    over = _OVER_A_PLATE if snapshot.view.round.result else 0
    plates = [plate.adjusted(0, -over, 0, 0) for plate in layout.plates.values()]
    return [*layout.status_parts, *plates, *written]


def _paint_row(
    painter: QPainter, row: QRectF, event: Moment | Achieved, line: str, portraits: Sequence[str]
) -> None:
    height, middle = row.height(), row.center().y()
    box(painter, row, height / 2, VERMILION.darker(130), GOLD, 1.6)
    seat = event.by if isinstance(event, Moment) else event.seat
    paint_portrait(painter, square(height / 2, middle, height - 6), portraits[seat])
    write(painter, row.adjusted(height + 4, 0, -height - 8, 0), line, _LETTERS, IVORY, bold=True)
    if isinstance(event, Moment):
        with sketch(
            painter, square(row.right() - height * 0.65, middle, height), GRID, GRID
        ) as art:
            figure_for(event.highlight).draw(art)
