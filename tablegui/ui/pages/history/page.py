"""The history: statistics for a game and level, beside the matches that they count."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from tablegui.core.messages import cmsg, msg, verbatim
from tablegui.games.catalogue import find_game
from tablegui.storage.history import History
from tablegui.storage.statistics import ALL, BEST_HANDS, Scope
from tablegui.ui.pages.history.charts import Figures, Spread, Trend
from tablegui.ui.pages.history.matches import MatchList
from tablegui.ui.pages.history.words import OPPONENTS, day, figure
from tablegui.ui.style import theme
from tablegui.ui.style.text import tr
from tablegui.ui.widgets.controls import Choices, Label, button
from tablegui.ui.widgets.drop_down import DropDown
from tablegui.ui.widgets.flow import Flow
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.pictures import Picture, paint_still_life
from tablegui.ui.widgets.sheet import SheetPage

_SHORTEST_LIST = 180


class HistoryPage(SheetPage):
    # A record's name and the hand to open, or None for its last.
    review = Signal(str, object)

    def __init__(self, history: History, scope: Scope, row: int = 0) -> None:
        super().__init__()
        self._history = history
        self.scope = scope
        self._reading = True
        self.body.addWidget(self._filters())
        self.figures, self.trend, self.spread = Figures(), Trend(), Spread()
        statistics = QVBoxLayout()
        statistics.setSpacing(8)
        for widget in (self.figures, self.trend, self.spread, self._best_hands()):
            statistics.addWidget(widget)
        self.matches = MatchList(history)
        self.matches.opened.connect(lambda name: self.review.emit(name, None))
        self._invitation = Label(msg("Choose a match to go through it again."), "note")
        listing = QVBoxLayout()
        listing.setSpacing(4)
        listing.addWidget(self.matches, 1)
        listing.addWidget(self._invitation)
        self.add_columns(statistics, listing, (3, 2))
        self.body.addWidget(self._blank_page(), 100)
        self.first_focus = self.games
        self.matches.show_scope(scope, row)
        keep_fresh(self, self._show)

    def caught_up(self, changed: bool) -> None:
        self._reading = False
        if changed:
            self.matches.show_scope(self.scope, max(0, self.matches.currentRow()))
        self._show()

    def _filters(self) -> QWidget:
        self.games = DropDown(cmsg("history", "Game"))
        self.levels = DropDown(cmsg("history", "Opponents"))
        self.aided = Choices({False: verbatim(""), True: verbatim("")}, self.scope.aided)
        self.games.chosen.connect(lambda game: self._look(Scope(game, ALL, self.scope.aided)))
        self.levels.chosen.connect(lambda level: self._look(self.scope._replace(level=level)))
        self.aided.chosen.connect(lambda aided: self._look(self.scope._replace(aided=aided)))
        filters = QWidget()
        flow = Flow(filters, gap=8)
        for widget in (self.games, self.levels, self.aided):
            flow.addWidget(widget)
        return filters

    def _blank_page(self) -> QWidget:
        self._blank, self._nothing = QWidget(), Label(role="heading")
        self._nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        picture = Picture(180, 110, partial(paint_still_life, notation="?? ?? ??"))
        column = QVBoxLayout(self._blank)
        column.addStretch()
        column.addWidget(picture, 0, Qt.AlignmentFlag.AlignHCenter)
        column.addWidget(self._nothing)
        column.addStretch()
        return self._blank

    def _best_hands(self) -> QWidget:
        self._hands = QWidget()
        flow = Flow(self._hands)
        self._hands_label = Label(msg("Best hands"), "strong", wrap=False)
        flow.addWidget(self._hands_label)
        self.best = [button(verbatim(""), partial(self._open_hand, i)) for i in range(BEST_HANDS)]
        for each in self.best:
            flow.addWidget(each)
        return self._hands

    def _open_hand(self, index: int) -> None:
        hand = self.figures.summary.best_hands[index]
        self.review.emit(hand.name, hand.number)

    def _look(self, scope: Scope) -> None:
        self.scope = scope
        self.matches.show_scope(scope)
        self._show()

    def _show(self) -> None:
        scope, summary = self.scope, self._history.summary(self.scope)
        self._show_filters()
        if scope.game != ALL:
            self.spread.family = find_game(scope.game).family
        for chart in (self.figures, self.trend, self.spread):
            chart.show_summary(summary)
        for widget in (self.figures, self.trend, self.matches, self._invitation):
            widget.setVisible(summary.listed > 0)
        self.spread.setVisible(bool(summary.expected))
        self.matches.setMinimumHeight(theme.px(_SHORTEST_LIST))
        self._blank.setVisible(not summary.listed)
        self._nothing.set_message(
            msg("Reading your matches…")
            if self._reading
            else msg("No match here yet. Finish one, and it will be kept on this page.")
        )
        self._hands.setVisible(bool(summary.best_hands))
        self._hands_label.setMinimumHeight(self.best[0].sizeHint().height())
        for index, each in enumerate(self.best):
            each.setVisible(index < len(summary.best_hands))
        for each, hand in zip(self.best, summary.best_hands, strict=False):
            score = ("+" if hand.score > 0 else "") + figure(hand.score)
            each.setText(score)
            each.setAccessibleName(
                tr("Review the hand that scored {score} on {day}", score=score, day=day(hand.saved))
            )
            each.setToolTip(each.accessibleName())

    def _show_filters(self) -> None:
        scope = self.scope
        played = filter(None, [*self._history.games(), scope.game])
        games = {ALL: msg("All games")} | {game: find_game(game).name for game in played}
        self.games.offer(games, scope.game)
        self.levels.offer({ALL: msg("All levels"), **OPPONENTS}, scope.level)
        self.levels.setEnabled(scope.game == ALL or find_game(scope.game).skill > 0)
        alone, aided = (
            figure(self._history.summary(scope._replace(aided=each)).matches)
            for each in (False, True)
        )
        self.aided.buttons[False].setText(tr("On your own ({count})", count=alone))
        self.aided.buttons[True].setText(tr("With hints or undo ({count})", count=aided))
