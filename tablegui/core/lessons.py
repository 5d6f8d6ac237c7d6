"""A lesson: a fixed deal, its moves, and what the learner is told on the way."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from tablegui.core.messages import Message
from tablegui.core.moves import Move
from tablegui.core.options import Value
from tablegui.core.table import Target

LEARNER = 0

# What a text mentions, which is outlined and left uncovered: a zone's id, a piece or a plate.
Mentions = tuple[str | Target, ...]


@dataclass(frozen=True)
class Say:
    """The table waits while this is read."""

    text: Message
    about: Mentions = ()


@dataclass(frozen=True)
class Step:
    """With a prompt it is the learner's to make. Without, it makes itself, whoever's it is."""

    seat: int
    move: str
    prompt: Message | None = None
    # The other moves that make its point. These and `move` may have a shell's wildcards.
    also: tuple[str, ...] = ()
    # Narrows them down, given the round and a move.
    where: Callable[[Any, Move], bool] = lambda round, move: True
    about: Mentions = ()
    # It has nothing to teach, and goes by quickly.
    quick: bool = False


def moves(listed: str, quick: bool = False) -> tuple[Step, ...]:
    """Steps without prompts, from "1 play 3C, 2 pass"."""
    turns = (turn.split(maxsplit=1) for turn in listed.split(","))
    return tuple(Step(int(seat), " ".join(move.split()), quick=quick) for seat, move in turns)


@dataclass(frozen=True)
class Lesson:
    """It ends with a hand that the learner has won."""

    # The first page: the aim of the game, or what a later lesson adds.
    intro: Message
    steps: tuple[Step | Say, ...]
    # On the last result: why the score came out so.
    outro: Message
    # The same, on the result of each hand before the last.
    earlier_results: tuple[Message, ...] = ()
    # What the first page mentions.
    about: Mentions = ()
    # Each of a game's several lessons has one.
    title: Message | None = None
    # Made before the table is shown.
    before: tuple[Step, ...] = ()
    seed: int = 1
    deck: str = ""
    dice: tuple[int, ...] = ()
    players: int | None = None
    rules: Mapping[str, Value] = field(default_factory=dict)
