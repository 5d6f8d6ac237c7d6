"""The regulars, each with the player's record against them."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QResizeEvent

from tablegui.company.expressions import Expression
from tablegui.company.regulars import REGULARS, Regular
from tablegui.core.messages import cmsg, msg, verbatim
from tablegui.storage.history import History
from tablegui.storage.statistics import Rivalry
from tablegui.ui.art.palette import VERMILION
from tablegui.ui.art.pixmaps import paint_kept
from tablegui.ui.art.sketch import Sketch, rounded
from tablegui.ui.art.writing import square
from tablegui.ui.pages.company.card import Card
from tablegui.ui.pages.company.record import row_in_words
from tablegui.ui.pages.history.words import figure
from tablegui.ui.session.history_reader import HistoryReader
from tablegui.ui.style import theme
from tablegui.ui.style.text import tr, translate
from tablegui.ui.widgets.face_button import paint_face
from tablegui.ui.widgets.gallery import Cell, Gallery, write_line
from tablegui.ui.widgets.popover import Popover

RIVALS = cmsg("rank", "The regulars")
_LAST_TIME = {
    1: msg("You were ahead last time"),
    0: msg("You were level last time"),
    -1: msg("You were behind last time"),
    None: verbatim(""),
}
_NARROWEST, _LEAST_HEIGHT, _CARD_WIDTH = 215, 176, 640
# Under the face: the name, the record, its bar and the last result.
_ROWS = (24, 20, 14, 18)


class Rivals(Gallery):
    """A click shows who the regular is."""

    def __init__(self, reader: HistoryReader) -> None:
        super().__init__(RIVALS, _NARROWEST, _LEAST_HEIGHT)
        self._reader = reader
        reader.ask(self, _look_up, self._show)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # The usual two rows fill the page.
        growth = (self.viewport().height() / 2 - 2) / theme.px(_LEAST_HEIGHT)
        self._height = int(_LEAST_HEIGHT * max(1, growth))
        super().resizeEvent(event)

    def _show(self, rivalries: dict[Regular, Rivalry]) -> None:
        for regular, rivalry in rivalries.items():
            describe = partial(row_in_words, (regular.name, rivalry))
            introduce = partial(self._introduce, regular)
            self.add(Cell(partial(_paint, regular, rivalry), describe, introduce))

    def _introduce(self, regular: Regular) -> None:
        card = Card(regular)
        card.add_record(self._reader, None)
        popover = Popover(self, regular.name, dims=True)
        popover.body.addWidget(card)
        popover.stops = [*card.stops, popover.close_button]
        popover.open(_CARD_WIDTH, card, self.rect())


def _look_up(history: History) -> dict[Regular, Rivalry]:
    return {regular: history.rivalry(regular.id) for regular in REGULARS.values()}


def _expression(rivalry: Rivalry) -> Expression:
    if rivalry.behind > rivalry.ahead:
        return Expression.SMUG
    return Expression.DISMAYED if rivalry.ahead > 2 * rivalry.behind + 2 else Expression.PLEASED


def _paint(regular: Regular, rivalry: Rivalry, painter: QPainter, box: QRectF) -> None:
    colours, pad = theme.colours(), theme.px(8)
    box = box.adjusted(2 * pad, pad, -2 * pad, -pad)
    top = box.bottom() - sum(map(theme.px, _ROWS))
    side, expression = min(box.width(), top - box.top() - pad / 2), _expression(rivalry)
    face = square(box.center().x(), (box.top() + top) / 2, side)
    paint = partial(paint_face, portrait=regular.id, expression=expression)
    paint_kept(painter, face, ("face", regular.id, expression), paint)
    rows = []
    for height in map(theme.px, _ROWS):
        rows.append(QRectF(box.left(), top, box.width(), height))
        top += height
    name, record, bar, last = rows
    write_line(painter, name, translate(regular.name), 17, colours.text, bold=True)
    if not rivalry.matches:
        write_line(painter, record, tr("No match together yet"), 14, colours.muted)
        return
    score = msg(
        "You {ahead} · {name} {behind}",
        ahead=figure(rivalry.ahead),
        name=regular.name,
        behind=figure(rivalry.behind),
    )
    write_line(painter, record, translate(score), 15, colours.gold, bold=True)
    _paint_bar(painter, bar.adjusted(0, theme.px(4), 0, -theme.px(4)), rivalry)
    write_line(painter, last, translate(_LAST_TIME[rivalry.last]), 13, colours.muted)


def _paint_bar(painter: QPainter, bar: QRectF, rivalry: Rivalry) -> None:
    """The player's matches from the left, the regular's from the right, and ties between."""
    colours, match = theme.colours(), bar.width() / rivalry.matches
    painter.save()
    Sketch(painter).clip(rounded(bar, bar.height() / 2))
    painter.fillRect(bar, QColor(colours.line))
    own = bar.adjusted(0, 0, rivalry.ahead * match - bar.width(), 0)
    painter.fillRect(own, QColor(colours.gold))
    painter.fillRect(bar.adjusted(bar.width() - rivalry.behind * match, 0, 0, 0), VERMILION)
    painter.restore()
