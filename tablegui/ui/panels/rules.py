"""A game's rules page, with pictures of real pieces and the house rules in force."""

import re
from collections.abc import Sequence
from html import escape
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import (
    QPainter,
    QPixmap,
    QResizeEvent,
    QShowEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
)
from PySide6.QtWidgets import QWidget

from tablegui.core.files import bundled
from tablegui.core.game import Game
from tablegui.core.match import Match
from tablegui.core.messages import msg
from tablegui.core.pieces import Card, Die, Tile
from tablegui.ui.art.pieces import deck_style
from tablegui.ui.art.pixmaps import painted
from tablegui.ui.art.tiles import TILE_ASPECT
from tablegui.ui.panels.typesetting import typeset
from tablegui.ui.style import theme
from tablegui.ui.style.text import language, tr, translate
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.pictures import CARD_ASPECT, Pictured, paint_shadowed, read_picture
from tablegui.ui.widgets.reader import Reader

if TYPE_CHECKING:
    from tablegui.ui.shell.window import MainWindow

PICTURE = re.compile(r"\[\[([^\]\n]*)\]\]")

_SIZES = {Card: (CARD_ASPECT * 62, 62), Tile: (TILE_ASPECT * 62, 62), Die: (32, 32)}
_SHADOW_ROOM = 4
# Of a piece's width: the least that shows of an overlapped card, and the usual step.
_TIGHTEST_CARD, _STEP = 0.34, 1.08
# A picture in a sentence or a table is smaller than one on a line of its own.
_INLINE_ZOOM, _INLINE_SHARE = 0.72, 0.45
_MARKDOWN = QTextDocument.MarkdownFeature.MarkdownDialectGitHub | (
    QTextDocument.MarkdownFeature.MarkdownNoHTML
)


def rules_text(game: Game, code: str) -> str:
    return bundled("resources", "rules", code, f"{game.id}.md").read_text(encoding="utf-8")


def make_panel(window: "MainWindow") -> QWidget:
    page = RulesPage()
    window.turned.connect(lambda: page.follow(window))
    page.follow(window)
    return page


class RulesPage(Reader):
    def __init__(self) -> None:
        super().__init__()
        self._game: Game | None = None
        self._match: Match | None = None
        self._written: object = None
        keep_fresh(self, self._write)

    def follow(self, window: "MainWindow") -> None:
        self.show_rules(window.game, window.session.match if window.session else None)

    def show_rules(self, game: Game | None, match: Match | None = None) -> None:
        if game is not self._game:
            self.verticalScrollBar().setValue(0)
        self._game, self._match = game, match
        self._write()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._write()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._write()

    def _write(self) -> None:
        # In steps, so that dragging the window's edge doesn't repaint the pictures at each pixel.
        room = (self.width() - 60) // 40 * 40
        look = (deck_style(theme.preferences()), theme.colours(), theme.px(100))
        wanted = (self._game, self._match, language(), room, *look)
        if self._game is None or not self.isVisible() or wanted == self._written:
            return
        self._written = wanted
        place = self.verticalScrollBar().value()
        text = rules_text(self._game, language())
        pictures: dict[str, QPixmap] = {}
        lines = [self._illustrate(line, room, pictures) for line in text.splitlines()]
        self.document().setMarkdown("\n".join(lines), _MARKDOWN)
        for name, picture in pictures.items():
            self.add_picture(name, picture)
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        typeset(self.document())
        if self._match:
            cursor.movePosition(QTextCursor.MoveOperation.End)
            apart = QTextBlockFormat()
            apart.setTopMargin(theme.px(16))
            cursor.insertBlock(apart, QTextCharFormat())
            cursor.insertHtml(_house_rules(self._match))
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)
        self.verticalScrollBar().setValue(place)

    def _illustrate(self, line: str, room: int, pictures: dict[str, QPixmap]) -> str:
        alone = not PICTURE.sub("", line).strip()
        zoom = 1.0 if alone else _INLINE_ZOOM
        if line.startswith("|"):
            room = round(room * _INLINE_SHARE / max(1, len(PICTURE.findall(line)) * 0.75))

        def link(found: re.Match[str]) -> str:
            name = f"picture:{len(pictures)}"
            pictures[name] = _row(read_picture(found[1]), zoom, room, self.devicePixelRatioF())
            return f"![{found[1]}]({name})"

        return PICTURE.sub(link, line)


def _row(pieces: Sequence[Pictured], zoom: float, room: int, ratio: float) -> QPixmap:
    """Cards overlap to fit the room, and anything that still doesn't fit shrinks."""
    sizes = [_SIZES[type(piece)] for piece in pieces]
    zoom *= theme.px(100) / 100
    but_last, last = sum(width for width, _ in sizes[:-1]), sizes[-1][0]
    step = _STEP
    if but_last and all(isinstance(piece, Card) for piece in pieces):
        step = max(_TIGHTEST_CARD, min(_STEP, (room / zoom - last) / but_last))
    zoom = min(zoom, room / (but_last * step + last))
    tallest = max(height for _, height in sizes) * zoom

    def paint(painter: QPainter, rect: QRectF) -> None:
        left = _SHADOW_ROOM / 2
        for piece, (width, height) in zip(pieces, sizes, strict=True):
            box = QRectF(left, (rect.height() - height * zoom) / 2, width * zoom, height * zoom)
            paint_shadowed(painter, box, piece, deck_style(theme.preferences()))
            left += box.width() * step

    width = (but_last * step + last) * zoom
    return painted(QSize(round(width + _SHADOW_ROOM), round(tallest + _SHADOW_ROOM)), ratio, paint)


def _house_rules(match: Match) -> str:
    colours = theme.colours()
    title = escape(tr("House rules at this table"))
    parts = [f'<p style="color: {colours.gold}; font-size: {theme.px(18)}px"><b>{title}</b></p>']
    for option in match.definition.options:
        if option.applies(match.players):
            value = option.value_label(match.rules[option.name])
            setting = translate(msg("{option}: {value}", option=option.label, value=value))
            note = f"<br>{escape(translate(option.help))}" if option.help else ""
            parts.append(
                f'<p style="margin: {theme.px(6)}px 0"><b>{escape(setting)}</b><span style="color: '
                f'{colours.muted}; font-size: {theme.px(13)}px">{note}</span></p>'
            )
    return "".join(parts)
