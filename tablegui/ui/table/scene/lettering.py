"""How large the words on plates and under zones come out, and where. All is in table units.

Enlarged words grow as far as their room allows, and never end smaller than the usual size left
them.
"""

from math import inf
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter

from tablegui.core.table import Style, Zone
from tablegui.ui.art.palette import font
from tablegui.ui.style.text import translate
from tablegui.ui.table.layout.arrange import mat_rect
from tablegui.ui.table.layout.measures import modest
from tablegui.ui.table.layout.plate_shapes import PANEL_HEIGHT, PlateParts
from tablegui.ui.table.scene.look import CENTRED, LEFT, RIGHT, draw_line, fitted, text_width
from tablegui.ui.table.scene.snapshot import Snapshot

_NAME_SIZE, _SCORE_SIZE, _FACT_SIZE, _CAPTION_SIZE = 15, 16, 13, 13
# The most of a line's height that its letters may take.
LINE_FILL = 0.8
# Of a plate's height, with two lines: the upper's share, and what they overlap.
_UPPER_SHARE, _LEADING = 0.53, 4
_WORD_GAP = 4
# A name shrinks this far before the score gives way to it.
_SQUEEZED_NAME = 13
# A fact may be this much smaller than the name and the score, and no worse off.
_FACT_WORTH = 1.2
_CAPTION_DROP = 4


class Words(NamedTuple):
    text: str
    rect: QRectF
    size: float
    align: Qt.AlignmentFlag = CENTRED
    bold: bool = False

    def paint(self, painter: QPainter, colour: QColor) -> None:
        draw_line(painter, self.rect, self.text, font(self.size, self.bold), colour, self.align)

    def fitted(self) -> "Words":
        return self._replace(size=fitted(self.text, self.size, self.rect.width(), self.bold))

    @property
    def whole(self) -> bool:
        return text_width(self.text, self.size, self.bold) <= self.rect.width() + 1


class PlateWords(NamedTuple):
    name: Words
    score: Words
    fact: Words


def caption_of(snapshot: Snapshot, zone: Zone) -> Words:
    """Under the zone's pieces, or as near that as its room allows."""
    slot = snapshot.layout.slots[zone.id]
    text = translate(zone.label, snapshot.names) if zone.label else ""
    room, under = slot.label.translated(0, _CAPTION_DROP), slot.rect.center().x()
    if zone.style is Style.CUP:
        under = mat_rect(zone, slot).center().x()
    elif slot.lean and (berths := snapshot.berths(zone)):
        across = [berth.centre.x() for berth in berths]
        under = (min(across) + max(across)) / 2
    size = _grown(_CAPTION_SIZE, modest(snapshot.look.text), room.height() * LINE_FILL)
    while size > _CAPTION_SIZE and text_width(text, size) > room.width():
        size -= 1
    width = min(room.width(), text_width(text, size) + 2)
    left = max(room.left(), min(under - width / 2, room.right() - width))
    return Words(text, QRectF(left, room.top(), width, room.height()), size).fitted()


def plate_lettering(name: str, score: str, fact: str, parts: PlateParts, text: float) -> PlateWords:
    """The score stands beside the name, or on the line below if it finds more room there."""

    def choices(room: QRectF, growth: float) -> list[PlateWords]:
        return [_laid(name, score, fact, room, growth, below) for below in (False, True)]

    def merit(words: PlateWords) -> float:
        return min(
            words.name.size, words.score.size, words.fact.size * _FACT_WORTH if fact else inf
        )

    def is_whole(words: PlateWords) -> bool:
        return all(each.whole for each in words)

    usual = choices(parts.usual_words, 1)
    best = usual[0]
    if best.name.size < _SQUEEZED_NAME:
        best = max(usual, key=lambda words: (is_whole(words), merit(words)))
    if text == 1:
        return best

    def loses_nothing(words: PlateWords) -> bool:
        return all(new.size >= old.size for new, old in zip(words, best, strict=True))

    return max(choices(parts.words, text), key=lambda words: (loses_nothing(words), merit(words)))


def _laid(name: str, score: str, fact: str, room: QRectF, text: float, below: bool) -> PlateWords:
    upper, lower = QRectF(room), QRectF(room)
    if fact or below:
        upper.setHeight(room.height() * _UPPER_SHARE)
        lower.setTop(upper.bottom() - _LEADING * room.height() / PANEL_HEIGHT)
        lower.adjust(0, 0, 0 if below else 3, -2)
    score_width = text_width(score, _SCORE_SIZE, bold=True) + _WORD_GAP

    def growth(line: QRectF, width: float, size: float) -> float:
        tallest = line.height() * LINE_FILL / size
        return max(1, min(text, tallest, (line.width() - 1) / max(1, width)))

    name_width = text_width(name, _NAME_SIZE, bold=True) + score_width * (not below)
    upper_growth = growth(upper, name_width, _NAME_SIZE)
    fact_width = text_width(fact, _FACT_SIZE) + score_width * below
    lower_growth = growth(lower, fact_width, _SCORE_SIZE if below else _NAME_SIZE)
    line, score_growth = (lower, lower_growth) if below else (upper, upper_growth)
    score_size = int(_SCORE_SIZE * score_growth)
    taken = text_width(score, score_size, bold=True)
    if score_growth == 1:
        taken = min(taken, room.width() / 2)
    score_room = QRectF(QPointF(line.right() - taken, line.top()), QSizeF(taken, line.height()))
    line.setRight(score_room.left() - _WORD_GAP)
    return PlateWords(
        Words(name, upper, int(_NAME_SIZE * upper_growth), LEFT, bold=True).fitted(),
        Words(score, score_room, score_size, RIGHT, bold=True).fitted(),
        Words(fact, lower, int(_FACT_SIZE * lower_growth), LEFT).fitted(),
    )


def _grown(size: int, growth: float, tallest: float) -> int:
    return max(size, int(min(round(size * growth), tallest)))
