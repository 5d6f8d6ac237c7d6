"""The seats' plates, and the line of facts along the top of the table."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsScene

from tablegui.company.expressions import Expression
from tablegui.core.messages import msg
from tablegui.core.table import Place, Plate, Style
from tablegui.ui.art.palette import GOLD, INK, IVORY, MUTED, PANEL, faded
from tablegui.ui.art.portraits import paint_portrait
from tablegui.ui.style.text import translate
from tablegui.ui.table.layout.planner import PLATE, plate_scale
from tablegui.ui.table.scene.look import (
    LEFT,
    RIGHT,
    Layer,
    Picture,
    box,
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


class _Facts(NamedTuple):
    portrait: str
    name: str
    score: int
    fact: str
    mark: str
    held: int
    out: bool
    to_move: bool
    # Enlarged lettering outgrows its plate by this much, as far as its words find room.
    lettering: float


class Plates:
    def __init__(self, scene: QGraphicsScene, motion: Motion) -> None:
        self._scene = scene
        self._motion = motion
        self._expressions: dict[int, Expression] = {}
        self._plates: list[Picture] = []
        self._status = Picture(scene, Layer.PLATES)

    def tell(self, snapshot: Snapshot) -> None:
        players = snapshot.view.round.players
        while len(self._plates) > players:
            self._plates.pop().remove()
        while len(self._plates) < players:
            self._plates.append(Picture(self._scene, Layer.PLATES))
        for seat, picture in enumerate(self._plates):
            facts = _facts(snapshot, seat)
            picture.draw(
                snapshot.look, snapshot.layout.plates[seat], facts, partial(_paint_plate, facts)
            )
        self._tell_status(snapshot)

    def react(self, seat: int, expression: Expression) -> None:
        """The face wears it for a while, and then grows calm."""
        self._expressions[seat] = expression

    def hold_scores(self, scores: Sequence[int] | None) -> None:
        """Shows these totals, while points are on their way. None shows the view's again."""
        self._held_scores = scores

    def face_rect(self, snapshot: Snapshot, seat: int) -> QRectF:
        """In table units."""
        return QRectF(snapshot.layout.plates[seat].topLeft(), QSizeF(50, 50))

    def _tell_status(self, snapshot: Snapshot) -> None:
        progress, *notes = status_line(snapshot)
        size = 13 * snapshot.look.text

        def paint(painter: QPainter, rect: QRectF) -> None:
            taken = text_width(progress, size) + 16
            write(painter, rect.adjusted(4, 0, 0, 0), progress, size, MUTED, LEFT)
            widths = [text_width(note, size, bold=True) + 20 for note in notes]
            squeeze = min(1.0, (rect.width() - taken) / (sum(widths) + 6 * len(notes) or 1))
            x = rect.right()
            for note, width in zip(notes[::-1], widths[::-1], strict=True):
                pill = QRectF(x - width * squeeze, 1, width * squeeze, rect.height() - 1)
                box(painter, pill, pill.height() / 2, PANEL, faded(GOLD, 0.7))
                write(painter, pill.adjusted(6, 0, -6, 0), note, size, IVORY, bold=True)
                x = pill.left() - 6 * squeeze

        self._status.draw(snapshot.look, snapshot.layout.status, (progress, *notes), paint)


def status_line(snapshot: Snapshot) -> list[str]:
    """How far the match has come, then the table's notes."""
    round = snapshot.view.round
    progress = snapshot.view.game.definition.length(round.rules).progress(round.start.number)
    directions = {1: [msg("↻ Clockwise")], -1: [msg("↺ Anticlockwise")], 0: []}
    messages = [progress, *snapshot.table.notes, *directions[snapshot.table.direction]]
    return [translate(message, snapshot.names) for message in messages]


def _facts(snapshot: Snapshot, seat: int) -> _Facts:
    view = snapshot.view
    plate = snapshot.table.plates.get(seat, Plate())
    hands = [
        zone
        for zone in snapshot.table.zones
        if zone.place is Place.HAND and zone.seat == seat and zone.style is Style.FAN
    ]
    return _Facts(
        portrait=snapshot.portraits[seat],
        name=snapshot.names[seat],
        score=view.scores[seat],
        fact=translate(plate.fact, snapshot.names) if plate.fact else "",
        mark=translate(plate.mark, snapshot.names) if plate.mark else "",
        held=0 if seat == view.seat else sum(len(zone.spots) for zone in hands),
        out=plate.out,
        to_move=seat in view.to_act,
        lettering=min(
            _MOST_GROWTH, snapshot.look.text / plate_scale(snapshot.look.text, view.round.players)
        ),
    )


def _paint_plate(facts: _Facts, painter: QPainter, whole: QRectF) -> None:
    painter.scale(whole.width() / PLATE.width(), whole.width() / PLATE.width())
    rect = QRectF(QPointF(), PLATE)
    painter.setOpacity(0.5 if facts.out else 1)
    if facts.to_move:
        for reach, opacity in ((5, 0.14), (3, 0.3)):
            box(painter, grown(rect, reach), 12 + reach, faded(GOLD, opacity))
        box(painter, rect, 12, GOLD, IVORY, 1.5)
    else:
        box(painter, rect, 12, PANEL, faded(GOLD, 0.35))
    paint_portrait(painter, QRectF(4, 4, 42, 42), facts.portrait)
    _paint_words(facts, painter, rect.adjusted(51, 3, -7, -3))
    if facts.held:
        _paint_tag(painter, QPointF(28, 35), str(facts.held), INK, IVORY)
    if facts.mark:
        _paint_tag(painter, QPointF(-4, -7), facts.mark, IVORY, INK)


def _paint_words(facts: _Facts, painter: QPainter, room: QRectF) -> None:
    """The score stands beside the name, or on the line below if it finds more room there."""
    ink, accent = (INK, INK) if facts.to_move else (IVORY, GOLD)
    score = str(facts.score).replace("-", "−")
    score_width = text_width(score, _SCORE_SIZE, bold=True) + _WORD_GAP
    name_width = text_width(facts.name, _NAME_SIZE, bold=True)
    fact_width = text_width(facts.fact, _FACT_SIZE)
    below = fact_width + score_width < room.width() < name_width * _SQUEEZE + score_width
    upper = QRectF(room.topLeft(), QSizeF(room.width(), 23)) if facts.fact or below else room
    lower = upper.translated(0, 21).adjusted(0, 0, 0 if below else 3, 0)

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
