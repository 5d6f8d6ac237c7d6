"""Makes Qt's own file dialog legible. It appears where the system has none to lend."""

from pathlib import Path

from PySide6.QtCore import QRect, QSize, QStandardPaths, Qt, QUrl
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFileDialog, QListView, QPushButton, QSplitter, QToolButton, QWidget

from tablegui.core.messages import cmsg
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate

_WIDEST, _TALLEST, _MOST_SHARE = 860, 560, 0.96
_ICON, _SIDEBAR = 20, 150
# By Qt's names for them. Its icons don't grow, so these have words, and the rest go.
_TOOLS = {
    "toParentButton": cmsg("file dialog", "Up"),
    "newFolderButton": cmsg("file dialog", "New folder"),
}
_Place = QStandardPaths.StandardLocation
_PLACES = (
    _Place.HomeLocation,
    _Place.DesktopLocation,
    _Place.DocumentsLocation,
    _Place.DownloadLocation,
)


def dress(dialog: QFileDialog, window: QWidget) -> None:
    """The system's dialog has no widgets of Qt's, and is left alone."""
    splitter = dialog.findChild(QSplitter)
    if splitter is None:
        return
    _put_back_afterwards(dialog, splitter)
    # The columns of details are in the system's language, and leave no room for the names.
    dialog.setViewMode(QFileDialog.ViewMode.List)
    places = (QUrl.fromLocalFile(QStandardPaths.writableLocation(each)) for each in _PLACES)
    dialog.setSidebarUrls([*dialog.sidebarUrls(), *filter(_exists, places)])
    for view in splitter.findChildren(QListView):
        view.setWrapping(False)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.setIconSize(QSize(theme.px(_ICON), theme.px(_ICON)))
    _word_buttons(dialog)
    size = QSize(theme.px(_WIDEST), theme.px(_TALLEST)).boundedTo(window.size() * _MOST_SHARE)
    place = QRect(window.pos(), size)
    place.moveCenter(window.geometry().center())
    dialog.setGeometry(place)
    sidebar = min(theme.px(_SIDEBAR), size.width() // 4)
    splitter.setSizes([sidebar, size.width() - sidebar])


def _exists(place: QUrl) -> bool:
    return Path(place.toLocalFile()).is_dir()


def _word_buttons(dialog: QFileDialog) -> None:
    for button in dialog.findChildren(QPushButton):
        button.setIcon(QIcon())
    for tool in dialog.findChildren(QToolButton):
        name = _TOOLS.get(tool.objectName())
        tool.setVisible(name is not None)
        if name:
            tool.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
            tool.setText(translate(name))
            tool.setMinimumSize(tool.sizeHint())
    edge = f"border-color: {theme.colours().line};"
    dialog.setStyleSheet(
        f"QToolButton:!focus {{ {edge} }} QPushButton {{ padding: 4px {theme.px(14)}px; }}"
    )


def _put_back_afterwards(dialog: QFileDialog, splitter: QSplitter) -> None:
    """Qt saves these for every program that uses its dialog."""
    mode, places, sizes = dialog.viewMode(), dialog.sidebarUrls(), splitter.saveState()

    def put_back() -> None:
        dialog.setViewMode(mode)
        dialog.setSidebarUrls(places)
        splitter.restoreState(sizes)

    dialog.finished.connect(put_back)
