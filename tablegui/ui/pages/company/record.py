"""The player's record against one regular."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from tablegui.core.game import Game
from tablegui.core.messages import Message, cmsg, msg, verbatim
from tablegui.storage.history import History
from tablegui.storage.statistics import ALL, Rivalry
from tablegui.ui.session.history_reader import HistoryReader
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.gallery import write_line
from tablegui.ui.widgets.pictures import Plaque

_HEADINGS = (
    cmsg("rivalry", "Your record"),
    cmsg("rivalry", "Matches"),
    cmsg("rivalry", "You ahead"),
    cmsg("rivalry", "You behind"),
    cmsg("rivalry", "Last time"),
)
LAST = {
    1: cmsg("last result", "Ahead"),
    0: cmsg("last result", "Level"),
    -1: cmsg("last result", "Behind"),
    None: verbatim("–"),
}
_ALL_GAMES = cmsg("rivalry", "All games")
_WAITING = cmsg("rivalry", "Looking up your record…")
_STRANGERS = msg("You have yet to finish a match together.")
_HEIGHT = 88
# Of the width, for the names of the rows.
_FIRST_COLUMN = 0.3


class Record(Plaque):
    # In all games.
    found = Signal(Rivalry)

    def __init__(self, reader: HistoryReader, regular_id: str, game: Game | None) -> None:
        self._rows: dict[Message, Rivalry] = {}
        super().__init__(_HEIGHT, self._paint_rows, self._in_words)
        self._scopes = ({game.id: game.name} if game else {}) | {ALL: _ALL_GAMES}
        reader.ask(self, partial(_look_up, regular_id, list(self._scopes)), self._show)

    def _show(self, rivalries: Sequence[Rivalry]) -> None:
        self._rows = dict(zip(self._scopes.values(), rivalries, strict=True))
        self.refresh()
        self.found.emit(self._rows[_ALL_GAMES])

    def _remark(self) -> Message | None:
        """What is said where there are no figures."""
        if not self._rows:
            return _WAITING
        return None if self._rows[_ALL_GAMES].matches else _STRANGERS

    def _in_words(self) -> Message:
        return self._remark() or verbatim(tuple(map(row_in_words, self._rows.items())))

    def _paint_rows(self, painter: QPainter, box: QRectF) -> None:
        colours = theme.colours()
        if remark := self._remark():
            write_line(painter, box, translate(remark), 15, colours.muted)
            return
        for heading, cell in zip(_HEADINGS, _cells(box, 0), strict=True):
            write_line(painter, cell, translate(heading), 13, colours.muted)
        for row, (name, rivalry) in enumerate(self._rows.items(), start=1):
            figures = map(verbatim, (rivalry.matches, rivalry.ahead, rivalry.behind))
            words = (name, *figures, LAST[rivalry.last])
            for word, cell in zip(words, _cells(box, row), strict=True):
                colour = colours.gold if word == LAST[1] else colours.text
                write_line(painter, cell, translate(word), 15, colour, bold=word != name)


def _look_up(regular_id: str, scopes: Sequence[str], history: History) -> list[Rivalry]:
    return [history.rivalry(regular_id, each) for each in scopes]


def row_in_words(row: tuple[Message, Rivalry]) -> Message:
    name, rivalry = row
    if not rivalry.matches:
        return msg("{game}: no matches yet", game=name)
    return msg(
        "{game}: played {matches}, you ahead in {ahead}, behind in {behind}; last time: {last}",
        game=name,
        matches=rivalry.matches,
        ahead=rivalry.ahead,
        behind=rivalry.behind,
        last=LAST[rivalry.last],
    )


def _cells(box: QRectF, row: int) -> list[QRectF]:
    height, first = box.height() / 3, box.width() * _FIRST_COLUMN
    top, figures = box.top() + row * height, len(_HEADINGS) - 1
    width = (box.width() - first) / figures
    rest = [QRectF(box.left() + first + n * width, top, width, height) for n in range(figures)]
    return [QRectF(box.left(), top, first, height), *rest]
