import pytest
from PySide6.QtWidgets import QApplication

from tablegui.storage.preferences import Preferences
from tablegui.ui.shell.window import MainWindow
from tablegui.ui.style import languages, theme
from tests.ui.table_support import Tables


@pytest.fixture
def launch(qapp, data_folder):
    windows, font, palette = [], QApplication.font(), QApplication.palette()

    def launch(language="en"):
        window = MainWindow(data_folder, language)
        windows.append(window)
        window.sounds.close()
        window.resize(960, 600)
        window.show()
        QApplication.processEvents()
        return window

    yield launch
    for window in windows:
        window.close()
        window.deleteLater()
    languages.speak("en")
    theme.follow(Preferences())
    QApplication.setFont(font)
    QApplication.setPalette(palette)


@pytest.fixture
def tables(qapp):
    tables = Tables()
    yield tables
    tables.close()
