"""A portrait to press, with a line or two of words under it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from tablegui.company.expressions import Expression
from tablegui.core.messages import Message
from tablegui.ui.art.pixmaps import paint_kept
from tablegui.ui.art.portraits import paint_portrait, paint_stranger
from tablegui.ui.art.sketch import Sketch, oval
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.gallery import write_line

_RING = 3
_LINE = 19


class FaceButton(QAbstractButton):
    """The face lights up when it is chosen or pointed at."""

    def __init__(self, side: int, lines: int = 0) -> None:
        super().__init__()
        self.portrait: str | None = None
        self._name: Message | None = None
        self._captions: Sequence[Message] = ()
        self._side, self._lines = side, lines
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        keep_fresh(self, self._refresh)

    def show_face(
        self, portrait: str | None, name: Message, captions: Sequence[Message] = ()
    ) -> None:
        """With no portrait it shows a stranger. `name` is for a screen reader."""
        self.portrait, self._name, self._captions = portrait, name, captions
        self._refresh()

    def _refresh(self) -> None:
        self.setFixedSize(theme.px(self._side), theme.px(self._side + self._lines * _LINE))
        self.setAccessibleName(translate(self._name) if self._name else "")
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not self.isCheckable():
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, side, ring = theme.colours(), self.width(), theme.px(_RING)
        lit = self.isChecked() or self.underMouse()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if lit or self.hasFocus():
                edge = colours.gold if self.isChecked() else colours.muted
                circle = oval(side / 2, side / 2, (side - ring) / 2)
                Sketch(painter).line(circle, "white" if self.hasFocus() else edge, ring)
            gap = ring * 5 / 3
            face = QRectF(gap, gap, side - 2 * gap, side - 2 * gap)
            expression = Expression.PLEASED if lit else Expression.CALM
            paint = partial(paint_face, portrait=self.portrait, expression=expression)
            paint_kept(painter, face, ("face", self.portrait, expression), paint)
            self._write_captions(painter)

    def _write_captions(self, painter: QPainter) -> None:
        colours, height = theme.colours(), theme.px(_LINE)
        for number, caption in enumerate(self._captions):
            box = QRectF(0, self.width() + number * height, self.width(), height)
            if number:
                write_line(painter, box, translate(caption), 13, colours.muted)
            else:
                colour = colours.gold if self.isChecked() else colours.text
                write_line(painter, box, translate(caption), 15, colour, bold=True)


def paint_face(
    painter: QPainter, rect: QRectF, portrait: str | None, expression: Expression
) -> None:
    if portrait:
        paint_portrait(painter, rect, portrait, expression)
    else:
        paint_stranger(painter, rect)
