"""Has the worker judge the player's choices in a hand, one after another."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from tablegui.ai.advice import ADVICE_SECONDS, Verdict, judge
from tablegui.ui.pages.review.tape import Tape
from tablegui.ui.session.thinker import Thinker, Ticket

MOST_MARKED = 3


class Judging(QObject):
    advanced = Signal()

    def __init__(self, thinker: Thinker, tape: Tape, worth_judging: bool) -> None:
        super().__init__()
        self._thinker = thinker
        self._tape = tape
        self.views = tape.choices() if worth_judging else {}
        self.verdicts: dict[int, Verdict] = {}
        self.waiting = list(self.views)
        self._ticket: Ticket | None = None
        self._ask()

    def costliest(self) -> list[int]:
        """The positions of the few choices that clearly cost most."""
        clear = [position for position, each in self.verdicts.items() if each.played.clear]
        clear.sort(key=lambda position: -self.verdicts[position].played.behind)
        return sorted(clear[:MOST_MARKED])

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
        self._ask()
        self.advanced.emit()
