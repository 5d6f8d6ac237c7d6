"""A wide button above the games, which leads to another page."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tablegui.core.messages import Message
from tablegui.ui.art.palette import font
from tablegui.ui.art.sketch import Sketch, downward, rounded
from tablegui.ui.art.writing import square, write
from tablegui.ui.pages.lobby.button import LobbyButton
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.glyphs import paint_glyph

_TEXT, _GLYPH, _GAP = 17, 24, 8


class Banner(LobbyButton):
    def __init__(self, parent: QWidget, glyph: str) -> None:
        super().__init__(parent)
        self._glyph = glyph
        self._waiting = False

    def describe(self, name: Message, waiting: bool = False) -> None:
        """It is gilded while something there is `waiting` to be continued."""
        self._waiting = waiting
        self.setText(translate(name))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, box = theme.colours(), QRectF(self.rect())
        lit = self.underMouse() or self.hasFocus()
        shades = (colours.hover if lit else colours.bar_top, colours.bar_bottom)
        ink, glyph_ink = colours.text, colours.gold
        if self._waiting:
            shades, ink = (colours.bright_gold, colours.gold), colours.on_gold
            glyph_ink = ink
        edge = "white" if self.hasFocus() else colours.gold if lit else colours.line
        glyph, gap = theme.px(_GLYPH), theme.px(_GAP)
        wanted = QFontMetricsF(font(theme.px(_TEXT), True)).horizontalAdvance(self.text())
        width = min(wanted, box.width() - glyph - 3 * gap)
        left = (box.width() - width - gap - glyph) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            wood = downward(0, box.height(), *map(QColor, shades))
            mat = rounded(box, theme.px(12), inset=1.5)
            Sketch(painter).edged(mat, wood, edge, 3 if self.hasFocus() else 1.5)
            mark = square(left + glyph / 2, box.center().y(), glyph)
            paint_glyph(painter, mark, self._glyph, glyph_ink)
            words = QRectF(left + glyph + gap, 0, width, box.height())
            write(painter, words, self.text(), theme.px(_TEXT), QColor(ink), bold=True)
