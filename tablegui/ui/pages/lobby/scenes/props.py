"""Everything but the pieces that a scene can name, on the figures' grid."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF

from tablegui.company.expressions import Expression
from tablegui.core.pieces import CLUBS, DIAMONDS, HEARTS, SPADES, Suit
from tablegui.ui.art import boards, festive
from tablegui.ui.art.arm import paint_arm
from tablegui.ui.art.bowl import BOWL_COATS
from tablegui.ui.art.chips import paint_chip
from tablegui.ui.art.cup import CUP_ASPECT, paint_cup, paint_mat
from tablegui.ui.art.discs import paint_disc
from tablegui.ui.art.figures import beasts, effects, tools, treasures
from tablegui.ui.art.figures.strokes import CREAM, DEEP_RED, GRID, LINE
from tablegui.ui.art.marks import suit_colour, suit_path
from tablegui.ui.art.pixmaps import Paint
from tablegui.ui.art.ribbons import paint_medal
from tablegui.ui.art.sketch import Sketch, lettering
from tablegui.ui.pages.lobby.scenes import drawings


def _box(aspect: float = 1) -> QRectF:
    """As high as the grid."""
    return QRectF(-GRID * aspect / 2, -GRID / 2, GRID * aspect, GRID)


def _boxed(paint: Paint, aspect: float = 1) -> Callable[[Sketch], None]:
    return lambda art: paint(art.painter, _box(aspect))


def _draw_bowl(art: Sketch) -> None:
    for coat in BOWL_COATS:
        coat(art.painter, _box())


def _draw_suit(suit: Suit, art: Sketch) -> None:
    with art.at(-GRID / 2, -GRID / 2, GRID):
        art.line(suit_path(suit), CREAM, 0.12)
        art.fill(suit_path(suit), suit_colour(suit))


def _draw_words(art: Sketch, words: str) -> None:
    shape = lettering(words)
    bounds = shape.boundingRect()
    shape.translate(-bounds.center())
    with art.at(scale=GRID / max(bounds.height(), bounds.width() / len(words))):
        art.line(shape, LINE, 10)
        art.fill(shape, CREAM)


def _draw_disc(art: Sketch, words: str) -> None:
    paint_disc(art.painter, _box())
    art.fit(lettering(words), QRectF(-34, -26, 68, 52), DEEP_RED)


def _draw_chip(art: Sketch, value: str) -> None:
    paint_chip(art.painter, _box(), int(value))


def _draw_face(art: Sketch, portrait: str, expression: str) -> None:
    paint_medal(art.painter, _box(), portrait, Expression(expression))


def _draw_arm(art: Sketch, portrait: str) -> None:
    paint_arm(art.painter, portrait)


# Each is called with the sketch, and the words that follow its name.
PROPS: dict[str, Callable[..., None]] = {
    "arm": _draw_arm,
    "arrow": tools.draw_arrow,
    "balloon": partial(tools.draw_balloon, face=False),
    "blossom": effects.draw_petal,
    "bomb": tools.draw_bomb,
    "bowl": _draw_bowl,
    "bridge": drawings.draw_bridge,
    "burst": effects.draw_burst,
    "chip": _draw_chip,
    "cloud": effects.draw_puff,
    "club": partial(_draw_suit, CLUBS),
    "coin": treasures.draw_coin,
    "crown": _boxed(festive.paint_crown, 10 / 7),
    "cup": _boxed(paint_cup, CUP_ASPECT),
    "cylinder": drawings.draw_cylinder,
    "diamond": partial(_draw_suit, DIAMONDS),
    "disc": _draw_disc,
    "dish": _boxed(paint_mat, 2.35),
    "dragon": beasts.draw_dragon,
    "face": _draw_face,
    "feather": drawings.draw_feather,
    "firecracker": effects.draw_firecracker,
    "fish": beasts.draw_fish,
    "flag": tools.draw_flag,
    "gift": treasures.draw_gift,
    "goat": beasts.draw_goat,
    "halves": drawings.draw_halves,
    "hand": tools.draw_hand,
    "heart": partial(_draw_suit, HEARTS),
    "ingot": treasures.draw_ingot,
    "island": drawings.draw_island,
    "lantern": _boxed(festive.paint_lantern, 1 / 2),
    "layout": drawings.draw_layout,
    "leopard": beasts.draw_leopard,
    "mahjong": drawings.draw_mahjong,
    "moon": treasures.draw_moon,
    "ox": beasts.draw_ox,
    "paper": _boxed(boards.paint_red_paper, 1.1),
    "pig": beasts.draw_pig,
    "pulse": drawings.draw_pulse,
    "purse": treasures.draw_purse,
    "queen": treasures.draw_queen,
    "raincloud": drawings.draw_raincloud,
    "rays": effects.draw_rays,
    "rocket": tools.draw_rocket,
    "rod": drawings.draw_rod,
    "sausage": drawings.draw_sausage,
    "shout": drawings.draw_shout,
    "slate": _boxed(boards.paint_slate, 1.35),
    "spade": partial(_draw_suit, SPADES),
    "spark": effects.draw_spark,
    "target": tools.draw_target,
    "tea": tools.draw_tea,
    "teacup": _boxed(festive.paint_teacup),
    "teapot": _boxed(festive.paint_teapot),
    "treasure": treasures.draw_treasure_bowl,
    "turtle": beasts.draw_turtle,
    "words": _draw_words,
}
