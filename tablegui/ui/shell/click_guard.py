"""Makes a double click one click, and a press that drifts a still one, in every window.

It filters the system's windows, which hear little but input. A filter on the application would
call into Python for every event of every widget.
"""

from dataclasses import dataclass
from functools import cache

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QInputDevice, QKeyEvent, QMouseEvent, QWindow
from PySide6.QtWidgets import QApplication, QWidget

from tablegui.ui.widgets.clicks import SecondPress, follows_closely, has_strayed, second_press

_PRESS, _RELEASE = QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease


@dataclass
class _Click:
    """Places are on the screen. Times are the system's, so a slow answer changes nothing."""

    button: Qt.MouseButton
    widget: QWidget | None
    start: QPointF
    end: QPointF
    pressed_at: int
    ended_at: int
    meaning: SecondPress = SecondPress.MEANT
    # Its place in a run of repeats.
    number: int = 1
    # The widget has heard nothing of it.
    withheld: bool = False
    # It is taken to be where it began.
    still: bool = True

    def follows(self, earlier: "_Click") -> bool:
        """Timed from the release, since a slow hand is slow to let go too."""
        soon = 0 <= self.pressed_at - earlier.ended_at < QApplication.doubleClickInterval()
        near = not all(has_strayed(each, self.start) for each in (earlier.start, earlier.end))
        return soon and near and self.button == earlier.button


class ClickGuard(QObject):
    _window_may_open = Signal()

    def __init__(self) -> None:
        super().__init__(QCoreApplication.instance())
        self._held: _Click | None = None
        # Ignored clicks don't replace it, so that someone who keeps clicking gets through.
        self._last: _Click | None = None
        self._own_event: QMouseEvent | None = None
        self._window_may_open.connect(self.watch, Qt.ConnectionType.QueuedConnection)

    def watch(self) -> None:
        """Every window that there is now. Menus and dialogs are found as they open."""
        for window in QApplication.topLevelWindows():
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            self._window_may_open.emit()
        if not (isinstance(event, QMouseEvent) and isinstance(watched, QWindow)):
            return False
        if event.type() != QEvent.Type.MouseMove or QApplication.activePopupWidget():
            self._window_may_open.emit()
        if event is self._own_event or not self._takes(watched, event):
            return False
        # Or what was offered to a menu would go on to the window beneath.
        event.accept()
        return True

    def _takes(self, window: QWindow, event: QMouseEvent) -> bool:
        held, kind = self._held, event.type()
        if kind == _PRESS:
            return self._on_press(window, event)
        if held is None:
            return False
        if kind == QEvent.Type.MouseMove:
            return self._on_move(held, window, event)
        if kind == _RELEASE and event.button() == held.button:
            return self._on_release(held, window, event)
        # Qt's own double click comes just after the press that made it.
        return kind == QEvent.Type.MouseButtonDblClick and held.withheld

    def _on_press(self, window: QWindow, event: QMouseEvent) -> bool:
        at, time = event.globalPosition(), event.timestamp()
        # A press that closes a menu comes again, to the window beneath.
        if self._held and (self._held.pressed_at, self._held.button) == (time, event.button()):
            return self._held.withheld
        click, last = self._judged(window, event.button(), at, time), self._last
        if last and last.withheld and click.number > 2:
            # So the second was meant after all. It may change what the third is on.
            last.withheld = False
            self._send(window, event, _PRESS, last)
            self._send(window, event, _RELEASE, last)
            click = self._judged(window, click.button, at, time)
        self._held = click
        if click.meaning in (SecondPress.MEANT, SecondPress.REPEAT):
            self._last = click
        return click.withheld

    def _judged(self, window: QWindow, button: Qt.MouseButton, at: QPointF, time: int) -> _Click:
        widget = _widget_at(window, at)
        click, last = _Click(button, widget, at, at, time, time), self._last
        click.still = not (widget and follows_closely(widget))
        if not (last and click.follows(last)):
            return click
        if widget and widget is last.widget:
            click.meaning = second_press(widget, widget.mapFromGlobal(at))
        else:
            click.meaning = SecondPress.IGNORED
        if click.meaning is SecondPress.REPEAT:
            click.number = last.number + 1
        click.withheld = click.meaning is not SecondPress.MEANT and click.number <= 2
        return click

    def _on_move(self, click: _Click, window: QWindow, event: QMouseEvent) -> bool:
        if not event.buttons() & click.button:
            # The release went elsewhere.
            self._held = None
            return False
        if has_strayed(click.start, event.globalPosition()):
            click.still = False
            if click.withheld and click.meaning is not SecondPress.IGNORED:
                click.withheld, click.number, self._last = False, 1, click
                self._send(window, event, _PRESS, click)
        return click.withheld or click.still

    def _on_release(self, click: _Click, window: QWindow, event: QMouseEvent) -> bool:
        self._held = None
        click.end, click.ended_at = event.globalPosition(), event.timestamp()
        by_finger = event.deviceType() is QInputDevice.DeviceType.TouchScreen
        if by_finger and has_strayed(click.start, click.end):
            # One swipe follows another quickly, and from the same place.
            self._last = None
        if click.withheld:
            return True
        drifted = click.still and click.end != click.start
        if drifted:
            self._send(window, event, _RELEASE, click)
        return drifted

    def _send(self, window: QWindow, cause: QMouseEvent, kind: QEvent.Type, click: _Click) -> None:
        """A press or a release, where the click began."""
        place = window.mapFromGlobal(click.start)
        down = click.button if kind == _PRESS else Qt.MouseButton.NoButton
        event = QMouseEvent(kind, place, click.start, click.button, down, cause.modifiers())
        self._own_event = event
        QCoreApplication.sendEvent(window, event)


def _widget_at(window: QWindow, at: QPointF) -> QWidget | None:
    whole = QWidget.find(window.winId())
    return whole and (whole.childAt(window.mapFromGlobal(at)) or whole)


@cache
def click_guard() -> ClickGuard:
    return ClickGuard()
