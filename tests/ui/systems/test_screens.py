"""Small screens, touch screens, the Dock and the systems' fonts."""

import os
import runpy
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize
from PySide6.QtGui import QFontDatabase, QRegion
from PySide6.QtWidgets import QApplication, QScroller, QWidget

from tablegui.ui import launch as launching
from tablegui.ui.shell.place import show_on_screen
from tablegui.ui.shell.window import SMALLEST
from tablegui.ui.style import languages
from tests.ui.systems.support import sit_at_big_two, swipe_up, touch

TITLE_BAR = 31


@pytest.mark.parametrize(
    ("room", "wanted", "maximised"),
    [
        # 1366×768 at 125%, less the taskbar of Windows 11 and of Windows 10.
        ((1093, 566), (984, 540), True),
        ((1093, 574), (984, 540), False),
        # The same, with the size that it had on a larger screen.
        ((1093, 574), (1280, 800), True),
        # 1920×1080 at 200%, and at 100%.
        ((960, 492), (960, 540), True),
        ((1920, 1032), (1280, 800), False),
    ],
)
def test_the_window_opens_clear_of_the_taskbar(qtbot, room, wanted, maximised):
    window = QWidget()
    qtbot.addWidget(window)
    window.screen = lambda: SimpleNamespace(availableSize=lambda: QSize(*room))
    window.setMinimumSize(*SMALLEST)
    window.resize(*wanted)
    sizes = []
    window.show = lambda: sizes.append(window.size())
    show_on_screen(window)
    assert window.isMaximized() == maximised
    assert sizes[0].width() <= room[0] and sizes[0].height() + TITLE_BAR <= room[1]
    assert maximised or sizes[0].toTuple() == wanted


def test_a_tap_that_trembles_opens_a_game(app):
    tile = app.lobby.tiles[0]
    app.lobby.play.disconnect()
    opened = []
    app.lobby.play.connect(lambda game, _: opened.append(game))
    start = tile.mapTo(app.window, tile.rect().center())
    touch(app.window, start, start + QPoint(4, -12))
    assert opened == [tile.game] and app.lobby.scroll_bar.value() == 0


def test_swipes_in_quick_succession_all_scroll(app, qtbot):
    bar, start = app.lobby.scroll_bar, app.window.rect().center()
    app.lobby.play.disconnect()
    for _ in range(3):
        bar.setValue(0)
        swipe_up(app.window, start)
        qtbot.waitUntil(lambda: bar.value() > 0)
        for scroller in QScroller.activeScrollers():
            scroller.stop()


def test_a_finger_still_drags_a_card_to_the_felt(app):
    sit_at_big_two(app)
    card = next(s for s in app.table.keys.stops if s.accessibleName().startswith("3 of clubs"))
    start, end = card.mapTo(app.window, card.rect().center()), app.window.rect().center()
    touch(app.window, *(start + (end - start) * step / 8 for step in range(9)))
    assert app.sessions.current.match.move_count == 1


@pytest.mark.parametrize(
    ("system", "frozen", "icons"), [("darwin", True, 0), ("darwin", False, 1), ("win32", True, 1)]
)
def test_a_mac_app_keeps_its_own_icon_in_the_dock(qapp, monkeypatch, system, frozen, icons):
    given = []
    monkeypatch.setattr(QApplication, "setWindowIcon", given.append)
    monkeypatch.setattr(sys, "frozen", frozen, raising=False)
    monkeypatch.setattr(sys, "platform", system)
    launching.set_icon()
    assert [icon.isNull() for icon in given] == [False] * icons


@pytest.mark.parametrize(
    ("installed", "plain"),
    [({"Segoe UI Emoji", "Segoe UI Symbol"}, "Segoe UI Symbol"), ({"Menlo"}, "Menlo")],
)
def test_a_plain_face_for_the_suits_comes_before_any_fallback(qapp, monkeypatch, installed, plain):
    languages.body_font(15)
    monkeypatch.setattr(QFontDatabase, "hasFamily", installed.__contains__)
    assert languages.body_font(15).families()[-1] == plain


def test_on_windows_the_tests_are_told_where_the_fonts_are(monkeypatch):
    monkeypatch.setattr(os, "environ", {"WINDIR": "D:/Windows"})
    monkeypatch.setattr(sys, "platform", "win32")
    runpy.run_path(str(Path(__file__).parents[2] / "conftest.py"))
    assert Path(os.environ["QT_QPA_FONTDIR"]) == Path("D:/Windows/Fonts")


class Repaints(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.region = QRegion()
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() is QEvent.Type.Paint:
            self.region += event.region()
        return False


def test_a_card_that_is_painted_just_after_it_moves_leaves_no_trail(launch):
    app = launch()
    sit_at_big_two(app)
    app.come_to_rest()
    QApplication.processEvents()
    surface = app.table.canvas.viewport()
    piece = max(app.table.scene.pieces.items.values(), key=lambda each: each.y())
    was = piece.rect().toRect()
    repaints = Repaints(surface)
    piece.moveBy(0, -2 * was.height())
    surface.repaint(QRect(piece.pos().toPoint(), QSize(4, 4)))
    for _ in range(3):
        QApplication.processEvents()
    assert (QRegion(was) - repaints.region).isEmpty()
