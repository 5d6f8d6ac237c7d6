"""Hands work to the worker process, and its answers back to the window."""

import pickle
import queue
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from tablegui.ai.worker import Worker, WorkerFailed, pack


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
    _answered = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._worker = Worker()
        self._asked: queue.SimpleQueue[Ticket | None] = queue.SimpleQueue()
        self._answers: queue.SimpleQueue[Ticket] = queue.SimpleQueue()
        self._thread: threading.Thread | None = None
        self._closed = False
        self._answered.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def start(self) -> None:
        """Starts the worker ahead of the first question, and returns at once."""
        if self._thread is None and not self._closed:
            self._thread = threading.Thread(target=self._run, name="thinker", daemon=True)
            self._thread.start()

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
        self._asked.put(ticket)
        self.start()
        return ticket

    def close(self) -> None:
        self._closed = True
        self._asked.put(None)
        self._worker.close()
        if self._thread is not None:
            self._thread.join()

    def _run(self) -> None:
        self._prepare()
        while (ticket := self._asked.get()) and not self._closed:
            if not (ticket.cancelled or ticket.failure):
                try:
                    ticket.answer = self._worker.call(ticket.packed, ticket.seconds)
                except WorkerFailed as error:
                    ticket.failure = str(error)
            self._answers.put(ticket)
            self._answered.emit()
            self._prepare()

    def _prepare(self) -> None:
        try:
            self._worker.start()
        except WorkerFailed:
            return  # The next question tries again, and falls back if need be.

    def _deliver(self) -> None:
        ticket = self._answers.get()
        if ticket.cancelled or self._closed:
            return
        if ticket.failure:
            self.failed.emit(ticket.failure)
            ticket.answer = ticket.fallback()
        ticket.done(ticket.answer)
