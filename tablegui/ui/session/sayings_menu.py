"""Offers the things that the player can say, beside their own plate."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu

from tablegui.company.sayings import SAYINGS, Saying
from tablegui.core.messages import cmsg
from tablegui.core.table import plate_of
from tablegui.ui.session.table_page import TablePage
from tablegui.ui.style.text import translate

_GAP, _LETTERING = 6, 16


def offer_sayings(table: TablePage, seat: int, say: Callable[[Saying], None]) -> None:
    look = table.scene.look
    # The table's style sheet would leave a child of its own with no background.
    menu = QMenu(table.window())
    menu.setObjectName("sayings")
    menu.setStyleSheet(f"font-size: {round(_LETTERING * look.zoom * look.text)}px")
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.setAccessibleName(translate(cmsg("talk", "Say something")))
    for saying in SAYINGS:
        menu.addAction(translate(saying.words), partial(say, saying))
    corner = table.scene.rect_of(plate_of(seat)).topLeft().toPoint()
    menu.popup(table.mapToGlobal(corner - QPoint(0, menu.sizeHint().height() + _GAP)))
    menu.setActiveAction(menu.actions()[0])
