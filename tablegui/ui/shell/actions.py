"""Everything that the window can be told to do, and the panels that it can open."""

from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from tablegui.core.messages import Message, cmsg, msg
from tablegui.ui.shell.menus import Keys, Menus

if TYPE_CHECKING:
    from tablegui.ui.shell.window import MainWindow

Key = QKeySequence.StandardKey
Role = QAction.MenuRole


class Actions:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self.menus = Menus(window)
        self._panels: dict[str, QAction] = {}
        self._add_game_menu(self.menus.game)
        self._add_view_menu(self.menus.view)
        self._add_help_menu(self.menus.help)
        self.menus.add(None, cmsg("button", "Menu"), window.show_menu, "F10")
        # The bar's buttons, from the left.
        panels = ("memory", "rules", "scores", "log", "settings")
        self.in_bar = [self._hint, self._undo, *(self._panels[name] for name in panels)]

    def update(self) -> None:
        """Shows and enables what makes sense on the page now open."""
        window = self._window
        in_game = window.game is not None
        self.lobby.setVisible(window.title is not None)
        self._panels["rules"].setVisible(in_game)
        for action in (*self._at_table, self._panels["scores"], self._panels["log"]):
            action.setVisible(window.at_table)
        self._undo.setEnabled(window.at_table and window.table.can_undo)
        self._review.setEnabled(bool(window.session and window.session.match.results))
        self._lesson.setVisible(in_game)
        self._panels["memory"].setVisible(window.at_table and window.preferences.memory_aid)
        self._full_screen.setChecked(window.isFullScreen())
        for name, action in self._panels.items():
            action.setChecked(name == window.drawer.current)

    def _add_game_menu(self, menu: QMenu) -> None:
        window, add = self._window, self.menus.add
        self.lobby = add(menu, cmsg("menu", "Lobby"), window.show_lobby, "Ctrl+L", glyph="back")
        add(menu, msg("Find a game"), window.find_game, Key.Find)
        again = add(menu, cmsg("menu", "New match"), window.play_again, Key.New)
        set_up = add(menu, msg("Players and house rules…"), window.set_up_again, "Ctrl+Shift+N")
        add(menu, msg("Game night"), lambda: window.extras.night.open(), "Ctrl+T")
        menu.addSeparator()
        self._undo = add(menu, cmsg("menu", "Undo"), window.undo, Key.Undo, glyph="undo")
        self._hint = add(menu, cmsg("menu", "Hint"), window.tutor.give_hint, "Ctrl+I", glyph="hint")
        self._review = add(menu, cmsg("menu", "Review"), window.tutor.review_hand, "Ctrl+R")
        sort = add(menu, cmsg("menu", "Sort hand"), lambda: window.table.sort_hand())
        menu.addSeparator()
        add(menu, msg("Open a record…"), window.record_files.ask_to_open, Key.Open)
        save = add(menu, msg("Save the record as…"), window.record_files.ask_to_save, Key.Save)
        add(menu, msg("Back up everything…"), lambda: window.extras.backups.ask_to_back_up())
        add(menu, msg("Restore a backup…"), lambda: window.extras.backups.ask_to_restore())
        menu.addSeparator()
        self._add_panel(menu, "settings", cmsg("menu", "Settings"), Key.Preferences, "Ctrl+,")
        self._panels["settings"].setMenuRole(Role.PreferencesRole)
        keys = ("Ctrl+Q", Key.Quit, Key.Close)
        add(menu, cmsg("menu", "Quit"), window.close, *keys, role=Role.QuitRole)
        self._at_table = (again, set_up, self._undo, self._hint, self._review, sort, save)

    def _add_view_menu(self, menu: QMenu) -> None:
        window, add = self._window, self.menus.add
        self._add_panel(menu, "scores", cmsg("menu", "Scores"), "Ctrl+2")
        self._add_panel(menu, "log", cmsg("menu", "Log"), "Ctrl+3")
        self._add_panel(menu, "memory", cmsg("menu", "Cards seen"), "Ctrl+4")
        menu.addSeparator()
        add(menu, cmsg("menu", "History"), lambda: window.extras.archive.show_history(), "Ctrl+5")
        add(menu, msg("Stamp book"), lambda: window.extras.archive.show_stamps(), "Ctrl+6")
        menu.addSeparator()
        add(menu, msg("Larger text"), lambda: window.step_text_size(1), Key.ZoomIn, "Ctrl+=")
        add(menu, msg("Smaller text"), lambda: window.step_text_size(-1), Key.ZoomOut)
        self._full_screen = add(
            menu, msg("Full screen"), window.toggle_full_screen, Key.FullScreen, "F11"
        )
        self._full_screen.setCheckable(True)

    def _add_help_menu(self, menu: QMenu) -> None:
        self._add_panel(menu, "rules", cmsg("menu", "Rules"), "F1", "Ctrl+1")
        self._lesson = self.menus.add(menu, msg("Guided hand"), self._window.tutor.teach, "Ctrl+G")
        self._add_panel(menu, "keys", cmsg("menu", "Keys"), "Ctrl+K", glyph=False)
        self._add_panel(menu, "about", msg("About TableGUI"), glyph=False)
        self._panels["about"].setMenuRole(Role.AboutRole)

    def _add_panel(
        self, menu: QMenu, name: str, title: Message, *keys: Keys, glyph: bool = True
    ) -> None:
        """The panel is `make_panel(window)` of `ui/panels/NAME.py`, imported when first opened."""
        drawer = self._window.drawer

        def make() -> QWidget:
            panel: QWidget = import_module(f"tablegui.ui.panels.{name}").make_panel(self._window)
            return panel

        drawer.offer(name, title, make)
        action = self.menus.add(
            menu, title, lambda: drawer.toggle(name), *keys, glyph=name if glyph else ""
        )
        action.setCheckable(True)
        self._panels[name] = action
