"""Ties lessons, hints and the review to the window. They are imported only when needed."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from tablegui.core.game import Game
from tablegui.core.messages import cmsg, msg
from tablegui.storage.session import Session

if TYPE_CHECKING:
    from tablegui.ui.session.table_page import TablePage
    from tablegui.ui.shell.window import MainWindow
    from tablegui.ui.table.result.panel import Choice

_OFFERED = "lessons_offered"


class Tutor:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        # The memory aid has been turned on, and the settings still have its place.
        self._aid_waits = False

    def attach(self, table: "TablePage") -> None:
        from tablegui.ui.coach.announcer import Announcer
        from tablegui.ui.coach.coach import Coach
        from tablegui.ui.coach.hard_replay import HardReplay

        # First, so that a result is read out before what the others add to it.
        self.announcer = Announcer(table)
        self.coach = Coach(table)
        self.hard_replay = HardReplay(table)
        self.coach.spoke.connect(self.announcer.announce)
        self.coach.hinted.connect(table.changed)
        self.coach.lesson_wanted.connect(self.teach)
        self.coach.lesson_ended.connect(self._end_lesson)
        table.amendments.append(self._amend)
        self._window.drawer.changed.connect(self._on_drawer)

    def offer_lesson(self, game: Game) -> None:
        """The first time that a game is opened."""
        if not self._window.settings.get(_OFFERED, game.id):
            self._window.settings.put(_OFFERED, game.id, True)
            self.coach.offer_lesson()

    def teach(self) -> None:
        from tablegui.ui.coach.coach import lesson_session

        if game := self._window.game:
            session, script = lesson_session(game)
            self._window.sit(session, fresh=True, script=script)
            self.coach.teach(game.definition.lesson)

    def _end_lesson(self) -> None:
        if self._window.game:
            self._window.play(self._window.game)

    def give_hint(self) -> None:
        self.coach.give_hint()

    def follow_memory_aid(self) -> None:
        window = self._window
        view = window.table.view if window.at_table else None
        if not (window.preferences.memory_aid and view and view.round.pack):
            if window.drawer.current == "memory":
                window.drawer.shut()
        elif not window.drawer.current:
            window.drawer.open("memory")
        else:
            self._aid_waits = True

    def _on_drawer(self, panel: str) -> None:
        waited, self._aid_waits = self._aid_waits, False
        if waited and not panel:
            self.follow_memory_aid()

    def review_hand(self) -> None:
        if self._window.session:
            self.review(self._window.session)

    def review(self, session: Session, then: Callable[[], object] | None = None) -> None:
        """Opens the session's last finished hand. `then` follows when the player closes it."""
        from tablegui.ui.pages.review.page import ReviewPage
        from tablegui.ui.pages.review.tape import finished_hands

        window = self._window
        if not finished_hands(session.match):
            window.tell(msg("This match has no finished hand to review."))
            return
        page = ReviewPage(session, window.thinker)
        page.closed.connect(then or window.end_visit)
        page.play.connect(lambda chosen: window.sit(chosen, fresh=False))
        window.visit(page)

    def _amend(self, choices: list["Choice"]) -> list["Choice"]:
        from tablegui.ui.table.result.panel import Choice

        look, *rest = choices
        if self._window.in_lesson:
            rest = [Choice(msg("Play a real match"), self._end_lesson)]
        return [look, Choice(cmsg("menu", "Review"), self.review_hand), *rest]
