"""Everything that the window can be told to do. `ui/app.py` says what each action does."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from tablegui.core.messages import Message, cmsg, msg
from tablegui.ui.shell.drawer import Drawer
from tablegui.ui.shell.menus import Keys, Menus

Key = QKeySequence.StandardKey
Role = QAction.MenuRole

# Chinese names the log for what is played.
_LOG, _DICE_LOG = cmsg("menu", "Log"), cmsg("dice menu", "Log")
_LOBBY = cmsg("menu", "Lobby")


@dataclass(frozen=True, kw_only=True)
class Situation:
    in_lobby: bool
    # Where the bar's first button leads, if not to the lobby.
    way_back: Message | None
    # At its table, or on one of its pages.
    in_game: bool
    has_rules: bool
    at_table: bool
    with_dice: bool
    can_undo: bool
    can_review: bool
    can_autoplay: bool
    autoplay: bool
    memory_aid: bool


class Actions:
    def __init__(self, window: QMainWindow, drawer: Drawer) -> None:
        self._drawer = drawer
        self.menus = Menus(window)
        self._panels: dict[str, QAction] = {}
        self._add_game_menu(self.menus.game)
        self._add_view_menu(self.menus.view)
        self._add_help_menu(self.menus.help)
        self.menu = self.menus.add(None, cmsg("button", "Menu"), "F10")
        # The bar's buttons, from the left.
        self.back = self.menus.add(None, _LOBBY, glyph="back")
        panels = ("memory", "rules", "scores", "log", "settings")
        self.in_bar = [
            self.autoplay,
            self.hint,
            self.undo,
            *(self._panels[name] for name in panels),
        ]
        drawer.changed.connect(self._mark_panel)

    def bind(self, handlers: Mapping[QAction, Callable[[], object]]) -> None:
        for action, handler in handlers.items():
            action.triggered.connect(lambda _=False, handler=handler: handler())

    def suit(self, now: Situation) -> None:
        """Shows and enables what makes sense on the page now open."""
        self.lobby.setVisible(not now.in_lobby)
        self.back.setVisible(not now.in_lobby)
        self.menus.rename(self.back, now.way_back or _LOBBY)
        self.lesson.setVisible(now.in_game)
        self._panels["rules"].setVisible(now.has_rules)
        for action in (*self._at_table, self._panels["scores"], self._panels["log"]):
            action.setVisible(now.at_table)
        self.undo.setEnabled(now.can_undo)
        self.autoplay.setEnabled(now.can_autoplay)
        self.autoplay.setChecked(now.autoplay)
        self.review.setEnabled(now.can_review)
        self._panels["memory"].setVisible(now.at_table and now.memory_aid)
        log = _DICE_LOG if now.with_dice else _LOG
        self.menus.rename(self._panels["log"], log)
        self._drawer.offer("log", log)

    def _add_game_menu(self, menu: QMenu) -> None:
        add = self.menus.add
        self.lobby = add(menu, _LOBBY, "Ctrl+L")
        self.find = add(menu, msg("Find a game"), Key.Find)
        self.new_match = add(menu, cmsg("menu", "New match"), Key.New)
        self.set_up = add(menu, msg("Players and house rules…"), "Ctrl+Shift+N")
        self.night = add(menu, msg("Game night"), "Ctrl+T")
        self.island = add(menu, msg("Round the island"), "Ctrl+J")
        self.daily = add(menu, msg("Today's deal"), "Ctrl+D")
        self.puzzles = add(menu, cmsg("menu", "Puzzles"), "Ctrl+E")
        menu.addSeparator()
        self.undo = add(menu, cmsg("menu", "Undo"), Key.Undo, glyph="undo")
        self.hint = add(menu, cmsg("menu", "Hint"), "Ctrl+I", glyph="hint")
        self.autoplay = add(menu, msg("Play for me"), "Ctrl+P", glyph="autoplay")
        self.autoplay.setCheckable(True)
        self.review = add(menu, cmsg("menu", "Review"), "Ctrl+R")
        self.sort = add(menu, cmsg("menu", "Sort hand"))
        menu.addSeparator()
        self.open_record = add(menu, msg("Open a record…"), Key.Open)
        self.save_record = add(menu, msg("Save the record as…"), Key.Save)
        self.back_up = add(menu, msg("Back up everything…"))
        self.restore = add(menu, msg("Restore a backup…"))
        menu.addSeparator()
        self._add_panel(menu, "settings", cmsg("menu", "Settings"), Key.Preferences, "Ctrl+,")
        self._panels["settings"].setMenuRole(Role.PreferencesRole)
        keys = ("Ctrl+Q", Key.Quit, Key.Close)
        self.quit = add(menu, cmsg("menu", "Quit"), *keys, role=Role.QuitRole)
        self._at_table = (
            *(self.new_match, self.set_up, self.save_record),
            *(self.undo, self.hint, self.autoplay, self.review, self.sort),
        )

    def _add_view_menu(self, menu: QMenu) -> None:
        add = self.menus.add
        self._add_panel(menu, "scores", cmsg("menu", "Scores"), "Ctrl+2")
        self._add_panel(menu, "log", _LOG, "Ctrl+3")
        self._add_panel(menu, "memory", cmsg("menu", "Cards seen"), "Ctrl+4")
        menu.addSeparator()
        self.history = add(menu, cmsg("menu", "History"), "Ctrl+5")
        self.stamps = add(menu, msg("Stamp book"), "Ctrl+6")
        self.standing = add(menu, msg("Your standing"), "Ctrl+7")
        menu.addSeparator()
        self.larger_text = add(menu, msg("Larger text"), Key.ZoomIn, "Ctrl+=")
        self.smaller_text = add(menu, msg("Smaller text"), Key.ZoomOut)
        self.full_screen = add(menu, msg("Full screen"), Key.FullScreen, "F11")
        self.full_screen.setCheckable(True)

    def _add_help_menu(self, menu: QMenu) -> None:
        self._add_panel(menu, "rules", cmsg("menu", "Rules"), "F1", "Ctrl+1")
        self.lesson = self.menus.add(menu, msg("Guided hand"), "Ctrl+G")
        self._add_panel(menu, "keys", cmsg("menu", "Keys"), "Ctrl+K", glyph=False)
        self._add_panel(menu, "about", msg("About TableGUI"), glyph=False)
        self._panels["about"].setMenuRole(Role.AboutRole)

    def _add_panel(
        self, menu: QMenu, name: str, title: Message, *keys: Keys, glyph: bool = True
    ) -> None:
        self._drawer.offer(name, title)
        action = self._panels[name] = self.menus.add(
            menu, title, *keys, glyph=name if glyph else ""
        )
        action.setCheckable(True)
        self.bind({action: lambda: self._drawer.toggle(name)})

    def _mark_panel(self, current: str) -> None:
        for name, action in self._panels.items():
            action.setChecked(name == current)
