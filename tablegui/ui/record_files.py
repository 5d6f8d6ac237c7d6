"""Opens and saves records wherever the player keeps them."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog

from tablegui.core.messages import msg
from tablegui.core.record import NewerFormat
from tablegui.storage.files import cause_of, read_json, write_json
from tablegui.storage.sitting import Sitting, from_data, to_data
from tablegui.ui.text import say, tr

if TYPE_CHECKING:
    from tablegui.ui.window import MainWindow


class RecordFiles:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window

    def ask_to_open(self) -> None:
        title, kinds = tr("Open a record…"), _filter() + ";;" + tr("All files") + " (*)"
        name, _ = QFileDialog.getOpenFileName(self._window, title, documents(), kinds)
        if name:
            self.open(Path(name))

    def ask_to_save(self) -> None:
        if game := self._window.game:
            title = tr("Save the record as…")
            suggested = str(Path(documents(), f"{say(game.name)}.json"))
            name, _ = QFileDialog.getSaveFileName(self._window, title, suggested, _filter())
            if name:
                self.save(Path(name))

    def open(self, path: Path) -> None:
        """A record goes to the table, and a backup is restored."""
        from tablegui.storage.backup import looks_like_backup

        if looks_like_backup(path):
            self._window.extras.backups.restore(path)
        elif sitting := self.read(path):
            self._window.sit(sitting, fresh=False)

    def read(self, path: Path) -> Sitting | None:
        """Tells the player why, if it can't."""
        try:
            return from_data(read_json(path))
        except NewerFormat:
            self._window.tell(msg("{file} is from a newer version of TableGUI.", file=path.name))
        except (OSError, ValueError) as error:
            self._window.tell(
                msg("{file} couldn't be opened ({reason}).", file=path.name, reason=cause_of(error))
            )
        return None

    def save(self, path: Path) -> None:
        if sitting := self._window.sitting:
            try:
                write_json(path, to_data(sitting))
            except OSError as error:
                reason = cause_of(error)
                self._window.tell(
                    msg("{file} couldn't be saved ({reason}).", file=path.name, reason=reason)
                )


def documents() -> str:
    return QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)


def _filter() -> str:
    return tr("TableGUI records") + " (*.json)"
