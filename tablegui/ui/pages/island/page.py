"""The map, with a sheet beside it for the stop or the game in hand."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tablegui.core.messages import cmsg, msg
from tablegui.progress.island.stops import STOPS, Stop, stop_of
from tablegui.ui.pages.island.game_sheet import GameSheet
from tablegui.ui.pages.island.island_map import IslandMap
from tablegui.ui.pages.island.itinerary import Itinerary, Outcome
from tablegui.ui.pages.island.leaf import WIDEST, Leaf
from tablegui.ui.pages.island.stop_sheet import StopSheet
from tablegui.ui.shell.appearance import Appearance
from tablegui.ui.style import theme
from tablegui.ui.table.choice import Choice
from tablegui.ui.widgets.fresh import keep_fresh

TITLE = msg("Round the island")

# Of the page's width: the most that the sheet takes, at the usual text size and at any other.
_USUAL_SHARE, _ENLARGED_SHARE = 0.55, 0.62


class IslandPage(QWidget):
    # A game's id.
    play = Signal(str)
    lobby = Signal()
    # A new seal has been stamped.
    collected = Signal()

    def __init__(self, itinerary: Itinerary, appearance: Appearance) -> None:
        super().__init__()
        self._itinerary, self._journey = itinerary, itinerary.journey
        self._appearance = appearance
        self.map = IslandMap(self, self._journey)
        self.map.chosen.connect(self._lay_stop)
        self.map.entered.connect(self._focus_sheet)
        self.sheet: Leaf | None = None
        self._shown_progress = self._progress()
        keep_fresh(self, self._refresh)

    def show_stop(self, stop: Stop) -> None:
        self._lay_stop(stop)
        self._focus_sheet()

    def show_game(self, game_id: str) -> None:
        stop = stop_of(game_id)
        sheet = GameSheet(self._journey, game_id)
        sheet.offer(self._back_to(stop), self._playing(game_id))
        self._lay(sheet, stop)
        self._focus_sheet()

    def show_outcome(self, outcome: Outcome) -> None:
        stop = stop_of(outcome.game_id)
        sheet = GameSheet(self._journey, outcome.game_id, outcome)
        following = self._itinerary.next_game(stop)
        if outcome.new_seal:
            sheet.offer(Choice(msg("Collect your seal"), partial(self._collect, stop)))
        elif following is None or self._journey.played(following):
            sheet.offer(self._back_to(stop))
        else:
            sheet.announce(following)
            sheet.offer(self._back_to(stop), self._playing(following))
        self._lay(sheet, stop)
        self._focus_sheet()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._focus_sheet()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _focus_sheet(self) -> None:
        if self.sheet:
            self.sheet.main.setFocus()

    def _lay_stop(self, stop: Stop) -> None:
        sheet = StopSheet(self._itinerary, stop, self._appearance)
        sheet.game_chosen.connect(self.show_game)
        sheet.offer(*self._ways_on(stop))
        self._lay(sheet, stop)

    def _ways_on(self, stop: Stop) -> list[Choice]:
        if self._journey.finished:
            return [Choice(cmsg("result", "Lobby"), self.lobby.emit)]
        game_id, onward = self._itinerary.next_game(stop), self._journey.stop_after(stop)
        if game_id is None:
            return [Choice(msg("On to {stop}", stop=onward.name), partial(self.show_stop, onward))]
        if onward == stop:
            return [self._playing(game_id)]
        return [Choice(msg("Skip stop"), partial(self._skip, stop)), self._playing(game_id)]

    def _playing(self, game_id: str) -> Choice:
        return Choice(self._itinerary.invitation(game_id), partial(self.play.emit, game_id))

    def _back_to(self, stop: Stop) -> Choice:
        return Choice(msg("This stop's games"), partial(self.show_stop, stop))

    def _collect(self, stop: Stop) -> None:
        self.show_stop(stop)
        self.collected.emit()

    def _skip(self, stop: Stop) -> None:
        self._journey.skip(stop)
        self.show_stop(self._journey.stop_after(stop))

    def _lay(self, sheet: Leaf, stop: Stop) -> None:
        old, self.sheet = self.sheet, sheet
        sheet.setParent(self)
        self.map.go_to(stop)
        self._place()
        sheet.show()
        if old:
            if old.isAncestorOf(self.window().focusWidget()):
                self._focus_sheet()
            old.hide()
            old.deleteLater()

    def _progress(self) -> list[tuple[bool, bool]]:
        games = (game for stop in STOPS for game in stop.games)
        return [(self._journey.played(game), self._journey.met(game)) for game in games]

    def _refresh(self) -> None:
        # A backup may have been restored meanwhile.
        if self._progress() != self._shown_progress:
            self._shown_progress = self._progress()
            self._lay_stop(self.map.stop)
        self._place()

    def _place(self) -> None:
        enlarged = theme.preferences().text_size > 100
        share = _ENLARGED_SHARE if enlarged else _USUAL_SHARE
        width = min(theme.px(WIDEST), round(self.width() * share))
        left = self.map.fit(self.size(), self.width() - width)
        if self.sheet:
            self.sheet.setGeometry(left, 0, width, self.height())
