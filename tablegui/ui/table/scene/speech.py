"""What appears for a moment: calls and talk in bubbles, and the reason for a refusal."""

from collections.abc import Hashable

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsScene

from tablegui.ui.art.palette import GOLD, INK, IVORY, VERMILION, font
from tablegui.ui.table.layout.planner import MARGIN
from tablegui.ui.table.scene.look import CENTRED, Layer, Look, Picture, centred_on, grown
from tablegui.ui.table.scene.motion import Motion
from tablegui.ui.table.scene.snapshot import Snapshot

_CALL_MILLISECONDS = 1700
_REASON_MILLISECONDS = 3500
_WIDEST_BUBBLE = 380
_TAIL = 7
_PADDING = QSizeF(26, 10)
# In order of liking: above, below, left, right.
_SIDES = (QPointF(0, -1), QPointF(0, 1), QPointF(-1, 0), QPointF(1, 0))
_WRAPPED = CENTRED | Qt.TextFlag.TextWordWrap


class Speech:
    def __init__(self, scene: QGraphicsScene, motion: Motion) -> None:
        self._scene = scene
        self._motion = motion
        self._showing: dict[Hashable, tuple[Picture, QTimer]] = {}
        self.last_reason = ""

    def call(self, snapshot: Snapshot, seat: int, text: str) -> None:
        picture = self._picture(seat, _CALL_MILLISECONDS * max(1.0, self._motion.pace))
        faces = [
            snapshot.layout.slots[zone.id].rect
            for zone in snapshot.table.zones
            if zone.prop or any(spot.piece and not spot.piece.hidden for spot in zone.spots)
        ]
        others = [*faces, *snapshot.layout.plates.values(), snapshot.layout.bar]
        self._bubble(picture, snapshot.look, snapshot.layout.plates[seat], others, text, 17, GOLD)

    def talk(self, snapshot: Snapshot, seat: int, text: str) -> None:
        """A remark, which is quieter than a call and stays long enough to read."""
        self.call(snapshot, seat, text)

    def reason(self, look: Look, at: QPointF, text: str) -> None:
        """`at` is in window pixels."""
        self.last_reason = text
        picture = self._picture("reason", _REASON_MILLISECONDS)
        self._bubble(picture, look, look.units(QRectF(at, QSizeF(0, 0))), [], text, 15, VERMILION)

    def hush(self, key: Hashable) -> None:
        if key in self._showing:
            picture, timer = self._showing.pop(key)
            timer.stop()
            timer.deleteLater()
            self._motion.stop(picture)
            picture.remove()

    def clear(self) -> None:
        for key in list(self._showing):
            self.hush(key)

    def _picture(self, key: Hashable, milliseconds: float) -> Picture:
        self.hush(key)
        picture = Picture(self._scene, Layer.SPEECH)
        timer = QTimer(self._scene, singleShot=True)
        timer.timeout.connect(lambda: self.hush(key))
        timer.start(round(milliseconds))
        self._showing[key] = picture, timer
        return picture

    def _bubble(
        self,
        picture: Picture,
        look: Look,
        source: QRectF,
        others: list[QRectF],
        text: str,
        size: float,
        edge: QColor,
    ) -> None:
        """On whichever side of `source` it covers least of the `others`."""
        lettering = font(size * look.text, bold=True)
        room = QRectF(0, 0, _WIDEST_BUBBLE * look.text, 1000)
        needed = QFontMetricsF(lettering).boundingRect(room, _WRAPPED, text).size() + _PADDING
        table = grown(look.units(self._scene.sceneRect()), -MARGIN / 2)

        def on(side: QPointF) -> QRectF:
            reach = (source.size() + needed) * 0.5 + QSizeF(_TAIL, _TAIL)
            away = QPointF(side.x() * reach.width(), side.y() * reach.height())
            rect = centred_on(source.center() + away, needed)
            if side.y():
                rect.moveLeft(max(table.left(), min(rect.left(), table.right() - rect.width())))
            return rect

        def cost(side: QPointF) -> tuple[bool, float]:
            covered = (on(side).intersected(other) for other in others)
            return not table.contains(on(side)), sum(c.width() * c.height() for c in covered)

        side = min(_SIDES, key=cost)
        rect = on(side)
        toward = source.center() - rect.topLeft()

        def paint(painter: QPainter, body: QRectF) -> None:
            painter.setPen(QPen(edge, 1.8))
            painter.setBrush(IVORY)
            painter.drawPath(_outline(body, toward, side))
            painter.setPen(INK)
            painter.setFont(lettering)
            painter.drawText(body.adjusted(10, 0, -10, 0), _WRAPPED, text)

        picture.draw(look, rect, text, paint)


def _outline(body: QRectF, toward: QPointF, side: QPointF) -> QPainterPath:
    """A rounded body with a tail on the edge that faces its source."""
    if side.y():
        x = max(16, min(toward.x(), body.width() - 16))
        root = QPointF(x, 1 if side.y() > 0 else body.bottom() - 1)
    else:
        root = QPointF(1 if side.x() > 0 else body.right() - 1, body.center().y())
    across = QPointF(side.y(), side.x()) * _TAIL
    tail = QPainterPath(root - side * (_TAIL + 1))
    tail.lineTo(root + across)
    tail.lineTo(root - across)
    outline = QPainterPath()
    outline.addRoundedRect(body, 11, 11)
    return outline.united(tail)
