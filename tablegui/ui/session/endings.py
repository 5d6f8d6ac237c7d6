"""Leads the table through the end of a hand: its points, its ribbon or sheet, and the ceremony."""

from enum import Enum, auto
from typing import Any

from PySide6.QtCore import QObject, QRectF, QSizeF, QTimer, Signal

from tablegui.core.events import Event, Finished
from tablegui.core.messages import cmsg, msg
from tablegui.core.table import Draft, Table
from tablegui.core.view import View
from tablegui.ui.session.director import Director
from tablegui.ui.session.mode import Mode
from tablegui.ui.table.choice import Choice
from tablegui.ui.table.input.keys import Keys
from tablegui.ui.table.layout.planner import RAIL
from tablegui.ui.table.result.ceremony.guard import Guard
from tablegui.ui.table.result.ceremony.honours import match_honours
from tablegui.ui.table.result.ceremony.panel import Ceremony, Venue
from tablegui.ui.table.result.flight import Flight
from tablegui.ui.table.result.panel import ResultPanel
from tablegui.ui.table.result.ribbon import Ribbon
from tablegui.ui.table.result.room import Room
from tablegui.ui.table.result.sheet import Sheet
from tablegui.ui.table.result.summing import Sum
from tablegui.ui.table.scene.look import grown
from tablegui.ui.table.stage import Stage

# Milliseconds to take a result in at the usual pace, and at the very least.
_RIBBON_READING, _SHEET_READING, _READING_A_SEAT, _GLANCE = 2100, 3600, 150, 500
_UNROLLING = 300
# In table units.
_PODIUM, _CORNER = QSizeF(400, 340), 5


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
    # A panel is about to appear, and the table's buttons may have to make way.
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
        page.interaction.changed.connect(self._clear_the_table)

    def follow(self, mode: Mode, director: Director) -> None:
        self._mode, self._director = mode, director
        self._celebrated = mode.session.match.over
        director.shown.connect(self._hold_totals)

    def leave(self) -> None:
        self.reset()
        self._mode = self._director = None

    def reset(self) -> None:
        self._drop_lingering()
        self._clear()

    def begin(self) -> None:
        """The table has come to rest on a finished hand, perhaps not for the first time."""
        director, view = self._director, self._view
        assert director and view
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
            short = view.game.definition.short_rounds and not self._guided
            self._show(Phase.RIBBON if short else Phase.SHEET)
            self._flight.launch(self._hand)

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
        return bool(self._mode and self._mode.script)

    @property
    def _hand(self) -> Sum:
        page = self._page
        assert self._view and self._director and self._director.result
        return Sum(self._view, self._director.result, page.names, self._scene.portraits)

    def _hold_totals(self, event: Event) -> None:
        """The plates keep the old totals until the points come."""
        if isinstance(event, Finished) and self._view:
            self._scene.plates.hold_scores(self._view.round.start.scores)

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
        self._clear()
        self.phase = phase
        self.arriving.emit()
        makers = {
            Phase.RIBBON: self._ribbon,
            Phase.SHEET: self._sheet,
            Phase.CEREMONY: self._ceremony,
        }
        self.panel = panel = makers[phase]()
        panel.show()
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
        return Ribbon(self._page, self._scene, self._hand, self._continue)

    def _sheet(self) -> ResultPanel:
        page, hand = self._page, self._hand
        assert self._mode
        if not hand.view.winners:
            onward = self._mode.after_hand(self._continue)
        else:
            onward = self._mode.after_match() if self._guided else [self._continue]
        room = Room(self._scene, page.interaction.redraw)
        sheet = Sheet(page, hand, self._scene.look, [self._review, *onward], room)
        sheet.unroll(0)
        self._scene.motion.run(sheet, _UNROLLING, sheet.unroll)
        return sheet

    def _clear_the_table(self) -> None:
        """Only the plates stay for the ceremony, and their talk keeps off the podium."""
        if self.phase is Phase.CEREMONY and self._view:
            self._scene.make_room(_PODIUM)
            self._scene.show_table(self._view, Table(()), Draft(), self._page.names)

    def _ceremony(self) -> ResultPanel:
        page, scene = self._page, self._scene
        assert self._mode and self._view and scene.snapshot
        scene.stagehand.clear()
        scene.speech.clear()
        self._clear_the_table()
        look = scene.look
        curtain = QRectF(grown(scene.sceneRect(), -RAIL * look.zoom).toRect())
        plates = [look.pixels(plate) for plate in scene.snapshot.layout.plates.values()]
        look_back = Choice(msg("Last round"), lambda: self._show_at_rest(Phase.SHEET))
        return Ceremony(
            Venue(page, scene, scene.motion, look, curtain, plates, _CORNER * look.zoom),
            match_honours(self._view, page.names, scene.portraits),
            [look_back, self._review, *self._mode.after_match()],
            self._guard,
        )
