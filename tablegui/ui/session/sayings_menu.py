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

_GAP = 6


def offer_sayings(table: TablePage, seat: int, say: Callable[[Saying], None]) -> None:
    menu = QMenu(table)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.setAccessibleName(translate(cmsg("talk", "Say something")))
    for saying in SAYINGS:
        menu.addAction(translate(saying.words), partial(say, saying))
    corner = table.scene.rect_of(plate_of(seat)).topLeft().toPoint()
    menu.popup(table.mapToGlobal(corner - QPoint(0, menu.sizeHint().height() + _GAP)))
    menu.setActiveAction(menu.actions()[0])
