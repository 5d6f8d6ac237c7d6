"""One seat's lines on a sheet, with their dice and cards pictured among the words."""

import re
from collections.abc import Sequence
from html import escape
from math import ceil

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QPaintEvent,
    QPixmap,
    QRegion,
    QTextDocument,
    QTextOption,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from tablegui.core.language import Writer
from tablegui.core.messages import Message, verbatim
from tablegui.core.pieces import Card, Die, Tile
from tablegui.ui.art.dice import paint_die_face
from tablegui.ui.art.marks import suit_colour
from tablegui.ui.art.palette import INK, MUTED
from tablegui.ui.art.pixmaps import painted
from tablegui.ui.style.text import language, translate
from tablegui.ui.table.scene.look import CENTRED, box

# Pieces that end a line in brackets go to its head, where every seat's line up.
_TRAILING_PIECES = re.compile(r"^(.*?) ?[(（]((?:<img [^>]*>)+)[)）]")
# A tag, which is left alone, or a character after which a line may break.
_BREAKS = re.compile(r"<[^>]*>|[ –\u3000-\u9fff\uff00-\uffef]")
_BETWEEN_LINES = '&nbsp;<span class="between">·</span> '
_STYLE_SHEET = f"""
body {{ color: {INK.name()}; }}
img {{ vertical-align: middle; }}
.between {{ color: {MUTED.darker().name()}; }}
"""
# Shares of the lettering's size.
_PIECE_HEIGHT = 1.42
_PIECE_GAP = 0.14
# Qt hangs a picture lower than the letters' middle, so each has this much blank beneath it.
_PIECE_RISE = 0.3
_CARD_MARGIN = 0.4
_FEWEST_LETTERS = 8


class _HtmlWriter(Writer):
    def __init__(self, names: Sequence[str]) -> None:
        super().__init__(language(), names)
        self.pictured: dict[str, Card | Die] = {}

    def words(self, text: str) -> str:
        return escape(text)

    def pieces(self, pieces: Sequence[Card | Tile | Die]) -> str:
        if all(map(_has_picture, pieces)):
            return "".join(map(self.piece, pieces))
        return super().pieces(pieces)

    def piece(self, piece: Card | Tile | Die) -> str:
        if isinstance(piece, Tile) or not _has_picture(piece):
            return super().piece(piece)
        self.pictured[f"piece:{piece}"] = piece
        return f'<img src="piece:{piece}">'


def _unbroken(found: re.Match[str]) -> str:
    """So that a row breaks between its items rather than inside one."""
    return "&nbsp;" if found[0] == " " else f"{found[0]}\N{WORD JOINER}"


def _joined(items: Sequence[str]) -> str:
    return f"<body>{_BETWEEN_LINES.join(items)}</body>"


def _has_picture(piece: Card | Tile | Die) -> bool:
    return not piece.hidden and (
        isinstance(piece, Die) or (isinstance(piece, Card) and not piece.joker)
    )


def _dangling_dots(document: QTextDocument) -> QRegion:
    """Where a dot between two items has come at the end of a line, and so parts nothing."""
    block, dots = document.firstBlock(), QRegion()
    # Qt counts in UTF-16, in which a name's emoji is two.
    text, layout = block.text().encode("utf-16-le"), block.layout()
    for line in map(layout.lineAt, range(layout.lineCount() - 1)):
        end = line.textStart() + line.textLength()
        if text[: 2 * end].decode("utf-16-le").endswith("· "):
            dot = line.naturalTextRect()
            dot.setLeft(dot.right() - QFontMetricsF(document.defaultFont()).horizontalAdvance("·"))
            dots += dot.toAlignedRect()
    return dots


class ScoreLines(QWidget):
    def __init__(self, lines: Sequence[Message], names: Sequence[str], four_colour: bool) -> None:
        super().__init__()
        self._four_colour = four_colour
        writer = _HtmlWriter(names)
        written = [_TRAILING_PIECES.sub(r"\2&nbsp;\1", writer.message(line)) for line in lines]
        self._loose = self._unbroken = _joined(written)
        if len(lines) > 1:
            self._unbroken = _joined([_BREAKS.sub(_unbroken, line) for line in written])
        self._html = ""
        self._widest_item = 0.0
        self._pictured = writer.pictured
        self._document = QTextDocument(self, documentMargin=0, defaultStyleSheet=_STYLE_SHEET)
        option = self._document.defaultTextOption()
        option.setWrapMode(QTextOption.WrapMode.WordWrap)
        self._document.setDefaultTextOption(option)
        self._set_in: QFont | None = None
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def sizeHint(self) -> QSize:
        size = self.document(-1).size()
        return QSize(ceil(size.width()), ceil(size.height()))

    def minimumSizeHint(self) -> QSize:
        return QSize(min(self.sizeHint().width(), _FEWEST_LETTERS * self.font().pixelSize()), 0)

    def heightForWidth(self, width: int) -> int:
        return ceil(self.document(width).size().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        document = self.document(self.width())
        ends_on_pictures = bool(self._pictured) and document.firstBlock().layout().lineCount() == 1
        blank = self.font().pixelSize() * _PIECE_RISE * ends_on_pictures
        with QPainter(self) as painter:
            painter.translate(0, (self.height() - document.size().height() + blank) // 2)
            painter.setClipRegion(QRegion(self.rect()) - _dangling_dots(document))
            document.drawContents(painter)

    def document(self, width: int) -> QTextDocument:
        """Laid out for that width, or on one line for -1."""
        if self._set_in != self.font():
            self._set_in = self.font()
            self._document.setDefaultFont(self.font())
            for name, piece in self._pictured.items():
                kind = QTextDocument.ResourceType.ImageResource
                self._document.addResource(kind, QUrl(name), self._picture(piece))
            self._html = ""
            self._widest_item = self._set(self._unbroken, 0).idealWidth()
        # An item that is wider than the row must break after all, and had better between words.
        return self._set(self._loose if 0 <= width < self._widest_item else self._unbroken, width)

    def _set(self, html: str, width: int) -> QTextDocument:
        if html != self._html:
            self._html = html
            self._document.setHtml(html)
        self._document.setTextWidth(width)
        return self._document

    def _picture(self, piece: Card | Die) -> QPixmap:
        font, text = self.font(), translate(verbatim(piece))
        font.setBold(True)
        size = font.pixelSize()
        width = height = round(size * _PIECE_HEIGHT)
        if isinstance(piece, Card):
            width = round(QFontMetricsF(font).horizontalAdvance(text) + size * _CARD_MARGIN)

        def paint(painter: QPainter, _whole: QRectF) -> None:
            rect = QRectF(0.5, 1, width, height)
            if isinstance(piece, Die):
                paint_die_face(painter, rect, piece.face)
                return
            box(painter, rect, size * 0.2, QColor("white"), MUTED)
            painter.setFont(font)
            painter.setPen(suit_colour(piece.suit, self._four_colour))
            painter.drawText(rect, CENTRED | Qt.TextFlag.TextDontClip, text)

        whole = QSizeF(width + ceil(size * _PIECE_GAP), height + 2 + round(size * _PIECE_RISE))
        return painted(whole, self.devicePixelRatioF(), paint)
