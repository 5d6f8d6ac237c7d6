"""Keeps the learner's place in a lesson."""

from fnmatch import fnmatchcase
from typing import NamedTuple

from tablegui.core.lessons import Lesson, Say, Step
from tablegui.core.match import Match, Turn
from tablegui.core.messages import Message
from tablegui.core.moves import Move, parse_move

_WILDCARDS = frozenset("*?[")


class Cue(NamedTuple):
    """What is dictated to the table. Without a turn, nobody moves."""

    turn: Turn | None = None
    # What the player may choose from. With none, the turn makes itself.
    choices: tuple[Move, ...] = ()
    quick: bool = False


# The table waits for a page to be read.
READING = Cue()


class Guide:
    def __init__(self, lesson: Lesson, match: Match) -> None:
        """The match is as the lesson opens."""
        self.lesson = lesson
        self._match = match
        self._opened_at = match.move_count
        self._hands_before = len(match.results)
        self._entries = (Say(lesson.intro, lesson.about), *lesson.steps)
        self._read = 0

    @property
    def due(self) -> Step | Say | None:
        place = self._place
        return self._entries[place] if place < len(self._entries) else None

    @property
    def pages(self) -> int:
        return sum(map(_is_page, self._entries))

    @property
    def page(self) -> int:
        """The number of the one that is due, from 1."""
        return sum(map(_is_page, self._entries[: self._place + 1]))

    def read(self) -> None:
        """Goes past the `Say` that is due."""
        self._read = self._place + 1

    def on_result(self) -> Message:
        """What is said of the hand that has just ended."""
        if self.due is None:
            return self.lesson.outro
        return self.lesson.earlier_results[len(self._match.results) - self._hands_before - 1]

    def cue(self) -> Cue | None:
        step = self.due
        if not isinstance(step, Step):
            return READING if step else None
        # A choice of the learner's may have changed whose turn it is, or ruled the move out.
        seat = step.seat if step.seat in self._match.to_act else self._match.to_act[0]
        accepted = self._accepted(seat, step)
        move = accepted[0] if accepted else self._match.legal(seat)[0]
        return Cue(Turn(seat, move), accepted if step.prompt else (), step.quick)

    def _accepted(self, seat: int, step: Step) -> tuple[Move, ...]:
        patterns = (step.move, *step.also)
        found = (move for pattern in patterns for move in self._legal_like(seat, pattern))
        round = self._match.round
        return tuple(dict.fromkeys(move for move in found if step.where(round, move)))

    @property
    def _place(self) -> int:
        made = self._match.move_count - self._opened_at
        places = [place for place, entry in enumerate(self._entries) if isinstance(entry, Step)]
        return max(self._read, places[made - 1] + 1 if made else 0)

    def _legal_like(self, seat: int, pattern: str) -> list[Move]:
        if _WILDCARDS.intersection(pattern):
            return [move for move in self._match.legal(seat) if fnmatchcase(str(move), pattern)]
        round = self._match.round
        move = round.canonical(parse_move(pattern))
        return [] if round.check(seat, move) else [move]


def _is_page(entry: Step | Say) -> bool:
    return isinstance(entry, Say) or entry.prompt is not None
