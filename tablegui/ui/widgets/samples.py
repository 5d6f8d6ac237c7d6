"""Small pictures of a cloth and of a card back."""

from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablegui.core.pieces import HIDDEN_CARD
from tablegui.ui.art.cloth import FREE_CLOTHS, paint_table
from tablegui.ui.art.island.printing import paint_motif
from tablegui.ui.art.pieces import deck_style
from tablegui.ui.art.sketch import rounded
from tablegui.ui.art.writing import square
from tablegui.ui.style import theme
from tablegui.ui.widgets.pictures import CARD_ASPECT, paint_shadowed


def paint_cloth_sample(cloth: str, painter: QPainter, rect: QRectF) -> None:
    """Its print would be too fine to see, so one motif is shown large."""
    painter.setClipPath(rounded(rect, 6))
    paint_table(painter, rect, cloth, 0)
    if cloth not in FREE_CLOTHS:
        middle = rect.center()
        paint_motif(painter, square(middle.x(), middle.y(), rect.height() * 0.74), cloth)


def paint_back_sample(back: str, painter: QPainter, rect: QRectF) -> None:
    card = QRectF(0, 0, rect.height() * CARD_ASPECT, rect.height())
    card.moveCenter(rect.center())
    paint_shadowed(painter, card, HIDDEN_CARD, replace(deck_style(theme.preferences()), back=back))
