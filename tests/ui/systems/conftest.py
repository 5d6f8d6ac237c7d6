import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication


@pytest.fixture
def app(launch, qtbot):
    """In the smallest window, where Tab starts out as it does on macOS."""
    QGuiApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    app = launch()
    app.window.resize(960, 540)
    with qtbot.waitActive(app.window):
        app.window.activateWindow()
    return app
