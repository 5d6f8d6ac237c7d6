"""The seats' plates: a name, a score and a fact, beside a face."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsScene

from tablegui.company.expressions import Expression
from tablegui.core.table import Place, Plate, Style
from tablegui.ui.art.palette import GOLD, INK, IVORY, PANEL, WOOD, faded
from tablegui.ui.style.text import translate
from tablegui.ui.table.layout.measures import modest
from tablegui.ui.table.layout.plate_shapes import PlateParts
from tablegui.ui.table.scene.faces import Faces
from tablegui.ui.table.scene.lettering import plate_lettering
from tablegui.ui.table.scene.look import Layer, Picture, box, centred_on, grown, text_width, write
from tablegui.ui.table.scene.motion import Motion
from tablegui.ui.table.scene.snapshot import Snapshot

_TAG_SIZE, _TAG_HEIGHT = 11, 16
# Tags grow no faster than the face allows.
_FACE_FOR_USUAL_TAGS = 38
_SPEECH = "…"


class _Tags(NamedTuple):
    """On the rim of a face."""

    lower: str
    upper: str


class _Facts(NamedTuple):
    name: str
    score: int
    fact: str
    mark: str
    held: str
    out: bool
    to_move: bool


class Plates:
    def __init__(self, scene: QGraphicsScene, motion: Motion) -> None:
        self._scene = scene
        self._panels: list[Picture] = []
        self._tags: list[Picture] = []
        self._faces = Faces(scene, motion)
        self._snapshot: Snapshot | None = None
        self._held_scores: Sequence[int] | None = None
        # Whether the player's own face shows that there are things to say.
        self.may_speak = False

    def tell(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        players = snapshot.view.round.players
        for pictures, layer in ((self._panels, Layer.PLATES), (self._tags, Layer.PLATES + 2)):
            while len(pictures) > players:
                pictures.pop().remove()
            while len(pictures) < players:
                pictures.append(Picture(self._scene, layer))
        self._draw(snapshot)
        self._faces.follow(snapshot)

    def react(self, seat: int, expression: Expression) -> None:
        """The face wears it for a while, and then grows calm."""
        self._faces.react(seat, expression)

    def expression(self, seat: int) -> Expression:
        return self._faces.expression(seat)

    def hold_scores(self, scores: Sequence[int] | None) -> None:
        """Shows these totals, while points are on their way. None shows the view's again."""
        self._held_scores = scores
        if self._snapshot:
            self._draw(self._snapshot)

    def face_rect(self, snapshot: Snapshot, seat: int) -> QRectF:
        """In table units."""
        return snapshot.face(seat)

    def clear(self) -> None:
        self._snapshot = self._held_scores = None
        self._faces.clear()

    def _draw(self, snapshot: Snapshot) -> None:
        scores, look = self._held_scores or snapshot.view.scores, snapshot.look
        for seat, rect in snapshot.layout.plates.items():
            facts = _facts(snapshot, seat, scores[seat])
            parts = snapshot.layout.plate_parts[seat]
            key = facts, parts.face.width(), parts.face.left() - rect.left()
            paint = partial(_paint_panel, facts, parts, rect, look.text)
            self._panels[seat].draw(look, rect, key, paint)
            own = seat == snapshot.view.seat
            tags = _Tags(_SPEECH * self.may_speak if own else facts.held, facts.mark)
            self._tags[seat].setVisible(any(tags))
            growth = min(modest(look.text), parts.face.width() / _FACE_FOR_USUAL_TAGS)
            paint = partial(_paint_tags, tags, growth)
            self._tags[seat].draw(look, parts.face, tags, paint)


def _facts(snapshot: Snapshot, seat: int, score: int) -> _Facts:
    view = snapshot.view
    plate = snapshot.table.plates.get(seat, Plate())
    hands = [
        zone
        for zone in snapshot.table.zones
        if zone.place is Place.HAND and zone.seat == seat and zone.style is Style.FAN
    ]
    return _Facts(
        name=snapshot.names[seat],
        score=score,
        fact=translate(plate.fact, snapshot.names) if plate.fact else "",
        mark=translate(plate.mark, snapshot.names) if plate.mark else "",
        held=str(sum(len(zone.spots) for zone in hands) or ""),
        out=plate.out,
        to_move=seat in view.to_act,
    )


def _paint_panel(
    facts: _Facts, parts: PlateParts, plate: QRectF, text: float, painter: QPainter, _: QRectF
) -> None:
    face, panel = parts.face, parts.panel
    painter.translate(-plate.topLeft())
    painter.setOpacity(0.5 if facts.out else 1)
    if facts.to_move:
        for reach, opacity in ((6, 0.14), (4, 0.3)):
            box(painter, grown(panel, reach - 1), 12 + reach, faded(GOLD, opacity))
            box(painter, grown(face, reach + 1), face.width(), faded(GOLD, opacity))
        box(painter, panel, 12, GOLD, IVORY, 1.5)
    else:
        box(painter, panel, 12, PANEL, faded(GOLD, 0.35))
        box(painter, grown(face, 2).translated(0, 2), face.width(), QColor(0, 0, 0, 60))
    box(painter, grown(face, 2), face.width(), IVORY if facts.to_move else WOOD, GOLD, 1.2)
    ink, accent = (INK, INK) if facts.to_move else (IVORY, GOLD)
    words = plate_lettering(facts.name, str(facts.score).replace("-", "−"), facts.fact, parts, text)
    words.name.paint(painter, ink)
    words.score.paint(painter, accent)
    words.fact.paint(painter, ink)


def _paint_tags(tags: _Tags, growth: float, painter: QPainter, face: QRectF) -> None:
    painter.scale(growth, growth)
    corner = face.bottomRight() * (1 / growth)
    # On a small face they hang further out, and leave it to be seen.
    inset = min(19, corner.y() * 0.34)
    if tags.lower == _SPEECH:
        _paint_speech_tag(painter, corner - QPointF(22, inset))
    elif tags.lower:
        width = _tag_width(tags.lower)
        _paint_tag(painter, corner - QPointF(width - 2, inset), tags.lower, INK, IVORY)
    if tags.upper:
        _paint_tag(painter, QPointF(-5, -3 if growth == 1 else -7 / growth), tags.upper, IVORY, INK)


def _paint_speech_tag(painter: QPainter, corner: QPointF) -> None:
    tag = QRectF(corner, QSizeF(22, 16))
    box(painter, tag, 8, IVORY, GOLD)
    for step in (-5, 0, 5):
        box(painter, centred_on(tag.center() + QPointF(step, 0), QSizeF(3, 3)), 2, INK)


def _tag_width(text: str) -> float:
    return max(18, text_width(text, _TAG_SIZE, bold=True) + 8)


def _paint_tag(painter: QPainter, corner: QPointF, text: str, fill: QColor, ink: QColor) -> None:
    tag = QRectF(corner, QSizeF(_tag_width(text), _TAG_HEIGHT))
    box(painter, tag, 8, fill, GOLD)
    write(painter, tag, text, _TAG_SIZE, ink, bold=True)
