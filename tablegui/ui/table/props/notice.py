"""A sheet of red paper with a few lines on it: what each throw does."""

from functools import cached_property

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF, QPainter

from tablegui.core.messages import Message, verbatim
from tablegui.games.mechanics.signboard import Notice, Sign
from tablegui.ui.art.boards import PAPER_INK, paint_red_paper
from tablegui.ui.art.dice_row import paint_dice_row
from tablegui.ui.art.palette import GOLD, INK, IVORY, font
from tablegui.ui.art.sketch import Sketch, downward, rounded
from tablegui.ui.art.writing import band, write
from tablegui.ui.style.text import translate
from tablegui.ui.table.props.art import PropArt

# In degrees: it was put down by hand.
_ASKEW = -1.8
_MARGIN = 15
_HEADING = 38
_LARGEST_WORDS, _LARGEST_DIE = 27, 38
_SMALLEST_ALIKE = 18
# Enlarged, a short line may outgrow the longest by this much.
_UNLIKE = 1.2
_TITLE_GROWTH = 1.12
# Of a line's width: what each die takes, and the least and most that all of them take.
_DIE_SHARE, _NARROWEST_PICTURE, _WIDEST_PICTURE = 0.15, 0.33, 0.6


class NoticeArt(PropArt[Notice]):
    def paint(self, painter: QPainter, progress: float) -> None:
        art, centre = Sketch(painter), self.rect.center()
        sheet = self.rect.translated(-centre).adjusted(6, 6, -6, -6)
        inside = sheet.adjusted(_MARGIN, _MARGIN - 2, -_MARGIN, -_MARGIN - 2)
        with art.at(centre.x(), centre.y(), turn=_ASKEW):
            paint_red_paper(painter, sheet)
            top = QRectF(inside.left(), inside.top(), inside.width(), _HEADING)
            heading = translate(self.prop.heading, self.names)
            self.pen.write(painter, top, heading, _LARGEST_WORDS - 2, PAPER_INK, bold=True, most=33)
            lines = inside.adjusted(0, _HEADING, 0, 0)
            count = len(self.prop.signs)
            for index, sign in enumerate(self.prop.signs):
                line = band(lines, index / count, (index + 1) / count, margin=0)
                self._paint_line(art, sign, line.adjusted(3, 1, -3, -1))

    @property
    def _picture_share(self) -> float:
        most_dice = max(len(sign.faces) for sign in self.prop.signs)
        return min(max(_DIE_SHARE * most_dice, _NARROWEST_PICTURE), _WIDEST_PICTURE)

    @cached_property
    def _longest_detail(self) -> float:
        """Its width, in heights of the lettering."""
        metrics = QFontMetricsF(font(_LARGEST_WORDS, bold=True))
        details = (translate(sign.detail, self.names) for sign in self.prop.signs if sign.detail)
        return max(map(metrics.horizontalAdvance, details)) / _LARGEST_WORDS

    def _paint_line(self, art: Sketch, sign: Sign, line: QRectF) -> None:
        if sign.lit:
            art.fill(rounded(line, 5), downward(line.top(), line.bottom(), "#fbe7a8", GOLD))
        share = self._picture_share
        picture = line.adjusted(2, 2, -line.width() * (1 - share), -2)
        pixels = min(line.height() * 0.66, _LARGEST_WORDS)
        tallest = line.height() * 0.8
        words = line.adjusted(line.width() * share + 4, 0, -2, 0)
        # All lines are lettered alike, unless one is far longer than the rest.
        fitting = int(words.width() / self._longest_detail)
        alike = min(pixels, max(fitting, _SMALLEST_ALIKE))
        if sign.title:
            title = translate(sign.title, self.names)
            size = pixels * 1.25 if title.isdigit() else alike
            # Enlarged, it still keeps its distance from the detail.
            size = self.pen.size(title, size, picture.width() * 0.8, size * _TITLE_GROWTH)
            write(art.painter, picture, title, size, INK if sign.lit else PAPER_INK, bold=True)
        paint_dice_row(art.painter, picture, sign.faces, _LARGEST_DIE)
        if sign.detail:
            detail = translate(sign.detail, self.names)
            ink, most = INK if sign.lit else IVORY, min(tallest, max(fitting, alike * _UNLIKE))
            self.pen.write(art.painter, words, detail, alike, ink, bold=True, most=most)

    def summary(self) -> Message:
        return verbatim((self.prop.heading, *(sign.in_words for sign in self.prop.signs)))
