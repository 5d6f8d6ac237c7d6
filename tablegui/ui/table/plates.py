"""The seats' plates, and the line of facts along the top of the table."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsScene

from tablegui.core.messages import msg
from tablegui.core.table import Place, Plate, Style
from tablegui.ui.art.palette import GOLD, INK, IVORY, MUTED, PANEL, faded
from tablegui.ui.art.portraits import paint_portrait
from tablegui.ui.cast import portrait_of
from tablegui.ui.table.layout import PLATE, modest
from tablegui.ui.table.look import (
    LEFT,
    RIGHT,
    Layer,
    Picture,
    box,
    grown,
    text_width,
    write,
)
from tablegui.ui.table.shot import Shot
from tablegui.ui.text import say


class _Facts(NamedTuple):
    portrait: int
    name: str
    score: int
    fact: str
    mark: str
    held: int
    out: bool
    to_move: bool


class Plates:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self._plates: list[Picture] = []
        self._status = Picture(scene, Layer.PLATES)

    def tell(self, shot: Shot) -> None:
        players = shot.view.round.players
        while len(self._plates) > players:
            self._plates.pop().remove()
        while len(self._plates) < players:
            self._plates.append(Picture(self._scene, Layer.PLATES))
        for seat, picture in enumerate(self._plates):
            facts = _facts(shot, seat)
            picture.draw(shot.look, shot.layout.plates[seat], facts, partial(_paint_plate, facts))
        self._tell_status(shot)

    def _tell_status(self, shot: Shot) -> None:
        progress, *notes = status_line(shot)
        size = 13 * modest(shot.look.text)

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

        self._status.draw(shot.look, shot.layout.status, (progress, *notes), paint)


def status_line(shot: Shot) -> list[str]:
    """How far the match has come, then the table's notes."""
    round = shot.view.round
    progress = shot.view.game.definition.length(round.rules).progress(round.start.number)
    directions = {1: [msg("↻ Clockwise")], -1: [msg("↺ Anticlockwise")], 0: []}
    messages = [progress, *shot.table.notes, *directions[shot.table.direction]]
    return [say(message, shot.names) for message in messages]


def _facts(shot: Shot, seat: int) -> _Facts:
    view = shot.view
    plate = shot.table.plates.get(seat, Plate())
    hands = [
        zone
        for zone in shot.table.zones
        if zone.place is Place.HAND and zone.seat == seat and zone.style is Style.FAN
    ]
    return _Facts(
        portrait=portrait_of(seat, view.seat, view.round.players),
        name=shot.names[seat],
        score=view.scores[seat],
        fact=say(plate.fact, shot.names) if plate.fact else "",
        mark=say(plate.mark, shot.names) if plate.mark else "",
        held=0 if seat == view.seat else sum(len(zone.spots) for zone in hands),
        out=plate.out,
        to_move=seat in view.to_act,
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
    ink, accent = (INK, INK) if facts.to_move else (IVORY, GOLD)
    paint_portrait(painter, QRectF(4, 4, 42, 42), facts.portrait)
    words = rect.adjusted(52, 3, -8, -3)
    upper = QRectF(words.topLeft(), QSizeF(words.width(), 23)) if facts.fact else words
    score = str(facts.score).replace("-", "−")
    taken = min(text_width(score, 16, bold=True), upper.width() / 2)
    write(painter, upper.adjusted(0, 0, -taken - 4, 0), facts.name, 15, ink, LEFT, bold=True)
    write(painter, upper.adjusted(upper.width() - taken, 0, 0, 0), score, 16, accent, RIGHT, True)
    write(painter, upper.adjusted(0, 21, 4, 21), facts.fact, 13, ink, LEFT)
    if facts.held:
        _paint_tag(painter, QPointF(28, 35), str(facts.held), INK, IVORY)
    if facts.mark:
        _paint_tag(painter, QPointF(-4, -7), facts.mark, IVORY, INK)


def _paint_tag(painter: QPainter, corner: QPointF, text: str, fill: QColor, ink: QColor) -> None:
    tag = QRectF(corner, QSizeF(max(18, text_width(text, 11, bold=True) + 8), 16))
    box(painter, tag, 8, fill, GOLD)
    write(painter, tag, text, 11, ink, bold=True)
