"""What stands beside the table during a puzzle: the goal, what is known, and how it is going."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from tablegui.core.messages import Message, verbatim
from tablegui.progress.puzzles.marks import Mark
from tablegui.progress.puzzles.problems.problem import Row
from tablegui.ui.coach.memory import Memory
from tablegui.ui.pages.puzzles.painting import paint_mark
from tablegui.ui.pages.puzzles.pieces_out import PiecesOut
from tablegui.ui.session.table_page import TablePage
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.table.choice import Choice
from tablegui.ui.table.layout.measures import modest
from tablegui.ui.widgets.controls import Label, button, clear_widget, rule
from tablegui.ui.widgets.flow import Flow
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.pictures import Picture
from tablegui.ui.widgets.speaking import speak
from tablegui.ui.widgets.steady_area import SteadyArea

_MOST_BUTTON_GROWTH = 1.3
# Words grow as the player asks up to this, and modestly past it.
_FULL_GROWTH = 1.5


@dataclass(frozen=True)
class News:
    """How the puzzle is going, and what the player can do about it."""

    choices: Sequence[Choice]
    headline: Message | None = None
    lines: Sequence[Message] = ()
    # It gets the keyboard.
    main: Choice | None = None
    mark: Mark | None = None


@dataclass(frozen=True)
class Known:
    caption: Message | None = None
    rows: Sequence[Row] = ()
    facts: Sequence[Message] = ()
    # Whether to show the memory aid, which suits any game with a pack.
    whole_pack: bool = False


class Board(QWidget):
    def __init__(self, table: TablePage) -> None:
        super().__init__()
        self._table = table
        self._goal: Sequence[Message] = ()
        self.news, self.known = News(()), Known()
        self.buttons: list[QPushButton] = []
        self.goal, self.terms = Label(role="strong"), Label(role="note")
        self.headline, self.report = Label(role="heading"), Label()
        self._mark = Picture(40, 40, self._paint_mark)
        self.caption, self.facts = Label(role="note"), Label()
        self.pieces, self.memory = PiecesOut(), Memory(table)
        self._deeds = clear_widget()
        self._flow = Flow(self._deeds)
        self._lay_out()
        keep_fresh(self, self._restyle)

    def set_goal(self, goal: Message, terms: Message) -> None:
        self._goal = goal, terms
        self._word()
        speak(self, self.goal.text())

    def tell(self, news: News) -> None:
        self.news = news
        self._make_buttons()
        self._word()
        self._area.verticalScrollBar().setValue(0)
        if news.headline or news.lines:
            speak(self, f"{self.headline.text()}\n{self.report.text()}".strip())

    def show_known(self, known: Known) -> None:
        if known != self.known:
            self.known = known
            self.pieces.show_rows(known.rows)
            self._word()

    def forget(self) -> None:
        """Its lines name seats, which the next table may not have."""
        self._goal, self.news = (), News(())
        self.show_known(Known())

    def _lay_out(self) -> None:
        content = clear_widget()
        body = QVBoxLayout(content)
        body.setContentsMargins(16, 10, 2, 10)
        body.setSpacing(7)
        heading = QHBoxLayout()
        heading.addWidget(self._mark)
        heading.addWidget(self.headline, 1)
        body.addWidget(self.goal)
        body.addWidget(self.terms)
        body.addLayout(heading)
        for widget in (self.report, self.caption, self.pieces, self.facts, self.memory):
            body.addWidget(widget)
        body.addStretch(1)
        if layout := self.memory.layout():
            layout.setContentsMargins(0, 0, 0, 0)
        for label in (self.goal, self.report, self.facts):
            # So that the keyboard can scroll to them, and a screen reader find them.
            label.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._area = SteadyArea(content)
        footer = QVBoxLayout()
        footer.setContentsMargins(12, 8, 8, 8)
        footer.addWidget(self._deeds)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        whole.addWidget(self._area, 1)
        whole.addWidget(rule())
        whole.addLayout(footer)

    def _restyle(self) -> None:
        """The drawer keeps its width for the table's sake, so its words grow less than others."""
        text = theme.preferences().text_size / 100
        in_words = max(modest(text), min(text, _FULL_GROWTH))

        def size(pixels: float, growth: float = in_words) -> str:
            return f"font-size: {theme.window_px(pixels * growth)}px;"

        on_buttons, px = size(15, min(text, _MOST_BUTTON_GROWTH)), theme.window_px
        self.setStyleSheet(f"""
            Label {{ {size(15)} }}
            Label[role="note"] {{ {size(13)} }}
            Label[role="strong"] {{ {size(17)} }}
            Label[role="heading"] {{ {size(19)} }}
            Button, Button[role="primary"] {{ {on_buttons} padding: {px(4)}px {px(9)}px;
                min-height: {px(22)}px; border-radius: {px(10)}px; }}
        """)
        self._word()

    def _word(self) -> None:
        news, known = self.news, self.known
        self._say(self.goal, self._goal[:1])
        self._say(self.terms, () if news.headline else self._goal[1:])
        self._say(self.headline, [news.headline] if news.headline else ())
        self._say(self.report, news.lines)
        self._say(self.caption, [known.caption] if known.caption else ())
        self._say(self.facts, known.facts)
        self._mark.setVisible(news.mark is not None)
        self._mark.update()
        self.pieces.setVisible(bool(self.pieces.rows))
        self.memory.setVisible(known.whole_pack)

    def _say(self, label: Label, lines: Sequence[Message]) -> None:
        label.set_message(verbatim("\n".join(translate(line, self._table.names) for line in lines)))
        label.setVisible(bool(lines))

    def _make_buttons(self) -> None:
        if any(each.hasFocus() for each in self.buttons):
            self._table.setFocus()
        for old in self.buttons:
            self._flow.removeWidget(old)
            old.hide()
            old.deleteLater()
        self.buttons = []
        main = self.news.main
        for choice in filter(None, (main, *self.news.choices)):
            role = "primary" if choice is main else ""
            self.buttons.append(made := button(choice.label, self._pressing(choice), role))
            self._flow.addWidget(made)
            made.show()
        if main:
            self.buttons[0].setFocus()

    def _pressing(self, choice: Choice) -> Callable[[], object]:
        def press() -> None:
            self._table.setFocus()
            choice.act()

        return press

    def _paint_mark(self, painter: QPainter, box: QRectF) -> None:
        if self.news.mark:
            paint_mark(painter, box, self.news.mark)
