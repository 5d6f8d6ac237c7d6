"""The main window: a bar, the pages and a drawer."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QApplication, QHBoxLayout, QMainWindow, QVBoxLayout, QWidget

from tablegui.storage.settings import Settings
from tablegui.ui.shell.actions import Actions
from tablegui.ui.shell.appearance import Appearance
from tablegui.ui.shell.bar import PROGRAM_NAME, Bar
from tablegui.ui.shell.click_guard import click_guard
from tablegui.ui.shell.drawer import PANELS_ANYWHERE, Drawer
from tablegui.ui.shell.fingers import Fingers
from tablegui.ui.shell.navigation import Navigator
from tablegui.ui.shell.place import keep_place, restore_place
from tablegui.ui.shell.pressing import make_presses_click
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.clicks import stepper

SMALLEST = (960, 540)


class MainWindow(QMainWindow):
    closing = Signal()
    first_painted = Signal()
    file_dropped = Signal(object)

    def __init__(
        self,
        navigator: Navigator,
        settings: Settings,
        language: str | None,
        make_panel: Callable[[str], QWidget],
    ) -> None:
        """`language` overrides the player's own until they choose another."""
        super().__init__()
        self._navigator = navigator
        self._settings = settings
        self._was_painted = False
        self.setMinimumSize(*SMALLEST)
        self.setAcceptDrops(True)
        # Unless told to, macOS lets Tab stop only at text boxes and lists.
        QApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        make_presses_click()
        Fingers(self)
        self.appearance = Appearance(self, settings, language, navigator.tell)
        self.drawer = Drawer(make_panel)
        self.commands = Actions(self, self.drawer)
        self.bar = Bar(self.commands.back, self.commands.menus.popup)
        for action in self.commands.in_bar:
            tool = self.bar.add(action)
            if action is self.commands.undo:
                stepper(tool)
        self._lay_out()
        self._bind()
        restore_place(self, settings)

    def update_frame(self) -> None:
        """Makes all that is around the page suit it."""
        navigator = self._navigator
        if self.drawer.current not in ("", *PANELS_ANYWHERE) and not navigator.at_table:
            self.drawer.shut()
        self._word_frame()

    def fit_frame(self) -> None:
        """Sizes all that is around the page for the window."""
        self.appearance.fit()
        self._fit_drawer()

    def lay_out_unseen(self) -> None:
        """Qt would leave the page at some other size until the window is shown."""
        if not self.isVisible():
            self.fit_frame()
            for widget in (self, self.centralWidget(), self._navigator):
                if layout := widget.layout():
                    layout.invalidate()
                    layout.activate()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._was_painted:
            self._was_painted = True
            self.first_painted.emit()

    def showEvent(self, event: QShowEvent) -> None:
        click_guard().watch()

    def closeEvent(self, event: QCloseEvent) -> None:
        keep_place(self, self._settings)
        self.closing.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit_frame()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.WindowStateChange:
            self.commands.full_screen.setChecked(self.isFullScreen())
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape, where nothing else wanted it, puts away one thing at a time."""
        navigator = self._navigator
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif navigator.notices.waiting:
            navigator.notices.dismiss()
        elif self.drawer.current:
            self.drawer.shut()
        elif self.bar.search.text():
            self.bar.search.clear()
            navigator.focus_page()
        elif navigator.visiting:
            navigator.show_lobby()
        elif self.isFullScreen():
            self._toggle_full_screen()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        files = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        if files:
            self.file_dropped.emit(Path(files[0]))

    def _lay_out(self) -> None:
        below = QHBoxLayout()
        below.addWidget(self._navigator, 1)
        below.addWidget(self.drawer)
        central = QWidget()
        self.setCentralWidget(central)
        whole = QVBoxLayout(central)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        whole.addWidget(self.bar)
        whole.addLayout(below, 1)

    def _bind(self) -> None:
        commands = self.commands
        commands.bind(
            {
                commands.lobby: self._navigator.show_lobby,
                commands.find: self._find_game,
                commands.larger_text: lambda: self.appearance.step_text_size(1),
                commands.smaller_text: lambda: self.appearance.step_text_size(-1),
                commands.full_screen: self._toggle_full_screen,
                commands.menu: self.bar.menu_button.showMenu,
                commands.quit: self.close,
            }
        )
        self.appearance.refreshed.connect(self._word_frame)
        self.drawer.changed.connect(self._panel_changed)

    def _word_frame(self) -> None:
        title = self._navigator.title
        names = [title, PROGRAM_NAME] if title else [PROGRAM_NAME]
        self.setWindowTitle(" – ".join(map(translate, names)))
        self.bar.show_title(title)
        self._fit_drawer()

    def _fit_drawer(self) -> None:
        self.drawer.fit(self.width(), in_lobby=self._navigator.title is None)

    def _find_game(self) -> None:
        self._navigator.show_lobby()
        self.bar.search.setFocus()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _panel_changed(self, name: str) -> None:
        self._fit_drawer()
        if name == "settings":
            self.drawer.panel(name).setFocus()
        else:
            self._navigator.focus_page()
