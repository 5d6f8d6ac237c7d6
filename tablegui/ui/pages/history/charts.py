"""The figures and charts of the statistics. Each also says in words what it shows."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy

from tablegui.core.game import Family
from tablegui.core.messages import Message, cmsg, msg, verbatim
from tablegui.storage.luck import JOKER
from tablegui.storage.statistics import Summary
from tablegui.ui.art.dice import paint_die_face
from tablegui.ui.art.palette import faded
from tablegui.ui.art.sketch import Sketch, downward, rounded
from tablegui.ui.art.writing import band, square
from tablegui.ui.pages.history.words import day, figure, percent
from tablegui.ui.style import theme
from tablegui.ui.style.text import tr, translate
from tablegui.ui.widgets.gallery import write_line
from tablegui.ui.widgets.pictures import Plaque, columns

_LEFT, _RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
_LINE = 20
_KINDS = (*map(str, range(1, 13)), "J", "Q", "K", "A", JOKER)


class Chart(Plaque):
    least_height = 128
    summary = Summary()

    def __init__(self) -> None:
        super().__init__(self.least_height, self.draw, self.describe)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_summary(self, summary: Summary) -> None:
        self.summary = summary
        self.refresh()

    def describe(self) -> Message:
        raise NotImplementedError

    def draw(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError

    def _head(self, painter: QPainter, box: QRectF, title: Message, key: Message) -> QRectF:
        """Writes the title and what the dashed line means. Returns the room between the labels."""
        colours, line = theme.colours(), theme.px(_LINE)
        row = QRectF(box.left(), box.top(), box.width() * 0.56, line)
        write_line(painter, row, translate(title), 14, colours.text, _LEFT, bold=True)
        row.setLeft(row.right() + theme.px(34))
        row.setRight(box.right())
        write_line(painter, row, translate(key), 12, colours.muted, _RIGHT)
        end = row.right() - painter.fontMetrics().horizontalAdvance(translate(key)) - theme.px(6)
        dashes(painter, end - theme.px(22), end, row.center().y())
        return box.adjusted(0, line + theme.px(10), 0, -line)


class Figures(Chart):
    least_height = 62

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def figures(self) -> dict[Message, str]:
        summary = self.summary
        return {
            cmsg("statistics", "Matches"): figure(summary.matches),
            cmsg("statistics", "Wins"): figure(summary.wins),
            cmsg("statistics", "Win rate"): percent(summary.wins, summary.matches),
            cmsg("statistics", "Streak"): figure(summary.streak),
            cmsg("statistics", "Best streak"): figure(summary.longest_streak),
        }

    def describe(self) -> Message:
        return verbatim(
            tuple(f"{translate(name)} {value}" for name, value in self.figures().items())
        )

    def draw(self, painter: QPainter, box: QRectF) -> None:
        colours, figures = theme.colours(), self.figures()
        for cell, (name, value) in zip(columns(box, len(figures)), figures.items(), strict=True):
            write_line(painter, band(cell, 0, 0.62), value, 25, colours.gold, bold=True)
            write_line(painter, band(cell, 0.62, 1), translate(name), 13, colours.muted)


class Trend(Chart):
    """The share of all matches so far that were won, after each."""

    def describe(self) -> Message:
        summary, points = self.summary, self.summary.points
        halfway = points[(len(points) - 1) // 2] if points else None
        return msg(
            "Win rate over time: {halfway} halfway, {now} now. Equal players would win {even}.",
            halfway=percent(halfway.wins, halfway.matches) if halfway else "–",
            now=percent(summary.wins, summary.matches),
            even=percent(summary.even_wins, summary.matches),
        )

    def draw(self, painter: QPainter, box: QRectF) -> None:
        summary, colours, points = self.summary, theme.colours(), self.summary.points
        even = msg("Equal players: {share}", share=percent(summary.even_wins, summary.matches))
        plot = self._head(painter, box, msg("Win rate over time"), even)
        if not points:
            return
        even_share = summary.even_wins / summary.matches
        highest = max(even_share, *(point.wins / point.matches for point in points))
        top = min(1.0, ceil(highest * 5.2) / 5) or 1.0
        plot.adjust(theme.px(40), 0, -theme.px(4), 0)
        line = theme.px(_LINE)
        for part in (0, 0.5, 1):
            y = plot.bottom() - part * plot.height()
            painter.setPen(QPen(QColor(colours.line), 1))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            label = QRectF(box.left(), y - line / 2, theme.px(34), line)
            write_line(painter, label, percent(part * top, 1), 11, colours.muted, _RIGHT)
        dates = QRectF(plot.left(), plot.bottom() + 2, plot.width(), line)
        write_line(painter, dates, day(points[0].saved), 11, colours.muted, _LEFT)
        write_line(painter, dates, day(points[-1].saved), 11, colours.muted, _RIGHT)
        first, span = points[0].matches, summary.matches - points[0].matches
        places = [
            QPointF(
                plot.left() + plot.width() * ((point.matches - first) / span if span else 1),
                plot.bottom() - plot.height() * point.wins / point.matches / top,
            )
            for point in points
        ]
        _curve(painter, plot, places if span else [QPointF(plot.left(), places[0].y()), *places])
        even_y = plot.bottom() - plot.height() * even_share / top
        dashes(painter, plot.left(), plot.right(), even_y)


class Spread(Chart):
    """How often each rank, face or number of pips came, beside how often it should."""

    family = Family.POINTS

    def title(self) -> Message:
        if self.family is Family.DICE:
            return msg("The dice that you threw")
        if self.family is Family.DOMINOES:
            return msg("The tiles dealt to you, by pips")
        return msg("The cards dealt to you")

    def kinds(self) -> list[str]:
        return [kind for kind in _KINDS if self.summary.expected.get(kind)]

    def describe(self) -> Message:
        counts = tuple(
            msg(
                "{kind}: {count} against {expected} expected",
                kind=_label(kind),
                count=round(self.summary.got.get(kind, 0)),
                expected=format(self.summary.expected[kind], ".1f"),
            )
            for kind in self.kinds()
        )
        return verbatim((self.title(), *counts))

    def draw(self, painter: QPainter, box: QRectF) -> None:
        colours, got, expected = theme.colours(), self.summary.got, self.summary.expected
        plot = self._head(painter, box, self.title(), msg("Expected by chance"))
        kinds, line = self.kinds(), theme.px(_LINE)
        if not kinds:
            return
        unit = plot.height() / max(max(got.get(kind, 0), expected[kind]) for kind in kinds) * 0.9
        gold = QColor(colours.gold)
        for cell, kind in zip(columns(plot, len(kinds)), kinds, strict=True):
            count, width = got.get(kind, 0), min(cell.width() * 0.66, theme.px(44))
            bar = QRectF(0, cell.bottom() - count * unit, width, count * unit)
            bar.moveLeft(cell.center().x() - width / 2)
            shade = downward(bar.top(), bar.bottom(), faded(gold, 0.8), faded(gold, 0.3))
            Sketch(painter).fill(rounded(bar, 2), shade)
            expected_y = cell.bottom() - expected[kind] * unit
            dashes(painter, cell.left() + 1, cell.right() - 1, expected_y)
            above = min(bar.top(), expected_y) - line * 0.85
            words = QRectF(cell.left() + 1, above, cell.width() - 2, line * 0.85)
            write_line(painter, words, str(round(count)), 11, colours.muted)
            words.moveTop(cell.bottom() + theme.px(3))
            if self.family is Family.DICE:
                centre = words.center()
                paint_die_face(painter, square(centre.x(), centre.y(), line * 0.9), int(kind))
            else:
                write_line(painter, words, _label(kind), 13, colours.text, bold=True)


def _label(kind: str) -> str:
    return tr("Joker") if kind == JOKER else kind


def dashes(painter: QPainter, left: float, right: float, y: float) -> None:
    painter.setPen(QPen(QColor(theme.colours().text), theme.px(3) / 2, Qt.PenStyle.DashLine))
    painter.drawLine(QPointF(left, y), QPointF(right, y))


def _curve(painter: QPainter, plot: QRectF, places: Sequence[QPointF]) -> None:
    gold, art = QColor(theme.colours().gold), Sketch(painter)
    line, area = QPainterPath(), QPainterPath()
    line.addPolygon(QPolygonF(places))
    area.addPolygon(QPolygonF([plot.bottomLeft(), *places, plot.bottomRight()]))
    art.fill(area, downward(plot.top(), plot.bottom(), faded(gold, 0.4), faded(gold, 0.04)))
    art.line(line, gold, theme.px(2))
    painter.setBrush(gold)
    painter.drawEllipse(places[-1], theme.px(3), theme.px(3))
