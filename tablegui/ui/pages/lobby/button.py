"""What the lobby's buttons have in common, and the small round one in a corner of another."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from tablegui.core.messages import Message
from tablegui.ui.art.palette import faded
from tablegui.ui.art.pixmaps import paint_kept
from tablegui.ui.art.sketch import Sketch, downward, rounded
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.glyphs import paint_glyph


class LobbyButton(QAbstractButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        # Has first pick of the keys. An event filter on every button would slow each restyling.
        self.take_key: Callable[[LobbyButton, QKeyEvent], bool] = lambda button, event: False
        self.corners: list[Corner] = []
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    @property
    def lit(self) -> bool:
        return self.underMouse() or self.hasFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.take_key(self, event):
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint(painter, QRectF(self.rect()))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError

    def paint_mat(self, painter: QPainter, radius: float) -> None:
        """A darker patch of the cloth."""
        mat = _Mat(theme.colours(), theme.preferences().high_contrast, self.lit, radius)
        paint_kept(painter, QRectF(self.rect()), mat, mat.paint)
        self.paint_rim(painter, radius)

    def paint_rim(self, painter: QPainter, radius: float) -> None:
        """White for the keyboard, and gold for the pointer."""
        if self.lit:
            ink, width = ("white", 3) if self.hasFocus() else (theme.colours().gold, 2)
            Sketch(painter).line(rounded(QRectF(self.rect()), radius, inset=1.5), ink, width)


class Corner(LobbyButton):
    def __init__(self, parent: LobbyButton, glyph: str) -> None:
        super().__init__(parent)
        self.owner = parent
        self._glyph = glyph
        parent.corners.append(self)

    def name(self, name: Message) -> None:
        self.setAccessibleName(translate(name))
        self.setToolTip(self.accessibleName())

    def paint(self, painter: QPainter, box: QRectF) -> None:
        colours, checked = theme.colours(), self.isChecked()
        strong = self.lit or checked or theme.preferences().high_contrast
        ground = faded(QColor(colours.panel), 0.9 if strong else 0.35)
        Sketch(painter).fill(rounded(box, box.width() / 2, inset=2), ground)
        self.paint_rim(painter, box.width() / 2)
        ink = colours.gold if self.lit or checked else colours.text
        painter.setOpacity(1 if strong else 0.8)
        inset = box.width() * 0.2
        paint = partial(paint_glyph, name=self._glyph, ink=ink, filled=checked)
        box.adjust(inset, inset, -inset, -inset)
        paint_kept(painter, box, (self._glyph, ink, checked), paint)


class _Mat(NamedTuple):
    colours: theme.Colours
    high_contrast: bool
    lit: bool
    radius: float

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        colours, black = self.colours, QColor("black")
        art, mat = Sketch(painter), rounded(rect, self.radius, inset=1.5)
        if self.high_contrast:
            art.edged(mat, colours.panel, colours.line, 1.5)
        else:
            top = faded(black, 0.1 if self.lit else 0.3)
            shade = downward(0, rect.height(), top, faded(black, 0.58))
            art.edged(mat, shade, faded(QColor(colours.gold), 0.3), 1)
