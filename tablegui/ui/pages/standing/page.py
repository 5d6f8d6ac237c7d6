"""Your standing: a rank in each game of skill, and a record against each regular."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from tablegui.core.game import Game
from tablegui.core.messages import cmsg, msg
from tablegui.progress.standing.rank import Rank
from tablegui.storage.settings import Settings
from tablegui.ui.pages.standing.detail import Detail
from tablegui.ui.pages.standing.games import GAMES_OF_SKILL, GameList
from tablegui.ui.pages.standing.rivals import RIVALS, Rivals
from tablegui.ui.session.history_reader import HistoryReader
from tablegui.ui.style import theme
from tablegui.ui.widgets.controls import Choices, Label
from tablegui.ui.widgets.drop_down import DropDown
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.sheet import SheetPage

_LIST_WIDTH = 300
# In a narrower page the list of games folds into a drop-down.
_NARROWEST_WITH_LIST = 860


class StandingPage(SheetPage):
    def __init__(self, reader: HistoryReader, settings: Settings, game: Game | None) -> None:
        super().__init__()
        self._first_game = game
        self._ranks: dict[str, Rank] = {}
        self._on_ranks = True
        self.tabs = Choices({True: cmsg("rank", "Your ranks"), False: RIVALS}, self._on_ranks)
        self.games, self.folded = GameList(), DropDown(GAMES_OF_SKILL)
        self.detail, self.rivals = Detail(settings), Rivals(reader)
        self._waiting = Label(msg("Reading your matches…"), "heading")
        self._waiting.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._lay_out()
        self.tabs.chosen.connect(self._turn)
        self.games.chosen.connect(self._choose)
        self.folded.chosen.connect(self.games.choose)
        self.first_focus = self.tabs.buttons[True]
        keep_fresh(self, self._arrange)

    @property
    def reading(self) -> bool:
        return not self._ranks

    def show_ranks(self, ranks: Sequence[Rank]) -> None:
        self._ranks = {rank.game.id: rank for rank in ranks}
        self.games.show_ranks(ranks)
        self._arrange()
        wanted = self._first_game
        self.games.choose((wanted if wanted and wanted.skill else ranks[0].game).id)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _lay_out(self) -> None:
        top, rest = QHBoxLayout(), QHBoxLayout()
        top.addWidget(self.tabs, 1)
        top.addWidget(self.folded)
        rest.setSpacing(12)
        rest.addWidget(self.games)
        for widget in (self.detail, self.rivals, self._waiting):
            rest.addWidget(widget, 1)
        self.body.setContentsMargins(16, 10, 16, 12)
        self.body.addLayout(top)
        self.body.addLayout(rest, 1)
        stops = [*self.tabs.buttons.values(), self.folded, self.games, *self.detail.stops]
        for earlier, later in pairwise([*stops, self.rivals]):
            QWidget.setTabOrder(earlier, later)

    def _turn(self, to_ranks: bool) -> None:
        self._on_ranks = to_ranks
        # A click would leave the keyboard's ring on the other tab.
        self.tabs.buttons[to_ranks].setFocus()
        self._arrange()

    def _choose(self, game_id: str) -> None:
        self.folded.offer({key: rank.game.name for key, rank in self._ranks.items()}, game_id)
        self.detail.show_rank(self._ranks[game_id])

    def _arrange(self) -> None:
        ranks_shown = self._on_ranks and not self.reading
        wide = self.width() >= theme.px(_NARROWEST_WITH_LIST)
        self.games.setFixedWidth(theme.px(_LIST_WIDTH))
        self.games.setVisible(ranks_shown and wide)
        self.folded.setVisible(ranks_shown and not wide)
        self.detail.setVisible(ranks_shown)
        self._waiting.setVisible(self._on_ranks and self.reading)
        self.rivals.setVisible(not self._on_ranks)
