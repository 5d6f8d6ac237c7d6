"""A list or grid of painted cells, which the keyboard and a screen reader can walk through."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from tablegui.core.messages import Message
from tablegui.ui.art.palette import font
from tablegui.ui.art.pixmaps import Paint
from tablegui.ui.art.sketch import Sketch, rounded
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.controls import keep_room_for_scrolling
from tablegui.ui.widgets.fresh import keep_fresh

Index = QModelIndex | QPersistentModelIndex

_GAP = 3
_SMALLEST_SHARE = 0.65
_PRESSING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


@dataclass(frozen=True)
class Cell:
    paint: Paint
    # All that the painting tells, in words.
    describe: Callable[[], Message]
    act: Callable[[], object]
    chosen: Callable[[], bool] = lambda: False


class Gallery(QListWidget):
    """Cells share the width, in as many columns of at least `narrowest` as fit."""

    def __init__(self, name: Message, narrowest: int, height: int) -> None:
        super().__init__()
        self.cells: list[Cell] = []
        self._name, self._narrowest, self._height = name, narrowest, height
        self.setObjectName("gallery")
        self.setItemDelegate(_Painter(self))
        self.setViewMode(self.ViewMode.IconMode)
        self.setMovement(self.Movement.Static)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        keep_room_for_scrolling(self)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.itemClicked.connect(lambda item: self.cells[self.row(item)].act())
        keep_fresh(self, self.refresh)

    def add(self, cell: Cell) -> None:
        self.cells.append(cell)
        self.addItem(QListWidgetItem(translate(cell.describe())))

    def empty(self) -> None:
        self.clear()
        self.cells = []

    def refresh(self) -> None:
        self.setAccessibleName(translate(self._name))
        for row, cell in enumerate(self.cells):
            self.item(row).setText(translate(cell.describe()))
        self._fit()
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _PRESSING_KEYS and self.currentRow() >= 0:
            self.cells[self.currentRow()].act()
        else:
            super().keyPressEvent(event)

    def _fit(self) -> None:
        room = self.viewport().width() - 2
        columns = max(1, room // theme.px(self._narrowest))
        size = QSize(room // columns, theme.px(self._height))
        if size != self.gridSize():
            self.setGridSize(size)
        self.verticalScrollBar().setSingleStep(theme.px(20))


class _Painter(QStyledItemDelegate):
    def __init__(self, gallery: Gallery) -> None:
        super().__init__(gallery)
        self._gallery = gallery

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._gallery.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        gallery, colours = self._gallery, theme.colours()
        cell = gallery.cells[index.row()]
        box = QRectF(gallery.visualRect(index)).adjusted(_GAP, _GAP, -_GAP, -_GAP)
        lit = option.state & QStyle.StateFlag.State_MouseOver  # type: ignore[attr-defined,unused-ignore]
        edge, thickness = (colours.gold, 2) if cell.chosen() else (colours.line, 1)
        if gallery.hasFocus() and index.row() == gallery.currentRow():
            edge, thickness = "white", 2
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        fill = colours.hover if lit or cell.chosen() else colours.raised
        Sketch(painter).edged(rounded(box, theme.px(9)), fill, edge, thickness)
        cell.paint(painter, box)
        painter.restore()


def write_line(
    painter: QPainter,
    box: QRectF,
    text: str,
    pixels: int,
    colour: str,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignHCenter,
    bold: bool = False,
) -> None:
    """At `pixels` by the text size, or somewhat less to fit. What still doesn't is cut short."""
    painter.setFont(font(theme.px(pixels), bold))
    if (width := painter.fontMetrics().horizontalAdvance(text)) > box.width():
        share = max(box.width() / width, _SMALLEST_SHARE)
        painter.setFont(font(int(theme.px(pixels) * share), bold))
        if share == _SMALLEST_SHARE:
            metrics = painter.fontMetrics()
            text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, round(box.width()))
    painter.setPen(QColor(colour))
    painter.drawText(box, align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, text)
