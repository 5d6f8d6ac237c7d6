"""A small sheet that lies over a page until Escape, or a click elsewhere, puts it away."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QFrame, QHBoxLayout, QVBoxLayout, QWidget

from tablegui.core.messages import Message, cmsg
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.controls import clear_widget, glyph_button, rule, scrolling

_GAP = 8
_DUSK = QColor(0, 0, 0, 130)
_CLOSING_KEYS = (Qt.Key.Key_Escape, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Popover(QWidget):
    """It spans the window, so the click that closes it can't also play a card."""

    # Where, on the page.
    clicked_away = Signal(QPoint)

    def __init__(self, page: QWidget, name: Message, dims: bool = False) -> None:
        super().__init__(page.window())
        self.page = page
        self._dims = dims
        self._had_focus = page.window().focusWidget()
        self.sheet = QFrame(self)
        self.sheet.setObjectName("notice")
        self.sheet.setAccessibleName(translate(name))
        self._content = clear_widget()
        self.body = QVBoxLayout(self._content)
        self.body.setContentsMargins(16, 10, 16, 12)
        self.body.setSpacing(10)
        self._area = scrolling(self._content)
        self.close_button = glyph_button("close", cmsg("button", "Close"))
        self.close_button.clicked.connect(self.put_away)
        # What Tab visits, in order.
        self.stops: list[QWidget] = [self.close_button]
        self._whole = QVBoxLayout(self.sheet)
        self._whole.setContentsMargins(2, 4, 2, 4)
        self._whole.setSpacing(0)
        self._whole.addWidget(self._area, 1)
        self.close_button.setParent(self.sheet)

    def add_footer(self) -> QHBoxLayout:
        """It stays in sight when the body scrolls."""
        row = QHBoxLayout()
        row.setContentsMargins(16, 8, 16, 6)
        row.setSpacing(10)
        self._whole.addWidget(rule())
        self._whole.addLayout(row)
        return row

    def open(self, width: int, focus: QWidget, room: QRect, beside: QRect | None = None) -> None:
        """In the middle of `room`, or as near `beside` as fits. Both are in the page's terms."""
        self.setGeometry(self.window().rect())
        self.show()
        room = room.adjusted(_GAP, _GAP, -_GAP, -_GAP)
        place = _place(self._size(min(theme.px(width), room.width()), room.height()), room, beside)
        self.sheet.setGeometry(place.translated(self.page.mapTo(self.window(), QPoint())))
        self.close_button.adjustSize()
        self.close_button.move(place.width() - self.close_button.width() - 2 * _GAP, _GAP)
        focus.setFocus()
        self.page.installEventFilter(self)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._follow_focus)

    def put_away(self) -> None:
        if self.isHidden():
            return
        self.page.removeEventFilter(self)
        focus = self.window().focusWidget()
        if focus and self.isAncestorOf(focus):
            # What had the keyboard may have left the table meanwhile.
            back = [each for each in self.page.findChildren(QWidget) if each is self._had_focus]
            (back[0] if back and back[0].isVisible() else self.page).setFocus()
        self.hide()
        self.deleteLater()

    def _size(self, width: int, most_height: int) -> QSize:
        self.sheet.resize(width, most_height)
        around = most_height - self._area.height()
        needed = around + self._content.heightForWidth(self._area.width())
        return QSize(width, min(needed, most_height))

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if new and new.window() is self.window() and not self.isAncestorOf(new):
            self.put_away()
        elif new and self._area.isAncestorOf(new) and new.height() < self._area.height():
            self._area.ensureWidgetVisible(new, 0, _GAP)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Hide, QEvent.Type.Resize):
            self.put_away()
        return False

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Tab goes round the sheet."""
        focus = self.window().focusWidget()
        stops = [stop for stop in self.stops if stop is focus or _takes_tab(stop)]
        if not stops:
            # The window is closing, and Qt is looking for somewhere to put the focus.
            return False
        here = stops.index(focus) if focus in stops else 0
        stops[(here + (1 if forwards else -1)) % len(stops)].setFocus()
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._dims:
            with QPainter(self) as painter:
                painter.fillRect(self.rect(), _DUSK)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _CLOSING_KEYS and not event.isAutoRepeat():
            self.put_away()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        if not self.sheet.geometry().contains(at):
            self.put_away()
            self.clicked_away.emit(self.page.mapFrom(self.window(), at))


def _takes_tab(widget: QWidget) -> bool:
    return widget.isVisible() and widget.focusPolicy() != Qt.FocusPolicy.NoFocus


def _place(size: QSize, room: QRect, beside: QRect | None) -> QRect:
    place = QRect(QPoint(), size)
    place.moveCenter(room.center())
    if beside is None:
        return place
    place.moveCenter(beside.center())
    right, left, below = QRect(place), QRect(place), QRect(place)
    right.moveLeft(beside.right() + _GAP)
    left.moveRight(beside.left() - _GAP)
    below.moveTop(beside.bottom() + _GAP)
    places = [_kept_inside(each, room) for each in (below, right, left)]
    return min(places, key=lambda each: _area(each & beside))


def _kept_inside(place: QRect, room: QRect) -> QRect:
    x = max(room.left(), min(place.left(), room.right() + 1 - place.width()))
    y = max(room.top(), min(place.top(), room.bottom() + 1 - place.height()))
    return QRect(QPoint(x, y), place.size())


def _area(rect: QRect) -> int:
    return rect.width() * rect.height()
