"""The review: a table with every hand face up, and a strip to step and scrub through a hand."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QMenu, QPushButton, QSlider, QVBoxLayout, QWidget

from tablegui.core import gestures
from tablegui.core.messages import Message, cmsg, msg, nmsg, verbatim
from tablegui.core.table import Target
from tablegui.core.view import Frame
from tablegui.storage.preferences import PACES
from tablegui.storage.session import Session
from tablegui.ui.coach.pointing import cost_words, is_mistake
from tablegui.ui.pages.review.judging import MOST_MARKED, Judging
from tablegui.ui.pages.review.replaying import Replaying
from tablegui.ui.pages.review.tape import Tape, finished_hands
from tablegui.ui.session.thinker import Thinker
from tablegui.ui.style import theme
from tablegui.ui.style.text import tr, translate
from tablegui.ui.table.layout.measures import modest
from tablegui.ui.table.scene.words import line_for, told
from tablegui.ui.table.stage import Stage
from tablegui.ui.widgets.clicks import stepper
from tablegui.ui.widgets.controls import Label, button, scrolling
from tablegui.ui.widgets.flow import Flow
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.speaking import speak

# The strip keeps its height, so that enlarged text leaves the cards as they are.
_STRIP_HEIGHT = 160
_MOST_BUTTON_GROWTH = 1.2


class ReviewPage(QWidget):
    closed = Signal()
    # The player wants to play on from here, or the deal again: a new session.
    play = Signal(Session)

    def __init__(
        self,
        session: Session,
        thinker: Thinker,
        number: int | None = None,
        rules_name: Message | None = None,
        keep_mistake: Callable[[int], bool] = lambda move_count: False,
    ) -> None:
        """Shows hand `number`, or else the last finished one."""
        super().__init__()
        self._keep_mistake = keep_mistake
        self._session = session
        self._thinker = thinker
        self._hands = finished_hands(session.match)
        self._frames: deque[Frame[Any]] = deque()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._next_frame)
        self._position = 0
        self._story: list[Message] = []
        self.stage = Stage(theme.preferences())
        self.stage.session = session
        self.stage.scene.rules_name = rules_name
        self._build()
        self.judging: Judging | None = None
        self.stage.interaction.changed.connect(self._point)
        self.open_hand(number if number in self._hands else self._hands[-1])
        keep_fresh(self, self._refresh)

    def open_hand(self, number: int) -> None:
        self.stop()
        match = self._session.match
        self.tape = Tape(match, number, self._session.seat)
        self.judging = Judging(self._thinker, self.tape, match.game.skill > 0, self._keep_mistake)
        self.judging.advanced.connect(self._tell)
        self.replaying = Replaying(self._thinker, self._session, self.tape)
        self.replaying.advanced.connect(self._tell)
        self.stage.apply(theme.preferences())
        self.slider.setRange(0, len(self.tape.turns))
        self.slider.setValue(0)
        self._wind(0)

    def stop(self) -> None:
        self._timer.stop()
        if self.judging:
            self.judging.cancel()
            self.replaying.cancel()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.stop()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.slider.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            super().keyPressEvent(event)

    def _build(self) -> None:
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.valueChanged.connect(self._wind)
        self._count = Label(role="note", wrap=False)
        self.comment = Label()
        self.comment.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._hand = self._menu_button(self._hand_choices)
        self._again = self._menu_button(self._seat_choices)
        self.marks = [
            button(verbatim(""), partial(self._go_to_mark, i)) for i in range(MOST_MARKED)
        ]
        self._summary = Label(role="note", wrap=False)
        self.take_over = button(msg("Take over here"), self._take_over)
        winding = QHBoxLayout()
        winding.addWidget(self._hand)
        winding.addWidget(stepper(button(cmsg("review", "‹ Back"), partial(self._step, -1))))
        winding.addWidget(self.slider, 1)
        winding.addWidget(self._count)
        winding.addWidget(stepper(button(cmsg("review", "Next ›"), partial(self._step, 1))))
        deeds = QWidget()
        flow = Flow(deeds)
        close = button(cmsg("button", "Close"), self.closed.emit)
        for widget in (close, self._again, self.take_over, self._summary, *self.marks):
            flow.addWidget(widget)
        self._strip = strip = QFrame()
        strip.setObjectName("bar")
        lines = QVBoxLayout(strip)
        lines.setSpacing(4)
        lines.addWidget(scrolling(self.comment), 1)
        lines.addLayout(winding)
        lines.addWidget(deeds)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        whole.addWidget(self.stage, 1)
        whole.addWidget(strip)

    def _menu_button(self, choices: Callable[[], dict[str, Callable[[], None]]]) -> QPushButton:
        def drop_down() -> None:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            for text, act in choices().items():
                menu.addAction(text.replace("&", "&&"), act)
            menu.popup(result.mapToGlobal(result.rect().bottomLeft()))

        result = button(verbatim(""), drop_down)
        return result

    def _hand_choices(self) -> dict[str, Callable[[], None]]:
        return {tr("Hand {number}", number=n + 1): partial(self.open_hand, n) for n in self._hands}

    def _seat_choices(self) -> dict[str, Callable[[], None]]:
        own, names = self._session.seat, self.stage.names
        return {
            tr("From my own seat")
            if seat == own
            else tr("From the seat of {name}", name=name): partial(self.play_again, seat)
            for seat, name in enumerate(names)
        }

    def play_again(self, seat: int) -> None:
        self._play_from(0, seat)

    def _take_over(self) -> None:
        self._play_from(self._position, self._session.seat)

    def _play_from(self, position: int, seat: int) -> None:
        self.play.emit(self._session.branch(self.tape.match_at(position), seat))

    def _step(self, direction: int) -> None:
        self.slider.setValue(self.slider.value() + direction)

    def _go_to_mark(self, index: int) -> None:
        assert self.judging
        self.slider.setValue(self.judging.costliest()[index])

    def _wind(self, position: int) -> None:
        frames = self.tape.frames_to(position)
        events = told([event for frame in frames for event in frame.events])
        self._story = [line for line in map(line_for, events) if line]
        stepping = position == self._position + 1 and not self.slider.isSliderDown()
        chosen = theme.preferences()
        self._pace = PACES[chosen.pace] if stepping and not chosen.reduced_motion else 0.0
        self._position = position
        self.stage.scene.stagehand.clear()
        self.stage.scene.speech.clear()
        self.stage.scene.motion.pace = self._pace
        self._frames = deque(
            frames if self._pace else [Frame(frames[-1].view, (), frames[-1].hold)]
        )
        self._next_frame()
        self._tell()
        speak(self, self.comment.text())

    def _next_frame(self) -> None:
        self._timer.stop()
        frame = self._frames.popleft()
        self.stage.interaction.show(frame.view, frame.events)
        if self._frames:
            self._timer.start(round(self.stage.scene.motion.remaining() + frame.hold * self._pace))

    def _refresh(self) -> None:
        self.stage.apply(theme.preferences())
        text, px = self.stage.scene.look.text, theme.window_px
        on_buttons = px(theme.BODY_PIXELS * min(text, _MOST_BUTTON_GROWTH))
        self._strip.setStyleSheet(f"""
            Label, Button {{ font-size: {on_buttons}px; }}
            Button {{ padding: {px(2)}px {px(8)}px; min-height: {px(24)}px; }}
            Button {{ border-radius: {px(10)}px; }}
            QSlider {{ min-height: {px(28)}px; }}
        """)
        self.comment.setStyleSheet(f"font-size: {px(theme.BODY_PIXELS * modest(text))}px;")
        self._strip.setFixedHeight(px(_STRIP_HEIGHT))
        self.slider.setAccessibleName(tr("Move"))
        self._tell()

    def _tell(self) -> None:
        assert self.judging
        self._hand.setText(tr("Hand {number}", number=self.tape.number + 1) + " ▾")
        self._again.setText(tr("Play this deal again") + " ▾")
        self._count.set_message(verbatim(f"{self._position + 1} / {len(self.tape.turns) + 1}"))
        self._count.setMinimumWidth(self._count.sizeHint().width())
        self._summary.setMinimumHeight(self.take_over.sizeHint().height())
        self.take_over.setEnabled(self._position < len(self.tape.turns))
        if self.judging.views and not self.judging.waiting:
            self.replaying.start()
        comment = self._comment()
        self.comment.set_message(verbatim(comment))
        self.slider.setAccessibleDescription(comment)
        costliest = self.judging.costliest()
        self._summary.set_message(self._summarise(len(costliest)))
        for index, mark in enumerate(self.marks):
            mark.setVisible(index < len(costliest))
        for mark, position in zip(self.marks, costliest, strict=False):
            cost = translate(cost_words(self.judging.verdicts[position].played))
            mark.setText(tr("Move {number}", number=position + 1))
            mark.setToolTip(cost)
            mark.setAccessibleDescription(cost)
        self._point()

    def _comment(self) -> str:
        """Luck or skill is told at either end of the hand."""
        assert self.judging
        names = self.stage.names
        told = translate(
            self.judging.words(self._position) or verbatim(tuple(self._story[-3:])), names
        )
        luck = self.replaying.words(erred=bool(self.judging.costliest()))
        if luck and self._position in (0, len(self.tape.turns)):
            return f"{translate(luck, names)}\n{told}".strip()
        return told or tr("Step through the hand with the arrow keys.")

    def _point(self) -> None:
        """At the pieces of the better move, where there clearly was one."""
        verdict = self.judging.verdicts.get(self._position) if self.judging else None
        scene, view = self.stage.scene, self.stage.interaction.view
        route = None
        if verdict and is_mistake(verdict.played) and view and view.may_act and not self._frames:
            route = gestures.route_to(view, verdict.best.move)
        in_sight = gestures.pickable(self.stage.interaction.table)
        picks = route.draft.picks if route else ()
        targets = [Target(pick.zone, pick.position) for pick in picks if pick in in_sight]
        scene.mark("hint", map(scene.visible_part, targets))

    def _summarise(self, marked: int) -> Message:
        assert self.judging
        if waiting := len(self.judging.waiting):
            return nmsg("Judging {n} more choice…", "Judging {n} more choices…", waiting)
        if not self.judging.views:
            return msg("You had no choice to judge.")
        return (
            msg("Costliest choices:") if marked else msg("None of your choices clearly cost you.")
        )
