"""What must hold on every page, with nothing asked of the page."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QSignalSpy, QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSlider,
    QScroller,
)

from tests.ui.systems.support import on_show, pages, swipe_up, toggle


def in_window(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def can_scroll(area):
    fixed = area.verticalScrollBarPolicy() is Qt.ScrollBarPolicy.ScrollBarAlwaysOff
    return area.verticalScrollBar().maximum() > 0 and not fixed


def test_in_the_smallest_window_every_button_is_in_reach_and_tab_finds_it_on_a_mac(app):
    for page in pages(app):
        assert app.window.size().toTuple() == (960, 540), page
        buttons = on_show(app, QAbstractButton)
        areas = [area for area in on_show(app, QAbstractScrollArea) if can_scroll(area)]
        for button in buttons:
            place = in_window(button)
            if any(area.isAncestorOf(button) for area in areas):
                place.moveTop(0)
            assert app.window.rect().contains(place.center()), (page, button.accessibleName())
        # Of the buttons in a group, the arrows reach the rest.
        unvisited = {
            button
            for button in buttons
            if button.focusPolicy() & Qt.FocusPolicy.TabFocus
            and not (button.group() or button.autoExclusive())
        }
        for _ in range(2 * len(buttons) + 20):
            if unvisited:
                QTest.keyClick(app.window.focusWidget(), Qt.Key.Key_Tab)
                unvisited.discard(app.window.focusWidget())
        assert not unvisited, page


def test_a_finger_scrolls_whatever_can_scroll_and_presses_nothing(app, qtbot):
    scrolled, clicked = set(), []
    for page in pages(app):
        for area in filter(can_scroll, on_show(app, QAbstractScrollArea)):
            start = in_window(area.viewport()).center()
            while isinstance(app.window.childAt(start), QAbstractSlider):
                start += QPoint(0, 10)
            for button in area.findChildren(QAbstractButton):
                button.clicked.connect(lambda page=page: clicked.append(page))
            bar = area.verticalScrollBar()
            bar.setValue(0)
            swipe_up(app.window, start)
            qtbot.waitUntil(lambda bar=bar: bar.value() > 0)
            QScroller.scroller(area.viewport()).stop()
            assert not any(button.isDown() for button in on_show(app, QAbstractButton)), page
            scrolled.add(page)
    assert {"lobby", "set-up", "rules", "settings"} <= scrolled
    assert clicked == []


def test_a_screen_reader_s_toggle_clicks_every_kind_of_button(app):
    tried = set()
    for page in pages(app):
        for button in on_show(app, QAbstractButton):
            if button.isCheckable() and type(button) not in tried and button.isVisible():
                tried.add(type(button))
                clicks = QSignalSpy(button.clicked)
                toggle(button)
                assert clicks.count() == 1, (page, type(button))
    assert {"Stop", "Switch", "Corner", "PresetButton"} <= {kind.__name__ for kind in tried}
