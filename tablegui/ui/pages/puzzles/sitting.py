"""A puzzle at the table, of either kind. It is never saved, and only dictated moves answer it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer

from tablegui.ai.advice import ADVICE_SECONDS
from tablegui.core.guide import READING, Cue
from tablegui.core.match import Match, Turn
from tablegui.core.messages import Message, cmsg, msg
from tablegui.core.round import Hold
from tablegui.progress.puzzles.collection import Puzzle
from tablegui.progress.puzzles.marks import Mark, Marks
from tablegui.progress.puzzles.mistakes import Mistake
from tablegui.storage.preferences import Preferences
from tablegui.storage.session import Session
from tablegui.ui.coach.coach import Coach
from tablegui.ui.pages.puzzles.board import Board, Known, News
from tablegui.ui.pages.puzzles.words import MARK_NAMES
from tablegui.ui.session.mode import Mode
from tablegui.ui.session.sessions import Sessions
from tablegui.ui.session.thinker import Ticket
from tablegui.ui.table.choice import Choice

WORKING_IT_OUT = msg("Working it out…")


@dataclass(frozen=True)
class Props:
    """What every sitting works with."""

    sessions: Sessions
    board: Board
    coach: Coach
    marks: Marks
    timer: QTimer
    show_list: Callable[[], object]
    teach: Callable[[], object]
    # What leads on from a puzzle, if any other is unsolved.
    onward: Callable[[Puzzle | Mistake], Choice | None]


class Sitting(Mode, ABC):
    guided = scripted = True
    sums_up = False
    occasion = cmsg("table's corner", "Puzzle")
    resuming = msg("Back to the puzzle")
    # Over the board.
    heading: Message

    def __init__(self, props: Props, puzzle: Puzzle | Mistake, session: Session) -> None:
        """The session's match is as the puzzle begins."""
        super().__init__(session)
        self.props, self.puzzle = props, puzzle
        self.table, self.board = props.sessions.table, props.board
        self.start = session.match.branch(session.match.move_count)
        # By how many moves come before them.
        self._script: dict[int, Turn] = {}
        # The player may move once so many moves have been made.
        self._free_at: int | None = self.start.move_count
        self._when_shown: Callable[[], object] | None = None
        self._hold = Hold.NONE
        self._ticket: Ticket | None = None

    # What each kind says

    @abstractmethod
    def begin(self) -> None:
        """The table shows the puzzle's start, and waits for the player."""

    @abstractmethod
    def weigh(self) -> None:
        """The move that the player has just made."""

    @abstractmethod
    def known(self) -> Known:
        """As the table stands."""

    @abstractmethod
    def find_answer(self) -> None:
        """And then plays it."""

    # The mode

    @property
    def way_back(self) -> Choice:
        return Choice(cmsg("menu", "Puzzles"), self.props.show_list)

    def dress(self, chosen: Preferences) -> Preferences:
        return replace(chosen, tile_names=True)

    def cue(self) -> Cue | None:
        count = self.session.match.move_count
        if count in self._script:
            return Cue(self._script[count])
        return None if count == self._free_at else READING

    def come_back(self) -> None:
        self._reset(self.start)
        self._free_at = self.start.move_count
        self.props.sessions.open(self)

    # What the table tells it

    def on_own_move(self) -> None:
        if self._free_at == self.session.match.move_count - 1:
            self._free_at, self.table.interaction.hands_off = None, True
            self.weigh()

    def on_refresh(self) -> None:
        self.board.show_known(self.known())
        director = self.table.director
        if not (director and self._when_shown) or self.props.timer.isActive():
            return
        at_rest = director.result or director.resting
        if at_rest and self.session.match.move_count not in self._script:
            # Never at once, since what follows may lay the table anew under its director.
            self.props.timer.start(round(self._hold * director.pace))

    def on_timeout(self) -> None:
        then, self._when_shown = self._when_shown, None
        if then:
            then()

    def stop(self) -> None:
        self.props.timer.stop()
        if self._ticket:
            self._ticket.cancel()
        self._ticket = self._when_shown = None

    # For each kind

    def ask(self, question: Callable[..., Any], *args: Any, then: Callable[[Any], None]) -> None:
        """In place of any earlier question."""
        self.stop()
        here = partial(question, *args)
        self._ticket = self.table.thinker.ask(question, args, then, here, ADVICE_SECONDS)

    def go_on(self, turns: Sequence[Turn] = (), free: bool = False) -> None:
        """Plays these from here. Only with `free` may the player move next."""
        self._dictate(turns)
        self._free_at = self.session.match.move_count + len(turns) if free else None
        self.table.interaction.hands_off = not free
        assert self.table.director
        self.table.director.take_cue()

    def perform(self, match: Match, turns: Sequence[Turn]) -> None:
        """Lays the table anew and plays these, the player's own among them."""
        self._reset(match)
        self._dictate(turns)
        self.table.open(self, fresh=False)
        self.table.interaction.keep_hands_off(True)

    def once_shown(self, then: Callable[[], object], hold: Hold = Hold.NONE) -> None:
        """When the table has shown all that was dictated, and rested on it for so long."""
        self._when_shown, self._hold = then, hold
        self.on_refresh()

    def try_again(self) -> None:
        self._reset(self.start)
        self._free_at = self.start.move_count
        self.table.open(self, fresh=False)
        self.begin()

    def show_answer(self) -> None:
        self.props.marks.peek(self.puzzle)
        self.go_on()
        self.board.tell(News([self.to_retry, self.to_list], lines=[WORKING_IT_OUT]))
        self.find_answer()

    def tell_answer(self, choices: Sequence[Choice], lines: Sequence[Message] = ()) -> None:
        choices = [*choices, *filter(None, [self.props.onward(self.puzzle)]), self.to_list]
        own_try = Choice(msg("Now you try"), self.try_again)
        self.board.tell(News(choices, cmsg("puzzle", "The answer"), lines, own_try))

    def tell_wrong(self, choices: Sequence[Choice], lines: Sequence[Message]) -> None:
        choices = [*choices, self.to_answer, self.to_list]
        self.board.tell(News(choices, msg("Not that way"), lines, self.to_retry))

    def tell_solved(self, lines: Sequence[Message]) -> None:
        props = self.props
        props.sessions.sounds.play("win")
        onward = props.onward(self.puzzle)
        others = [*self.spare_choices(), *([self.to_list] if onward else ())]
        mark = props.marks.of(self.puzzle)
        headline = MARK_NAMES[mark] if mark is Mark.HELPED else msg("Solved!")
        self.board.tell(News(others, headline, lines, onward or self.to_list, mark))

    def spare_choices(self) -> list[Choice]:
        """Beside the way onward, once it is solved."""
        return [Choice(cmsg("puzzle", "Play it again"), self.try_again)]

    @property
    def to_list(self) -> Choice:
        return Choice(msg("All puzzles"), self.props.show_list)

    @property
    def to_hint(self) -> Choice:
        return Choice(cmsg("puzzle", "Hint"), self.props.coach.give_hint)

    @property
    def to_answer(self) -> Choice:
        return Choice(msg("Show the answer"), self.show_answer)

    @property
    def to_retry(self) -> Choice:
        return Choice(cmsg("puzzle", "Try again"), self.try_again)

    def _reset(self, match: Match) -> None:
        self.stop()
        self.session.match = match.branch(match.move_count)
        self._script, self._free_at = {}, None

    def _dictate(self, turns: Sequence[Turn]) -> None:
        self._script = dict(enumerate(turns, start=self.session.match.move_count))
