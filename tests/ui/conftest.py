import pytest
from PySide6.QtWidgets import QApplication

from tablegui.storage.preferences import Preferences
from tablegui.ui.app import App
from tablegui.ui.style import languages, theme
from tablegui.ui.style.text import set_anticlockwise
from tests.ui.table_support import Tables


@pytest.fixture
def launch(qapp, data_folder):
    apps, font, palette = [], QApplication.font(), QApplication.palette()

    def launch(language="en"):
        app = App(data_folder, language)
        apps.append(app)
        app.sounds.close()
        app.window.resize(960, 600)
        app.window.show()
        QApplication.processEvents()
        return app

    yield launch
    for app in apps:
        app.close()
        app.window.deleteLater()
    languages.speak("en")
    set_anticlockwise(False)
    theme.follow(Preferences())
    QApplication.setFont(font)
    QApplication.setPalette(palette)


@pytest.fixture
def tables(qapp):
    tables = Tables()
    yield tables
    tables.close()
