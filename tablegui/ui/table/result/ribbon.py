"""The ribbon on which a short round's headline shows, in a place where it covers nothing."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from tablegui.ui.art.festive import paint_ribbon
from tablegui.ui.art.pixmaps import painted
from tablegui.ui.art.portraits import paint_portrait
from tablegui.ui.table.choice import Choice
from tablegui.ui.table.layout.measures import modest
from tablegui.ui.table.result.panel import ResultPanel
from tablegui.ui.table.result.summing import Sum
from tablegui.ui.table.scene.look import centred_on, grown, text_width, write
from tablegui.ui.table.scene.motion import eased
from tablegui.ui.table.scene.snapshot import Snapshot
from tablegui.ui.table.scene.table_scene import TableScene

_HEIGHTS = (50, 42, 34)
# Shares of its height.
_LETTERING, _TAIL = 0.44, 0.85
_SEARCH_STEP = 6
_TAG_ROOM, _RISE = 16, 8
_UNFURLING, _LINGERING = 240, 2600
_WORDS = QColor("#ffeebb")


class Ribbon(ResultPanel):
    """The whole of it is the button that goes on."""

    def __init__(self, table: QWidget, scene: TableScene, hand: Sum, go_on: Choice) -> None:
        super().__init__(table, [go_on])
        self.setAccessibleName(hand.headline)
        self.setAccessibleDescription(hand.description)
        self._table, self._scene, self._hand = table, scene, hand
        self._star = _star_of(hand)
        self._picture, self._unfurled = QPixmap(), 0.0
        button = self.buttons[0]
        button.setParent(self)
        button.setAccessibleName(button.text())
        button.setText("")
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setStyleSheet("background: transparent; border: none;")
        self._lay(self._clear_place())
        scene.motion.run(self, _UNFURLING, self._unfurl)

    @property
    def tab_stops(self) -> list[QWidget]:
        return []

    def take_focus(self) -> None:
        """The table keeps the keyboard, on which a play key hurries things along."""
        self._table.setFocus()

    def linger(self) -> None:
        """Stays a while along the top, out of the next round's way."""
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.buttons[0].hide()
        self._lay(self._top_place())
        self.show()
        timer = QTimer(self, singleShot=True)
        timer.timeout.connect(self.hide)
        timer.start(_LINGERING)

    def put_away(self) -> None:
        self._scene.motion.stop(self)
        super().put_away()

    def paintEvent(self, event: QPaintEvent) -> None:
        furled = round(self.width() * (1 - self._unfurled) / 2)
        with QPainter(self) as painter:
            painter.setClipRect(self.rect().adjusted(furled, 0, -furled, 0))
            painter.drawPixmap(0, 0, self._picture)

    def _unfurl(self, progress: float) -> None:
        self._unfurled = eased(progress)
        self.update()

    def _size(self, height: float) -> QSizeF:
        words = text_width(self._hand.headline, self._lettering(height), bold=True)
        width = words + height * (2 * _TAIL + (self._star is not None))
        return QSizeF(min(width, self._snapshot.layout.status.width()), height)

    @staticmethod
    def _lettering(height: float) -> float:
        return max(height * _LETTERING, 14)

    @property
    def _snapshot(self) -> Snapshot:
        assert self._scene.snapshot
        return self._scene.snapshot

    def _top_place(self) -> QRectF:
        """In the middle of the status line, or to the left of whatever rises into it."""
        layout = self._snapshot.layout
        strip = layout.status.adjusted(0, -_RISE, 0, 0)
        size = self._size(strip.height())
        things = (*layout.plates.values(), *(slot.rect for slot in layout.slots.values()))
        risen = [rect.left() - _TAG_ROOM for rect in things if rect.intersects(strip)]
        if not risen:
            return centred_on(strip.center(), size)
        strip.setRight(min(risen))
        strip.setLeft(max(strip.left(), strip.right() - size.width()))
        return strip

    def _clear_place(self) -> QRectF:
        """As large as it can be on bare cloth, and as near the middle."""
        look, layout = self._scene.look, self._snapshot.layout
        felt = look.units(self._scene.sceneRect())
        taken = list(self._taken())
        heights = range(round(layout.status.bottom()), round(felt.bottom()), _SEARCH_STEP)
        nearest = sorted(heights, key=lambda y: abs(y - felt.center().y()))
        for height in dict.fromkeys((_HEIGHTS[0] * modest(look.text), *_HEIGHTS)):
            size = self._size(height)
            for y in nearest:
                place = centred_on(QPointF(felt.center().x(), y), size)
                if felt.contains(grown(place, _TAG_ROOM)) and not any(map(place.intersects, taken)):
                    return place
        return self._top_place()

    def _taken(self) -> Iterator[QRectF]:
        snapshot = self._snapshot
        layout = snapshot.layout
        yield layout.status
        for plate in layout.plates.values():
            yield plate.adjusted(0, -_TAG_ROOM, 0, 0)
        for zone in snapshot.table.zones:
            slot = layout.slots.get(zone.id)
            if slot and (zone.prop or zone.label or zone.spots):
                yield grown(slot.rect.united(slot.label), 3)
        for widget in self._table.findChildren(
            QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly
        ):
            if (
                widget.isVisible()
                and widget.updatesEnabled()
                and widget.size() != self._table.size()
            ):
                yield snapshot.look.units(QRectF(widget.geometry()))

    def _lay(self, place: QRectF) -> None:
        look = self._scene.look
        self.setGeometry(look.pixels(place).toRect())
        self.buttons[0].setGeometry(self.rect())

        def paint(painter: QPainter, _pixels: QRectF) -> None:
            painter.scale(look.zoom, look.zoom)
            self._paint(painter, QRectF(QPointF(), place.size()))

        self._picture = painted(self.size(), look.ratio, paint)
        self.update()

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        hand, height = self._hand, rect.height()
        sombre = hand.unit.unwanted or max(hand.result.scores) <= 0
        paint_ribbon(painter, rect, sombre)
        words = rect.adjusted(height * _TAIL - 2, 0, 2 - height * _TAIL, -height * 0.14)
        if self._star is not None:
            face = QRectF(words.left() - height * 0.15, 0, height, height)
            paint_portrait(painter, face, hand.portraits[self._star], hand.expression(self._star))
            words.setLeft(words.left() + height)
        write(painter, words, hand.headline, self._lettering(height), _WORDS, bold=True)


def _star_of(hand: Sum) -> int | None:
    """The banker, or the only seat that scored, whom the headline is then surely about."""
    if hand.result.banker is not None:
        return hand.result.banker
    scorers = [seat for seat in hand.seats if hand.result.scores[seat]]
    return scorers[0] if len(scorers) == 1 else None
