"""A game's rules page, with pictures of real pieces and the house rules in force."""

from collections.abc import Sequence
from functools import partial
from html import escape

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import (
    QPainter,
    QPixmap,
    QResizeEvent,
    QShowEvent,
)

from tablegui.core.game import Game
from tablegui.core.match import Match
from tablegui.core.messages import msg
from tablegui.core.pieces import Card, Die, Tile
from tablegui.core.rulebook import rules_text
from tablegui.ui.art.pieces import deck_style
from tablegui.ui.art.pixmaps import painted
from tablegui.ui.art.tiles import TILE_ASPECT
from tablegui.ui.panels.typesetting import PICTURE, style_sheet, to_html
from tablegui.ui.session.sessions import Sessions
from tablegui.ui.style import theme
from tablegui.ui.style.text import language, tr, translate
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.pictures import CARD_ASPECT, Pictured, paint_shadowed, read_picture
from tablegui.ui.widgets.reader import Reader

_SIZES = {Card: (CARD_ASPECT * 62, 62), Tile: (TILE_ASPECT * 62, 62), Die: (32, 32)}
_SHADOW_ROOM = 4
# Of a piece's width: the least that shows of an overlapped card, and the usual step.
_TIGHTEST_CARD, _STEP = 0.34, 1.08
# A picture in a sentence or a table is smaller than one on a line of its own.
_INLINE_ZOOM, _INLINE_SHARE = 0.72, 0.45


class RulesPage(Reader):
    def __init__(self, sessions: Sessions) -> None:
        super().__init__()
        self._sessions = sessions
        self._game: Game | None = None
        self._match: Match | None = None
        self._written: object = None
        sessions.navigator.turned.connect(self._follow)
        keep_fresh(self, self._follow)

    def _follow(self) -> None:
        game, session = self._sessions.navigator.game, self._sessions.current
        match = session.match if session else None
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
        look = (theme.preferences(), theme.colours(), theme.px(100))
        wanted = (self._game, self._match, language(), room, *look)
        if self._game is None or not self.isVisible() or wanted == self._written:
            return
        self._written = wanted
        place = self.verticalScrollBar().value()
        pictures: dict[str, QPixmap] = {}
        match, anticlockwise = self._match, theme.preferences().anticlockwise
        players, rules = (match.players, match.rules) if match else (None, None)
        text = rules_text(self._game, language(), players, rules, anticlockwise)
        html = to_html(text, partial(self._illustrate, pictures, room))
        self.document().setDefaultStyleSheet(style_sheet())
        self.document().setIndentWidth(theme.px(22))
        for name, picture in pictures.items():
            self.add_picture(name, picture)
        self.setHtml(html + (_house_rules(self._match) if self._match else ""))
        self.verticalScrollBar().setValue(place)

    def _illustrate(self, pictures: dict[str, QPixmap], room: int, notation: str, line: str) -> str:
        zoom = _INLINE_ZOOM if PICTURE.sub("", line).strip() else 1.0
        if line.startswith("|"):
            room = round(room * _INLINE_SHARE / max(1, len(PICTURE.findall(line)) * 0.75))
        name = f"picture:{len(pictures)}"
        pictures[name] = _row(read_picture(notation), zoom, room, self.devicePixelRatioF())
        return name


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
    title = tr("House rules at this table")
    parts = [f"<h2>{escape(title)}</h2>"]
    for option in match.definition.options:
        if option.applies(match.players, match.rules):
            value = option.value_label(match.rules[option.name])
            setting = translate(msg("{option}: {value}", option=option.label, value=value))
            note = f"<br>{escape(translate(option.help))}" if option.help else ""
            parts.append(f'<p><b>{escape(setting)}</b><span class="note">{note}</span></p>')
    return "".join(parts)
