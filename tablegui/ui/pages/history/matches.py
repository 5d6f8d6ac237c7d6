"""The list of past matches, which reads more of the index as it is scrolled."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter

from tablegui.core.messages import Message, cmsg, msg
from tablegui.games.catalogue import find_game
from tablegui.storage.settings import Settings
from tablegui.storage.statistics import Entry, Scope
from tablegui.ui.art.writing import band
from tablegui.ui.pages.history.naming import Listed, listed
from tablegui.ui.pages.history.words import OPPONENTS, figure, moment, outcome
from tablegui.ui.session.history_reader import HistoryReader
from tablegui.ui.style import theme
from tablegui.ui.style.text import tr, translate
from tablegui.ui.widgets.gallery import Cell, Gallery, write_line
from tablegui.ui.widgets.pictures import paint_still_life

PAGE = 30
_WIDTH, _HEIGHT = 600, 56
_LEFT, _RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight


class MatchList(Gallery):
    chosen = Signal(object)

    def __init__(self, reader: HistoryReader, settings: Settings) -> None:
        super().__init__(msg("Past matches"), _WIDTH, _HEIGHT)
        self._reader, self._settings = reader, settings
        self._scope = Scope()
        self.verticalScrollBar().valueChanged.connect(self._scrolled)

    def show_entries(self, scope: Scope, entries: list[Listed], row: int) -> None:
        self._scope = scope
        self.empty()
        self._extend(scope, 0, entries)
        self.setCurrentRow(min(row, self.count() - 1))

    def _scrolled(self, position: int) -> None:
        bar = self.verticalScrollBar()
        if position and position >= bar.maximum() - bar.pageStep():
            scope, skip = self._scope, self.count()
            more = partial(listed, self._settings, scope, PAGE, skip)
            self._reader.ask(self, more, partial(self._extend, scope, skip))

    def _extend(self, scope: Scope, skip: int, entries: list[Listed]) -> None:
        """Unless the list has changed since they were asked for."""
        if (scope, skip) == (self._scope, self.count()):
            for entry, rules_name in entries:
                title = find_game(entry.game).name
                if rules_name:
                    title = cmsg("history", "{game} · {rules}", game=title, rules=rules_name)
                choose = partial(self.chosen.emit, entry)
                self.add(
                    Cell(partial(_paint, entry, title), partial(_describe, entry, title), choose)
                )


def _circumstances(entry: Entry) -> str:
    level = [translate(OPPONENTS[entry.level])] if entry.level in OPPONENTS else []
    practice = [translate(cmsg("history", "Practice"))] if entry.practice else []
    return " · ".join([moment(entry.saved), *level, *practice])


def _describe(entry: Entry, title: Message) -> Message:
    return msg(
        "{game}: {outcome}, score {score}. {when}",
        game=title,
        outcome=outcome(entry),
        score=figure(entry.score),
        when=_circumstances(entry),
    )


def _paint(entry: Entry, title: Message, painter: QPainter, box: QRectF) -> None:
    game, colours, pad = find_game(entry.game), theme.colours(), theme.px(5)
    box = box.adjusted(pad, pad, -2 * pad, -pad)
    picture = QRectF(box.left(), box.top(), box.height() * 1.45, box.height())
    paint_still_life(painter, picture, game.picture)
    words = box.adjusted(picture.width() + pad, 0, -theme.px(88), 0)
    result = box.adjusted(box.width() - theme.px(84), 0, 0, 0)
    write_line(painter, band(words, 0, 0.56, 0), translate(title), 15, colours.text, _LEFT, True)
    write_line(painter, band(words, 0.56, 1, 0), _circumstances(entry), 12, colours.muted, _LEFT)
    verdict, ink = translate(outcome(entry)), colours.text
    if entry.won:
        verdict, ink = f"★ {verdict}", colours.gold
    write_line(painter, band(result, 0, 0.56, 0), verdict, 14, ink, _RIGHT, entry.won)
    score = tr("Score {score}", score=figure(entry.score))
    write_line(painter, band(result, 0.56, 1, 0), score, 12, colours.muted, _RIGHT)
