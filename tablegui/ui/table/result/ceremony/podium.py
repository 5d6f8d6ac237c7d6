"""The steps that the finishers stand on, in stage units across from the middle."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from tablegui.ui.art.festive import BRIGHT_GOLD, DEEP_GOLD, paint_crown
from tablegui.ui.art.palette import GOLD, INK, IVORY
from tablegui.ui.art.portraits import paint_portrait
from tablegui.ui.art.sketch import Sketch, downward, oval, rounded
from tablegui.ui.art.writing import write
from tablegui.ui.style.text import translate
from tablegui.ui.table.result.ceremony.honours import Finisher, Honours
from tablegui.ui.table.scene.look import grown

FLOOR = 392
_WON_WIDTH, _LOST_WIDTH, _OTHER_WIDTH = 160, 146, 108
_TOP_HEIGHT, _SECOND_HEIGHT, _LOWEST_HEIGHT = 108, 90, 76
_FACE_SHARE = 0.88
_GAP = 4
_SIDE_MARGIN = 0.13


class _Finish(NamedTuple):
    shades: tuple[str, ...]
    ink: QColor
    accent: QColor


_GILT = _Finish(("#ffe28f", "#eab543", "#c98d25"), QColor("#5c0f0b"), QColor("#a3160f"))
_LACQUER = _Finish(("#b9261c", "#861410"), IVORY, QColor(BRIGHT_GOLD))
_WOOD = _Finish(("#7b4a2b", "#4a2918"), IVORY, QColor(BRIGHT_GOLD))
_PALE = _Finish(("#fbf3dc", "#e4d2a6"), INK, QColor("#a3160f"))


class Step(NamedTuple):
    finisher: Finisher
    block: QRectF
    face: QRectF


def steps_of(honours: Honours, width: float) -> list[Step]:
    """The best in the middle, and the rest going down to left and right by turns."""
    row: list[Finisher] = []
    for index, finisher in enumerate(honours.finishers):
        row.insert(0 if index % 2 else len(row), finisher)
    top = _WON_WIDTH if honours.won else _LOST_WIDTH
    widths = _squeezed([top if each.place == 1 else _OTHER_WIDTH for each in row], width)
    whole = sum(widths)
    left = -whole / 2
    if sum(each.place == 1 for each in row) == 1 and len(row) > 2:
        # The winner stands under the headline, as nearly as the room allows.
        best = row.index(honours.finishers[0])
        left = max(-width / 2, -sum(widths[:best]) - widths[best] / 2)
    steps = []
    for finisher, across in zip(row, widths, strict=True):
        height = _height(finisher.place, honours.finishers[-1].place)
        block = QRectF(left + _GAP / 2, FLOOR - height, across - _GAP, height)
        side = across * _FACE_SHARE
        face = QRectF(block.center().x() - side / 2, block.top() - side + 3, side, side)
        steps.append(Step(finisher, block, face))
        left += across
    return steps


def _squeezed(widths: Sequence[float], room: float) -> list[float]:
    share = min(1.0, room / sum(widths))
    return [each * share for each in widths]


def _height(place: int, last: int) -> float:
    if place == 1:
        return _TOP_HEIGHT
    return _SECOND_HEIGHT - (_SECOND_HEIGHT - _LOWEST_HEIGHT) * (place - 2) / max(2, last - 2)


def _finish_of(finisher: Finisher, honours: Honours) -> _Finish:
    if honours.won:
        return _GILT if finisher.place == 1 else _LACQUER
    return _PALE if finisher.seat == honours.player else _WOOD


def paint_block(painter: QPainter, rect: QRectF, finisher: Finisher, honours: Honours) -> None:
    art, first = Sketch(painter), finisher.place == 1
    shades, ink, accent = _finish_of(finisher, honours)
    body = rect.adjusted(2, 4, -2, 0)
    art.edged(rounded(body, 3), downward(rect.top(), rect.bottom(), *shades), DEEP_GOLD, 1.2)
    lid = QRectF(rect.left(), rect.top(), rect.width(), 8)
    art.fill(rounded(lid, 3), downward(lid.top(), lid.bottom(), BRIGHT_GOLD, DEEP_GOLD))
    lines = [(finisher.name, 1.0, ink)]
    if not finisher.knocked_out:
        lines.append((finisher.total, 0.9, accent))
    if honours.contested:
        lines.insert(0, (translate(honours.title_of(finisher)), 1.2 if first else 0.85, accent))
    room = rect.adjusted(rect.width() * _SIDE_MARGIN, 11, -rect.width() * _SIDE_MARGIN, -6)
    pitch = min(room.height() / sum(share for _, share, _ in lines), 28 if first else 22)
    y = room.center().y() - pitch * sum(share for _, share, _ in lines) / 2
    for text, share, colour in lines:
        line = QRectF(room.left(), y, room.width(), pitch * share)
        write(painter, line, text, min(pitch * 0.8, room.width() * 0.27) * share, colour, bold=True)
        y += line.height()


def paint_face(painter: QPainter, rect: QRectF, finisher: Finisher) -> None:
    ring = rect.width() * (0.04 if finisher.place == 1 else 0.025)
    metal = downward(rect.top(), rect.bottom(), BRIGHT_GOLD, GOLD, DEEP_GOLD)
    Sketch(painter).fill(oval(rect.center().x(), rect.center().y(), rect.width() / 2), metal)
    paint_portrait(painter, grown(rect, -ring), finisher.portrait, finisher.expression)


def crown_rect(face: QRectF) -> QRectF:
    width = face.width() * 0.44
    crown = QRectF(0, 0, width, width * 0.7)
    crown.moveCenter(face.center() + QPointF(0.2, -0.54) * face.width())
    return crown


def paint_jaunty_crown(painter: QPainter, rect: QRectF) -> None:
    with Sketch(painter).at(rect.center().x(), rect.center().y(), 0.9, turn=20):
        paint_crown(painter, rect.translated(-rect.center()))
