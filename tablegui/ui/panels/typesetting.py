"""Turns a rules page's Markdown into a document in the theme's colours.

Left to itself, Qt gives a table's pictures their width first and crushes the words into what is
left. So the columns are measured here, and every picture is painted to fit its own.
"""

import re
from collections.abc import Sequence
from dataclasses import asdict
from html import escape
from itertools import groupby
from math import ceil

from markdown_it import MarkdownIt
from PySide6.QtGui import QFontMetricsF, QPixmap

from tablegui.ui.art.palette import font
from tablegui.ui.art.pieces import deck_style
from tablegui.ui.panels.piece_rows import PieceRow, row_picture
from tablegui.ui.style import theme
from tablegui.ui.style.text import tr

PICTURE = re.compile(r"\[\[([^\]\n]*)\]\]")

# What no line may break within: a word, or a Chinese character with its punctuation.
_UNBROKEN = re.compile(r"[「（]?[㐀-鿿][，。、；：）」]*|[^\s㐀-鿿]+")
# A column of Chinese that is narrower than this reads as a list of characters.
_FEWEST_CHARACTERS = 3
# A picture in a sentence or a table is smaller than one on a line of its own.
_INLINE_ZOOM = 0.72
_PADDING, _INDENT = 4, 22
# On a narrower page, one word of a full-sized heading can be longer than a line.
_NARROWEST_FOR_HEADINGS = 200
# Of the page's width. A long sentence wraps anyway, and so has no claim to more.
_WIDEST_COLUMN = 0.6

_STYLE_SHEET = """
h1, h2, h3 { color: %(gold)s; font-weight: bold; margin-top: %(px16)s; margin-bottom: %(px8)s; }
h1, h2 { font-size: %(px18)s; }
h3 { font-size: %(px16)s; }
p, ul, ol { margin-top: 0; margin-bottom: %(px8)s; }
li { margin-bottom: %(px4)s; }
img { vertical-align: middle; }
table { border-collapse: collapse; margin-top: %(px8)s; margin-bottom: %(px8)s; }
th, td { padding: %(px4)s; vertical-align: middle; border-bottom: 1px solid %(line)s; }
th { background-color: %(raised)s; text-align: left; }
td.ruling { background-color: %(raised)s; border: 1px dashed %(gold)s; padding: %(px8)s; }
td.house { background-color: %(sunken)s; border: 1px solid %(gold)s; padding: %(px8)s; }
td.house p, td.house li { margin-bottom: %(px2)s; }
.name { color: %(gold)s; font-weight: bold; }
.note { color: %(muted)s; font-size: %(px13)s; }
"""


def style_sheet() -> str:
    sizes = {f"px{length}": f"{theme.px(length)}px" for length in range(1, 19)}
    return _STYLE_SHEET % (asdict(theme.colours()) | sizes)


