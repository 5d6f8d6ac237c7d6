"""Paints a scene from its notation."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap

from tablegui.core.game import Game
from tablegui.core.pieces import Card, Die
from tablegui.ui.art.cards import DeckStyle
from tablegui.ui.art.dice import paint_die
from tablegui.ui.art.figures.strokes import GRID
from tablegui.ui.art.pieces import deck_style
from tablegui.ui.art.pixmaps import painted
from tablegui.ui.art.sketch import Sketch, rounded, sketch
from tablegui.ui.art.tiles import TILE_ASPECT
from tablegui.ui.art.tumble.orientation import resting
from tablegui.ui.pages.lobby.scenes.backdrops import WHOLE, draw_backdrop
from tablegui.ui.pages.lobby.scenes.notation import HEIGHT, WIDTH, Thing, read_scene
from tablegui.ui.pages.lobby.scenes.props import PROPS
from tablegui.ui.style import theme
from tablegui.ui.widgets.pictures import (
    CARD_ASPECT,
    Pictured,
    paint_fan,
    paint_shadowed,
    read_picture,
)

# Before pieces, lays them side by side rather than in a fan.
_ROW = "row"
_ROW_PITCH = 1.06
_CORNER_RADIUS = 9
# Of the room that a fan is given.
_FAN_HEIGHT = 0.84


@lru_cache(maxsize=64)
def scene_pixmap(
    notation: str, size: QSize, ratio: float, style: DeckStyle, plain: bool
) -> QPixmap:
    """With `plain`, every scene has the same bare backdrop."""
    scene = read_scene(notation)

    def paint(painter: QPainter, rect: QRectF) -> None:
        with sketch(painter, rect, WIDTH, HEIGHT) as art:
            draw_backdrop(art, scene.backdrop, plain)
            for thing in scene.things:
                _draw(art, thing, style)
            _round_the_corners(art)

    return painted(size, ratio, paint)


def paint_game_scene(painter: QPainter, rect: QRectF, game: Game) -> None:
    """For the other pages: at once, and as large as fits."""
    size = QSize(WIDTH, HEIGHT).scaled(rect.toRect().size(), Qt.AspectRatioMode.KeepAspectRatio)
    chosen, ratio = theme.preferences(), painter.device().devicePixelRatioF()
    picture = scene_pixmap(game.scene, size, ratio, deck_style(chosen), chosen.high_contrast)
    corner = rect.center() - QPointF(size.width() / 2, size.height() / 2)
    painter.drawPixmap(corner.toPoint(), picture)


def _round_the_corners(art: Sketch) -> None:
    """A clip would leave them jagged."""
    outside = rounded(WHOLE, 0, inset=-2)
    outside.addPath(rounded(WHOLE, _CORNER_RADIUS))
    art.painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
    art.fill(outside, "black")


def _draw(art: Sketch, thing: Thing, style: DeckStyle) -> None:
    name, *words = thing.what.split()
    if name in PROPS:
        with art.at(thing.x, thing.y, thing.size / GRID):
            art.painter.scale(-1 if thing.mirrored else 1, 1)
            art.painter.rotate(thing.turn)
            PROPS[name](art, *words)
        return
    pieces = read_picture(thing.what.removeprefix(_ROW))
    if isinstance(die := pieces[0], Die):
        # A die turns by itself, so that its light and its shadow stay where they are.
        paint_die(art.painter, QPointF(thing.x, thing.y), thing.size, resting(die.face, thing.turn))
        return
    with art.at(thing.x, thing.y, turn=thing.turn):
        if name == _ROW or len(pieces) == 1:
            _draw_row(art, pieces, thing.size, style)
        else:
            paint_fan(art.painter, thing.size / _FAN_HEIGHT, pieces, style)


def _draw_row(art: Sketch, pieces: Sequence[Pictured], height: float, style: DeckStyle) -> None:
    width = height * (CARD_ASPECT if isinstance(pieces[0], Card) else TILE_ASPECT)
    place = QRectF(0, 0, width, height)
    for index, piece in enumerate(pieces):
        place.moveCenter(QPointF((index - (len(pieces) - 1) / 2) * width * _ROW_PITCH, 0))
        paint_shadowed(art.painter, place, piece, style)
