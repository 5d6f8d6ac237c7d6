"""The history: statistics for a game and level, beside the matches that they count."""

from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QCoreApplication, QEvent, Qt, Signal
from PySide6.QtWidgets import QMenu, QVBoxLayout, QWidget

from tablegui.core.messages import Message, cmsg, msg, verbatim
from tablegui.games.catalogue import find_game
from tablegui.storage.history import History
from tablegui.storage.settings import Settings
from tablegui.storage.statistics import ALL, BEST_HANDS, Entry, Scope, Summary, Variant
from tablegui.ui.pages.history.charts import Figures, Spread, Trend
from tablegui.ui.pages.history.latest import Latest, find_latest
from tablegui.ui.pages.history.matches import PAGE, MatchList
from tablegui.ui.pages.history.naming import Listed, listed, variants_by_name
from tablegui.ui.pages.history.words import OPPONENTS, day, figure
from tablegui.ui.session.history_reader import HistoryReader
from tablegui.ui.style import theme
from tablegui.ui.style.text import tr, translate
from tablegui.ui.widgets.controls import Choices, Label, button
from tablegui.ui.widgets.drop_down import DropDown
from tablegui.ui.widgets.flow import Flow
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.pictures import Picture, paint_still_life
from tablegui.ui.widgets.sheet import SheetPage

_SHORTEST_LIST = 180
_NESTED_LAYOUTS = 2


@dataclass(frozen=True)
class _Report:
    """All that the page shows of one scope."""

    scope: Scope
    summary: Summary = field(default_factory=Summary)
    entries: list[Listed] = field(default_factory=list)
    games: list[str] = field(default_factory=list)
    alone: int = 0
    aided: int = 0
    variants: dict[Message, tuple[Variant, ...]] = field(default_factory=dict)


def _report(settings: Settings, scope: Scope, rows: int, history: History) -> _Report:
    alone, aided = (history.count(scope._replace(aided=each)) for each in (False, True))
    entries = listed(settings, scope, rows, 0, history)
    variants = variants_by_name(settings, scope.game, history)
    return _Report(scope, history.summary(scope), entries, history.games(), alone, aided, variants)


class HistoryPage(SheetPage):
    # A record's name and the hand to open, or None for its last.
    review = Signal(str, object)
    # An unfinished match's record.
    play_on = Signal(str)

    def __init__(self, reader: HistoryReader, settings: Settings, scope: Scope) -> None:
        """It reads nothing until it is told what to open on."""
        super().__init__()
        self._reader, self._settings = reader, settings
        self.scope = scope
        self._report = _Report(scope)
        self.reading = True
        self.body.addWidget(self._filters())
        self.figures, self.trend, self.spread = Figures(), Trend(), Spread()
        statistics = QVBoxLayout()
        statistics.setSpacing(8)
        for widget in (self.figures, self.trend, self.spread, self._best_hands()):
            statistics.addWidget(widget)
        self.matches = MatchList(reader, settings)
        self.matches.chosen.connect(self._choose)
        self._invitation = Label(
            msg("Choose a match to go through it again, or to play on."), "note"
        )
        listing = QVBoxLayout()
        listing.setSpacing(4)
        listing.addWidget(self.matches, 1)
        listing.addWidget(self._invitation)
        self.add_columns(statistics, listing, (3, 2), right_first=True)
        self.body.addWidget(self._blank_page(), 100)
        self.first_focus = self.games
        keep_fresh(self, self._show)

    def open_on(self, row: int) -> None:
        """The keyboard goes to that match of the list."""
        self._look(self.scope, row)

    def open_on_latest(self, identity: str) -> None:
        """The match of that identity, or else the newest, among those of its game and side."""
        question = partial(find_latest, self.scope, identity)
        self._reader.ask(self, question, partial(self._take_latest, self.scope))

    def _take_latest(self, asked_of: Scope, latest: Latest) -> None:
        if self.scope is asked_of:
            self.aided.show_value(latest.scope.aided)
            self._look(latest.scope, latest.row)

    def _filters(self) -> QWidget:
        self.games = DropDown(cmsg("history", "Game"))
        self.rules = DropDown(cmsg("set-up", "House rules"))
        self.levels = DropDown(cmsg("history", "Opponents"))
        self.aided = Choices({False: verbatim(""), True: verbatim("")}, self.scope.aided)
        self.games.chosen.connect(lambda game: self._look(Scope(game, ALL, self.scope.aided)))
        self.rules.chosen.connect(self._choose_rules)
        self.levels.chosen.connect(lambda level: self._look(self.scope._replace(level=level)))
        self.aided.chosen.connect(lambda aided: self._look(self.scope._replace(aided=aided)))
        filters = QWidget()
        flow = Flow(filters, gap=8)
        for widget in (self.games, self.rules, self.levels, self.aided):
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

    def _choose_rules(self, number: str) -> None:
        """Of the game on show, even if another has been asked for since."""
        shown, offered = self._report.scope, list(self._report.variants.values())
        variants = () if number == ALL else offered[int(number)]
        self._look(self.scope._replace(game=shown.game, variants=variants))

    def _open_hand(self, index: int) -> None:
        hand = self.figures.summary.best_hands[index]
        self.review.emit(hand.name, hand.number)

    def _choose(self, entry: Entry) -> None:
        if entry.place:
            self.review.emit(entry.name, None)
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        play_on = menu.addAction(tr("Play on from here"), partial(self.play_on.emit, entry.name))
        if entry.hands:
            review = partial(self.review.emit, entry.name, None)
            menu.addAction(translate(cmsg("menu", "Review")), review)
        cell = self.matches.visualRect(self.matches.currentIndex())
        menu.popup(self.matches.viewport().mapToGlobal(cell.center()))
        menu.setActiveAction(play_on)

    def _look(self, scope: Scope, row: int | None = None) -> None:
        self.scope, self.reading = scope, True
        question = partial(_report, self._settings, scope, (row or 0) + PAGE)
        self._reader.ask(self, question, partial(self._take, row))

    def _take(self, row: int | None, report: _Report) -> None:
        if report.scope == self.scope:
            self._report, self.reading = report, False
            self._show()
            self.matches.show_entries(report.scope, report.entries, row or 0)
            if row is not None:
                self._bring_into_sight()

    def _bring_into_sight(self) -> None:
        matches = self.matches
        # The list has only now been shown, and has no place or size until the layout has run.
        for _ in range(_NESTED_LAYOUTS):
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        matches.setFocus()
        matches.scrollToItem(matches.currentItem())

    def _show(self) -> None:
        scope, summary = self._report.scope, self._report.summary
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
            if self.reading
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
        report, scope = self._report, self._report.scope
        played = filter(None, [*report.games, scope.game])
        games = {ALL: msg("All games")} | {game: find_game(game).name for game in played}
        self.games.offer(games, scope.game)
        names, chosen = {ALL: msg("All rules")}, ALL
        for number, (name, variants) in enumerate(report.variants.items()):
            names[str(number)] = name
            if set(variants) & set(scope.variants):
                chosen = str(number)
        self.rules.offer(names, chosen)
        self.rules.setEnabled(bool(report.variants))
        self.levels.offer({ALL: msg("All levels"), **OPPONENTS}, scope.level)
        self.levels.setEnabled(scope.game == ALL or find_game(scope.game).skill > 0)
        alone, aided = figure(report.alone), figure(report.aided)
        self.aided.buttons[False].setText(tr("On your own ({count})", count=alone))
        self.aided.buttons[True].setText(tr("With hints or undo ({count})", count=aided))