class Typesetter:
    """For a page whose text is at least `room` pixels wide."""

    def __init__(self, room: int, ratio: float) -> None:
        self._room, self._ratio = room, ratio
        self._zoom = theme.px(100) / 100
        self._metrics = QFontMetricsF(font(theme.px(theme.BODY_PIXELS), bold=True))
        self.indent = theme.px(_INDENT)
        # By the addresses that the document has for them.
        self.pictures: dict[str, QPixmap] = {}
        self._parser = parser = MarkdownIt("commonmark", {"html": False})
        # A quote is this table's choice rather than tradition. Qt draws borders only around cells.
        parser.add_render_rule(
            "blockquote_open", lambda *_: '<table width="100%"><tr><td class="ruling">'
        )
        parser.add_render_rule("blockquote_close", lambda *_: "</td></tr></table>")

    def html(self, page: str) -> str:
        stretches = groupby(page.splitlines(), key=lambda line: line.startswith("|"))
        return "".join(
            self._table(list(lines)) if is_table else self._prose("\n".join(lines))
            for is_table, lines in stretches
        )

    def _prose(self, text: str) -> str:
        def illustrated(line: str) -> str:
            if PICTURE.sub("", line).removeprefix("<p>").removesuffix("</p>").strip():
                return self._illustrated(line, self._room - self.indent, _INLINE_ZOOM)
            return self._illustrated(line, self._room, 1)

        html: str = self._parser.render(text)
        if self._room < theme.px(_NARROWEST_FOR_HEADINGS):
            html = html.replace("h2>", "h3>")
        return "\n".join(map(illustrated, html.splitlines()))

    def _illustrated(self, html: str, room: int, zoom: float) -> str:
        def image(found: re.Match[str]) -> str:
            address, style = f"picture:{len(self.pictures)}", deck_style(theme.preferences())
            picture = row_picture(found[1], zoom * self._zoom, room, self._ratio, style)
            self.pictures[address] = picture
            size = picture.deviceIndependentSize().toSize()
            measures = f'width="{size.width()}" height="{size.height()}"'
            return f'<img src="{address}" alt="{escape(found[1])}" {measures}>'

        return PICTURE.sub(image, html)

    def _table(self, lines: Sequence[str]) -> str:
        """Where the columns can't stand side by side, each row's cells go one under another."""
        head, _, *body = (
            [cell.strip() for cell in line.strip()[1:-1].split("|")] for line in lines
        )
        widths = self._column_widths(list(zip(head, *body, strict=True)))
        if widths is None:
            body, widths = [[_stacked(head, row)] for row in body], [self._room]
            head = [head[0] if len(head) > 2 else " · ".join(filter(None, head))]
        rows = [self._row("td", row, widths) for row in body]
        heading = self._row("th", head, widths) if any(head) else ""
        return f'<table width="100%">{heading}{"".join(rows)}</table>'

    def _row(self, tag: str, cells: Sequence[str], widths: Sequence[int]) -> str:
        parts = []
        for cell, width in zip(cells, widths, strict=True):
            words = self._parser.renderInline(cell)
            html = self._illustrated(words, width - self._padding(), _INLINE_ZOOM)
            parts.append(f'<{tag} width="{100 * width / self._room:.2f}%">{html}</{tag}>')
        return f"<tr>{''.join(parts)}</tr>"

    def _column_widths(self, columns: Sequence[Sequence[str]]) -> list[int] | None:
        """Each has the least that it needs, and a share of the rest by what more it could use."""
        least = [max(map(self._least_width, column)) + self._padding() for column in columns]
        spare, widest = self._room - sum(least), self._room * _WIDEST_COLUMN
        if spare < 0:
            return None
        whole = [max(map(self._whole_width, column)) + self._padding() for column in columns]
        wants = [max(1, min(most, widest) - own) for most, own in zip(whole, least, strict=True)]
        return [
            own + int(spare * want / sum(wants)) for own, want in zip(least, wants, strict=True)
        ]

    def _least_width(self, cell: str) -> int:
        words = _words_of(cell)
        parts = [*_UNBROKEN.findall(words), words[:_FEWEST_CHARACTERS]]
        rows = (PieceRow(each).least_width(_INLINE_ZOOM * self._zoom) for each in _pictures(cell))
        return ceil(max([*map(self._metrics.horizontalAdvance, parts), *rows]))

    def _whole_width(self, cell: str) -> float:
        rows = (PieceRow(each).width(_INLINE_ZOOM * self._zoom) for each in _pictures(cell))
        return self._metrics.horizontalAdvance(_words_of(cell)) + sum(rows)

    def _padding(self) -> int:
        """Of a cell, with a little for its border and for rounding."""
        return 2 * theme.px(_PADDING) + 3


def _pictures(cell: str) -> list[str]:
    return PICTURE.findall(cell)


def _words_of(cell: str) -> str:
    return PICTURE.sub(" ", cell).replace("*", "").strip()


def _stacked(head: Sequence[str], cells: Sequence[str]) -> str:
    """Of three or more, each after the first says which column it was in."""
    lines = [cells[0]]
    for name, cell in zip(head[1:], cells[1:], strict=True):
        labelled = name and cell and len(head) > 2
        lines.append(tr("{option}: {value}", option=name, value=cell) if labelled else cell)
    # In Markdown, a backslash ends a line.
    return "\\\n".join(filter(None, lines))
