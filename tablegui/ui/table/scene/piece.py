"""A piece in the scene, and how it glides, flips and fades."""

from functools import lru_cache
from math import log
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem

from tablegui.core.pieces import Piece
from tablegui.ui.art.tumble.throw import Pose
from tablegui.ui.style.repaint_freeze import repaint_freeze
from tablegui.ui.table.layout.sizes import piece_size
from tablegui.ui.table.scene.look import Layer, Look, centred_on
from tablegui.ui.table.scene.motion import Motion, eased
from tablegui.ui.table.scene.sprites import Face, sprite

FLIGHT = 300
SHIFT = 150
_SIZE_STEP = 1.25
# The share of its way at which a back turns to the angle that it will lie at.
_TURNS_AT = 0.99


class _Rung(NamedTuple):
    """One of the sizes that a back passes through, from a share of its way on."""

    share: float
    face: Face
    pixmap: QPixmap
    offset: QPointF


def _centring(pixmap: QPixmap, look: Look) -> QPointF:
    # In whole device pixels, so that it stays sharp.
    return QPointF(-(pixmap.width() // 2), -(pixmap.height() // 2)) * (1 / look.ratio)


def _rung(share: float, face: Face, look: Look) -> _Rung:
    pixmap = sprite(face, look)
    return _Rung(share, face, pixmap, _centring(pixmap, look))


@lru_cache(maxsize=16, typed=True)
def _rungs(back: Piece, old_unit: int, new_unit: int, look: Look) -> list[_Rung]:
    """Backs are all alike, so a few sizes painted once cost less than scaling each frame."""
    count = max(1, round(abs(log(new_unit / old_unit, _SIZE_STEP))))
    rungs = []
    for step in range(1, count + 1):
        face = Face(back, round(old_unit + (new_unit - old_unit) * step / count))
        rungs.append(_rung((step - 0.5) / count, face, look))
    return rungs


class PieceItem(QGraphicsPixmapItem):
    def __init__(self, zone: str, face: Face, at: QPointF, look: Look) -> None:
        super().__init__()
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setZValue(Layer.PIECES)
        self.setPos(at)
        self.zone = zone
        self.position = -1
        # Where it is to lie, and how it is to look there.
        self.home = at
        self.layer = float(Layer.PIECES)
        self.face = face
        self.buried = False
        # Where it lies in a bowl.
        self.pose: Pose | None = None
        self.carried = False
        self.wear(face, look)

    @property
    def piece(self) -> Piece:
        return self.face.piece

    def rect(self) -> QRectF:
        """Where the piece itself lies once at rest."""
        return centred_on(self.home, piece_size(self.piece, self.face.unit))

    def wear(self, face: Face, look: Look) -> None:
        self.worn, self._look = face, look
        repaint_freeze().defer(self, self._show_worn)

    def _show_worn(self) -> None:
        self.show_pixmap(sprite(self.worn, self._look), self._look)

    def show_pixmap(self, pixmap: QPixmap, look: Look) -> None:
        repaint_freeze().forget(self._show_worn)
        self.setPixmap(pixmap)
        self.setOffset(_centring(pixmap, look))

    def rest(self, look: Look) -> None:
        self.wear(self.face, look)
        self._land()

    def _land(self) -> None:
        self.resetTransform()
        self.setOpacity(1)
        self.setVisible(not self.buried)
        if not self.carried:
            self.setPos(self.home)
            self.setZValue(self.layer)

    def glide(
        self, motion: Motion, look: Look, duration: float, delay: float = 0, flying: bool = False
    ) -> None:
        """Eases from where and how it is to where and how it should be."""
        start, travel = self.pos(), self.home - self.pos()
        old, new = self.worn, self.face
        old_unit = old.unit * self.transform().m22()
        flipping = old.piece != new.piece
        fading_in = self.opacity() < 1
        if self.carried or not (flipping or fading_in or old_unit != new.unit or travel):
            motion.stop(self)
            self.rest(look)
            return
        if not flying:
            self.setZValue(self.layer)
        if not flipping and old.unit == new.unit:
            self.wear(new, look)
        reshaping = flipping or old_unit != new.unit
        # The last first, since each is taken off the end as it is reached.
        rungs: list[_Rung] = []
        if reshaping and new.piece.hidden and not flipping:
            rungs, reshaping = _rungs(new.piece, round(old_unit), new.unit, look)[::-1], False
            self.resetTransform()
            if new.angle and motion.pace:
                rungs.insert(0, _rung(_TURNS_AT, new, look))
        aloft = False
        # Plain numbers, since arithmetic on Qt's points is slow enough to show in a deal.
        x, y, across, down = start.x(), start.y(), travel.x(), travel.y()

        def step(progress: float) -> None:
            nonlocal aloft
            if progress == 1:
                # Most have put on their face on the way.
                if self.worn != self.face:
                    self.wear(self.face, look)
                self._land()
                return
            if not aloft:
                aloft = True
                self.setVisible(True)
                self.setZValue(self.layer + Layer.FLYING * flying)
            share = eased(progress)
            self.setPos(x + across * share, y + down * share)
            if fading_in:
                self.setOpacity(share)
            if rungs and share >= rungs[-1].share:
                while rungs and share >= rungs[-1].share:
                    rung = rungs.pop()
                self.worn = rung.face
                self.setPixmap(rung.pixmap)
                self.setOffset(rung.offset)
            elif reshaping:
                if self.worn is not new and (share >= 0.5 or not flipping):
                    self.wear(new, look)
                scale = (old_unit + (new.unit - old_unit) * share) / self.worn.unit
                turn = abs(1 - 2 * share) if flipping else 1
                self.setTransform(QTransform.fromScale(scale * turn, scale))

        motion.run(self, duration, step, delay)

    def leave(self, motion: Motion, to: QPointF | None, delay: float = 0) -> None:
        """Fades away, on its way to somewhere that isn't shown."""
        start = self.pos()
        travel = QPointF() if to is None else to - start

        def step(progress: float) -> None:
            self.setPos(start + travel * eased(progress))
            self.setOpacity(1 - progress**2)
            if progress == 1:
                self.scene().removeItem(self)

        motion.run(self, SHIFT if to is None else FLIGHT, step, delay)
