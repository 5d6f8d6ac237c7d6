"""With no display there is no dialog of the system's, so these meet Qt's own."""

import re

import pytest
from PySide6.QtCore import QCoreApplication, QTimer
from PySide6.QtWidgets import QAbstractButton, QFileDialog, QLabel, QListView, QTreeView

from tablegui.ui.shell import file_dialogs

NAME = "TableGUI 2026-02-17.tablegui-backup"
REPLACE = "%1 already exists.\nDo you want to replace it?"


@pytest.mark.parametrize("language", ["zh_TW", "zh_CN"])
def test_qts_dialog_is_in_chinese_and_shows_whole_names(launch, tmp_path, monkeypatch, language):
    monkeypatch.setattr(file_dialogs, "_documents", lambda: str(tmp_path))
    app, seen = launch(language), {}
    app.appearance.change(text_size=200)

    def look():
        dialog = app.navigator.findChild(QFileDialog)
        try:
            dialog.layout().activate()
            worded = dialog.findChildren(QLabel) + dialog.findChildren(QAbstractButton)
            names = dialog.findChild(QListView, "listView")
            seen["words"] = [each.text() for each in worded if each.isVisible()]
            seen["details"] = dialog.findChild(QTreeView).isVisible()
            seen["spare"] = names.width() - names.fontMetrics().horizontalAdvance(NAME)
            seen["pixels"] = names.font().pixelSize()
            seen["inside"] = app.window.geometry().contains(dialog.geometry())
        finally:
            dialog.accept()

    # Two turns, so that it comes after whatever the opening itself has put off.
    QTimer.singleShot(0, lambda: QTimer.singleShot(0, look))
    assert file_dialogs.file_to_save(app.navigator, "", "(*)", NAME) == tmp_path / NAME
    words = [*seen["words"], QCoreApplication.translate("QFileDialog", REPLACE)]
    assert len(words) >= 8 and all(words) and not re.search("[a-z]", "".join(words))
    assert seen["pixels"] == 30 and seen["spare"] > 50 and seen["inside"] and not seen["details"]
