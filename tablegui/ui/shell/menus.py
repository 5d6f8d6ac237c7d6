"""Makes actions, shortcuts and menus. Keys without a modifier belong to the table."""

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QMenuBar

from tablegui.core.messages import Message, cmsg
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.glyphs import glyph_icon

Keys = QKeySequence.StandardKey | str


class Menus:
    """In the system's menu bar where there is one. Elsewhere they drop from a button, which
    leaves the table its height.
    """

    def __init__(self, window: QMainWindow) -> None:
        self._window = window
        self._names: dict[QAction, Message] = {}
        bar = QMenuBar(window)
        self.popup = None if bar.isNativeMenuBar() else QMenu(window)
        self._holder = self.popup or bar
        if self.popup:
            bar.hide()
        else:
            window.setMenuBar(bar)
        self.game = self._menu(cmsg("menu", "Game"))
        self.view = self._menu(cmsg("menu", "View"))
        self.help = self._menu(cmsg("menu", "Help"))

    def add(
        self,
        menu: QMenu | None,
        name: Message,
        *keys: Keys,
        glyph: str = "",
        role: QAction.MenuRole = QAction.MenuRole.NoRole,
    ) -> QAction:
        action = QAction(self._window)
        self._names[action] = name
        action.setMenuRole(role)
        action.setIconVisibleInMenu(False)
        action.setShortcuts(_shortcuts(keys))
        self._window.addAction(action)
        if menu:
            menu.addAction(action)

        def refresh() -> None:
            self._word(action)
            if glyph:
                action.setIcon(glyph_icon(glyph))

        keep_fresh(action, refresh)
        return action

    def rename(self, action: QAction, name: Message) -> None:
        self._names[action] = name
        self._word(action)

    def _word(self, action: QAction) -> None:
        name = translate(self._names[action])
        shortcut = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setText(name)
        action.setToolTip(f"{name}  {shortcut}".strip())

    def _menu(self, name: Message) -> QMenu:
        section = QMenu(self._window)
        self._holder.addMenu(section)
        keep_fresh(section, lambda: section.setTitle(translate(name)))
        return section


def _shortcuts(keys: tuple[Keys, ...]) -> list[QKeySequence]:
    found: dict[str, QKeySequence] = {}
    for key in keys:
        for each in [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key):
            found.setdefault(each.toString(), each)
    return list(found.values())
