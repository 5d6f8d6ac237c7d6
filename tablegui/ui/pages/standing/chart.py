"""A rank's line over time, among the titles and against the levels' marks."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from tablegui.core.messages import Message, msg, verbatim
from tablegui.progress.standing.ladder import RUNG, TITLES
from tablegui.progress.standing.rank import Point, Rank
from tablegui.storage.statistics import MOST_POINTS
from tablegui.ui.art.palette import VERMILION, faded
from tablegui.ui.art.sketch import Sketch, oval, rounded
from tablegui.ui.pages.facts import LEVEL_NAMES
from tablegui.ui.pages.history.charts import dashes
from tablegui.ui.pages.history.words import day
from tablegui.ui.pages.standing import words
from tablegui.ui.style import theme
from tablegui.ui.style.text import tr, translate
from tablegui.ui.widgets.gallery import write_line
from tablegui.ui.widgets.pictures import Plaque

_LEFT, _RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
_LEAST_HEIGHT, _LINE = 170, 20
_TITLES_WIDTH, _LEVELS_WIDTH = 84, 112
# The heights at the plot's edges. Below the first title there is room for a slow start.
_BOTTOM, _TOP = -RUNG, (len(TITLES) - 0.5) * RUNG


class RankChart(Plaque):
    def __init__(self) -> None:
        self._rank: Rank | None = None
        super().__init__(_LEAST_HEIGHT, self._draw, self._in_words)

    def show_rank(self, rank: Rank) -> None:
        self._rank = rank
        self.refresh()

    def _in_words(self) -> Message:
        if not (self._rank and (points := self._rank.points)):
            return verbatim("")
        return msg(
            "Your rank over time: {first} at first, {halfway} halfway, {now} now.",
            first=points[0].title,
            halfway=points[(len(points) - 1) // 2].title,
            now=words.title(points[-1]),
        )

    def _draw(self, painter: QPainter, box: QRectF) -> None:
        if not (rank := self._rank) or not rank.points:
            return
        plot = box.adjusted(
            theme.px(_TITLES_WIDTH), theme.px(4), -theme.px(_LEVELS_WIDTH), -theme.px(_LINE)
        )
        _paint_titles(painter, box.left(), plot, rank.now.rung)
        _paint_levels(painter, box.right(), plot, rank)
        _paint_line(painter, plot, rank)
        _paint_key(painter, box, plot, rank.points)


def _y(plot: QRectF, height: float) -> float:
    share = (max(_BOTTOM, min(_TOP, height)) - _BOTTOM) / (_TOP - _BOTTOM)
    return plot.bottom() - share * plot.height()


def _paint_titles(painter: QPainter, left: float, plot: QRectF, held: int) -> None:
    art, colours = Sketch(painter), theme.colours()
    for rung, title in enumerate(TITLES):
        top = _y(plot, (rung + 0.5) * RUNG)
        bottom = _y(plot, (rung - 0.5) * RUNG) if rung else plot.bottom()
        if rung % 2 == 0:
            stripe = QRectF(plot.left(), top, plot.width(), bottom - top)
            painter.fillRect(stripe, faded(QColor(colours.text), 0.05))
        tag = QRectF(left, 0, plot.left() - left - theme.px(6), min(bottom - top, theme.px(26)))
        tag.moveTop((top + bottom - tag.height()) / 2)
        if rung == held:
            art.fill(rounded(tag, theme.px(4)), VERMILION)
        ink = colours.text if rung == held else colours.muted
        room = tag.adjusted(theme.px(3), 0, -theme.px(3), 0)
        write_line(painter, room, translate(title), 13, ink, bold=rung == held)


def _paint_levels(painter: QPainter, right: float, plot: QRectF, rank: Rank) -> None:
    line, left = theme.px(16), plot.right() + theme.px(10)
    lowest = float("inf")
    for level, mark in zip(rank.game.levels, rank.ladder.marks, strict=True):
        y = _y(plot, rank.ladder.height(mark))
        dashes(painter, plot.left(), plot.right() + theme.px(6), y)
        # Where two levels are close, the name of the higher stands above the other's.
        y = min(y, lowest)
        lowest = y - line
        name = tr("{level} opponents", level=LEVEL_NAMES[level])
        room = QRectF(left, y - line / 2, right - left, line)
        write_line(painter, room, name, 13, theme.colours().text, _LEFT)


def _paint_line(painter: QPainter, plot: QRectF, rank: Rank) -> None:
    """The matches are evenly spaced, so neither a long absence nor a wrong clock bends it."""
    art, gold = Sketch(painter), QColor(theme.colours().gold)
    stride = ceil(len(rank.points) / (2 * MOST_POINTS))
    points = [*rank.points[::-stride]][::-1]
    spans = [rank.span(each.strength, each.doubt) for each in points]
    if len(spans) == 1:
        spans *= 2
    xs = [plot.left() + plot.width() * n / (len(spans) - 1) for n in range(len(spans))]
    lows, middles, highs = (
        [QPointF(x, _y(plot, height)) for x, height in zip(xs, heights, strict=True)]
        for heights in zip(*spans, strict=True)
    )
    art.fill(_path([*lows, *reversed(highs)]), faded(gold, 0.22))
    art.line(_path(middles), gold, theme.px(5) / 2)
    art.edged(oval(middles[-1].x(), middles[-1].y(), theme.px(5)), VERMILION, gold, theme.px(2))


def _paint_key(painter: QPainter, box: QRectF, plot: QRectF, points: Sequence[Point]) -> None:
    muted = theme.colours().muted
    row = QRectF(plot.left(), plot.bottom() + theme.px(2), plot.width(), theme.px(_LINE))
    write_line(painter, row, day(points[0].saved), 11, muted, _LEFT)
    write_line(painter, row, day(points[-1].saved), 11, muted, _RIGHT)
    swatch = QRectF(plot.right() + theme.px(12), row.top(), theme.px(14), row.height())
    swatch.adjust(0, theme.px(5), 0, -theme.px(5))
    painter.fillRect(swatch, faded(QColor(theme.colours().gold), 0.3))
    row.setRight(box.right())
    row.setLeft(swatch.right() + theme.px(5))
    write_line(painter, row, tr("Likely range"), 11, muted, _LEFT)


def _path(places: Sequence[QPointF]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF(places))
    return path
