"""A long reading that the player waits for, while the window goes on."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from tablegui.ui.background import Background
from tablegui.ui.shell.navigation import Navigator
from tablegui.ui.shell.notices import WORKING

T = TypeVar("T")


class Waiting:
    """For one thing at a time, which is dropped if the player turns elsewhere."""

    def __init__(self, navigator: Navigator) -> None:
        self._notices = navigator.notices
        self._background = Background("reading")
        self._awaited: object | None = None
        navigator.turned.connect(self.stop)

    def run(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        self._awaited = ticket = object()
        self._notices.tell(WORKING)
        self._background.run(work, partial(self._finish, ticket, then))

    def stop(self) -> None:
        if self._awaited:
            self._awaited = None
            self._notices.withdraw(WORKING)

    def close(self) -> None:
        self._background.close(wait=False)

    def _finish(self, ticket: object, then: Callable[[Any], object], outcome: object) -> None:
        if ticket is self._awaited:
            self.stop()
            then(outcome)
