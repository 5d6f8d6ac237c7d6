"""Plays the player's seat through mouse and key events, for the self-test and the tests."""

import time
from collections.abc import Callable
from random import Random

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from tablegui.ai.levels import choose
from tablegui.core import gestures
from tablegui.core.moves import Move
from tablegui.core.strategy import Effort
from tablegui.core.table import FELT, Action, Pick, Target
from tablegui.ui.session.endings import Phase
from tablegui.ui.session.table_page import TablePage
from tablegui.ui.style.repaint_freeze import repaint_freeze
from tablegui.ui.widgets.clicks import DRIFT

_PATIENCE_SECONDS = 30
_SAMPLES = 12
_LEFT, _RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
_NO_BUTTON = Qt.MouseButton.NoButton
_PLAIN = Qt.KeyboardModifier.NoModifier


class Stuck(Exception):
    """The table didn't do what the gestures should have made it do."""


def pause(milliseconds: int) -> None:
    """Lets the window, and the threads that serve it, run for so long."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


class Driver:
    def __init__(self, page: TablePage) -> None:
        self.page = page
        self._rng = Random(0)

    def play_on(self, moves: int, by: str = "mouse") -> None:
        """Makes so many of the player's moves, waiting for opponents and passing results."""
        for _ in range(moves):
            self.wait_until(self.move_on)
            view = self.page.view
            if view is None or view.winners:
                return
            self.play(choose(view, "normal", Effort(self._rng)), by)

    def move_on(self) -> bool:
        """Hurries the table along. Returns whether it now waits for a move, or is over."""
        page = self.page
        assert page.director and page.view
        if page.director.paused:
            page.director.pause(False)
        page.director.skip()
        if page.result_panel and not self._at_the_end:
            button = page.result_panel.buttons[-1]
            self.click(button.mapTo(page, QRectF(button.rect()).center()))
            return False
        return bool(page.result_panel) or (page.director.caught_up and page.view.may_act)

    @property
    def _at_the_end(self) -> bool:
        """A guided hand ends on its sheet, and any other match with its ceremony."""
        page = self.page
        guided = bool(page.mode and page.mode.guided and page.view and page.view.winners)
        return guided or page.endings.phase is Phase.CEREMONY

    def wait_until(self, done: Callable[[], bool]) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not done():
            if time.monotonic() > deadline:
                raise Stuck("the table never came to the player's turn")
            QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.AllEvents)
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            time.sleep(0.001)

    def play(self, move: Move, by: str = "mouse") -> None:
        """`by` is "mouse", "drag" (where the move has a place to drop on) or "keyboard"."""
        page = self.page
        assert page.session and page.view
        match, view = page.session.match, page.view
        page.scene.motion.finish()
        repaint_freeze().finish()
        clock = page.interaction.table.clock
        if clock and clock.move == move and page.director:
            page.director.play(view.seat, move)
            return
        route = gestures.route_to(view, move)
        if route is None:
            raise Stuck(f"no gesture makes {move}")
        page.interaction.set_draft(route.start)
        before = match.move_count

        def own_move() -> Move | None:
            return next((t.move for t in match.turns()[before:] if t.seat == view.seat), None)

        self.follow(route.steps, by, lambda: own_move() is not None)
        played = own_move()
        if played is None or (played != move and not route.action.timed):
            raise Stuck(f"{move} by {by} played {played}: {page.scene.speech.last_reason}")

    def follow(self, steps: tuple[Pick | Action, ...], by: str, done: Callable[[], bool]) -> None:
        skip = False
        for step, following in zip(steps, [*steps[1:], None], strict=True):
            self.page.scene.motion.finish()
            if done() or skip:
                skip = False
            elif isinstance(step, Action):
                self._take(step, by)
            elif by == "drag" and isinstance(following, Action) and following.target:
                if self.page.interaction.lifted_with(step):
                    self._select(step, steps, by)
                self.drag(self._point(Target(step.zone, step.position)), following.target)
                skip = True
            else:
                self._select(step, steps, by)

    def _select(self, pick: Pick, wanted: tuple[Pick | Action, ...], by: str) -> None:
        """Touches the piece unless it is up already, and puts down what it lifts unwanted."""
        if pick not in self.page.interaction.draft.picks:
            lifted = self.page.interaction.lifted_with(pick)
            unwanted = [each for each in lifted if each not in wanted]
            for each in (pick, *unwanted):
                self._activate(Target(each.zone, each.position), by)
                self.page.scene.motion.finish()

    def _take(self, action: Action, by: str) -> None:
        buttons = [w for w in self.page.controls.buttons if w.button and w.button.action == action]
        if buttons and by == "keyboard":
            self.tab_to(buttons[0])
            self.key(Qt.Key.Key_Return)
        elif buttons:
            self.click(QRectF(buttons[0].geometry()).center())
        elif action.target == FELT and by == "keyboard":
            self.key(Qt.Key.Key_Return)
        elif action.target == FELT and self.page.interaction.draft.picks:
            pick = self.page.interaction.draft.picks[-1]
            self.drag(self._point(Target(pick.zone, pick.position)), FELT)
        elif action.target:
            self._activate(action.target, by, action.secondary)

    def _activate(self, target: Target, by: str, secondary: bool = False) -> None:
        if by == "keyboard":
            self.tab_to(
                next(
                    s
                    for s in self.page.keys.stops
                    if s.focus_target and s.focus_target.target == target
                )
            )
            self.key(Qt.Key.Key_Backspace if secondary else Qt.Key.Key_Space)
        else:
            self.click(self._point(target), _RIGHT if secondary else _LEFT)

    def _point(self, target: Target) -> QPointF:
        """A point at which the target is in sight, if there is one."""
        scene = self.page.scene
        rect = scene.rect_of(target)
        shares = sorted(((i + 0.5) / _SAMPLES for i in range(_SAMPLES)), key=lambda s: abs(s - 0.5))
        points = (
            rect.topLeft() + QPointF(x * rect.width(), y * rect.height())
            for y in shares
            for x in shares
        )
        reaching = []
        for point in points:
            targets = scene.targets_at(point)
            # A real pointer lands on a whole pixel, so the very edge won't do.
            beside = (scene.targets_at(point + QPointF(by, by))[:1] for by in (-1, 1))
            if targets[:1] == [target] and all(each == [target] for each in beside):
                return point
            if target in targets:
                reaching.append(point)
        if not reaching:
            raise Stuck(f"{target} is nowhere in sight")
        return reaching[0]

    def tab_to(self, widget: QWidget) -> None:
        for _ in range(500):
            if self.page.window().focusWidget() is widget:
                return
            self.key(Qt.Key.Key_Tab)
        raise Stuck(f"Tab never reaches {widget.accessibleName()}")

    def key(self, key: Qt.Key) -> None:
        for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            focus = self.page.window().focusWidget() or self.page
            QCoreApplication.sendEvent(focus, QKeyEvent(kind, key, _PLAIN))

    def click(self, at: QPointF, button: Qt.MouseButton = _LEFT) -> None:
        widget = self._widget_at(at)
        self.mouse(widget, QEvent.Type.MouseButtonPress, at, button)
        self.mouse(widget, QEvent.Type.MouseButtonRelease, at, button)

    def drag(self, start: QPointF, to: Target | QPointF) -> None:
        widget = self._widget_at(start)
        self.mouse(widget, QEvent.Type.MouseButtonPress, start, _LEFT)
        self.mouse(widget, QEvent.Type.MouseMove, start - QPointF(0, DRIFT + 1))
        end = self._point(to) if isinstance(to, Target) else to
        self.mouse(widget, QEvent.Type.MouseMove, end)
        self.mouse(widget, QEvent.Type.MouseButtonRelease, end, _LEFT)

    def mouse(
        self, widget: QWidget, kind: QEvent.Type, at: QPointF, button: Qt.MouseButton = _NO_BUTTON
    ) -> None:
        """`at` is in the page's coordinates."""
        held = _NO_BUTTON if kind == QEvent.Type.MouseButtonRelease else _LEFT
        local, on_screen = widget.mapFrom(self.page, at), self.page.mapToGlobal(at)
        QCoreApplication.sendEvent(
            widget, QMouseEvent(kind, local, on_screen, button, held, _PLAIN)
        )

    def _widget_at(self, at: QPointF) -> QWidget:
        return self.page.childAt(at.toPoint()) or self.page
