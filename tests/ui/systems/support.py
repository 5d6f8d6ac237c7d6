"""What a screen reader, a finger and an input method send, and every page to send it to."""

from PySide6.QtCore import QCoreApplication, QEvent, QPoint
from PySide6.QtGui import QAccessible, QAccessibleActionInterface, QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tablegui.company.seats import usual_seats
from tablegui.games.catalogue import find_game
from tablegui.games.matches import new_match
from tablegui.storage.session import Session
from tablegui.ui.pages.lobby.rail import Way
from tablegui.ui.style.repaint_freeze import repaint_freeze
from tests.support import dealing

BIG_TWO = dealing(
    "3C 4H 5C 6S 7C 8H 9D TC JS QC KH AC 2D",
    "3D 4C 5D 6C 7D 8C 9C TD JC QD KC AD 2C",
    "3H 4D 5H 6D 7H 8D 9H TH JD QH KD AH 2H",
    "3S 4S 5S 6H 7S 8S 9S TS JH QS KS AS 2S",
)


def settle():
    for _ in range(3):
        QApplication.processEvents()
        repaint_freeze().finish()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def sit_at_big_two(app):
    app.table.frozen = True
    app.sit(Session(new_match("big-two", deck=BIG_TWO), usual_seats(("normal",) * 4)))
    app.table.settle()


def pages(app):
    """Turns to each and names it. A page that joins the lobby's rail joins these."""
    game = find_game("big-two")
    turns = {
        "lobby": lambda: app.lobby.tiles,
        **{way.value: lambda way=way: app.lobby.go.emit(way) for way in Way},
        "presets": lambda: app.offer_presets(game),
        "set-up": lambda: app.set_up(game),
        "table": lambda: sit_at_big_two(app),
        "rules": lambda: app.window.drawer.open("rules"),
        "settings": lambda: app.window.drawer.open("settings"),
    }
    for name, turn in turns.items():
        turn()
        settle()
        yield name


def on_show(app, kind):
    return [each for each in app.window.findChildren(kind) if each.isVisible() and each.isEnabled()]


def described(widget):
    return QAccessible.queryAccessibleInterface(widget)


def toggle(button):
    described(button).actionInterface().doAction(QAccessibleActionInterface.toggleAction())


def touch(window, *path):
    """One finger lands on the first of the window's points, and lifts from the last."""
    screen, handle = QTest.createTouchDevice(), window.windowHandle()
    QTest.touchEvent(handle, screen).press(0, path[0], handle).commit()
    for point in path[1:]:
        QTest.touchEvent(handle, screen).move(0, point, handle).commit()
    QTest.touchEvent(handle, screen).release(0, path[-1], handle).commit()


def swipe_up(window, start):
    touch(window, *(start - QPoint(0, step) for step in range(0, 100, 10)))


def compose(unsettled, settled=""):
    event = QInputMethodEvent(unsettled, [])
    event.setCommitString(settled)
    QCoreApplication.sendEvent(QApplication.focusObject(), event)
