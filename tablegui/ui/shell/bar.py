"""The strip of wood along the top of the window."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLineEdit, QMenu, QToolButton

from tablegui.core.messages import Message, cmsg, msg
from tablegui.ui.art.icon import paint_icon
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.controls import Label, glyph_button, tool_button
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.glyphs import ICON_PIXELS, glyph_icon
from tablegui.ui.widgets.pictures import Picture

PROGRAM_NAME = cmsg("program", "TableGUI")

_SLIM, _TALL = 40, 56
_TOOL_HEIGHT, _TITLE_PIXELS = 34, 19
# Over a page the bar keeps its height, and enlarged words grow within it by one of these.
_GROWTHS = (1.6, 1.45, 1.3, 1.15, 1)
_MOST_ICON_GROWTH, _MOST_TITLE_GROWTH = 1.25, 1.4


class SearchBox(QLineEdit):
    # The down arrow leads to what was found.
    left_downwards = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setMaxLength(60)
        self._glass = self.addAction(glyph_icon("search"), self.ActionPosition.LeadingPosition)
        keep_fresh(self, self._refresh)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down:
            self.left_downwards.emit()
        else:
            super().keyPressEvent(event)

    def take(self, text: str) -> None:
        self.setFocus()
        self.insert(text)

    def _refresh(self) -> None:
        self._glass.setIcon(glyph_icon("search"))
        self.setPlaceholderText(translate(msg("Find a game")))
        self.setAccessibleName(self.placeholderText())
        self.setFixedWidth(min(theme.px(240), 320))


class Bar(QFrame):
    """Its buttons show while their actions are visible, and drop their words when short of room."""

    def __init__(self, back: QAction, menu: QMenu | None) -> None:
        super().__init__()
        self.setObjectName("bar")
        self.search = SearchBox()
        self._in_lobby = True
        self._icon = Picture(38, 38, paint_icon)
        self._title = Label(PROGRAM_NAME, "heading", wrap=False)
        self._tools: list[QToolButton] = []
        self._row = QHBoxLayout(self)
        self._row.setSpacing(2)
        self._row.addWidget(self._tool(back))
        self._row.addWidget(self._icon)
        self._row.addSpacing(8)
        self._row.addWidget(self._title, 1)
        self._row.addWidget(self.search)
        self._row.addSpacing(8)
        self.menu_button = glyph_button("menu", cmsg("button", "Menu"))
        self._row.addWidget(self.menu_button)
        self.menu_button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        if menu:
            self.menu_button.setMenu(menu)
        else:
            self.menu_button.hide()

    def add(self, action: QAction) -> QToolButton:
        tool = self._tool(action)
        self._row.insertWidget(self._row.count() - 1, tool)
        self.setTabOrder(tool, self.menu_button)
        return tool

    def show_title(self, title: Message | None) -> None:
        """None is the lobby."""
        self._in_lobby = title is None
        self._title.set_message(title or PROGRAM_NAME)
        self._icon.setVisible(self._in_lobby)
        self.search.setVisible(self._in_lobby)
        self.fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    def fit(self) -> None:
        text = theme.preferences().text_size / 100
        self.setFixedHeight(theme.px(_TALL) if self._in_lobby else theme.window_px(_SLIM))
        self._row.setContentsMargins(18 if self._in_lobby else 6, 0, 8, 1)
        for tool in self._tools:
            tool.setVisible(tool.defaultAction().isVisible())
            tool.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        growths = [text] if self._in_lobby else sorted({min(text, each) for each in _GROWTHS})
        for growth in reversed(growths):
            self._letter(growth)
            if self._has_room():
                break
        for tool in reversed(self._tools):
            if self._has_room():
                break
            tool.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)

    def _has_room(self) -> bool:
        self._row.invalidate()
        return self._row.sizeHint().width() <= self.width()

    def _letter(self, growth: float) -> None:
        """Every size is stated, since Qt keeps the last one when a style sheet is taken away."""
        px = theme.window_px
        title = px(_TITLE_PIXELS * (growth if self._in_lobby else min(growth, _MOST_TITLE_GROWTH)))
        sheet = f"""
            QToolButton {{ font-size: {px(theme.BODY_PIXELS * growth)}px; padding: 0 {px(4)}px; }}
            Label {{ font-size: {title}px; }}
        """
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)
        icon = px(ICON_PIXELS * (growth if self._in_lobby else min(growth, _MOST_ICON_GROWTH)))
        for tool in (*self._tools, self.menu_button):
            tool.setIconSize(QSize(icon, icon))
            tool.setFixedHeight(px(_TOOL_HEIGHT * (growth if self._in_lobby else 1)))

    def _tool(self, action: QAction) -> QToolButton:
        tool = tool_button()
        tool.setDefaultAction(action)
        self._tools.append(tool)
        return tool
