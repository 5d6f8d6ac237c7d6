from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import QApplication

from tablegui.games.catalogue import find_game
from tablegui.ui.shell.resizing import Stretcher
from tablegui.ui.style import theme
from tablegui.ui.style.repaint_freeze import repaint_freeze


def test_a_dragged_edge_lays_the_table_out_once_it_rests(qtbot, launch):
    app = launch()
    app.table.frozen = True
    app.play(find_game("ninety-nine"))
    stretcher = Stretcher(app.window)
    text_before = theme.px(100)
    app.window.windowHandle().resize(1920, 1080)
    QApplication.processEvents()
    assert stretcher.isVisible() and stretcher.size() == app.window.size() == QSize(1920, 1080)
    assert app.table.width() == 960
    qtbot.waitUntil(stretcher.isHidden)
    assert app.table.width() == 1920
    assert theme.px(100) > text_before


def test_an_edge_that_moves_on_before_the_table_is_ready_ends_at_its_last_size(qtbot, launch):
    app = launch()
    app.table.frozen = True
    app.play(find_game("ninety-nine"))
    stretcher = Stretcher(app.window)
    app.window.windowHandle().resize(1920, 1080)
    QApplication.processEvents()
    stretcher.findChild(QTimer).timeout.emit()
    assert repaint_freeze().active
    app.window.windowHandle().resize(1200, 700)
    qtbot.waitUntil(lambda: stretcher.width() == 1200)
    assert stretcher.isVisible() and app.window.updatesEnabled()
    qtbot.waitUntil(stretcher.isHidden)
    assert app.table.scene.width() == 1200 and theme.px(100) == 100


def test_the_programs_own_resizing_is_at_once(launch):
    app = launch()
    stretcher = Stretcher(app.window)
    app.window.resize(1100, 700)
    assert stretcher.isHidden() and app.lobby.width() == 1100
