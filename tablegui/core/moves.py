"""Moves and their notation: a verb and its arguments."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import groupby
from typing import NamedTuple

from tablegui.core.language import render
from tablegui.core.messages import Message, msg
from tablegui.core.pieces import Card, Tile, find_piece

MoveArgument = Card | Tile | int | str

LONGEST_NOTATION = 1000
_NUMBER = re.compile(r"[-+]?[0-9]{1,9}")
_WORD = re.compile(r"[a-z][a-z0-9_-]*")


class IllegalMove(ValueError):
    """A move that is malformed, out of turn or against the rules."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return render(self.reason)


class Move(NamedTuple):
    verb: str
    args: tuple[MoveArgument, ...] = ()

    def __str__(self) -> str:
        return " ".join([self.verb, *map(str, self.args)])

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple([each for each in self.args if isinstance(each, Card)])

    @property
    def card(self) -> Card:
        """The first card named."""
        return self.cards[0]

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return tuple([each for each in self.args if isinstance(each, Tile)])

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple([each for each in self.args if isinstance(each, int)])

    @property
    def number(self) -> int:
        """The first number named."""
        return self.numbers[0]

    @property
    def words(self) -> tuple[str, ...]:
        return tuple([each for each in self.args if isinstance(each, str)])


def make(verb: str, *args: MoveArgument) -> Move:
    return Move(verb, args)


def make_set(verb: str, pieces: Iterable[Card] | Iterable[Tile]) -> Move:
    """A move whose pieces have no order."""
    return Move(verb, tuple(sorted(pieces)))


PASS = Move("pass")


def parse_move(text: str) -> Move:
    if len(text) > LONGEST_NOTATION:
        raise IllegalMove(msg("That is too long to be a move"))
    words = text.lower().split()
    if not words:
        raise IllegalMove(msg("The move is empty"))
    return Move(words[0], tuple(_parse_argument(word) for word in words[1:]))


def _parse_argument(word: str) -> MoveArgument:
    if piece := find_piece(word):
        return piece
    if _NUMBER.fullmatch(word):
        return int(word)
    if _WORD.fullmatch(word):
        return word
    raise IllegalMove(msg("{word} is not a card, a tile or a number", word=repr(word)))


def with_sets_sorted(move: Move) -> Move:
    """The move with each run of cards or tiles in order. A word or a number ends a run."""
    args: list[MoveArgument] = []
    for kind, run in groupby(move.args, type):
        alike = list(run)
        args += sorted(alike) if kind in (Card, Tile) else alike
    return Move(move.verb, tuple(args))


def fits(move: Move, form: str) -> bool:
    """Whether the move is written as `form` says, such as "play CARD+" or "bid N c|d|h|s|nt".

    CARD, TILE, N and WORD stand for any of their kind; `?`, `*` and `+` repeat as usual.
    """
    kinds = {Card: "CARD", Tile: "TILE", int: "N"}
    written = "".join(f" {kinds.get(type(each), each)}" for each in (move.verb, *move.args))
    return _pattern(form).fullmatch(written) is not None


@cache
def _pattern(form: str) -> re.Pattern[str]:
    parts = []
    for token in form.split():
        kind = token.rstrip("?*+")
        repeat = token[len(kind) :]
        parts.append(f"(?: (?:{_WORD.pattern if kind == 'WORD' else kind})){repeat}")
    return re.compile("".join(parts))
