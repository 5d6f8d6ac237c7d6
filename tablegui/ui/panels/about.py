"""What the program is, where it keeps the player's data, and the licences of what it uses."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt, qVersion
from PySide6.QtWidgets import QDialog, QGridLayout, QListWidget, QVBoxLayout, QWidget

from tablegui import __version__
from tablegui.core.files import bundled
from tablegui.core.messages import cmsg, msg
from tablegui.games.catalogue import GAMES
from tablegui.ui.art.icon import paint_icon
from tablegui.ui.shell.bar import PROGRAM_NAME
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.controls import Label, button, clear_widget
from tablegui.ui.widgets.pictures import Picture
from tablegui.ui.widgets.reader import Reader

_LICENCES = msg("Licences")
_OVERVIEW = "Overview"


def licence_texts() -> dict[str, str]:
    """By name, the overview first."""
    paths = bundled("resources", "licences").glob("*.txt")
    ordered = sorted(paths, key=lambda path: (path.stem != _OVERVIEW, path.stem.lower()))
    return {path.stem: path.read_text(encoding="utf-8", errors="replace") for path in ordered}


class Licences(QDialog):
    """In a window of their own, since their lines are too long for the panel."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(translate(_LICENCES))
        self.resize(window.size().boundedTo(QSize(theme.px(1000), theme.px(700))) * 0.95)
        texts = licence_texts()
        self.reader = Reader()
        self.names = QListWidget()
        self.names.setAccessibleName(translate(_LICENCES))
        self.names.setFixedWidth(theme.px(190))
        self.names.addItems(list(texts))
        self.names.currentTextChanged.connect(lambda name: self.reader.setPlainText(texts[name]))
        self.names.setCurrentRow(0)
        layout = QGridLayout(self)
        layout.addWidget(self.names, 0, 0)
        layout.addWidget(self.reader, 0, 1)
        close = button(cmsg("button", "Close"), self.accept)
        layout.addWidget(close, 1, 1, Qt.AlignmentFlag.AlignRight)


def _breakable(path: Path) -> str:
    """A line breaks after a slash, but not after Windows's backslash."""
    return str(path).replace("\\", "\\\N{ZERO WIDTH SPACE}")


def about_page(data_folder: Path) -> QWidget:
    page = clear_widget()
    layout = QVBoxLayout(page)
    layout.setContentsMargins(16, 16, 16, 16)
    layout.setSpacing(12)
    layout.addWidget(Picture(84, 84, paint_icon))
    layout.addWidget(Label(PROGRAM_NAME, "title"))
    layout.addWidget(Label(msg("Version {number}", number=__version__), "note"))
    for paragraph in (
        msg("{count} card, dice and domino games, as they are played in Taiwan.", count=len(GAMES)),
        msg("Every shuffle and throw is fair, and no opponent can see your hand."),
        msg(
            "Nothing is ever sent anywhere. Your matches are kept in {folder}.",
            folder=_breakable(data_folder),
        ),
    ):
        layout.addWidget(Label(paragraph))
    licence = msg("Made with Qt {version} and PySide, under the GNU LGPL 3.", version=qVersion())
    layout.addWidget(Label(licence, "note"))
    layout.addWidget(button(_LICENCES, lambda: Licences(page.window()).open()))
    layout.addStretch()
    return page
