"""The window's larger features. Each is imported when first used, so that launch doesn't wait."""

import os
from functools import cached_property
from typing import TYPE_CHECKING

from tablegui.storage.saves import NIGHT

if TYPE_CHECKING:
    from tablegui.ui.pages.history.archive import Archive
    from tablegui.ui.pages.night.host import Host
    from tablegui.ui.session.backups import Backups
    from tablegui.ui.shell.window import MainWindow


class Extras:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self._host: Host | None = None

    @cached_property
    def archive(self) -> "Archive":
        from tablegui.ui.pages.history.archive import Archive

        return Archive(self._window)

    @cached_property
    def backups(self) -> "Backups":
        from tablegui.ui.session.backups import Backups

        return Backups(self._window)

    @property
    def night(self) -> "Host":
        from tablegui.ui.pages.night.host import Host

        if self._host is None:
            self._host = Host(self._window)
        return self._host

    def night_waiting(self) -> bool:
        # The night in memory is ahead of its file.
        if self._host and self._host.night:
            return self._host.unfinished
        return os.path.exists(self._window.folder.path / NIGHT)
