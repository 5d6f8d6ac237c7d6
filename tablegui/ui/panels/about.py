"""What the program is, and where it keeps the player's data."""

from typing import TYPE_CHECKING

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QVBoxLayout, QWidget

from tablegui.core.messages import msg
from tablegui.games.catalogue import GAMES
from tablegui.ui.art.icon import paint_icon
from tablegui.ui.bar import PROGRAM_NAME
from tablegui.ui.widgets.controls import Label, clear_widget, scrolling
from tablegui.ui.widgets.pictures import Picture

if TYPE_CHECKING:
    from tablegui.ui.window import MainWindow


def make_panel(window: "MainWindow") -> QWidget:
    page = clear_widget()
    layout = QVBoxLayout(page)
    layout.setContentsMargins(16, 16, 16, 16)
    layout.setSpacing(12)
    layout.addWidget(Picture(84, 84, paint_icon))
    layout.addWidget(Label(PROGRAM_NAME, "title"))
    for paragraph in (
        msg("{count} card, dice and domino games, as they are played in Taiwan.", count=len(GAMES)),
        msg("Every shuffle and throw is fair, and no opponent can see your hand."),
        msg(
            "Nothing is ever sent anywhere. Your matches are kept in {folder}.",
            folder=str(window.folder.path),
        ),
    ):
        layout.addWidget(Label(paragraph))
    licence = msg("Made with Qt {version} and PySide, under the GNU LGPL 3.", version=qVersion())
    layout.addWidget(Label(licence, "note"))
    layout.addStretch()
    return scrolling(page)
