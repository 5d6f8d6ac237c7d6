"""The main window: leads between the lobby, the set-up form and the table."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QBuffer, QEvent, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QHBoxLayout,
    QMainWindow,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from tablegui.core.game import Game
from tablegui.core.match import Turn
from tablegui.core.messages import Message, msg
from tablegui.storage.folder import Folder
from tablegui.storage.preferences import Preferences
from tablegui.storage.saves import Saves
from tablegui.storage.session import Session, Setup
from tablegui.storage.settings import Settings
from tablegui.ui.audio.sounds import Sounds
from tablegui.ui.coach.tutor import Tutor
from tablegui.ui.extras import Extras
from tablegui.ui.pages.lobby.page import Lobby
from tablegui.ui.session.autosave import Autosave
from tablegui.ui.session.record_files import RecordFiles
from tablegui.ui.session.thinker import Thinker
from tablegui.ui.shell.actions import Actions
from tablegui.ui.shell.appearance import Appearance
from tablegui.ui.shell.bar import PROGRAM_NAME, Bar
from tablegui.ui.shell.drawer import Drawer
from tablegui.ui.shell.notices import Notices
from tablegui.ui.shell.place import keep_place, restore_place
from tablegui.ui.style import theme
from tablegui.ui.style.repaint_freeze import repaint_freeze
from tablegui.ui.style.text import translate

if TYPE_CHECKING:
    from tablegui.ui.session.table_page import TablePage

SMALLEST = (960, 600)

_PANELS_ANYWHERE = ("settings", "about", "keys")


class MainWindow(QMainWindow):
    # Another page or match is on show, or the match was undone.
    turned = Signal()
    # The table showed this event.
    shown = Signal(object)
    closing = Signal()
    _told = Signal(object)

    def __init__(self, data_folder: Path, language: str | None = None) -> None:
        """`language` overrides the player's own until they choose another."""
        super().__init__()
        # Storage speaks from its own thread, and before there is anywhere to show a notice.
        self._told.connect(self._show_notice, Qt.ConnectionType.QueuedConnection)
        self.folder = Folder(data_folder, self.tell)
        self.settings = Settings(self.folder)
        self.saves = Saves(self.folder)
        self.thinker = Thinker()
        self.sounds = Sounds(self._tell_no_sound)
        self.record_files = RecordFiles(self)
        self.tutor = Tutor(self)
        self.extras = Extras(self)
        # The game at the table or in the set-up form, and the match at the table.
        self.game: Game | None = None
        self.session: Session | None = None
        self.in_lesson = self.in_night = False
        # The title of a page that belongs to no game.
        self._heading: Message | None = None
        self._table: TablePage | None = None
        self._visited: QWidget | None = None
        self.autosave = Autosave(self)
        self.setMinimumSize(*SMALLEST)
        self._appearance = Appearance(self, language)
        self._appearance.refreshed.connect(self._update_frame)
        self._build()
        restore_place(self, self.settings)
        self._turn_to(self.lobby)

    @property
    def table(self) -> "TablePage":
        """Made on first use, so that the lobby doesn't wait for it."""
        if self._table is None:
            from tablegui.ui.session.stamping import Stamping
            from tablegui.ui.session.table_page import TablePage

            table = self._table = TablePage(self.preferences, self.sounds, self.thinker)
            table.changed.connect(self._on_table_changed)
            table.shown.connect(self._relay)
            table.reset.connect(self.turned)
            table.again.connect(self.play_again)
            table.lobby.connect(self.show_lobby)
            self._pages.addWidget(table)
            self.tutor.attach(table)
            self._stamping = Stamping(self)
        return self._table

    @property
    def preferences(self) -> Preferences:
        return theme.preferences()

    @property
    def title(self) -> Message | None:
        """None in the lobby."""
        return self.game.name if self.game else self._heading

    @property
    def at_table(self) -> bool:
        return self.session is not None and self._pages.currentWidget() is self._table

    def tell(self, notice: Message) -> None:
        """From any thread."""
        self._told.emit(notice)

    def show_lobby(self) -> None:
        self._leave_table()
        self.game = self._heading = None
        self.bar.search.clear()
        self.lobby.search("")
        self._turn_to(self.lobby)

    def find_game(self) -> None:
        self.show_lobby()
        self.bar.search.setFocus()

    def play(self, game: Game) -> None:
        """Continues the game's unfinished match, or starts one as it was last set up."""
        if self.in_lesson and self.in_night and game is self.game:
            self.extras.night.play()
        elif session := self.saves.resume(game):
            self.sit(session, fresh=False)
        else:
            self.sit(self.settings.setup(game).deal(game), fresh=True)
            self.tutor.offer_lesson(game)

    def start(self, game: Game, setup: Setup) -> None:
        self.settings.set_setup(game, setup)
        self.sit(setup.deal(game), fresh=True)
        self.tutor.offer_lesson(game)

    def play_again(self) -> None:
        if self.session:
            self.sit(Setup.of(self.session).deal(self.session.match.game), fresh=True)

    def sit(
        self, session: Session, fresh: bool, script: Sequence[Turn] = (), night: bool = False
    ) -> None:
        """A match that isn't `fresh`, such as an opened record, is saved only once it moves.

        With a script it is a lesson, which is not kept, and leads back to any game night.
        """
        night = night or (self.in_night and bool(script))
        self._leave_table()
        self.game, self.session = session.match.game, session
        self.in_lesson, self.in_night = bool(script), night
        if not script:
            save = self.extras.night.save if night else partial(self.saves.save, session)
            self.autosave.follow(save)
        if fresh:
            self.autosave.now()
        # The bar changes height first, so that the table is laid out only once.
        self.bar.show_title(self.game.name)
        self._pages.setCurrentWidget(self.table)
        self.table.open(session, fresh, script)
        self._turn_to(self.table)

    def set_up(self, game: Game, setup: Setup | None = None) -> None:
        from tablegui.storage.house_rules import HouseRules
        from tablegui.ui.pages.setup.page import SetupPage

        self._leave_table()
        self.game = game
        setup, unfinished = setup or self.settings.setup(game), game in self.saves.unfinished()
        form = SetupPage(game, setup, unfinished, HouseRules(self.settings, game))
        form.start.connect(lambda chosen: self.start(game, chosen))
        form.resume.connect(lambda: self.play(game))
        self.visit(form)

    def go_to(self, page: QWidget, title: Message) -> None:
        """Leaves the table for a page that belongs to no game."""
        self._leave_table()
        self.game, self._heading = None, title
        self.visit(page)

    def visit(self, page: QWidget) -> None:
        """Shows a page for a while, leaving the table as it is. Turning away deletes it."""
        self._pages.addWidget(page)
        self._turn_to(page)
        self._visited = page

    def end_visit(self) -> None:
        if self.session:
            self._turn_to(self.table)
        else:
            self.show_lobby()

    def set_up_again(self) -> None:
        if self.game:
            self.set_up(self.game)

    def undo(self) -> None:
        self.table.undo()

    def change(self, **changes: Any) -> None:
        """Changes preferences, at once and for good."""
        self._appearance.change(changes)
        if self._table:
            self._table.apply(self.preferences)
        if "memory_aid" in changes:
            self.tutor.follow_memory_aid()
        self._appearance.refresh()

    def step_text_size(self, direction: int) -> None:
        now = self.preferences.text_size
        if beyond := [
            size for size in theme.TEXT_SIZES[::direction] if (size - now) * direction > 0
        ]:
            self.change(text_size=beyond[0])

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def show_menu(self) -> None:
        self.bar.menu_button.showMenu()

    def picture(self) -> bytes:
        """The window as a PNG, once everything has come to rest."""
        for _ in range(3):
            QApplication.processEvents()
        repaint_freeze().finish()
        self.lobby.paint_queue.finish()
        if self.at_table:
            self.table.settle()
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        self.grab().save(buffer, "PNG")
        return bytes(buffer.data().data())

    def closeEvent(self, event: QCloseEvent) -> None:
        self._leave_table()
        keep_place(self, self.settings)
        self.closing.emit()
        self.folder.close()
        self.thinker.close()
        self.sounds.close()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit_frame()

    def fit_frame(self) -> None:
        """Sizes all that is around the page for the window."""
        self._appearance.fit()
        self.drawer.fit(self.width())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.WindowStateChange:
            self.commands.update()
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape, where nothing else wanted it, puts away one thing at a time."""
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif self.notices.waiting:
            self.notices.dismiss()
        elif self.drawer.current:
            self.drawer.shut()
        elif self.bar.search.text() or self._visited:
            self.show_lobby()
        elif self.isFullScreen():
            self.toggle_full_screen()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        files = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        if files:
            self.record_files.open(Path(files[0]))

    def _build(self) -> None:
        self.setAcceptDrops(True)
        self.drawer = Drawer()
        self.drawer.changed.connect(self._panel_changed)
        self.commands = Actions(self)
        self.bar = Bar(self.commands.lobby, self.commands.menus.popup)
        for action in self.commands.in_bar:
            self.bar.add(action)
        self.lobby: Lobby = Lobby(self.settings, self.saves, self.extras.night_waiting)
        self.lobby.night.clicked.connect(lambda: self.extras.night.open())
        self.lobby.history.clicked.connect(lambda: self.extras.archive.show_history())
        self.lobby.stamps.clicked.connect(lambda: self.extras.archive.show_stamps())
        self.lobby.play.connect(self.play)
        self.lobby.set_up.connect(self.set_up)
        self.lobby.typed.connect(self.bar.search.take)
        self.bar.search.textChanged.connect(self.lobby.search)
        self.bar.search.returnPressed.connect(self.lobby.play_first_found)
        self.bar.search.left_downwards.connect(self.lobby.focus_first)
        self._pages: QStackedWidget = QStackedWidget()
        self._pages.setMinimumSize(1, 1)
        self._pages.addWidget(self.lobby)
        self.notices = Notices(self._pages)
        below = QHBoxLayout()
        below.addWidget(self._pages, 1)
        below.addWidget(self.drawer)
        central = QWidget()
        self.setCentralWidget(central)
        whole = QVBoxLayout(central)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        whole.addWidget(self.bar)
        whole.addLayout(below, 1)

    def _turn_to(self, page: QWidget) -> None:
        self._pages.setCurrentWidget(page)
        if self._visited:
            self._visited.close()
            self._pages.removeWidget(self._visited)
            self._visited.deleteLater()
            self._visited = None
        if not self.at_table and self.drawer.current not in _PANELS_ANYWHERE:
            self.drawer.shut()
        self.notices.raise_()
        self._update_frame()
        self._focus_page()
        self.turned.emit()

    def _update_frame(self) -> None:
        names = [self.title, PROGRAM_NAME] if self.title else [PROGRAM_NAME]
        self.setWindowTitle(" – ".join(map(translate, names)))
        self.commands.update()
        self.bar.show_title(self.title)
        self.drawer.fit(self.width())

    def _panel_changed(self, name: str) -> None:
        self.commands.update()
        if name == "settings":
            self.drawer.panel(name).setFocus()
        else:
            self._focus_page()

    def _focus_page(self) -> None:
        if page := self._pages.currentWidget():
            page.setFocus()

    def _relay(self, event: object) -> None:
        self.commands.update()
        self.shown.emit(event)

    def _leave_table(self) -> None:
        if self.session:
            self.table.leave()
            self.autosave.follow(None)
            self.session, self.in_night = None, False

    def _on_table_changed(self) -> None:
        self.commands.update()
        if self.session and self.session.match.over:
            self.autosave.now()
        else:
            self.autosave.soon()

    def _show_notice(self, notice: Message) -> None:
        self.notices.tell(notice)

    def _tell_no_sound(self) -> None:
        self.notices.mention(msg("No sound device was found, so the table will be silent."))
