"""Hands work to the worker process, and its answers back to the window."""

import pickle
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from tablegui.ai.worker import Worker, WorkerFailed, pack
from tablegui.ui.background import Background


@dataclass(eq=False)
class Ticket:
    """A question that has been asked."""

    packed: bytes
    done: Callable[[Any], None]
    fallback: Callable[[], Any]
    seconds: float
    cancelled: bool = False
    answer: Any = None
    failure: str = ""

    def cancel(self) -> None:
        self.cancelled = True


class Thinker(QObject):
    """A thread of its own waits on the worker, so that the window never waits or polls."""

    # Why a fallback was used.
    failed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._worker = Worker()
        self.background = Background("thinker")

    def start(self) -> None:
        """Starts the worker ahead of the first question, and returns at once."""
        self.background.run(self._prepare)

    def ask(
        self,
        function: Callable[..., Any],
        args: tuple[Any, ...],
        done: Callable[[Any], None],
        fallback: Callable[[], Any],
        seconds: float,
    ) -> Ticket:
        """Calls `done`, later and on this thread, with `function(*args)` or else `fallback()`."""
        ticket = Ticket(b"", done, fallback, seconds)
        try:
            ticket.packed = pack(function, args)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            ticket.failure = f"the question can't be sent to the worker: {error}"
        self.background.run(partial(self._answer, ticket), self._deliver)
        # A worker that was lost is replaced before the next question.
        self.start()
        return ticket

    def close(self) -> None:
        self._worker.close()
        self.background.close()

    def _answer(self, ticket: Ticket) -> Ticket:
        if not (ticket.cancelled or ticket.failure):
            try:
                ticket.answer = self._worker.call(ticket.packed, ticket.seconds)
            except WorkerFailed as error:
                ticket.failure = str(error)
        return ticket

    def _prepare(self) -> None:
        try:
            self._worker.start()
        except WorkerFailed:
            return  # The next question tries again, and falls back if need be.

    def _deliver(self, ticket: Ticket) -> None:
        if ticket.cancelled:
            return
        if ticket.failure:
            self.failed.emit(ticket.failure)
            ticket.answer = ticket.fallback()
        ticket.done(ticket.answer)
