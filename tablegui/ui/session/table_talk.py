"""Shows the regulars what happens at the table, and shows the table their faces and talk."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from tablegui.company.conversation import Conversation, Response
from tablegui.company.heard import Heard
from tablegui.company.sayings import Saying
from tablegui.company.sight import Sight, Standing
from tablegui.core.events import Event
from tablegui.storage.heard_lines import HeardLines
from tablegui.storage.house_rules import plain_name
from tablegui.ui.session.director import Director
from tablegui.ui.session.sayings_menu import offer_sayings
from tablegui.ui.session.speaking import Speaking
from tablegui.ui.session.table_page import TablePage
from tablegui.ui.style.text import translate

if TYPE_CHECKING:
    from tablegui.storage.history import History
    from tablegui.ui.session.history_reader import HistoryReader

# Milliseconds. A remark follows what it is about, once that has been taken in.
_AFTER_SITTING_DOWN = 900
_AFTER_A_MOMENT = 650
_AFTER_A_HAND = 1300
_AFTER_THE_PLAYER = 900
_LONG_THINK = 30_000


class TableTalk(QObject):
    # A line with its speaker's name, for a screen reader.
    spoke = Signal(str)

    def __init__(
        self, table: TablePage, heard_lines: HeardLines, reader: Callable[[], "HistoryReader"]
    ) -> None:
        super().__init__(table)
        self._table = table
        self._heard_lines = heard_lines
        self._reader = reader
        self._speaking = Speaking(table)
        # Of the match that the conversation belongs to.
        self._director: Director | None = None
        self._conversation: Conversation | None = None
        self._heard = Heard()
        # Those who have played a hand with the player since the window opened.
        self._met: set[str] = set()
        self._beat_player: dict[str, bool] = {}
        # Moves that are made again after an undo are no news.
        self._furthest_move = self._quiet_until_move = 0
        self.greeting = QTimer(self, singleShot=True, interval=_AFTER_SITTING_DOWN)
        self.greeting.timeout.connect(self._greet)
        self.long_think = QTimer(self, singleShot=True, interval=_LONG_THINK)
        self.long_think.timeout.connect(self._on_long_think)
        table.scene.plates.may_speak = True
        self._speaking.spoke.connect(self.spoke)
        table.reset.connect(self._on_reset)
        table.changed.connect(self._on_move)
        table.refreshed.connect(self._time_the_player)
        table.endings.celebrated.connect(self._on_ceremony)
        table.scene.happened.connect(self._on_frame)
        table.interaction.seat_chosen.connect(self._on_plate)

    def _on_reset(self) -> None:
        self._speaking.stop()
        self.greeting.stop()
        director, view = self._table.director, self._table.view
        if director is self._director:
            self._quiet_until_move = self._furthest_move
        elif director and view:
            session = director.session
            self._director = director
            self._heard = self._heard_lines.recall(session)
            self._conversation = Conversation(
                view.game, session.seats, Standing.of(view), self._heard, Random()
            )
            self._furthest_move, self._quiet_until_move = session.match.move_count, -1
            if not (self._hushed or session.match.over):
                self._look_up_last_time()
                self.greeting.start()
        self._time_the_player()

    def _on_move(self) -> None:
        self.long_think.stop()
        if session := self._table.session:
            self._furthest_move = max(self._furthest_move, session.match.move_count)

    @property
    def _hushed(self) -> bool:
        table, director = self._table, self._table.director
        if director is None or table.mode is None or table.mode.guided or table.frozen:
            return True
        replaying = director.session.match.move_count <= self._quiet_until_move
        return (
            replaying or director.skipping or not director.pace or table.preferences.talk == "off"
        )

    def _company(self, asked: bool = False) -> Conversation | None:
        """Ready to talk as things now stand. Whoever is `asked` answers even in a hush."""
        preferences, conversation = self._table.preferences, self._conversation
        if conversation is None or self._table.director is not self._director:
            return None
        conversation.talk = "off" if self._hushed and not asked else preferences.talk
        conversation.player_named = bool(plain_name(preferences.player_name))
        return conversation

    def _show(self, response: Response, delay: float) -> None:
        for seat, expression in response.faces.items():
            self._table.scene.plates.react(seat, expression)
        if response.remarks and self._table.session:
            self._speaking.begin(response, delay)
            self._heard_lines.keep(self._table.session, self._heard)

    @property
    def _regulars(self) -> set[str]:
        seats = self._table.session.seats if self._table.session else ()
        return {seat.regular.id for seat in seats if seat.regular}

    def _look_up_last_time(self) -> None:
        """The greeting goes ahead without it, if the history is slow to answer."""
        if strangers := self._regulars - self._met:
            self._reader().catch_up()
            self._reader().ask(self, partial(who_beat_player, strangers), self._beat_player.update)

    def _greet(self) -> None:
        if (company := self._company()) and (session := self._table.session):
            if session.begun:
                self._show(company.welcome_back(), delay=0)
            elif company.talk != "off" and self._table.mode and (said := self._table.mode.welcome):
                guests = [seat.regular and seat.regular.id for seat in session.seats]
                if said.host in guests:
                    self._speaking.say(guests.index(said.host), translate(said.words))
            else:
                self._show(company.greet(self._met, self._beat_player), delay=0)

    def _on_frame(self, events: Sequence[Event]) -> None:
        company, snapshot = self._company(), self._table.scene.snapshot
        if company and snapshot and self._director:
            sight = Sight.of(snapshot.view, events)
            if sight.finished:
                self._met |= self._regulars
            delay = _AFTER_A_HAND if sight.finished else _AFTER_A_MOMENT
            self._show(company.see(sight), delay * self._director.pace)

    def _on_ceremony(self) -> None:
        if company := self._company():
            self._show(company.close(), _AFTER_A_HAND)

    @property
    def _awaiting_player(self) -> bool:
        table, director = self._table, self._table.director
        if director is None or table.view is None or not table.view.may_act:
            return False
        untimed = table.interaction.table.tempo is None
        return untimed and director.resting and not (director.result or director.autoplay)

    def _time_the_player(self) -> None:
        if self._awaiting_player and not self._hushed:
            self.long_think.start()
        else:
            self.long_think.stop()

    def _on_long_think(self) -> None:
        if (company := self._company()) and self._awaiting_player and self._table.isVisible():
            self._show(company.wait(), delay=0)

    def _on_plate(self, seat: int) -> None:
        if self._table.session and seat == self._table.session.seat:
            offer_sayings(self._table, seat, self._on_saying)

    def _on_saying(self, saying: Saying) -> None:
        if (company := self._company(asked=True)) and (view := self._table.view):
            self._speaking.say(view.seat, translate(saying.words))
            self._show(company.hear(saying, self._awaiting_player), _AFTER_THE_PLAYER)


def who_beat_player(regulars: set[str], history: "History") -> dict[str, bool]:
    """Leaves out those whose last match with the player was level, or who have had none."""
    outcomes = {regular: history.rivalry(regular).last for regular in regulars}
    return {regular: outcome < 0 for regular, outcome in outcomes.items() if outcome}
