"""Chooses the art for a piece of any kind, in the player's style."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablegui.core.pieces import Card, Chip, Die, Piece, Tile
from tablegui.storage.preferences import Preferences
from tablegui.ui.art.cards import DeckStyle, paint_card
from tablegui.ui.art.chips import paint_chip
from tablegui.ui.art.dice import paint_die_face
from tablegui.ui.art.tiles import paint_tile


def deck_style(preferences: Preferences) -> DeckStyle:
    return DeckStyle(preferences.four_colour, preferences.large_index, preferences.card_back)


def paint_flat(painter: QPainter, rect: QRectF, piece: Piece, style: DeckStyle) -> None:
    match piece:
        case Card():
            paint_card(painter, rect, piece, style)
        case Tile():
            paint_tile(painter, rect, piece)
        case Die(face):
            paint_die_face(painter, rect, face)
        case Chip(value):
            paint_chip(painter, rect, value)
