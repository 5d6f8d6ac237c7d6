"""Every puzzle, by game, with what is solved and the one to try next."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter

from tablegui.core.messages import Message, cmsg, msg, verbatim
from tablegui.games.catalogue import find_game
from tablegui.progress.puzzles.collection import Puzzle, puzzles_of
from tablegui.progress.puzzles.marks import Marks
from tablegui.progress.puzzles.mistakes import Mistake, Mistakes
from tablegui.progress.puzzles.problems.catalogue import GAME_IDS
from tablegui.ui.pages.puzzles.cells import paint_mistake, paint_puzzle, paint_shelf
from tablegui.ui.pages.puzzles.grid import Grid
from tablegui.ui.pages.puzzles.words import GRADE_NAMES, MARK_NAMES, OWN, TITLE
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.table.layout.measures import modest
from tablegui.ui.widgets.controls import Label, button
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.gallery import Cell
from tablegui.ui.widgets.sheet import SheetPage

# A shelf is a game's id, or this for the player's own puzzles.
OWN_SHELF = "own"
SHELVES = (*GAME_IDS, OWN_SHELF)
_SHELF_HEIGHT = 66


def shelved(shelf: str, mistakes: Mistakes) -> Sequence[Puzzle | Mistake]:
    return mistakes.kept() if shelf == OWN_SHELF else puzzles_of(shelf)


def next_puzzle(
    shelf: str, marks: Marks, mistakes: Mistakes, after: Puzzle | Mistake | None = None
) -> Puzzle | Mistake | None:
    """From that shelf, or from the next that has one unsolved."""
    start = SHELVES.index(shelf)
    in_turn = (*SHELVES[start:], *SHELVES[:start])
    return next(
        filter(None, (marks.next_among(shelved(s, mistakes), after) for s in in_turn)), None
    )


class PuzzlesPage(SheetPage):
    play = Signal(object)

    def __init__(self, marks: Marks, mistakes: Mistakes, shelf: str) -> None:
        super().__init__()
        self._marks, self._mistakes = marks, mistakes
        self.shelf = shelf
        self._counts = {each: self._count(each) for each in SHELVES}
        self.upcoming: Puzzle | Mistake | None = None
        self.shelves = Grid(cmsg("puzzle", "Games"), [len(SHELVES)], 0, _SHELF_HEIGHT)
        self.shelves.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.puzzles = Grid(TITLE, [10, 5], 76, 80)
        self.own = Grid(OWN, [7, 5, 4], 116, 96)
        self.empty = Label(
            msg(
                "None yet. After a hand, choose Review: each mistake that it finds comes back "
                "here, for you to find a better move."
            )
        )
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.body.setContentsMargins(14, 6, 8, 4)
        self.body.setSpacing(4)
        self.body.addWidget(self.shelves)
        for widget in (self.puzzles, self.own, self.empty):
            self.body.addWidget(widget, 1)
        self._build_footer()
        for each in SHELVES:
            paint, describe = partial(self._paint_shelf, each), partial(self._describe_shelf, each)
            is_open = partial(self._is_open, each)
            self.shelves.add(Cell(paint, describe, partial(self.turn_to, each), is_open))
        self.turn_to(shelf)
        self.shelves.currentRowChanged.connect(lambda row: self.turn_to(SHELVES[row]))
        keep_fresh(self, self._refresh)

    def turn_to(self, shelf: str) -> None:
        self.shelf, is_own = shelf, shelf == OWN_SHELF
        listed = shelved(shelf, self._mistakes)
        self._counts = {each: self._count(each) for each in SHELVES}
        self.upcoming = next_puzzle(shelf, self._marks, self._mistakes)
        grid = self.own if is_own else self.puzzles
        grid.empty()
        for each in listed:
            grid.add(self._cell(each))
        grid.setCurrentRow(listed.index(self.upcoming) if self.upcoming in listed else 0)
        self.shelves.setCurrentRow(SHELVES.index(shelf))
        self.puzzles.setVisible(not is_own)
        self.empty.setVisible(not listed)
        for widget in (self.own, self.removing):
            widget.setVisible(is_own and bool(listed))
        if not self.removing.isVisibleTo(self):
            self.removing.setChecked(False)
        self.next.setVisible(self.upcoming is not None)
        self.first_focus = self.next if self.upcoming else self.shelves
        grid.refresh()
        self._refresh()

    def _build_footer(self) -> None:
        self.about = Label(role="note")
        self.removing = button(msg("Remove some"), self._refresh)
        self.removing.setCheckable(True)
        self.next = button(verbatim(""), lambda: self.play.emit(self.upcoming), "primary")
        footer = self.add_footer()
        footer.addWidget(self.about, 1)
        footer.addWidget(self.removing)
        footer.addWidget(self.next)

    def _refresh(self) -> None:
        growth = modest(theme.preferences().text_size / 100)
        self.shelves.setFixedHeight(theme.window_px(_SHELF_HEIGHT * growth) + 4)
        self.shelves.refresh()
        self.own.refresh()
        self.about.set_message(self._about())
        if isinstance(upcoming := self.upcoming, Puzzle):
            label = msg(
                "Next: {game}, puzzle {number}", game=upcoming.game.name, number=upcoming.number
            )
            self.next.setText(translate(label))
        elif upcoming:
            self.next.setText(translate(msg("Next: one of your own")))

    def _about(self) -> Message:
        if self.removing.isChecked():
            return msg("Choose those to remove.")
        if self.upcoming is None:
            return msg("You have solved them all.")
        if self.shelf == OWN_SHELF:
            return msg("Positions from your own matches, where the review found a better move.")
        return msg("Each is the end of a hand that you can win. The more stars, the harder.")

    def _count(self, shelf: str) -> tuple[int, int]:
        """Solved, and in all."""
        listed = shelved(shelf, self._mistakes)
        return self._marks.count(listed), len(listed)

    def _is_open(self, shelf: str) -> bool:
        return shelf == self.shelf

    def _paint_shelf(self, shelf: str, painter: QPainter, box: QRectF) -> None:
        paint_shelf(painter, box, _name_of(shelf), *self._counts[shelf])

    def _describe_shelf(self, shelf: str) -> Message:
        solved, count = self._counts[shelf]
        return msg(
            "{name}: {solved} of {count} solved", name=_name_of(shelf), solved=solved, count=count
        )

    def _cell(self, puzzle: Puzzle | Mistake) -> Cell:
        mark = self._marks.of(puzzle)

        def paint(painter: QPainter, box: QRectF) -> None:
            if isinstance(puzzle, Puzzle):
                paint_puzzle(painter, box, puzzle, mark)
            else:
                paint_mistake(painter, box, puzzle, mark, self.removing.isChecked())

        def describe() -> Message:
            if isinstance(puzzle, Puzzle):
                return verbatim((puzzle.number, GRADE_NAMES[puzzle.grade], MARK_NAMES[mark]))
            return verbatim((puzzle.game.name, *puzzle.pieces, MARK_NAMES[mark]))

        return Cell(paint, describe, partial(self._choose, puzzle), lambda: puzzle == self.upcoming)

    def _choose(self, puzzle: Puzzle | Mistake) -> None:
        if isinstance(puzzle, Mistake) and self.removing.isChecked():
            row = self.own.currentRow()
            self._mistakes.remove(puzzle)
            self.turn_to(OWN_SHELF)
            self.own.setCurrentRow(min(row, self.own.count() - 1))
        else:
            self.play.emit(puzzle)


def _name_of(shelf: str) -> Message:
    return OWN if shelf == OWN_SHELF else find_game(shelf).name
