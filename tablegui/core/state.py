"""The mutable parts of a round, and how they are copied, whole or as one seat knows them."""

from collections.abc import Iterator
from typing import Any, Self

from tablegui.core.moves import Move

# Who sees something is a set of seats, held as the bits of a number.
NOBODY = 0
EVERYONE = -1

# Viewers that are no seat: an exact copy, and a copy with every hand face up for a review.
EXACT = -1
OPEN_HANDS = -2


def only(seat: int) -> int:
    return 1 << seat


class State:
    """A round, or a part of one.

    Its fields may be other states, lists and dicts of them, sets, or immutable values. Secrets
    live in a `Pile` or in `Answers` and nowhere else: every other field is shown to every seat.
    No state may be held by two fields.
    """

    def copy(self, viewer: int = EXACT) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = {
            name: value if type(value) in _PLAIN else _copy(value, viewer)
            for name, value in self.__dict__.items()
        }
        return twin

    def parts(self) -> Iterator["State"]:
        """Every state inside this one, at any depth."""
        return _parts(self.__dict__)

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and self.__dict__ == other.__dict__

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.__dict__})"


_PLAIN = {int, bool, str, tuple, frozenset, type(None)}


def _copy(value: Any, viewer: int) -> Any:
    if isinstance(value, State):
        return value.copy(viewer)
    if isinstance(value, list):
        return [each if type(each) in _PLAIN else _copy(each, viewer) for each in value]
    if isinstance(value, dict):
        twin = value.copy()
        for key, each in value.items():
            twin[key] = _copy(each, viewer)
        return twin
    return value.copy() if isinstance(value, set) else value


def _parts(values: list[Any] | dict[Any, Any]) -> Iterator[State]:
    for value in values.values() if isinstance(values, dict) else values:
        if isinstance(value, State):
            yield value
            yield from value.parts()
        elif isinstance(value, list | dict):
            yield from _parts(value)


class Answers(State):
    """Moves that several seats make at once, each in secret until all are in."""

    def __init__(self) -> None:
        self.asked: tuple[int, ...] = ()
        self.given: dict[int, Move | None] = {}

    @property
    def waiting(self) -> tuple[int, ...]:
        return tuple([seat for seat in self.asked if seat not in self.given])

    def ask(self, seats: tuple[int, ...]) -> None:
        self.asked = seats

    def give(self, seat: int, move: Move) -> None:
        self.given[seat] = move

    def collect(self) -> dict[int, Move]:
        """Takes the answers, in the order in which the seats were asked."""
        answers = {seat: move for seat in self.asked if (move := self.given[seat])}
        self.asked, self.given = (), {}
        return answers

    def forget_unknown(self) -> None:
        """Asks again whoever's answer this copy doesn't know."""
        self.given = {seat: move for seat, move in self.given.items() if move}

    def copy(self, viewer: int = EXACT) -> Self:
        twin = super().copy(viewer)
        if viewer >= 0:
            twin.given = {s: move if s == viewer else None for s, move in self.given.items()}
        return twin
