"""Double-clicks every control of a scene, and finds those whose second click does anything.

The state after the first click is what a single click leaves, so each control is visited once.
"""

from collections import Counter
from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QTimer
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QApplication,
    QComboBox,
    QDialog,
    QLabel,
    QMenu,
    QScrollArea,
    QToolButton,
    QWidget,
)

from tablegui.ui.shell.crash import Apology
from tablegui.ui.style import theme
from tablegui.ui.table.input.keys import Stop
from tablegui.ui.widgets.popover import Popover
from tests.ui.hand import QUICKLY, Hand, settle

_CELLS_OF_A_LIST = 3


class Scene(NamedTuple):
    name: str
    # Sets it up afresh, and returns the widget that holds its controls.
    open: Callable[[], QWidget]
    # The class of the controls to visit, where the others have a scene of their own.
    only: str = ""


class Outcome(NamedTuple):
    controls: int
    # Those whose first click changed something that can be seen or is stored.
    answered: int
    faults: list[str]


class Sweep:
    def __init__(self, app):
        self.app = app
        self._hand = Hand(app.window)
        self._preferences = theme.preferences()
        self._refusals = []
        app.table.interaction.refused.connect(self._refusals.append)

    def run(self, scene, most=None):
        """Visits every control, or so many, evenly spread."""
        root = self._open(scene)
        names = [name for name in controls_of(root) if name.startswith(scene.only)]
        if most and names:
            names = names[:: ceil(len(names) / most)]
        answered, faults = 0, []
        for name in names:
            if name not in controls_of(root):
                faults.append(f"{scene.name}: {name} didn't come back")
                continue
            before, once, twice = self._double_click(root, name)
            answered += once != before
            if twice != once:
                # Unless a timer did it, it happens again.
                _, once, twice = self._double_click(self._open(scene), name)
            if twice != once:
                changed = [part for part in once if once[part] != twice[part]]
                faults.append(f"{scene.name}: a second click on {name} changed {changed}")
            if twice != before:
                root = self._open(scene)
        return Outcome(len(names), answered, faults)

    def _double_click(self, root, name):
        """The states before it, after its first click, and after its second."""
        widget, rect = controls_of(root)[name]
        at = _bring_into_sight(widget, rect)
        states = [self._state()]

        def go_on():
            self._hand.release(at)
            states.append(self._state())
            self._hand.click(at, QUICKLY)
            states.append(self._state())

        if isinstance(widget, QToolButton) and widget.menu():
            # The press doesn't return until the menu has closed.
            QTimer.singleShot(0, lambda: (go_on(), widget.menu().close()))
            self._hand.press(at)
        else:
            self._hand.press(at)
            go_on()
        return states

    def _open(self, scene):
        app = self.app
        while over := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            over.close()
        for popover in app.window.findChildren(Popover):
            popover.put_away()
        for apology in app.window.findChildren(Apology):
            apology.hide()
        if theme.preferences() != self._preferences:
            app.appearance.change(**vars(self._preferences))
        if app.window.drawer.current:
            app.window.drawer.shut()
        app.navigator.notices.waiting.clear()
        app.navigator.notices.dismiss()
        root = scene.open()
        self._rest()
        return root

    def _rest(self):
        """Until the history has answered all that it was asked."""
        settle()
        answers = []
        self.app.history_reader.ask(self.app.window, lambda _: None, answers.append)
        while not answers:
            QApplication.processEvents()
        if self.app.navigator.at_table:
            self.app.table.settle()
        settle()

    def _state(self):
        self._rest()
        app, session = self.app, self.app.sessions.current
        windows = [
            each for each in QApplication.topLevelWidgets() if isinstance(each, QMenu | QDialog)
        ]
        shown = [each for each in app.window.findChildren(QWidget) if each.isVisible()]
        table = app.table
        return {
            "page": app.navigator.currentWidget(),
            "windows": {each for each in windows if each.isVisible()},
            "preferences": theme.preferences(),
            "match": session and (session.identity, session.match.turns(), session.aided),
            "draft": table.interaction.draft,
            "hand": {pick: item.home for pick, item in table.scene.pieces.items.items()},
            "refusals": len(self._refusals),
            "unfinished": app.saves.unfinished(),
            "widgets": Counter(map(_look_of, shown)),
        }


def controls_of(root):
    """By name, each as its widget and its place there."""
    found, met = {}, Counter()
    for widget in (root, *root.findChildren(QWidget)):
        if widget.isVisible() and widget.isEnabled():
            for words, rect in _parts_of(widget):
                name = f"{type(widget).__name__} {words!r}"
                met[name] += 1
                found[f"{name} {met[name]}"] = widget, rect
    return found


def _parts_of(widget):
    if isinstance(widget, QMenu):
        offered = [each for each in widget.actions() if each.isVisible() and each.isEnabled()]
        return [(each.text(), widget.actionGeometry(each)) for each in offered if each.text()]
    if isinstance(widget, Stop):
        target = widget.focus_target
        wanted = target.live or target.target.zone == "plate"
        return [(tuple(target.target), widget.rect())] if wanted else []
    if isinstance(widget, QAbstractButton | QComboBox):
        return [(widget.accessibleName() or _text_of(widget), widget.rect())]
    if isinstance(widget, QAbstractSlider):
        # On the track, beyond the handle.
        return [("", QRect(widget.rect().center(), widget.rect().bottomRight()))]
    if isinstance(widget, QAbstractItemView):
        model, corner = widget.model(), widget.viewport().pos()
        rows = range(min(model.rowCount(), _CELLS_OF_A_LIST))
        return [(row, widget.visualRect(model.index(row, 0)).translated(corner)) for row in rows]
    return []


def _bring_into_sight(widget, rect) -> QPoint:
    area = widget.parentWidget()
    while area and not widget.isWindow():
        if isinstance(area, QScrollArea) and area.widget().isAncestorOf(widget):
            within = widget.mapTo(area.widget(), rect.center())
            area.ensureVisible(within.x(), within.y())
        area = area.parentWidget()
    return widget.mapToGlobal(rect.center())


def _text_of(widget):
    if isinstance(widget, QComboBox):
        return widget.currentText()
    return widget.text() if isinstance(widget, QAbstractButton | QLabel) else ""


def _look_of(widget):
    value = None
    if isinstance(widget, QAbstractButton):
        value = widget.isChecked()
    elif isinstance(widget, QAbstractSlider):
        value = widget.value()
    elif isinstance(widget, QAbstractItemView):
        value = widget.currentIndex().row()
    return type(widget).__name__, widget.accessibleName(), _text_of(widget), value
