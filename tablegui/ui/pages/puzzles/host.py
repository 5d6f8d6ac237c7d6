"""Leads between the puzzles' page and the table, and keeps the board beside a puzzle."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from tablegui.core.messages import msg
from tablegui.progress.puzzles.collection import Puzzle, puzzles_of
from tablegui.progress.puzzles.marks import Marks
from tablegui.progress.puzzles.mistakes import Mistake, Mistakes, find_match
from tablegui.progress.puzzles.problems.catalogue import GAME_IDS
from tablegui.storage.session import Session
from tablegui.ui.pages.puzzles.page import OWN_SHELF, PuzzlesPage, next_puzzle
from tablegui.ui.pages.puzzles.words import TITLE
from tablegui.ui.session.history_reader import HistoryReader
from tablegui.ui.session.sessions import Sessions
from tablegui.ui.table.choice import Choice

if TYPE_CHECKING:
    from tablegui.ui.coach.tutor import Tutor
    from tablegui.ui.pages.puzzles.venue import Venue


class PuzzleHost:
    def __init__(
        self,
        sessions: Sessions,
        reader: HistoryReader,
        folder: Path,
        tutor: Callable[[], "Tutor"],
    ) -> None:
        self._sessions, self._navigator = sessions, sessions.navigator
        self._reader, self._folder, self._tutor = reader, folder, tutor
        self._marks, self._mistakes = Marks(sessions.settings), Mistakes(sessions.settings)
        self._shelf = ""
        # The mistake whose match is being looked for.
        self._awaited: Mistake | None = None
        self._navigator.turned.connect(self._stop_waiting)

    def open(self) -> None:
        """At the game last played, or else the one in which most are solved."""
        shelf = self._shelf or max(GAME_IDS, key=lambda game: self._marks.count(puzzles_of(game)))
        page = PuzzlesPage(self._marks, self._mistakes, shelf)
        page.play.connect(self.play)
        self._navigator.go_to(page, TITLE)

    def play(self, puzzle: Puzzle | Mistake) -> None:
        if isinstance(puzzle, Puzzle):
            from tablegui.ui.pages.puzzles.sure_win import SureWin

            self._shelf = puzzle.game_id
            self._sessions.open(SureWin(self.venue.props, puzzle))
            return
        self._shelf, self._awaited = OWN_SHELF, puzzle
        self._reader.catch_up()
        find = partial(find_match, puzzle, self._folder)
        self._reader.ask(self._navigator, find, partial(self._on_found, puzzle))

    @cached_property
    def venue(self) -> "Venue":
        """Made with the table, which the page can do without."""
        from tablegui.ui.pages.puzzles.venue import Venue

        return Venue(self._sessions, self._tutor(), self._marks, self.open, self._onward)

    def _onward(self, puzzle: Puzzle | Mistake) -> Choice | None:
        following = next_puzzle(self._shelf, self._marks, self._mistakes, after=puzzle)
        return Choice(msg("Next puzzle"), partial(self.play, following)) if following else None

    def _on_found(self, mistake: Mistake, stored: Session | None) -> None:
        from tablegui.ui.pages.puzzles.better_move import BetterMove

        if mistake is not self._awaited:
            return
        self._stop_waiting()
        if stored:
            remove = partial(self._remove, mistake)
            self._sessions.open(BetterMove(self.venue.props, mistake, stored, remove))
        else:
            self._navigator.tell(
                msg("That position is no longer in your matches, so it can't be played again.")
            )

    def _remove(self, mistake: Mistake) -> None:
        self._mistakes.remove(mistake)
        self.open()

    def _stop_waiting(self) -> None:
        self._awaited = None
