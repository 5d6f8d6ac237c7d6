"""Runs a session: shows its frames one after another, and plays each move when it is due."""

from collections import deque
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from tablegui.core import gestures
from tablegui.core.events import ByHand, Event, Finished, Moved, Said
from tablegui.core.guide import Cue
from tablegui.core.moves import Move
from tablegui.core.results import Result
from tablegui.core.round import Hold
from tablegui.core.table import RITUAL_BEGINS, Action, Draft, Plate
from tablegui.core.view import Frame
from tablegui.storage.preferences import PACES
from tablegui.ui.session import pauses, undoing
from tablegui.ui.session.frames import take_next
from tablegui.ui.session.mode import Mode
from tablegui.ui.session.opponents import Opponents
from tablegui.ui.session.stand_in import FINISHING_PACE, StandIn
from tablegui.ui.session.thinker import Thinker
from tablegui.ui.table.input.interaction import Interaction


class Director(QObject):
    # The match has moved or been undone.
    changed = Signal()
    own_move = Signal()
    shown = Signal(Event)
    # The table has stopped for the player: for a move, a result or a pause.
    rested = Signal()

    def __init__(self, mode: Mode, interaction: Interaction, thinker: Thinker) -> None:
        super().__init__(interaction)
        self._mode = mode
        # What the mode dictates as the match stands.
        self.cue: Cue | None = None
        self.session = session = mode.session
        self._match = session.match
        self._interaction = interaction
        self._motion = interaction.scene.motion
        self._opponents = Opponents(thinker, session, self._motion.now, self._on_answer, mode.seed)
        self.stand_in = StandIn(mode, self._on_change_of_hands)
        self._frames: deque[Frame[Any]] = deque()
        self._next: Callable[[], None] | None = None
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._go_on)
        self._clock = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._clock.timeout.connect(self._time_up)
        self._rested_at = self._shown_at = 0.0
        # The hand on show has ended so, and the table waits for the player to go on.
        self.result: Result | None = None
        # Nobody moves but by `play`.
        self.frozen = False
        self.paused = False
        # The player is out, and has asked to skip the rest.
        self.hurrying = False
        self._in_ritual = False
        interaction.chosen.connect(self._on_chosen)
        interaction.changed.connect(self._follow_ritual)
        interaction.reclaimed.connect(self._on_reclaimed)

    def start(self, fresh: bool) -> None:
        self._halt()
        self._interaction.reset()
        self._match.watch(self.session.seat)
        if fresh and self._match.move_count == 0:
            self._match.replay_deal()
            self._collect()
        else:
            result = self._match.round.result
            events = (Finished(result),) if result else ()
            self._frames.append(Frame(self._match.view(self.session.seat), events, Hold.NONE))
        self._ask()
        self._advance()

    def stop(self) -> None:
        self._halt()
        self._interaction.chosen.disconnect(self._on_chosen)
        self._interaction.changed.disconnect(self._follow_ritual)
        self._interaction.reclaimed.disconnect(self._on_reclaimed)
        self._match.watch(None)
        self.deleteLater()

    def _halt(self) -> None:
        self._timer.stop()
        self._clock.stop()
        self._opponents.cancel()
        self._frames.clear()
        self._next = self.result = None
        self._in_ritual = self.hurrying = self._interaction.hands_off = False
        self.stand_in.reset()
        self.set_pace()

    def set_pace(self) -> None:
        chosen = self._interaction.scene.look.preferences
        self.pace = 0.0 if self.hurrying else PACES.get(chosen.pace, 1.0)
        if self.stand_in.finishing or (self.cue and self.cue.quick):
            self.pace = min(self.pace, FINISHING_PACE)
        self._motion.pace = 0.0 if chosen.reduced_motion else self.pace

    @property
    def skipping(self) -> bool:
        """Whether the player has asked to get to the end of the hand or the match."""
        return self.hurrying or self.stand_in.finishing

    @property
    def caught_up(self) -> bool:
        """Whether the table shows the match as it stands."""
        return not self._frames

    @property
    def resting(self) -> bool:
        return self.caught_up and self._next not in (self._advance, self._show_result)

    @property
    def player_out(self) -> bool:
        return self._interaction.table.plates.get(self.session.seat, Plate()).out

    @property
    def out_of_the_match(self) -> bool:
        """Whether the player is out of the next hand too."""
        table = gestures.describe(self._match.view(self.session.seat), Draft())
        return table.plates.get(self.session.seat, Plate()).out

    # Moves

    def play(self, seat: int, move: Move | str) -> None:
        """A move that the player has chosen."""
        self._mode.touched = True
        self._play(seat, move)

    def _play(self, seat: int, move: Move | str) -> None:
        self._match.play(seat, move)
        self._after_moves([seat])

    def _after_moves(self, movers: list[int]) -> None:
        if self.session.seat in movers:
            self.session.stood_in |= self.autoplay
            self._clock.stop()
            self._interaction.move_made()
            self.own_move.emit()
        self._collect()
        self.changed.emit()
        self._ask()
        self._timer.stop()
        self._advance()

    def _on_chosen(self, action: Action) -> None:
        elapsed = round(self._motion.now() - self._shown_at)
        move = gestures.move_of(action, elapsed)
        if move is None or self.paused:
            return
        if not self.caught_up:
            self.settle()
        if self.cue:
            view = self._match.view(self.session.seat)
            if made := [each for each in self.cue.choices if gestures.makes(view, action, each)]:
                self.play(self.session.seat, made[0])
        elif action.timed and self._match.round.check(self.session.seat, move):
            self._time_up()
        elif self.caught_up and not self._match.round.check(self.session.seat, move):
            self.play(self.session.seat, move)

    def _time_up(self) -> None:
        clock = self._interaction.table.clock
        if clock and self._may_make(clock.move):
            self._play(self.session.seat, clock.move)

    def _may_make(self, move: Move) -> bool:
        if self.cue:
            return move in self.cue.choices
        return not self._match.round.check(self.session.seat, move)

    def take_cue(self) -> None:
        """The mode dictates something else, although the match hasn't moved."""
        self._ask()
        # The prompt and the buttons follow the cue.
        self._interaction.redraw()
        if self.resting and self.result is None:
            self._timer.stop()
            self._advance()

    @property
    def can_undo(self) -> bool:
        moved = undoing.last_move_of(self._match, self.session.seat) is not None
        return moved and not (self._match.over or self._mode.guided)

    def undo(self) -> None:
        if not self.can_undo:
            return
        undoing.rewind_to_choice(self._match, self.session.seat, self._plays_forced_moves)
        self.session.aided = self._mode.touched = True
        self.stand_in.reset()
        self.changed.emit()
        self.start(fresh=False)

    @property
    def _plays_forced_moves(self) -> bool:
        return self._interaction.scene.look.preferences.play_forced_moves

    # The stand-in

    @property
    def autoplay(self) -> bool:
        """Whether "Play for me" is on, so that nothing should wait for the player."""
        return self.stand_in.autoplay

    def _on_reclaimed(self) -> None:
        if self.autoplay:
            self.stand_in.set_autoplay(False)
        else:
            self.skip()

    def _on_change_of_hands(self) -> None:
        self.pause(False)
        self.set_pace()
        self._interaction.keep_hands_off(self.stand_in.seated)
        self._ask()
        self.changed.emit()
        if self.result:
            self.rested.emit()
        elif self.resting and not self._in_ritual:
            self._timer.stop()
            self._advance()

    # Time

    def skip(self) -> None:
        """Ends the present motion or pause."""
        self._motion.finish()
        if self._timer.isActive() and self._interaction.table.tempo is None:
            self._timer.stop()
            self._go_on()

    def settle(self) -> None:
        """Shows at once all that has happened, as far as a result."""
        self._motion.finish()
        showing = (self._advance, self._step_ritual, self._show_result)
        while self._next in showing and self._timer.isActive():
            self._timer.stop()
            self._go_on()
            self._motion.finish()

    def hurry(self) -> None:
        self.hurrying = True
        self.set_pace()
        self.skip()

    def pause(self, paused: bool) -> None:
        """Stops real time. The reaction is timed anew when the card shows again."""
        if paused == self.paused:
            return
        self.settle()
        self.paused = self._interaction.veiled = paused
        self._clock.stop()
        self._timer.stop()
        self._interaction.redraw()
        self._motion.finish()
        self._shown_at = self._motion.now()
        if self.result is None:
            self._advance()

    def next_hand(self) -> None:
        if self.result and not self._match.over:
            self.result = None
            self._mode.touched = True
            self.changed.emit()
            self._advance()

    def _after(self, milliseconds: float, step: Callable[[], None]) -> None:
        self._next = step
        self._timer.start(max(0, round(milliseconds)))

    def _go_on(self) -> None:
        step, self._next = self._next, None
        if step:
            step()

    # Frames

    def _collect(self) -> None:
        self._frames += self._match.take_frames()

    def _ask(self) -> None:
        self.cue = cue = self._mode.cue()
        self._interaction.required = cue and cue.choices
        self.set_pace()
        if cue:
            self._opponents.dictate(cue)
        elif not (self.frozen or self._mode.scripted):
            finishing = self.stand_in.finishing_this_hand
            self._opponents.ask(self.hurrying or finishing, for_player=self.autoplay or finishing)

    def _advance(self) -> None:
        self._next = None
        if not self._frames:
            self._rest()
            return
        frame = take_next(self._frames)
        finished = any(isinstance(event, Finished) for event in frame.events)
        if finished:
            self.stand_in.hand_ended(last=bool(frame.view.winners))
            self._interaction.hands_off = self.autoplay
            self.set_pace()
        elif self.caught_up:
            self.stand_in.weigh_stakes(frame.view)
        self._next = self._advance
        hands_free = not (self.frozen or self._mode.guided or self.stand_in.seated)
        by_hand = ByHand() in frame.events and self.pace and hands_free
        extra = self._interaction.show(frame.view, frame.events, RITUAL_BEGINS if by_hand else None)
        # What is reacted to may be a call, with no piece moved.
        if any(isinstance(event, Moved | Said) for event in frame.events):
            self._shown_at = self._motion.now()
        for event in frame.events:
            self.shown.emit(event)
        if self.hurrying and not self.player_out:
            self.hurrying = False
            self.set_pace()
        wait = self._motion.remaining() + (frame.hold + extra) * self.pace
        if finished:
            self._after(wait + pauses.RESULT_PAUSE * self.pace, self._show_result)
        elif not self._interaction.table.ritual:
            self._after(wait, self._advance)

    def _follow_ritual(self) -> None:
        """Whenever the table changes: play waits on each step, and goes on after the last."""
        ritual, moving = self._interaction.table.ritual, self._motion.remaining()
        if ritual:
            self._after(moving + ritual.milliseconds * self.pace, self._step_ritual)
        elif self._in_ritual:
            self._after(moving, self._advance)
        self._in_ritual = ritual is not None

    def _step_ritual(self) -> None:
        if ritual := self._interaction.table.ritual:
            self._interaction.set_draft(ritual.then)

    def _show_result(self) -> None:
        assert self._interaction.view
        self.result = self._interaction.view.round.result
        self.rested.emit()

    def _rest(self) -> None:
        self._rested_at = self._motion.now()
        table = self._interaction.table
        if self.stand_in.seated and not self.paused:
            self._await_opponent()
            return
        self.rested.emit()
        if self.frozen or self.paused:
            return
        if table.clock and not self._clock.isActive() and self._may_make(table.clock.move):
            self._clock.start(max(0, round(table.clock.milliseconds - self._since_shown())))
        if table.automatic and self._plays_forced_moves and not self.cue:
            pause = pauses.pause_before_automatic(self._match.at_once, self.pace)
            self._after(pause, self._play_automatic)
        else:
            self._await_opponent()

    def _since_shown(self) -> float:
        return self._motion.now() - self._shown_at

    def _play_automatic(self) -> None:
        if move := self._interaction.table.automatic:
            self._play(self.session.seat, move)

    def _on_answer(self) -> None:
        if self._next is None and self.result is None and not self.paused:
            self._await_opponent()

    def _await_opponent(self) -> None:
        if not self._opponents.ready:
            return
        tempo = None if self.hurrying else self._interaction.table.tempo
        pause = pauses.pause_before_opponent(self._opponents.together, tempo, self.pace)
        due = self._rested_at + pause
        if tempo is None and self.pace and not self.skipping:
            due = max(due, self._opponents.covered_until)
        self._after(due - self._motion.now(), self._play_opponent)

    def _play_opponent(self) -> None:
        """Plays every answer, so that seats which act at once are seen to."""
        movers = []
        while turn := self._opponents.take():
            self._match.play(*turn)
            movers.append(turn.seat)
        if movers:
            self._after_moves(movers)
        else:
            self._ask()
            self._await_opponent()
