"""Brings the coach to the table: lessons, hints, and the memory aid."""

from functools import partial

from PySide6.QtCore import QObject

from tablegui.core.messages import msg
from tablegui.ui.coach.announcer import Announcer
from tablegui.ui.coach.coach import Coach, Remark
from tablegui.ui.coach.teacher import Teacher
from tablegui.ui.session.casual import open_game
from tablegui.ui.session.guided_hand import GuidedHand
from tablegui.ui.session.mode import Mode
from tablegui.ui.session.sessions import Sessions
from tablegui.ui.session.table_page import TablePage
from tablegui.ui.shell.drawer import Drawer
from tablegui.ui.style import theme
from tablegui.ui.table.choice import Choice

_OFFERED = "lessons_offered"


class Tutor(QObject):
    def __init__(self, sessions: Sessions, table: TablePage, drawer: Drawer) -> None:
        super().__init__(table)
        self._sessions = sessions
        self._table = table
        self.drawer = drawer
        # The memory aid has been turned on, and the settings still have its place.
        self._aid_waits = False
        self._waiting_offer: Remark | None = None
        # First, so that a result is read out before what the others add to it.
        self.announcer = Announcer(table)
        self.coach = Coach(table)
        self.coach.spoke.connect(self.announcer.announce)
        self.coach.hinted.connect(table.changed)
        Teacher(table, self.coach)
        sessions.dealt.connect(self._offer_lesson)
        table.refreshed.connect(self._make_offer)
        table.reset.connect(self._drop_offer)
        drawer.changed.connect(self._on_drawer)

    def teach(self) -> None:
        sessions = self._sessions
        if game := sessions.navigator.game:
            mode = sessions.mode
            back = mode.come_back if mode else partial(open_game, sessions, game)
            sessions.settings.put(_OFFERED, game.id, True)
            enter = partial(sessions.open, dealing=True)
            enter(GuidedHand(game, 0, back, enter, mode))

    def follow_memory_aid(self) -> None:
        view = self._table.view if self._sessions.navigator.at_table else None
        if not (theme.preferences().memory_aid and view and view.round.pack):
            if self.drawer.current == "memory":
                self.drawer.shut()
        elif not self.drawer.current:
            self.drawer.open("memory")
        else:
            self._aid_waits = True

    def _offer_lesson(self, mode: Mode) -> None:
        """The first time that a game is dealt."""
        settings, match = self._sessions.settings, mode.session.match
        game = match.game
        if not settings.get(_OFFERED, game.id):
            settings.put(_OFFERED, game.id, True)
            taught, usual = (
                not game.departures(match.players, match.rules, rules)
                for rules in (game.definition.lessons[0].rules, {})
            )
            self._waiting_offer = self._offer(by_other_rules=not (taught or usual))
            self._make_offer()

    def _make_offer(self) -> None:
        """Once the deal has landed, so that it needn't dodge the pieces, nor the pointer."""
        offer, director = self._waiting_offer, self._table.director
        if offer and director and director.resting:
            self._drop_offer()
            self.coach.show(offer)

    def _decline(self) -> None:
        self.coach.dismiss()
        self.announcer.repeat_prompt()

    def _drop_offer(self) -> None:
        self._waiting_offer = None

    def _offer(self, by_other_rules: bool) -> Remark:
        note = msg("It is also in the menu, at any time.")
        if by_other_rules:
            note = msg("Its house rules differ from the ones you chose.")
        choices = (
            Choice(msg("I know how"), self._decline),
            Choice(msg("Teach me"), self.teach),
        )
        return Remark(msg("New to this game? Try a short guided hand."), note, choices=choices)

    def _on_drawer(self, panel: str) -> None:
        waited, self._aid_waits = self._aid_waits, False
        if waited and not panel:
            self.follow_memory_aid()
