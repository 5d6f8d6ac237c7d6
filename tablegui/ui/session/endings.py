"""Leads the table through the end of a hand: its points, its ribbon or sheet, and the ceremony."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QRectF, QTimer, Signal

from tablegui.core.events import Event, Finished
from tablegui.core.messages import cmsg, msg
from tablegui.core.view import View
from tablegui.ui.session.director import Director
from tablegui.ui.session.mode import Mode
from tablegui.ui.style.repaint_freeze import repaint_freeze
from tablegui.ui.style.text import translate
from tablegui.ui.table.choice import Choice
from tablegui.ui.table.input.keys import Keys
from tablegui.ui.table.layout.measures import RAIL
from tablegui.ui.table.result.ceremony.guard import Guard
from tablegui.ui.table.result.ceremony.honours import match_honours
from tablegui.ui.table.result.ceremony.panel import Ceremony, Venue
from tablegui.ui.table.result.ceremony.seating import on_the_podium
from tablegui.ui.table.result.flight import Flight
from tablegui.ui.table.result.panel import ResultPanel
from tablegui.ui.table.result.preparation import Preparation
from tablegui.ui.table.result.ribbon import Ribbon
from tablegui.ui.table.result.room import Room
from tablegui.ui.table.result.summing import Sum
from tablegui.ui.table.scene.look import grown
from tablegui.ui.table.scene.snapshot import Snapshot
from tablegui.ui.table.stage import Stage

if TYPE_CHECKING:
    from tablegui.ui.table.result.sheet import Sheet

# Milliseconds to take a result in at the usual pace, and at the very least.
_RIBBON_READING, _SHEET_READING, _READING_A_SEAT, _GLANCE = 2100, 3600, 150, 500
_UNROLLING, _SOON = 300, 40
# In table units.
_CORNER = 5


class Phase(Enum):
    PLAYING = auto()
    RIBBON = auto()
    SHEET = auto()
    CEREMONY = auto()


class Endings(QObject):
    # A panel has appeared or gone.
    changed = Signal()
    # The ceremony of a match that has just ended begins.
    celebrated = Signal()
    # A panel is appearing, and the table's buttons may have to make way.
    arriving = Signal()
    review_wanted = Signal()

    def __init__(self, page: Stage, keys: Keys) -> None:
        super().__init__(page)
        self._page, self._scene = page, page.scene
        self._keys = keys
        self._mode: Mode | None = None
        self._director: Director | None = None
        self.phase = Phase.PLAYING
        self.panel: ResultPanel | None = None
        self.lingering: Ribbon | None = None
        self._flight = Flight(page, page.scene)
        self._guard = Guard(self, lambda: page.scene.motion.now())
        self._reading = QTimer(self, singleShot=True)
        self._reading.timeout.connect(self.go_on)
        # The match was over when it came to the table, or has had its ceremony since.
        self._celebrated = False
        # A sheet is made out of sight, in the pause before its result.
        self._preparation = Preparation(self, page.scene.motion)
        self._coming: Sheet | None = None
        self._rehearsed = False
        page.interaction.changed.connect(self._follow_the_table)

    def follow(self, mode: Mode, director: Director) -> None:
        self._mode, self._director = mode, director
        self._celebrated = mode.session.match.over
        director.shown.connect(self._on_event)

    def leave(self) -> None:
        self.reset()
        self._mode = self._director = None

    def reset(self) -> None:
        self._drop_coming()
        self._drop_lingering()
        self._clear()

    def begin(self) -> None:
        """The table has come to rest on a finished hand, perhaps not for the first time."""
        director, view = self._director, self._view
        assert director and view
        if not self._sums_up:
            return
        if self.phase is not Phase.PLAYING:
            self.time_the_reading()
        elif director.hurrying and not view.winners and director.out_of_the_match:
            self.go_on()
        elif self._celebrated and not self._guided:
            self._hold_ceremony()
        else:
            # Whoever skipped to the end has now reached it, and wants to see it.
            director.hurrying = False
            director.set_pace()
            self._show(Phase.RIBBON if self._short else Phase.SHEET)
            self._flight.launch(self._hand)
        self._drop_coming()

    def refit(self) -> None:
        """Makes the panel anew and at rest, for a new size, style or language."""
        self._drop_lingering()
        if self.phase is not Phase.PLAYING:
            self._show_at_rest(self.phase)

    def go_on(self) -> None:
        director, view = self._director, self._view
        if not (director and director.result and view) or self.phase is Phase.CEREMONY:
            return
        if view.winners:
            self._hold_ceremony()
            return
        unread = self._reading.isActive() or not director.pace
        ribbon = self.panel if isinstance(self.panel, Ribbon) and unread else None
        self._clear(sparing=ribbon)
        if ribbon:
            self.lingering = ribbon
            ribbon.linger()
        director.next_hand()

    def hurry(self) -> None:
        """A hurried ribbon lingers. The last one can't, so its points land first."""
        if self._view and self._view.winners and self._flight.under_way:
            self._scene.motion.finish()
        else:
            self.go_on()

    def time_the_reading(self) -> None:
        """Goes on by itself where it should, though never while the table is out of sight."""
        page, director = self._page, self._director
        self._reading.stop()
        if not (director and self._view and page.isVisible()) or director.frozen or self._guided:
            return
        if self.phase is Phase.RIBBON:
            reading = _RIBBON_READING
        elif self.phase is Phase.SHEET and director.autoplay and not self._celebrated:
            reading = _SHEET_READING
        else:
            return
        reading += _READING_A_SEAT * self._view.round.players
        self._reading.start(round(max(_GLANCE, reading * director.pace)))

    @property
    def _view(self) -> View[Any] | None:
        return self._page.interaction.view

    @property
    def _guided(self) -> bool:
        return bool(self._mode and self._mode.guided)

    @property
    def _sums_up(self) -> bool:
        return bool(self._mode and self._mode.sums_up)

    @property
    def _short(self) -> bool:
        return bool(self._view and self._view.game.definition.short_rounds) and not self._guided

    @property
    def _hand(self) -> Sum:
        view = self._view
        assert view and view.round.result
        return Sum(view, view.round.result, self._page.names, self._scene.portraits)

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Finished) and self._view and self._sums_up:
            # The plates keep the old totals until the points come.
            self._scene.plates.hold_scores(self._view.round.start.scores)
            if not self._short:
                self._preparation.begin(self._make_sheet_ahead())

    def _make_sheet_ahead(self) -> Iterator[object]:
        sheet = self._new_sheet()
        self._coming = sheet
        yield None
        yield from sheet.prepare()
        yield from sheet.rehearse()
        self._rehearsed = True

    def _drop_coming(self) -> None:
        self._preparation.stop()
        if self._coming:
            self._coming.put_away()
        self._coming, self._rehearsed = None, False

    def _follow_the_table(self) -> None:
        if self._coming:
            # It was measured for the table as it was.
            self._drop_coming()
        if isinstance(self.panel, Ceremony):
            self._clear_the_table(self.panel)

    def _hold_ceremony(self) -> None:
        seen, self._celebrated = self._celebrated, True
        self._show(Phase.CEREMONY)
        assert isinstance(self.panel, Ceremony)
        honours = self.panel.honours
        if seen:
            self._scene.motion.finish()
        else:
            self._scene.sounded.emit("win" if honours.won else "lose")
            self.celebrated.emit()
        for each in honours.finishers:
            self._scene.plates.react(each.seat, each.expression)
        # Last of all, so that a slow start isn't taken for a pause in the player's presses.
        self._guard.arm()

    def _show_at_rest(self, phase: Phase) -> None:
        self._show(phase)
        if phase is not Phase.CEREMONY:
            self._flight.tag(self._hand)
        self._scene.motion.finish()

    def _show(self, phase: Phase) -> None:
        self._drop_lingering()
        if self.panel:
            self._clear()
        self.phase = phase
        # The result says it all, and a call would hide it or outlast its round.
        self._scene.speech.hush_calls()
        makers = {
            Phase.RIBBON: self._ribbon,
            Phase.SHEET: self._sheet,
            Phase.CEREMONY: self._ceremony,
        }
        self.panel = panel = makers[phase]()
        panel.show()
        if snapshot := self._scene.snapshot:
            place = snapshot.look.units(QRectF(panel.geometry()))
            self._scene.stagehand.captions.make_way(snapshot, place)
        self.changed.emit()
        self._keys.put_first(panel.tab_stops)
        panel.take_focus()
        self.time_the_reading()

    def _clear(self, sparing: ResultPanel | None = None) -> None:
        self.phase = Phase.PLAYING
        self._reading.stop()
        self._flight.clear()
        self._scene.make_room(None)
        if panel := self.panel:
            self._page.setFocus()
            self._keys.put_first([])
            if panel is not sparing:
                self._scene.motion.stop(panel)
                panel.put_away()
            self.panel = None
            self.changed.emit()

    def _drop_lingering(self) -> None:
        if self.lingering:
            self.lingering.put_away()
            self.lingering = None

    @property
    def _continue(self) -> Choice:
        return Choice(cmsg("result", "Continue"), self.go_on)

    @property
    def _review(self) -> Choice:
        return Choice(cmsg("menu", "Review"), self.review_wanted.emit)

    def _ribbon(self) -> ResultPanel:
        self.arriving.emit()
        return Ribbon(self._page, self._scene, self._hand, self._continue)

    def _new_sheet(self) -> "Sheet":
        from tablegui.ui.table.result.sheet import Sheet

        page, hand = self._page, self._hand
        assert self._mode
        if not hand.view.winners:
            onward = self._mode.after_hand(self._continue)
        else:
            onward = self._mode.after_match() if self._guided else [self._continue]
        room = Room(self._scene, page.interaction.redraw)
        return Sheet(page, hand, self._scene.look, [self._review, *onward], room)

    def _sheet(self) -> ResultPanel:
        sheet, self._coming = self._coming, None
        if sheet is None:
            sheet = self._new_sheet()
            self._preparation.begin(sheet.prepare())
        elif self._rehearsed:
            # Nobody has hurried it, so what lies around the pieces can be repainted in turns.
            repaint_freeze().begin(self._page.window())
        self._preparation.finish()
        sheet.lay_down()
        sheet.unroll(0)
        self._scene.motion.run(sheet, _UNROLLING, sheet.unroll)
        return sheet

    def _clear_the_table(self, ceremony: Ceremony) -> None:
        """Once more, when a change of size or style has laid it again under the backdrop."""
        if snapshot := self._scene.snapshot:
            self._scene.empty()
            self._seat(snapshot, ceremony)

    def _seat(self, snapshot: Snapshot, ceremony: Ceremony) -> None:
        self._scene.snapshot = on_the_podium(snapshot, ceremony)
        # Soon after, since this frame has enough to do.
        self._scene.motion.later(_SOON, self.arriving.emit)

    def _ceremony(self) -> ResultPanel:
        page, scene, snapshot = self._page, self._scene, self._scene.snapshot
        assert self._mode and self._view and snapshot
        scene.empty()
        look = scene.look
        curtain = QRectF(grown(scene.sceneRect(), -RAIL * look.zoom).toRect())
        look_back = Choice(msg("Last round"), self._look_back)
        honours = match_honours(self._view, page.names, scene.portraits)
        if verdict := self._mode.verdict:
            honours = replace(honours, remark=translate(verdict))
        ceremony = Ceremony(
            Venue(page, scene, scene.motion, look, curtain, _CORNER * look.zoom),
            honours,
            [look_back, self._review, *self._mode.after_match()],
            self._guard,
        )
        ceremony.seat_chosen.connect(page.interaction.seat_chosen)
        self._seat(snapshot, ceremony)
        return ceremony

    def _look_back(self) -> None:
        self._clear()
        self._page.interaction.redraw()
        self._show_at_rest(Phase.SHEET)
