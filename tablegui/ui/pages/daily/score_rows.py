"""A try's or a level's score, as a row with a bar. Losses and penalties run left, in red."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from tablegui.core.messages import Message, msg, verbatim
from tablegui.progress.daily import days
from tablegui.progress.daily.verdict import merit
from tablegui.ui.art.pixmaps import Paint
from tablegui.ui.art.sketch import Sketch, rounded
from tablegui.ui.art.writing import band, square
from tablegui.ui.pages.daily import words
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.gallery import write_line

_PLAYING = msg("Playing your cards…")
_LEFT, _RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
# Where the name and the bar end, as shares of what the picture leaves.
_NAME_END, _BAR_END = 0.37, 0.7
_LEVELS_GAIN, _LEVELS_LOSS, _OWN_LOSS = "#a8906c", "#9a5548", "#e8705c"


@dataclass(frozen=True)
class Row:
    name: Message
    picture: Paint
    # None while the level is still playing.
    score: int | None
    own: bool = False


def describe(day: date, row: Row) -> Message:
    return verbatim((row.name, _PLAYING if row.score is None else words.points(day, row.score)))


def paint_row(painter: QPainter, box: QRectF, day: date, row: Row, rows: Sequence[Row]) -> None:
    colours, side = theme.colours(), min(box.height(), theme.px(56))
    row.picture(painter, square(box.left() + side / 2, box.center().y(), side))
    rest = box.adjusted(side + theme.px(10), 0, 0, 0)
    ink = colours.gold if row.own else colours.text
    write_line(painter, _part(rest, 0, _NAME_END), translate(row.name), 21, ink, _LEFT, bold=True)
    if row.score is None:
        waiting = _part(rest, _NAME_END, 1)
        write_line(painter, waiting, translate(_PLAYING), 15, colours.muted, _RIGHT)
        return
    lowest_wins = days.lowest_wins(day)
    merits = [merit(each.score, lowest_wins) for each in rows if each.score is not None]
    track = band(_part(rest, _NAME_END, _BAR_END), 0, 1)
    _paint_bar(painter, track, merit(row.score, lowest_wins), merits, row.own)
    score = translate(words.points(day, row.score))
    if len(merits) == len(rows) and merit(row.score, lowest_wins) == max(merits) > min(merits):
        score = f"★ {score}"
    write_line(painter, _part(rest, _BAR_END, 1), score, 24, ink, _RIGHT, bold=True)


def _part(box: QRectF, start: float, end: float) -> QRectF:
    return box.adjusted(box.width() * start, 0, box.width() * (end - 1), 0)


def _paint_bar(painter: QPainter, box: QRectF, own: int, merits: Sequence[int], lit: bool) -> None:
    """From nought, on a scale that all the rows share."""
    colours, art = theme.colours(), Sketch(painter)
    least, most = min(0, *merits), max(0, *merits)

    def across(value: int) -> float:
        return box.left() + box.width() * (value - least) / max(1, most - least)

    thickness = min(box.height() * 0.6, theme.px(16))
    track = QRectF(box.left(), box.center().y() - thickness / 2, box.width(), thickness)
    art.fill(rounded(track, thickness / 4), colours.raised)
    bar = QRectF(across(min(0, own)), track.top(), abs(across(own) - across(0)), thickness)
    gain, loss = (colours.gold, _OWN_LOSS) if lit else (_LEVELS_GAIN, _LEVELS_LOSS)
    art.fill(rounded(bar, thickness / 4), gain if own > 0 else loss)
    width = theme.window_px(2)
    nought = QRectF(across(0) - width / 2, track.top() - thickness / 3, width, thickness * 5 / 3)
    painter.fillRect(nought, QColor(colours.muted))
