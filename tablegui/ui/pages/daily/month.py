"""A month of deals on a sheet of calendar paper."""

from datetime import date

from PySide6.QtCore import QDate, QLocale, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QCalendarWidget, QSizePolicy, QTableView, QVBoxLayout, QWidget

from tablegui.core.messages import cmsg
from tablegui.progress.daily.almanac import FIRST_DAY, Almanac
from tablegui.ui.art.palette import INK, JADE
from tablegui.ui.art.sketch import Sketch, rounded
from tablegui.ui.art.writing import band, write
from tablegui.ui.pages.daily import words
from tablegui.ui.pages.daily.paper import ink_of, pale, paper, red
from tablegui.ui.style import theme
from tablegui.ui.style.text import language, translate
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.pictures import columns

_WEEK, _WEEKS = 7, 6
_HEADING_HEIGHT, _EDGE = 26, 6
# A cell this much wider than high has its mark beside its number.
_WIDE = 1.9
_CHOSEN, _RULING = QColor("#f3d588"), QColor("#26000000")


class Days(QCalendarWidget):
    """Qt's grid, for its keys and its weeks. Every cell is painted here."""

    def __init__(self, almanac: Almanac) -> None:
        super().__init__()
        self.setNavigationBarVisible(False)
        self.setHorizontalHeaderFormat(self.HorizontalHeaderFormat.NoHorizontalHeader)
        self.setVerticalHeaderFormat(self.VerticalHeaderFormat.NoVerticalHeader)
        self.setDateEditEnabled(False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        grid = self.findChild(QTableView)
        assert grid
        self.grid = grid
        self.follow(almanac)
        self.currentPageChanged.connect(self.hide_empty_weeks)

    def hide_empty_weeks(self) -> None:
        """Qt always lays six, and begins with at least one day of the month before."""
        first = words.to_qt(self.month)
        before = (first.dayOfWeek() - self.firstDayOfWeek().value) % _WEEK or _WEEK
        in_use = range(before // _WEEK, (before + first.daysInMonth() - 1) // _WEEK + 1)
        for row in range(_WEEKS):
            self.grid.setRowHidden(row, row not in in_use)

    def follow(self, almanac: Almanac) -> None:
        self._almanac = almanac
        last = words.to_qt(max(almanac.months_ahead, default=almanac.today))
        self.setDateRange(words.to_qt(FIRST_DAY), last.addDays(last.daysInMonth() - last.day()))
        self.updateCells()

    @property
    def chosen(self) -> date:
        return words.from_qt(self.selectedDate())

    @property
    def month(self) -> date:
        return date(self.yearShown(), self.monthShown(), 1)

    def minimumSizeHint(self) -> QSize:
        return QSize(1, theme.px(130))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def paintCell(self, painter: QPainter, rect: QRect, date: QDate) -> None:
        painter.save()
        painter.fillRect(rect, paper())
        painter.fillRect(QRect(rect.left(), rect.top(), rect.width(), 1), _RULING)
        if date.dayOfWeek() != self.firstDayOfWeek().value:
            painter.fillRect(QRect(rect.left(), rect.top(), 1, rect.height()), _RULING)
        if date.month() == self.monthShown():
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            gap = theme.window_px(2)
            box = QRectF(rect).adjusted(gap + 1, gap + 1, -gap, -gap)
            self._paint_day(painter, box, words.from_qt(date))
        painter.restore()

    def _paint_day(self, painter: QPainter, box: QRectF, day: date) -> None:
        almanac, art, line = self._almanac, Sketch(painter), theme.window_px(2)
        shape = rounded(box, theme.window_px(7), inset=line / 2)
        if day == self.chosen:
            art.fill(shape, _CHOSEN)
        if day == self.chosen and self.grid.hasFocus():
            art.line(shape, INK, line)
        elif day == almanac.today:
            art.line(shape, red(), line)
        if box.width() > box.height() * _WIDE:
            is_marked = day in {almanac.today, *almanac.under_way} or almanac.deals.is_played(day)
            number = box.adjusted(line, 0, -box.width() * 0.62, 0) if is_marked else box
            mark = band(box.adjusted(box.width() * 0.38, 0, 0, 0), 0.16, 0.84, margin=0.04)
            pixels = box.height() * 0.56
        else:
            number, mark = band(box, 0.02, 0.55), band(box, 0.55, 0.93, margin=0.1)
            pixels = box.height() * 0.42
        ink = ink_of(day.weekday()) if almanac.is_open(day) else pale()
        write(painter, number, str(day.day), pixels, ink, bold=True)
        self._paint_mark(painter, mark, day)

    def _paint_mark(self, painter: QPainter, box: QRectF, day: date) -> None:
        """A day that was missed has none."""
        art, pixels = Sketch(painter), box.height() * 0.76
        tag, text = rounded(box, box.height() / 4), band(box, 0, 1)
        if result := self._almanac.deals.result(day):
            score = translate(words.tag(day, result.score))
            if result.aided:
                art.edged(tag, paper(), red(), theme.window_px(1))
            else:
                art.fill(tag, red())
            write(painter, text, score, pixels, red() if result.aided else paper(), bold=True)
        elif day in self._almanac.under_way:
            art.fill(tag, JADE)
            write(painter, text, translate(cmsg("daily", "Begun")), pixels, paper(), bold=True)
        elif day == self._almanac.today:
            write(painter, text, translate(words.TODAY), pixels, red(), bold=True)


class Month(QWidget):
    """The paper under the days, with the weekdays' names along its top."""

    def __init__(self, almanac: Almanac) -> None:
        super().__init__()
        self.days = Days(almanac)
        self._column = QVBoxLayout(self)
        self._column.addWidget(self.days)
        keep_fresh(self, self._refresh)

    def _refresh(self) -> None:
        edge = theme.window_px(_EDGE)
        self._column.setContentsMargins(edge, theme.px(_HEADING_HEIGHT), edge, edge)
        self.days.setFirstDayOfWeek(QLocale(language()).firstDayOfWeek())
        self.days.hide_empty_weeks()
        self.days.updateCells()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        grid, locale = self.days.geometry(), QLocale(language())
        heading = QRectF(grid.left(), 0, grid.width(), grid.top())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            Sketch(painter).fill(rounded(QRectF(self.rect()), theme.window_px(9)), paper())
            for column, box in enumerate(columns(heading, _WEEK)):
                weekday = (locale.firstDayOfWeek().value - 1 + column) % _WEEK
                name = locale.dayName(weekday + 1, QLocale.FormatType.ShortFormat)
                write(painter, box, name, theme.px(14), ink_of(weekday), bold=True)
