"""How a round ends, and how rounds make a match."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tablegui.core.messages import Message, msg, nmsg

# A match of no fixed length stops here at the latest.
MOST_HANDS = 200


@dataclass(frozen=True)
class Feat:
    """A great moment, which earns a seal. The id is stored in the stamp book."""

    id: str
    name: Message
    how: Message


@dataclass(frozen=True)
class Line:
    """One item of a seat's score. A seat's lines add up to its score; None only explains."""

    seat: int
    text: Message
    points: int | None = None


@dataclass(frozen=True)
class Result:
    scores: tuple[int, ...]
    headline: Message
    lines: tuple[Line, ...] = ()
    # The next round's dealer, where it isn't simply the next seat.
    next_dealer: int | None = None
    # Whatever else the next round inherits: an immutable value that everyone may know.
    carry: object = None
    # Ends the match, whatever the totals.
    match_winners: tuple[int, ...] = ()
    # The seat that takes in every loss and pays every gain, where one does.
    banker: int | None = None


def itemised(players: int, headline: Message, lines: Iterable[Line]) -> Result:
    """A result whose scores are the sums of its lines."""
    lines = tuple(lines)
    scores = [0] * players
    for line in lines:
        scores[line.seat] += line.points or 0
    return Result(tuple(scores), headline, lines)


def best_seats(values: Sequence[int], lowest: bool = False) -> tuple[int, ...]:
    best = min(values) if lowest else max(values)
    return tuple(seat for seat, value in enumerate(values) if value == best)


@dataclass(frozen=True)
class Hands:
    """A match of so many hands."""

    count: int

    def reached(self, played: int, scores: Sequence[int]) -> bool:
        return played >= self.count

    def progress(self, number: int) -> Message:
        return msg("Hand {number} of {count}", number=number + 1, count=self.count)


class Rounds(Hands):
    """A match of so many rounds of throws."""

    def progress(self, number: int) -> Message:
        return msg("Round {number} of {count}", number=number + 1, count=self.count)


@dataclass(frozen=True)
class ToTarget:
    """A match that ends when a total reaches `points`."""

    points: int
    either_sign: bool = False
    # Reaching it isn't enough: a total must pass it.
    beyond: bool = False

    def reached(self, played: int, scores: Sequence[int]) -> bool:
        furthest = max(map(abs, scores)) if self.either_sign else max(scores)
        return furthest >= self.points + self.beyond or played >= MOST_HANDS

    def progress(self, number: int) -> Message:
        if (left := MOST_HANDS - number) <= 10:
            return nmsg("The match stops after {n} hand", "The match stops after {n} hands", left)
        if self.points == 1:
            return msg("Hand {number} · ends at the first score", number=number + 1)
        if self.beyond:
            return msg("Hand {number} · ends past {points}", number=number + 1, points=self.points)
        points = f"±{self.points}" if self.either_sign else self.points
        return msg("Hand {number} · ends at {points}", number=number + 1, points=points)


@dataclass(frozen=True)
class LastStanding:
    """A match that a round ends, by naming its winners."""

    def reached(self, played: int, scores: Sequence[int]) -> bool:
        return played >= MOST_HANDS

    def progress(self, number: int) -> Message:
        return msg("Hand {number} · last one in wins", number=number + 1)


class LastThrowing(LastStanding):
    """The same, in rounds of throws."""

    def progress(self, number: int) -> Message:
        return msg("Round {number} · last one in wins", number=number + 1)


Length = Hands | ToTarget | LastStanding
