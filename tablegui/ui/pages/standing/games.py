"""The games of skill, each with its title."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter

from tablegui.core.messages import Message, cmsg
from tablegui.progress.standing.rank import Rank
from tablegui.ui.art.writing import band, square
from tablegui.ui.pages.lobby.scenes.painting import paint_game_scene
from tablegui.ui.pages.standing import words
from tablegui.ui.pages.standing.seals import SMALL_SEALS, paint_title
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.gallery import Cell, Gallery, write_line

GAMES_OF_SKILL = cmsg("rank", "Games of skill")
_LEFT = Qt.AlignmentFlag.AlignLeft
_NARROWEST, _HEIGHT = 240, 62


class GameList(Gallery):
    """A game is chosen by coming to it, with the arrow keys too."""

    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__(GAMES_OF_SKILL, _NARROWEST, _HEIGHT)
        self._ids: list[str] = []
        self.currentRowChanged.connect(lambda row: self.chosen.emit(self._ids[row]))

    def show_ranks(self, ranks: Sequence[Rank]) -> None:
        for row, rank in enumerate(ranks):
            self._ids.append(rank.game.id)
            choose, is_chosen = partial(self.setCurrentRow, row), partial(self._is_current, row)
            self.add(Cell(partial(_paint, rank), partial(_in_brief, rank), choose, is_chosen))

    def choose(self, game_id: str) -> None:
        self.setCurrentRow(self._ids.index(game_id))

    def _is_current(self, row: int) -> bool:
        return row == self.currentRow()


def _in_brief(rank: Rank) -> Message:
    return words.together(rank.game.name, _status(rank))


def _status(rank: Rank) -> Message:
    return words.title(rank.now) if rank.points else words.NO_RANK


def _paint(rank: Rank, painter: QPainter, box: QRectF) -> None:
    colours, pad = theme.colours(), theme.px(6)
    box = box.adjusted(pad, pad, -pad, -pad)
    picture = QRectF(box.left(), box.top(), box.height() * 1.9, box.height())
    paint_game_scene(painter, picture, rank.game)
    lines = box.adjusted(picture.width() + pad, 0, 0, 0)
    if rank.points:
        side = box.height()
        seal = square(box.right() - side / 2, box.center().y(), side)
        paint_title(painter, seal, SMALL_SEALS[rank.now.rung])
        lines.setRight(box.right() - side - pad)
    name, status = translate(rank.game.name), translate(_status(rank))
    write_line(painter, band(lines, 0, 0.55, 0), name, 15, colours.text, _LEFT, bold=True)
    ink = colours.gold if rank.points else colours.muted
    write_line(painter, band(lines, 0.55, 1, 0), status, 13, ink, _LEFT)
