"""An offer as a red invitation, or as a small slip beside that."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from tablegui.core.messages import msg
from tablegui.ui.art.figures.strokes import blossom
from tablegui.ui.art.palette import faded
from tablegui.ui.art.sketch import Sketch, blend, downward, rounded
from tablegui.ui.pages.lobby.button import Corner, LobbyButton
from tablegui.ui.pages.lobby.offers import Offer
from tablegui.ui.pages.lobby.picture import LatePicture
from tablegui.ui.pages.lobby.tile import RADIUS, zoomed
from tablegui.ui.pages.lobby.words import CENTRED, write_in
from tablegui.ui.style import theme
from tablegui.ui.style.paint_queue import PaintQueue
from tablegui.ui.style.text import translate

# In pixels at the smallest.
HEIGHT, SLIP_WIDTH = 78, 116
_SLIP_TITLE = QRectF(20, 52, 91, 23)
_PLAY_SIGN = "M9 59 L16 63.5 9 68 Z"
_BUTTON_HEIGHT, _PAD, _CORNER = 42, 14, 26
_BUTTON_WIDTHS = (96, 168)
_BLOSSOMS_FROM, _CLEAR_OF_WORDS = 215, 640
_RED_PAPER = ("#b8291f", "#8c1815")


class OfferCard(LobbyButton):
    picture_place: QRectF

    def __init__(self, parent: QWidget, paint_queue: PaintQueue, offer: Offer) -> None:
        super().__init__(parent)
        self.offer = offer
        self._picture = LatePicture(self, paint_queue)
        self.put_away = Corner(self, "close")

    def show_offer(self, offer: Offer) -> None:
        self.offer = offer
        self.setAccessibleName(translate(offer.name))
        self.setAccessibleDescription(translate(offer.line))
        self.put_away.setVisible(offer.unfinished is not None)
        self.put_away.name(msg("Put away in History: {game}", game=offer.title))
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        picture, side = zoomed(self.picture_place, self._zoom), round(_CORNER * self._zoom)
        self.put_away.setGeometry(round(picture.right()) - side, round(picture.top()), side, side)

    @property
    def _zoom(self) -> float:
        return self.height() / HEIGHT


class Slip(OfferCard):
    picture_place = QRectF(5, 5, 106, 47)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, zoom = theme.colours(), self._zoom
        self.paint_mat(painter, RADIUS * zoom)
        self._picture.paint(painter, zoomed(self.picture_place, zoom), self.offer.scene)
        ink = colours.bright_gold if self.lit else colours.text
        words = zoomed(_SLIP_TITLE, zoom)
        write_in(painter, words, self.offer.title, 14 * zoom, ink, bold=True)
        with (art := Sketch(painter)).at(scale=zoom):
            art.fill(_PLAY_SIGN, colours.gold)


class Invitation(OfferCard):
    """It has the lobby's only gold button."""

    picture_place = QRectF(6, 6, 150, 66)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        offer, colours, zoom = self.offer, theme.colours(), self._zoom
        self._paint_paper(painter, box)
        picture = zoomed(self.picture_place, zoom)
        self._picture.paint(painter, picture, offer.scene)
        button = self._paint_button(painter, box)
        pad = _PAD * zoom
        left, width = picture.right() + pad, button.left() - picture.right() - 2 * pad
        title, line = (
            QRectF(left, 9 * zoom, width, 29 * zoom),
            QRectF(left, 37 * zoom, width, 34 * zoom),
        )
        write_in(painter, title, offer.title, 23 * zoom, colours.bright_gold, bold=True)
        write_in(painter, line, offer.line, 15 * zoom, colours.text)

    def _paint_paper(self, painter: QPainter, box: QRectF) -> None:
        colours, art, radius = theme.colours(), Sketch(painter), RADIUS * self._zoom
        paper = rounded(box, radius, inset=1.5)
        if theme.preferences().high_contrast:
            art.edged(paper, colours.panel, colours.gold, 2)
        else:
            shades = (QColor(each).lighter(112 if self.lit else 100) for each in _RED_PAPER)
            red = blend(box.topLeft(), box.bottomRight(), *shades)
            art.edged(paper, red, faded(QColor(colours.gold), 0.8), 1.5)
            self._paint_blossoms(art, box)
        self.paint_rim(painter, radius)

    def _paint_blossoms(self, art: Sketch, box: QRectF) -> None:
        """They drift from the button towards the words, where the paper is long enough."""
        zoom = self._zoom
        length = box.width() / zoom
        with art.at(box.right(), 0, zoom):
            for index, x in enumerate(range(_BLOSSOMS_FROM, int(length) - _CLEAR_OF_WORDS, 46)):
                y, radius = (52, 15) if index % 2 else (27, 19)
                ink = faded(QColor(theme.colours().gold), 0.26 * 0.8**index)
                blossom(art, -x, y, radius, ink, ink)

    def _paint_button(self, painter: QPainter, box: QRectF) -> QRectF:
        colours, zoom = theme.colours(), self._zoom
        least, most = (each * zoom for each in _BUTTON_WIDTHS)
        button = QRectF(0, 0, max(least, min(box.width() / 6, most)), _BUTTON_HEIGHT * zoom)
        button.moveCenter(box.center())
        button.moveRight(box.right() - _PAD * zoom)
        art, radius = Sketch(painter), button.height() / 2
        art.fill(rounded(button.translated(0, 2 * zoom), radius), faded(QColor("black"), 0.3))
        foot = colours.bright_gold if self.lit else colours.gold
        gilt = downward(button.top(), button.bottom(), colours.bright_gold, foot)
        art.fill(rounded(button, radius), gilt)
        words = button.adjusted(8 * zoom, 6 * zoom, -8 * zoom, -6 * zoom)
        write_in(painter, words, self.offer.verb, 19 * zoom, colours.on_gold, CENTRED, bold=True)
        return button
