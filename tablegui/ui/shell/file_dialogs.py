"""Asks the player for a file, starting among their documents."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from tablegui.ui.style.text import tr


def file_to_open(parent: QWidget, title: str, kind: str) -> Path | None:
    """`kind` is a filter such as "Records (*.json)"."""
    kinds = kind + ";;" + tr("All files") + " (*)"
    name, _ = QFileDialog.getOpenFileName(parent, title, _documents(), kinds)
    return Path(name) if name else None


def file_to_save(parent: QWidget, title: str, kind: str, suggested: str) -> Path | None:
    name, _ = QFileDialog.getSaveFileName(parent, title, str(Path(_documents(), suggested)), kind)
    return Path(name) if name else None


def _documents() -> str:
    return QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
