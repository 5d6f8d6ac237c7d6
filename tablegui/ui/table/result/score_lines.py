"""One seat's lines on the result panel, with their dice and cards pictured among the words."""

import re
from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tablegui.core.messages import Argument, Message, verbatim
from tablegui.core.pieces import DECK, FACES, Card, Die
from tablegui.ui.art.dice import paint_die_face
from tablegui.ui.art.marks import suit_colour
from tablegui.ui.art.palette import IVORY, MUTED
from tablegui.ui.art.pixmaps import paint_kept
from tablegui.ui.style.text import translate
from tablegui.ui.table.scene.look import CENTRED, LEFT, box

# Each piece passes through translation as a character from Unicode's private area.
_PICTURED: tuple[Card | Die, ...] = (*DECK, *map(Die, FACES))
_PIECES = {chr(0xE000 + index): piece for index, piece in enumerate(_PICTURED)}
_STAND_INS = {piece: character for character, piece in _PIECES.items()}
_PIECE = f"[{min(_PIECES)}-{max(_PIECES)}]"
# Pieces that end a line in brackets go to its head, where every seat's line up.
_TRAILING_PIECES = re.compile(rf"^(.*?) ?[(（]({_PIECE}+)[)）]$")
# A line may break after a piece, a Chinese character with its punctuation, or a word.
_WORD = re.compile(
    rf"{_PIECE}|[\u4e00-\u9fff][，、：）」”]* *|(?:(?!{_PIECE})[^ \u4e00-\u9fff])+ *| +"
)
_BETWEEN_LINES = "  ·  "
# Shares of the lettering's size.
_LINE_HEIGHT = 1.6
_PIECE_HEIGHT = 1.42
_PIECE_GAP = 0.14
_CARD_MARGIN = 0.4


class _Placed(NamedTuple):
    word: str
    rect: QRectF


def words_of(message: Message, names: Sequence[str]) -> list[str]:
    """The message in the parts between which a line may break. A piece is one of them."""
    text = translate(_marked(message), names)
    return _WORD.findall(_TRAILING_PIECES.sub(r"\2  \1", text))


def _marked(message: Message) -> Message:
    return message._replace(
        arguments=tuple((name, _stand_in(value)) for name, value in message.arguments)
    )


def _stand_in(value: Argument) -> Argument:
    if isinstance(value, Message):
        return _marked(value)
    if isinstance(value, Card | Die):
        return _STAND_INS.get(value, value)
    if type(value) is not tuple:
        return value
    pieces = [each for each in value if isinstance(each, Card | Die)]
    if len(pieces) == len(value):
        return "".join(_STAND_INS.get(each) or f"{translate(verbatim(each))} " for each in pieces)
    return tuple(map(_stand_in, value))


class ScoreLines(QWidget):
    """Lines share a row while they fit, and one is broken only if it is too long by itself."""

    def __init__(self, lines: Sequence[list[str]], four_colour: bool) -> None:
        super().__init__()
        self._lines = lines
        self._four_colour = four_colour
        self._widths: dict[tuple[str, int], float] = {}
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def sizeHint(self) -> QSize:
        width = max((each.rect.right() for each in self.placed(float("inf"))), default=0)
        return QSize(ceil(width), self.heightForWidth(ceil(width)))

    def heightForWidth(self, width: int) -> int:
        return ceil(max((each.rect.bottom() for each in self.placed(width)), default=0))

    def placed(self, room: float) -> Iterator[_Placed]:
        height = self.font().pixelSize() * _LINE_HEIGHT
        x = y = 0.0
        for line in self._lines:
            words = [_BETWEEN_LINES, *line] if x else line
            if x and x + sum(map(self._width, words)) > room:
                words, x, y = line, 0, y + height
            for word in words:
                width = self._width(word)
                if x and x + width > room:
                    x, y = 0, y + height
                yield _Placed(word, QRectF(x, y, width, height))
                x += width

    def _width(self, word: str) -> float:
        size = self.font().pixelSize()
        if (word, size) not in self._widths:
            measure = QFontMetricsF(self._font_of(word)).horizontalAdvance
            match _PIECES.get(word):
                case Die():
                    width = size * (_PIECE_HEIGHT + _PIECE_GAP)
                case Card() as card:
                    width = measure(translate(verbatim(card))) + size * (_CARD_MARGIN + _PIECE_GAP)
                case _:
                    width = measure(word)
            self._widths[word, size] = width
        return self._widths[word, size]

    def _font_of(self, word: str) -> QFont:
        font = self.font()
        font.setBold(word in _PIECES)
        return font

    def paintEvent(self, event: QPaintEvent) -> None:
        down = (self.height() - self.heightForWidth(self.width())) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for word, rect in self.placed(self.width()):
                rect.translate(0, down)
                painter.setFont(self._font_of(word))
                if word in _PIECES:
                    self._paint_piece(painter, rect, _PIECES[word])
                else:
                    painter.setPen(MUTED if word == _BETWEEN_LINES else IVORY)
                    painter.drawText(rect, LEFT | Qt.TextFlag.TextDontClip, word)

    def _paint_piece(self, painter: QPainter, cell: QRectF, piece: Card | Die) -> None:
        size = self.font().pixelSize()
        # Whole pixels, so that every die of one face is the same kept picture.
        shape = QSizeF(round(cell.width() - size * _PIECE_GAP), round(size * _PIECE_HEIGHT))
        rect = QRectF(QPointF(cell.left(), cell.center().y() - shape.height() / 2), shape)
        if isinstance(piece, Die):
            face = piece.face
            paint_kept(painter, rect, ("die", face), lambda p, r: paint_die_face(p, r, face))
        else:
            box(painter, rect, size * 0.2, IVORY)
            painter.setPen(suit_colour(piece.suit, self._four_colour))
            painter.drawText(rect, CENTRED | Qt.TextFlag.TextDontClip, translate(verbatim(piece)))
