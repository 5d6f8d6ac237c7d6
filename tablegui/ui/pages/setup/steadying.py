"""Keeps the control in use under the pointer while others appear and go."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPoint
from PySide6.QtWidgets import QBoxLayout, QScrollArea, QSpacerItem, QWidget

# A new size climbs one widget at each round of layout requests.
_DEEPEST_NESTING = 6


class Steadier(QObject):
    """It scrolls, and where the page can't scroll that far it leaves a gap."""

    def __init__(self, area: QScrollArea, body: QBoxLayout) -> None:
        super().__init__(area)
        self._area, self._body = area, body
        # For the column of controls, above all that may appear or go.
        self.gap = QWidget()
        self.gap.setFixedHeight(0)
        self._foot = QSpacerItem(0, 0)
        body.addSpacerItem(self._foot)
        area.verticalScrollBar().actionTriggered.connect(self._take_up_slack)

    @contextmanager
    def holding(self, control: QWidget) -> Iterator[None]:
        if not control.isVisible():
            yield
            return
        bar, content = self._area.verticalScrollBar(), self._body.parentWidget()
        assert content
        seen_at = control.mapTo(content, QPoint()).y() - bar.value()
        yield
        self.gap.setFixedHeight(0)
        self._set_foot(0)
        place = control.mapTo(content, QPoint()).y() - seen_at
        if place < 0:
            self.gap.setFixedHeight(-place)
        elif place > bar.maximum():
            filled = self._body.totalHeightForWidth(content.width())
            self._set_foot(place + self._area.viewport().height() - filled)
        _lay_out()
        bar.setValue(place)

    def _take_up_slack(self) -> None:
        """As the player scrolls back, and unless they are dragging the bar."""
        bar, foot = self._area.verticalScrollBar(), self._foot.sizeHint().height()
        if foot and not bar.isSliderDown():
            self._set_foot(max(0, foot - (bar.maximum() - bar.sliderPosition())))

    def _set_foot(self, height: int) -> None:
        self._foot.changeSize(0, height, vData=self._foot.sizePolicy().Policy.Fixed)
        self._body.invalidate()
        _lay_out()


def _lay_out() -> None:
    for _ in range(_DEEPEST_NESTING):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
