"""One finished hand, which can be wound to any move."""

from typing import Any

from tablegui.core.events import Finished
from tablegui.core.match import Match
from tablegui.core.round import Hold
from tablegui.core.view import Frame, View


class Tape:
    """Positions count the hand's moves already made, from 0 to `len(turns)`."""

    def __init__(self, match: Match, number: int, seat: int) -> None:
        self._match = match
        self._seat = seat
        self.number = number
        self.start = match.logs[number].moves_before
        self.turns = match.logs[number].turns

    def match_at(self, position: int) -> Match:
        return self._match.branch(self.start + position)

    def frames_to(self, position: int) -> list[Frame[Any]]:
        """How the last move before that position went, with every hand face up."""
        match = self.match_at(max(0, position - 1))
        match.open_hands = True
        if position == 0:
            return [Frame(match.view(self._seat), (), Hold.NONE)]
        match.watch(self._seat)
        match.play(*self.turns[position - 1])
        frames = []
        for frame in match.take_frames():
            frames.append(frame)
            if any(isinstance(event, Finished) for event in frame.events):
                break
        return frames

    def choices(self) -> dict[int, View[Any]]:
        """What the seat knew wherever it had more than one move, by position."""
        match = self.match_at(0)
        views = {}
        for position, turn in enumerate(self.turns):
            if turn.seat == self._seat and len(match.legal(turn.seat)) > 1:
                views[position] = match.view(turn.seat)
            match.play(*turn)
        return views


def finished_hands(match: Match) -> list[int]:
    return [log.start.number for log in match.logs if log.result and log.turns]
