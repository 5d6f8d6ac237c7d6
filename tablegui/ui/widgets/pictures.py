"""Still pictures of pieces, for the lobby, the rules pages and the settings."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from tablegui.core.messages import Message
from tablegui.core.pieces import (
    FACES,
    HIDDEN_CARD,
    HIDDEN_DIE,
    HIDDEN_TILE,
    Card,
    Die,
    Tile,
    find_piece,
)
from tablegui.ui.art.cards import CARD_RADIUS, DeckStyle
from tablegui.ui.art.dice import paint_die
from tablegui.ui.art.palette import JADE
from tablegui.ui.art.pieces import deck_style, paint_flat
from tablegui.ui.art.pixmaps import Paint, cloth_pixmap, painted
from tablegui.ui.art.sketch import Sketch, rounded
from tablegui.ui.art.tiles import TILE_ASPECT
from tablegui.ui.art.tumble.orientation import resting
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.fresh import keep_fresh

Pictured = Card | Tile | Die

CARD_ASPECT = 5 / 7
_WORDS: dict[str, Pictured] = {"??": HIDDEN_CARD, "?-?": HIDDEN_TILE, "?": HIDDEN_DIE}
_WORDS |= {f"{prefix}{face}": Die(face) for face in FACES for prefix in ("", "d")}
_SHADOW = QColor(0, 0, 0, 34)
# By count: where dice lie, in edges from the middle.
_DICE_PLACES = (
    (0j,),
    (-0.72 + 0.1j, 0.72 - 0.1j),
    (-1.3 + 0.25j, -0.3j, 1.3 + 0.25j),
    (-1.6 + 0.45j, -0.6 - 0.5j, 0.55 + 0.5j, 1.6 - 0.42j),
    (-1.5 + 0.62j, -0.75 - 0.62j, 0.66j, 0.75 - 0.62j, 1.5 + 0.62j),
)
_DICE_EDGES = (0.58, 0.48, 0.42, 0.36, 0.34)
_DICE_TURNS = (-14, 11, -6, 17, 8)


def read_picture(notation: str) -> tuple[Pictured, ...]:
    """Cards (`QS`), tiles (`6-6`), dice (`4`) and their backs (`??`, `?-?`, `?`)."""
    pieces = []
    for word in notation.split():
        piece = _WORDS.get(word) or find_piece(word)
        if piece is None:
            raise ValueError(f"{word!r} is not a piece")
        pieces.append(piece)
    if not pieces:
        raise ValueError("the picture is empty")
    return tuple(pieces)


def paint_shadowed(painter: QPainter, rect: QRectF, piece: Pictured, style: DeckStyle) -> None:
    if not isinstance(piece, Die):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_SHADOW)
        for spread in (1, 2.5):
            radius = rect.width() * CARD_RADIUS + spread
            painter.drawRoundedRect(rect.adjusted(-spread, 0, spread, spread * 1.5), radius, radius)
    paint_flat(painter, rect, piece, style)


@lru_cache(maxsize=160)
def still_life(notation: str, width: int, height: int, ratio: float, style: DeckStyle) -> QPixmap:
    """Cards in a fan, dice as they fell, or tiles side by side."""
    pieces = read_picture(notation)

    def paint(painter: QPainter, rect: QRectF) -> None:
        painter.translate(rect.center())
        room = min(rect.height(), rect.width() / 1.6)
        if isinstance(pieces[0], Die):
            _paint_dice(painter, room, [each for each in pieces if isinstance(each, Die)])
        else:
            paint_fan(painter, room, pieces, style)

    return painted(QSize(width, height), ratio, paint)


def paint_still_life(painter: QPainter, rect: QRectF, notation: str, matted: bool = True) -> None:
    """For a sheet or a cell, rather than the cloth."""
    box, ratio = rect.toRect(), painter.device().devicePixelRatioF()
    if matted and isinstance(read_picture(notation)[0], Tile):
        # Black tiles would be lost on dark lacquer.
        Sketch(painter).fill(rounded(rect, rect.height() / 8), JADE)
    picture = still_life(
        notation, box.width(), box.height(), ratio, deck_style(theme.preferences())
    )
    painter.drawPixmap(box.topLeft(), picture)


def columns(box: QRectF, count: int) -> list[QRectF]:
    edges = [box.left() + box.width() * index / count for index in range(count + 1)]
    return [QRectF(left, box.top(), right - left, box.height()) for left, right in pairwise(edges)]


def paint_fan(painter: QPainter, room: float, pieces: Sequence[Pictured], style: DeckStyle) -> None:
    cards = isinstance(pieces[0], Card)
    height = room * (0.84 if cards or len(pieces) < 4 else 0.66)
    width = height * (CARD_ASPECT if cards else TILE_ASPECT)
    step = min(width * 0.56, room * 0.68 / max(1, len(pieces) - 1)) if cards else width * 1.06
    turn = min(11, 24 / max(1, len(pieces) - 1)) if cards else 0
    for index, piece in enumerate(pieces):
        away = index - (len(pieces) - 1) / 2
        painter.save()
        painter.translate(away * step, abs(away * turn) ** 2 * room / 2400 - room * 0.03)
        painter.rotate(away * turn)
        paint_shadowed(painter, QRectF(-width / 2, -height / 2, width, height), piece, style)
        painter.restore()


def _paint_dice(painter: QPainter, room: float, dice: Sequence[Die]) -> None:
    dice = dice[: len(_DICE_PLACES)]
    edge = room * _DICE_EDGES[len(dice) - 1]
    for die, place, turn in zip(dice, _DICE_PLACES[len(dice) - 1], _DICE_TURNS, strict=False):
        paint_die(painter, QPointF(place.real, place.imag) * edge, edge, resting(die.face, turn))


class Picture(QWidget):
    """A painting whose size follows the text size."""

    def __init__(self, width: int, height: int, paint: Paint) -> None:
        super().__init__()
        self._paint = paint
        keep_fresh(self, lambda: self.setFixedSize(theme.px(width), theme.px(height)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint(painter, QRectF(self.rect()))


class Plaque(QWidget):
    """Painted figures. Tab stops on it, so that the page scrolls there and it is read aloud."""

    def __init__(self, height: int, paint: Paint, describe: Callable[[], Message]) -> None:
        super().__init__()
        self._height, self._paint, self._describe = height, paint, describe
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        keep_fresh(self, self.refresh)

    def refresh(self) -> None:
        self.setMinimumHeight(theme.px(self._height))
        self.setAccessibleName(translate(self._describe()))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, across, down = theme.colours(), theme.px(12), theme.px(6)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            mat = rounded(QRectF(self.rect()), theme.px(10), inset=1)
            edge = "white" if self.hasFocus() else colours.line
            Sketch(painter).edged(mat, colours.sunken, edge, 1 + self.hasFocus())
            self._paint(painter, QRectF(self.rect()).adjusted(across, down, -across, -down))


class FeltPage(QWidget):
    """A page laid on the player's cloth."""

    def __init__(self) -> None:
        super().__init__()
        self._felt = QPixmap()
        self._felt_key: object = None

    def paintEvent(self, event: QPaintEvent) -> None:
        cloth, plain = theme.preferences().cloth, theme.preferences().high_contrast
        key = (self.size(), self.devicePixelRatioF(), cloth, plain)
        if key != self._felt_key:
            self._felt_key = key
            self._felt = cloth_pixmap(self.size(), self.devicePixelRatioF(), theme.preferences())
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._felt)
