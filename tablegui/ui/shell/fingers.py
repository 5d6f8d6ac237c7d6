"""Lets one finger drag whatever scrolls. Qt's own panning wants two."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPoint, QPointF, Qt
from PySide6.QtGui import QInputDevice, QMouseEvent, QWindow
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSlider,
    QApplication,
    QScroller,
    QScrollerProperties,
    QWidget,
)

from tablegui.ui.shell.click_guard import click_guard
from tablegui.ui.widgets.clicks import DRIFT

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_NOWHERE = QPointF(-10_000, -10_000)


class Fingers(QObject):
    """It follows the mouse events that are made of touches, at the window, so that no widget need
    know of it. A tap is still a click, and what doesn't scroll, such as the table, is left alone.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._scroller: QScroller | None = None
        self._pressed_at = QPoint()
        self._dragging = False
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusWindowChanged.connect(self._watch)

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)
            # The filter installed last hears first, and the guard must know of every drag.
            click_guard().watch()

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        if event.type() in _PRESSES:
            self._press(event)
        elif self._scroller and event.type() is QEvent.Type.MouseMove:
            return self._move(self._scroller, event)
        elif self._scroller:
            return self._release(self._scroller, window, event)
        return False

    def _press(self, event: QMouseEvent) -> None:
        self._pressed_at = event.globalPosition().toPoint()
        self._scroller, self._dragging = None, False
        if event.deviceType() is not QInputDevice.DeviceType.TouchScreen:
            return
        if area := _scrolling_around(QApplication.widgetAt(self._pressed_at)):
            self._scroller = _scroller_of(area)
            self._scroller.destroyed.connect(self._forget, Qt.ConnectionType.UniqueConnection)
            # A touch that stops a page which is still gliding is no tap.
            if self._scroller.state() is QScroller.State.Scrolling:
                self._dragging = True
            _feed(self._scroller, QScroller.Input.InputPress, event)

    def _move(self, scroller: QScroller, event: QMouseEvent) -> bool:
        strayed = event.globalPosition().toPoint() - self._pressed_at
        if not self._dragging and abs(strayed.y()) > DRIFT:
            self._dragging = True
            if isinstance(pressed := QApplication.widgetAt(self._pressed_at), QAbstractButton):
                pressed.setDown(False)
        if self._dragging:
            _feed(scroller, QScroller.Input.InputMove, event)
        return True

    def _release(self, scroller: QScroller, window: QObject, event: QMouseEvent) -> bool:
        self._scroller = None
        _feed(scroller, QScroller.Input.InputRelease, event)
        if self._dragging:
            # What was pressed has moved along under the finger, and would take it for a click.
            buttons = (event.button(), event.buttons())
            away = QMouseEvent(event.type(), _NOWHERE, _NOWHERE, *buttons, event.modifiers())
            QCoreApplication.sendEvent(window, away)
        return self._dragging

    def _forget(self) -> None:
        self._scroller = None


def _scrolling_around(widget: QWidget | None) -> QAbstractScrollArea | None:
    """The nearest that has somewhere to scroll to. A slider keeps the finger for itself."""
    while widget and not isinstance(widget, QAbstractSlider):
        if isinstance(widget, QAbstractScrollArea):
            fixed = widget.verticalScrollBarPolicy() is Qt.ScrollBarPolicy.ScrollBarAlwaysOff
            if widget.verticalScrollBar().maximum() > 0 and not fixed:
                return widget
        widget = None if widget.isWindow() else widget.parentWidget()
    return None


def _scroller_of(area: QAbstractScrollArea) -> QScroller:
    scroller = QScroller.scroller(area.viewport())
    properties, metric = scroller.scrollerProperties(), QScrollerProperties.ScrollMetric
    properties.setScrollMetric(metric.DragStartDistance, 0)
    # Nothing is painted beyond a page's ends.
    for policy in (metric.VerticalOvershootPolicy, metric.HorizontalOvershootPolicy):
        properties.setScrollMetric(policy, QScrollerProperties.OvershootPolicy.OvershootAlwaysOff)
    scroller.setScrollerProperties(properties)
    return scroller


def _feed(scroller: QScroller, step: QScroller.Input, event: QMouseEvent) -> None:
    if isinstance(viewport := scroller.target(), QWidget):
        place = viewport.mapFromGlobal(event.globalPosition())
        scroller.handleInput(step, place, event.timestamp())
