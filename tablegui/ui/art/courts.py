"""Court figures."""

from PySide6.QtGui import QColor

from tablegui.core.pieces import Card
from tablegui.ui.art.marks import draw_sign
from tablegui.ui.art.sketch import Sketch


def draw_court(art: Sketch, card: Card, colour: QColor) -> None:
    draw_sign(art, card.suit, 0, 0, 44, colour)


def draw_bust(art: Sketch, card: Card, colour: QColor) -> None:
    draw_sign(art, card.suit, 11, 29, 58, colour)


def draw_joker(art: Sketch, big: bool) -> None:
    art.fill("M0 -20 L20 0 0 20 -20 0 Z", "#cb2a21" if big else "#1d1b20")
