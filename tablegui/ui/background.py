"""Slow work, done in order on a thread of its own, with each answer brought back to the window."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

T = TypeVar("T")


class Background(QObject):
    _finished = Signal(object, object)

    def __init__(self, name: str) -> None:
        super().__init__()
        self._executor = ThreadPoolExecutor(max_workers=1, thread_name_prefix=name)
        self._closed = False
        self._held: list[Callable[[], None]] | None = None
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def run(self, work: Callable[[], T], then: Callable[[T], object] = lambda _: None) -> None:
        """`then` is called on the window's thread, where anything that `work` raised is raised."""
        if self._held is not None:
            self._held.append(partial(self.run, work, then))
        elif not self._closed:
            self._executor.submit(work).add_done_callback(partial(self._hand_back, then))

    def hold(self) -> None:
        """What is asked from now on waits for `release`."""
        self._held = self._held or []

    def release(self) -> None:
        held, self._held = self._held, None
        for run in held or ():
            run()

    def close(self, wait: bool = True) -> None:
        """What was asked is still done, but no more answers come."""
        self.release()
        self._closed = True
        self._executor.shutdown(wait)

    def _hand_back(self, then: Callable[[Any], object], future: Future[Any]) -> None:
        if not self._closed:
            self._finished.emit(then, future)

    def _deliver(self, then: Callable[[Any], object], future: Future[Any]) -> None:
        if not self._closed:
            then(future.result())
