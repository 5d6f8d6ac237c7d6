"""Luck or skill: plays the finished hand again with `hard` in the player's seat."""

from functools import partial

from PySide6.QtCore import QObject

from tablegui.ai.levels import choose_within
from tablegui.core.match import Match
from tablegui.core.messages import msg, signed
from tablegui.core.moves import Move
from tablegui.ui.session.opponents import OVERRUN_SECONDS
from tablegui.ui.session.table_page import TablePage
from tablegui.ui.session.thinker import Ticket
from tablegui.ui.style.text import translate
from tablegui.ui.table.result.sheet import Sheet

# A whole hand has to be played while the player reads the result.
_SECONDS_A_MOVE = 0.2


class HardReplay(QObject):
    """Asks for one move at a time, so that the next hand's opponents never wait for it."""

    def __init__(self, page: TablePage) -> None:
        super().__init__(page)
        self._page = page
        self._replay: Match | None = None
        self._number = 0
        self._ticket: Ticket | None = None
        page.result_changed.connect(self._on_result)
        page.reset.connect(self._forget)

    def _forget(self) -> None:
        self._replay = None
        self._on_result()

    def _on_result(self) -> None:
        if self._ticket:
            self._ticket.cancel()
        page = self._page
        sheet = page.result_panel
        if not (isinstance(sheet, Sheet) and page.session and page.view) or page.frozen:
            return
        match, number = page.session.match, page.view.round.start.number
        log = match.logs[number]
        played = any(turn.seat == page.session.seat for turn in log.turns)
        if not match.game.skill or page.interaction.table.tempo is not None or not played:
            return
        if self._replay is None or number != self._number:
            self._replay, self._number = match.branch(log.moves_before), number
        sheet.add_footnote(translate(msg("The hard opponent is trying your seat…")))
        self._go_on()

    def _go_on(self) -> None:
        page, replay = self._page, self._replay
        sheet = page.result_panel
        if not (replay and page.session and isinstance(sheet, Sheet)):
            return
        own = page.session.seat
        if len(replay.results) > self._number:
            score = signed(replay.results[self._number][own])
            remark = msg("Same seat, same luck: the hard opponent scored {score}", score=score)
            sheet.add_footnote(translate(remark))
            return
        seat = replay.to_act[0]
        view = replay.view(seat)
        self._ticket = page.thinker.ask(
            choose_within,
            (view, "hard" if seat == own else page.session.levels[seat], _SECONDS_A_MOVE),
            done=partial(self._play, replay, seat),
            fallback=partial(choose_within, view, "normal", _SECONDS_A_MOVE),
            seconds=OVERRUN_SECONDS,
        )

    def _play(self, replay: Match, seat: int, move: Move) -> None:
        replay.play(seat, move)
        self._go_on()
