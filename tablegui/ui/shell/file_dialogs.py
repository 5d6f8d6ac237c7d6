"""Asks the player for a file, starting among their documents."""

from itertools import count
from pathlib import Path

from PySide6.QtCore import QStandardPaths, QTimer
from PySide6.QtWidgets import QFileDialog, QWidget

from tablegui.ui.style.text import tr


def file_to_open(parent: QWidget, title: str, kind: str) -> Path | None:
    """`kind` is a filter such as "Records (*.json)"."""
    kinds = kind + ";;" + tr("All files") + " (*)"
    _dress_when_open(parent)
    name, _ = QFileDialog.getOpenFileName(parent, title, _documents(), kinds)
    return Path(name) if name else None


def file_to_save(parent: QWidget, title: str, kind: str, suggested: str) -> Path | None:
    _dress_when_open(parent)
    name, _ = QFileDialog.getSaveFileName(parent, title, str(Path(_documents(), suggested)), kind)
    if not name:
        return None
    return with_suffix(Path(name), Path(suggested).suffix)


def with_suffix(path: Path, suffix: str) -> Path:
    """Not every system's dialog adds it. Nobody was asked about replacing the longer name."""
    if path.suffix.lower() == suffix:
        return path
    names = (f"{path.name} ({n}){suffix}" if n > 1 else path.name + suffix for n in count(1))
    return next(path.with_name(name) for name in names if not path.with_name(name).exists())


def _dress_when_open(parent: QWidget) -> None:
    """Only once it is open does Qt let on whether the dialog is the system's or its own."""
    from tablegui.ui.shell.qt_file_dialog import dress

    def dress_it() -> None:
        if dialog := parent.findChild(QFileDialog):
            dress(dialog, parent.window())

    QTimer.singleShot(0, parent, dress_it)


def _documents() -> str:
    return QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
