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
from tablegui.ui.table.layout.plate_shapes import face_in, is_upright, panel_in, plate_scale
from tablegui.ui.table.scene.faces import Faces
from tablegui.ui.table.scene.look import (
    LEFT,
    RIGHT,
    Layer,
    Picture,
    box,
    centred_on,
    grown,
    text_width,
    write,
)
from tablegui.ui.table.scene.motion import Motion
from tablegui.ui.table.scene.snapshot import Snapshot

_NAME_SIZE, _SCORE_SIZE, _FACT_SIZE = 15, 16, 13
# Any larger, and two lines would not fit on a plate.
_MOST_GROWTH = 1.38
_WORD_GAP = 4
# A name shrinks this far before the score gives way to it.
_SQUEEZE = 0.82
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
    scale: float
    # Enlarged lettering outgrows its plate by this much, as far as its words find room.
    lettering: float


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
        return face_in(snapshot.layout.plates[seat])

    def clear(self) -> None:
        self._snapshot = self._held_scores = None
        self._faces.clear()

    def _draw(self, snapshot: Snapshot) -> None:
        scores = self._held_scores or snapshot.view.scores
        for seat, rect in snapshot.layout.plates.items():
            facts = _facts(snapshot, seat, scores[seat])
            self._panels[seat].draw(snapshot.look, rect, facts, partial(_paint_panel, facts))
            own = seat == snapshot.view.seat
            tags = _Tags(_SPEECH * self.may_speak if own else facts.held, facts.mark)
            self._tags[seat].setVisible(any(tags))
            self._tags[seat].draw(snapshot.look, face_in(rect), tags, partial(_paint_tags, tags))


def _facts(snapshot: Snapshot, seat: int, score: int) -> _Facts:
    view = snapshot.view
    scale = plate_scale(snapshot.look.text, view.round.players)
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
        scale=scale,
        lettering=min(_MOST_GROWTH, snapshot.look.text / scale),
    )


def _paint_panel(facts: _Facts, painter: QPainter, whole: QRectF) -> None:
    panel, face = panel_in(whole, facts.scale), face_in(whole)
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
    room = panel.adjusted(8, 3 * facts.scale, -8, 0)
    if not is_upright(whole):
        room = panel.adjusted(face.width() / 2 + 6, 0, -7, 0)
    painter.translate(room.topLeft())
    painter.scale(facts.scale, facts.scale)
    _paint_words(facts, painter, QRectF(QPointF(), room.size() * (1 / facts.scale)))


def _paint_tags(tags: _Tags, painter: QPainter, face: QRectF) -> None:
    if tags.lower == _SPEECH:
        _paint_speech_tag(painter, face.bottomRight() - QPointF(22, 19))
    elif tags.lower:
        _paint_tag(painter, face.bottomRight() - QPointF(18, 19), tags.lower, INK, IVORY)
    if tags.upper:
        _paint_tag(painter, QPointF(-5, -3), tags.upper, IVORY, INK)


def _paint_speech_tag(painter: QPainter, corner: QPointF) -> None:
    tag = QRectF(corner, QSizeF(22, 16))
    box(painter, tag, 8, IVORY, GOLD)
    for step in (-5, 0, 5):
        box(painter, centred_on(tag.center() + QPointF(step, 0), QSizeF(3, 3)), 2, INK)


def _paint_words(facts: _Facts, painter: QPainter, room: QRectF) -> None:
    """The score stands beside the name, or on the line below if it finds more room there."""
    ink, accent = (INK, INK) if facts.to_move else (IVORY, GOLD)
    score = str(facts.score).replace("-", "−")
    score_width = text_width(score, _SCORE_SIZE, bold=True) + _WORD_GAP
    name_width = text_width(facts.name, _NAME_SIZE, bold=True)
    fact_width = text_width(facts.fact, _FACT_SIZE)
    below = fact_width + score_width < room.width() < name_width * _SQUEEZE + score_width
    upper = QRectF(room.topLeft(), QSizeF(room.width(), 23)) if facts.fact or below else room
    lower = upper.translated(0, 19).adjusted(0, 0, 0 if below else 3, 0)

    def growth(width: float) -> float:
        return max(1, min(facts.lettering, room.width() / max(1, width)))

    upper_growth = growth(name_width + score_width * (not below))
    lower_growth = growth(fact_width + score_width * below)
    line, score_growth = (lower, lower_growth) if below else (upper, upper_growth)
    taken = min(score_width * score_growth, room.width() / 2 + _WORD_GAP)
    score_room = line.adjusted(line.width() - taken + _WORD_GAP - 1, 0, 0, 0)
    name_room = upper if below else upper.adjusted(0, 0, -taken, 0)
    write(painter, score_room, score, _SCORE_SIZE * score_growth, accent, RIGHT, bold=True)
    write(painter, name_room, facts.name, _NAME_SIZE * upper_growth, ink, LEFT, bold=True)
    write(painter, lower, facts.fact, _FACT_SIZE * lower_growth, ink, LEFT)


def _paint_tag(painter: QPainter, corner: QPointF, text: str, fill: QColor, ink: QColor) -> None:
    tag = QRectF(corner, QSizeF(max(18, text_width(text, 11, bold=True) + 8), 16))
    box(painter, tag, 8, fill, GOLD)
    write(painter, tag, text, 11, ink, bold=True)
