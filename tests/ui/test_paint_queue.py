import time
from functools import partial

import pytest
from PySide6.QtCore import QEvent, QObject, QRectF, QTimer
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QApplication
from shiboken6 import Shiboken

from tablegui.games.catalogue import find_game
from tablegui.storage.session import Setup
from tablegui.ui.art.pixmaps import paint_kept, painted
from tablegui.ui.style.paint_queue import TURN_MS, PaintQueue
from tablegui.ui.style.repaint_freeze import repaint_freeze


def test_jobs_wait_and_are_done_once_each_in_order(qapp):
    paint_queue, owner, gone, done = PaintQueue(), QObject(), QObject(), []
    first, second, forgotten, orphan = (partial(done.append, number) for number in range(4))
    for job in (first, second, first, forgotten):
        paint_queue.ask(owner, job)
    paint_queue.ask(gone, orphan)
    paint_queue.forget(forgotten)
    Shiboken.delete(gone)
    assert done == []
    paint_queue.finish()
    assert done == [0, 1]
    assert not paint_queue.findChild(QTimer).isActive()


def test_the_event_loop_turns_between_slow_jobs(qtbot):
    paint_queue, done = PaintQueue(), []

    def slow(name):
        done.append(name)
        QTimer.singleShot(0, partial(done.append, "turn"))
        time.sleep(TURN_MS / 1000)

    with qtbot.waitSignal(paint_queue.emptied):
        for name in "ab":
            paint_queue.ask(paint_queue, partial(slow, name))
    assert done == ["a", "turn", "b", "turn"]


class FirstFrame(QObject):
    """Notes what the table's pictures are when it is first painted."""

    def __init__(self, table):
        super().__init__(table)
        self.table, self.pictures = table, None
        table.canvas.viewport().installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint and self.pictures is None:
            self.pictures = pictures_of(self.table)
        return False


def pictures_of(table):
    return [item.pixmap().cacheKey() for item in table.scene.items() if item.isVisible()]


@pytest.mark.parametrize("game_id", ["sic-bo", "hearts", "sibala-4"])
def test_a_table_is_not_shown_until_all_of_it_is_painted(qtbot, launch, game_id):
    app, game = launch(), find_game(game_id)
    app.table.frozen = True
    frame = FirstFrame(app.table)
    app.sit(Setup.usual(game).deal(game, seed=1))
    at_first = pictures_of(app.table)
    qtbot.waitUntil(lambda: frame.pictures is not None)
    assert at_first != frame.pictures == pictures_of(app.table)
    assert app.table.keys.stops
    assert not repaint_freeze().active and not repaint_freeze().findChild(QTimer).isActive()


def test_the_lobby_shows_first_and_its_pictures_follow(qtbot, launch):
    app = launch()
    tile = app.lobby.tiles[0]
    QApplication.processEvents()
    app.window.resize(1100, 700)
    before = tile.grab().toImage()
    app.lobby.paint_queue.finish()
    assert tile.grab().toImage() != before


@pytest.mark.parametrize("ratio", [1, 2])
def test_a_kept_painting_is_painted_once_and_lands_where_it_would_have(qapp, ratio):
    calls = []

    def fill(painter: QPainter, rect):
        calls.append(rect)
        painter.fillRect(rect, QColor("red"))

    def picture(how):
        def paint(painter, whole):
            painter.translate(3, 1)
            painter.scale(2, 3)
            how(painter, QRectF(2, 2, 5, 4))

        return painted(QRectF(0, 0, 30, 30).size(), ratio, paint).toImage()

    kept = [picture(partial(paint_kept, key=fill, paint=fill)) for _ in range(2)]
    assert len(calls) == 1
    assert kept == [picture(fill)] * 2
