"""Has the worker play a day's deal at each level, from the player's seat."""

from datetime import date
from functools import partial

from PySide6.QtCore import QObject, Signal

from tablegui.core.match import Match
from tablegui.progress.daily.days import game_of
from tablegui.progress.daily.deal import deal, play_a_turn
from tablegui.progress.daily.results import DailyDeals
from tablegui.ui.session.opponents import OVERRUN_SECONDS
from tablegui.ui.session.thinker import Thinker


class Measuring(QObject):
    # Another level has finished.
    advanced = Signal()

    def __init__(self, thinker: Thinker, deals: DailyDeals) -> None:
        super().__init__(thinker)
        self._thinker = thinker
        self._deals = deals
        self._so_far: dict[date, dict[str, int]] = {}

    def scores(self, day: date) -> dict[str, int]:
        """Of the levels that have finished."""
        return self._deals.level_scores(day) or self._so_far.get(day, {})

    def start(self, day: date) -> None:
        """Unless the scores are known, or on their way."""
        if day not in self._so_far and self._deals.level_scores(day) is None:
            self._so_far[day] = {}
            self._seat_the_next(day)

    def _seat_the_next(self, day: date) -> None:
        scores = self._so_far[day]
        if waiting := [level for level in game_of(day).levels if level not in scores]:
            session = deal(day)
            self._play_on(day, session.seat, waiting[0], session.match)
        else:
            self._deals.keep_level_scores(day, self._so_far.pop(day))

    def _play_on(self, day: date, seat: int, level: str, match: Match) -> None:
        if match.over:
            self._so_far[day][level] = match.scores[seat]
            self._seat_the_next(day)
            self.advanced.emit()
            return
        turn = (day, match, seat, level)
        self._thinker.ask(
            play_a_turn,
            turn,
            done=partial(self._play_on, day, seat, level),
            fallback=partial(play_a_turn, *turn),
            seconds=OVERRUN_SECONDS,
        )
