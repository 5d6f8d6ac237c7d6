"""Which page fills the window. This is all that a feature knows of the window."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from tablegui.core.game import Game
from tablegui.core.messages import Message
from tablegui.storage.house_rules import InForce
from tablegui.ui.shell.notices import Notices


class Navigator(QStackedWidget):
    # Another page or position is on show.
    turned = Signal()
    # The table, if it is in use, is about to be left for good.
    leaving = Signal()
    rules_changed = Signal()
    _told = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setMinimumSize(1, 1)
        self.notices = Notices(self)
        # The game at the table or in the set-up form.
        self.game: Game | None = None
        # Those of a page that has rules of its own: the review, or the set-up form.
        self.rules: InForce | None = None
        # None in the lobby.
        self.title: Message | None = None
        self._lobby: Callable[[], QWidget] | None = None
        self._table: QWidget | None = None
        self._visitor: QWidget | None = None
        self._told.connect(self.notices.tell, Qt.ConnectionType.QueuedConnection)

    @property
    def at_table(self) -> bool:
        return self._table is not None and self._visitor is None

    @property
    def visiting(self) -> bool:
        return self._visitor is not None

    def tell(self, notice: Message) -> None:
        """From any thread."""
        self._told.emit(notice)

    def set_lobby(self, lobby: Callable[[], QWidget]) -> None:
        """It gives the page, having added it."""
        self._lobby = lobby

    def show_lobby(self) -> None:
        assert self._lobby
        self._leave(None, None)
        self._turn_to(self._lobby())

    def show_table(self, table: QWidget, title: Message, game: Game) -> None:
        """The table must have been added."""
        self._leave(title, game)
        self._table = table
        self._turn_to(table)

    def go_to(
        self, page: QWidget, title: Message, game: Game | None = None, rules: InForce | None = None
    ) -> None:
        """Leaves the table for a page, which is deleted on turning away."""
        self._leave(title, game)
        self.visit(page, rules)

    def visit(self, page: QWidget, rules: InForce | None = None) -> None:
        """As `go_to`, but the table and the title stay as they are."""
        self.addWidget(page)
        self._turn_to(page, visiting=True, rules=rules)

    def show_rules(self, rules: InForce) -> None:
        self.rules = rules
        self.rules_changed.emit()

    def end_visit(self) -> None:
        if self._table:
            self._turn_to(self._table)
        else:
            self.show_lobby()

    def focus_page(self) -> None:
        if page := self.currentWidget():
            page.setFocus()

    def _leave(self, title: Message | None, game: Game | None) -> None:
        self.leaving.emit()
        self.title, self.game, self._table = title, game, None

    def _turn_to(self, page: QWidget, visiting: bool = False, rules: InForce | None = None) -> None:
        self.rules = rules
        self.setCurrentWidget(page)
        if self._visitor:
            self._visitor.close()
            self.removeWidget(self._visitor)
            self._visitor.deleteLater()
        self._visitor = page if visiting else None
        self.notices.raise_()
        self.turned.emit()
        self.focus_page()
