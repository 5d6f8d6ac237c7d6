"""Has the worker judge the player's choices in a hand, one after another."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from tablegui.ai.advice import ADVICE_SECONDS, Verdict, judge
from tablegui.core.messages import Message, msg
from tablegui.core.view import View
from tablegui.ui.coach.pointing import cost_words, is_mistake
from tablegui.ui.pages.review.tape import Tape
from tablegui.ui.session.thinker import Thinker, Ticket

MOST_MARKED = 3


def verdict_words(view: View[Any], verdict: Verdict) -> Message:
    played, best = view.name_of(verdict.played.move), view.name_of(verdict.best.move)
    if verdict.played.move == verdict.best.move:
        return msg("Your move: {played}. The hard opponent agrees.", played=played)
    if not verdict.played.behind:
        return msg(
            "Your move: {played}. The hard opponent's choice, “{best}”, is no better.",
            played=played,
            best=best,
        )
    if not is_mistake(verdict.played):
        return msg(
            "Your move: {played}. The hard opponent's choice, “{best}”, is not clearly better.",
            played=played,
            best=best,
        )
    return msg(
        "Your move: {played} ({cost}). Better: {best}. {reason}",
        played=played,
        cost=cost_words(verdict.played),
        best=best,
        reason=verdict.best.reason,
    )


class Judging(QObject):
    advanced = Signal()

    def __init__(
        self, thinker: Thinker, tape: Tape, worth_judging: bool, keep: Callable[[int], bool]
    ) -> None:
        """`keep` gets each mistake by its move count, and says whether it is now a puzzle."""
        super().__init__()
        self._keep_mistake = keep
        self._kept: set[int] = set()
        self._thinker = thinker
        self._tape = tape
        self.views = tape.choices() if worth_judging else {}
        self.verdicts: dict[int, Verdict] = {}
        self.waiting = list(self.views)
        self._ticket: Ticket | None = None
        self._ask()

    def costliest(self) -> list[int]:
        """The positions of the few choices that clearly cost most."""
        clear = [position for position, each in self.verdicts.items() if is_mistake(each.played)]
        clear.sort(key=lambda position: -self.verdicts[position].played.behind)
        return sorted(clear[:MOST_MARKED])

    def words(self, position: int) -> Message | None:
        """On the move that the player is about to make, by what they could know then."""
        verdict = self.verdicts.get(position)
        if verdict is None:
            return None
        words = verdict_words(self.views[position], verdict)
        if position in self._kept:
            return msg("{verdict} (Kept for you in Puzzles.)", verdict=words)
        return words

    def cancel(self) -> None:
        if self._ticket:
            self._ticket.cancel()

    def _ask(self) -> None:
        if self.waiting:
            position = self.waiting[0]
            question = (self.views[position], self._tape.turns[position].move)
            self._ticket = self._thinker.ask(
                judge, question, partial(self._keep, position), lambda: None, ADVICE_SECONDS
            )

    def _keep(self, position: int, verdict: Verdict | None) -> None:
        self.waiting.remove(position)
        if verdict:
            self.verdicts[position] = verdict
            if is_mistake(verdict.played) and self._keep_mistake(self._tape.start + position):
                self._kept.add(position)
        self._ask()
        self.advanced.emit()
