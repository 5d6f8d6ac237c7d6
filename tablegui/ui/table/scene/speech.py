"""What appears for a moment: calls and talk in bubbles, and the reason for a refusal."""

from collections.abc import Hashable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsScene

from tablegui.ui.art.palette import GOLD, INK, IVORY, VERMILION, font
from tablegui.ui.table.layout.measures import MARGIN, modest
from tablegui.ui.table.scene.bubble_places import (
    TAIL,
    Obstacle,
    Source,
    best_place,
    obstacles_for,
    sources_of,
)
from tablegui.ui.table.scene.look import CENTRED, Layer, Look, Picture, grown
from tablegui.ui.table.scene.motion import Motion
from tablegui.ui.table.scene.piece import PieceItem
from tablegui.ui.table.scene.snapshot import Snapshot

_CALL_MILLISECONDS = 1700
_REASON_MILLISECONDS = 3500
# A Chinese character is three bytes, and takes about as long to read as three letters.
_TALK_MILLISECONDS_A_BYTE = 55
_PADDING = QSizeF(26, 10)
_WRAPPED = CENTRED | Qt.TextFlag.TextWordWrap


class _Voice(NamedTuple):
    size: int
    bold: bool
    edge: str
    widest: int


_CALL = _Voice(size=18, bold=True, edge=GOLD.name(), widest=380)
_TALK = _Voice(size=15, bold=False, edge="#8a6a3a", widest=200)
_REASON = _Voice(size=15, bold=True, edge=VERMILION.name(), widest=380)


class _Words(NamedTuple):
    seat: int
    text: str
    voice: _Voice
    # Where the speaker's plate was when the bubble was placed.
    plate: QRectF


class Speech:
    def __init__(self, scene: QGraphicsScene, motion: Motion) -> None:
        self._scene = scene
        self._motion = motion
        self._showing: dict[Hashable, tuple[Picture, QTimer]] = {}
        self._said: dict[Hashable, _Words] = {}
        self.last_reason = ""

    def call(self, snapshot: Snapshot, seat: int, text: str) -> None:
        lasting = _CALL_MILLISECONDS * max(1.0, self._motion.pace)
        self._say(snapshot, seat, text, _CALL, lasting)

    def talk(self, snapshot: Snapshot, seat: int, text: str) -> None:
        """A remark, which is quieter than a call and stays long enough to read."""
        reading = len(text.encode()) * _TALK_MILLISECONDS_A_BYTE
        self._say(snapshot, seat, text, _TALK, _CALL_MILLISECONDS + reading)

    def reason(self, look: Look, at: QPointF, text: str) -> None:
        """`at` is in window pixels."""
        self.last_reason = text
        picture = self._picture("reason", _REASON_MILLISECONDS)
        source = look.units(QRectF(at, QSizeF(0, 0)))
        self._bubble(picture, look, [Source(source)], source.center(), [], text, _REASON)

    def follow(self, snapshot: Snapshot) -> None:
        """A bubble moves with its speaker, and off any piece that has turned up beneath it."""
        faces_up = self._faces_up(snapshot.look) if self._said else []
        for key, words in self._said.items():
            moved = snapshot.layout.plates[words.seat] != words.plate
            if moved or any(map(self._showing[key][0].area.intersects, faces_up)):
                self._place(snapshot, words.seat, words.text, words.voice)

    def _say(self, snapshot: Snapshot, seat: int, text: str, voice: _Voice, lasting: float) -> None:
        self._picture((seat, voice), lasting)
        self._place(snapshot, seat, text, voice)

    def _place(self, snapshot: Snapshot, seat: int, text: str, voice: _Voice) -> None:
        picture, look = self._showing[seat, voice][0], snapshot.look
        self._said[seat, voice] = _Words(seat, text, voice, snapshot.layout.plates[seat])
        bubbles = [each.area for each, _ in self._showing.values() if each is not picture]
        obstacles = obstacles_for(snapshot, seat, self._faces_up(look), bubbles)
        mouth = snapshot.face(seat).center()
        self._bubble(picture, look, sources_of(snapshot, seat), mouth, obstacles, text, voice)

    def _faces_up(self, look: Look) -> list[QRectF]:
        pieces = (item for item in self._scene.items() if isinstance(item, PieceItem))
        return [look.units(item.rect()) for item in pieces if not item.piece.hidden]

    def hush(self, key: Hashable) -> None:
        self._said.pop(key, None)
        if key in self._showing:
            picture, timer = self._showing.pop(key)
            timer.stop()
            timer.deleteLater()
            self._motion.stop(picture)
            picture.remove()

    def hush_calls(self) -> None:
        for key in [key for key, words in self._said.items() if words.voice is _CALL]:
            self.hush(key)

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
        sources: list[Source],
        mouth: QPointF,
        obstacles: list[Obstacle],
        text: str,
        voice: _Voice,
    ) -> None:
        """Enlarged words give up some of their size rather than cover the `obstacles`."""
        table = grown(look.units(self._scene.sceneRect()), -MARGIN / 2)
        for growth in dict.fromkeys((look.text, modest(look.text))):
            lettering = font(voice.size * growth, voice.bold)
            room = QRectF(0, 0, voice.widest * growth, 1000)
            needed = QFontMetricsF(lettering).boundingRect(room, _WRAPPED, text).size() + _PADDING
            rect, side, cost = best_place(sources, mouth, needed, table, obstacles)
            if not any(cost):
                break
        toward = mouth - rect.topLeft()

        def paint(painter: QPainter, body: QRectF) -> None:
            painter.setPen(QPen(QColor(voice.edge), 1.8))
            painter.setBrush(IVORY)
            painter.drawPath(_outline(body, toward, side))
            painter.setPen(INK)
            painter.setFont(lettering)
            painter.drawText(body.adjusted(10, 0, -10, 0), _WRAPPED, text)

        picture.draw(look, rect, (text, toward.toTuple()), paint)


def _outline(body: QRectF, toward: QPointF, side: QPointF) -> QPainterPath:
    """A rounded body with a tail on the edge that faces its source."""
    if side.y():
        x = max(16, min(toward.x(), body.width() - 16))
        root = QPointF(x, 1 if side.y() > 0 else body.bottom() - 1)
    else:
        root = QPointF(1 if side.x() > 0 else body.right() - 1, body.center().y())
    across = QPointF(side.y(), side.x()) * TAIL
    tail = QPainterPath(root - side * (TAIL + 1))
    tail.lineTo(root + across)
    tail.lineTo(root - across)
    outline = QPainterPath()
    outline.addRoundedRect(body, 11, 11)
    return outline.united(tail)
