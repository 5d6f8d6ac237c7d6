"""Sentences as the model speaks them: an English source text with arguments, translated later."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from tablegui.core.pieces import Piece, Suit


@dataclass(frozen=True, slots=True)
class Who:
    """Stands for a seat's name. In English it may be "You", so write in the past tense."""

    seat: int


class Side(Enum):
    """Stands for "left" or "right", whichever that neighbour is on as the player has the table."""

    NEXT = 1
    PREVIOUS = -1


class Message(NamedTuple):
    text: str
    arguments: tuple[tuple[str, "Argument"], ...] = ()
    plural: str = ""
    context: str = ""


Argument = int | str | Piece | Suit | Who | Side | Message | tuple["Argument", ...]


def msg(text: str, /, **arguments: Argument) -> Message:
    """A message with `{name}` fields. A tuple argument is written as a list."""
    return Message(text, tuple(arguments.items()))


def nmsg(one: str, many: str, n: int, /, **arguments: Argument) -> Message:
    """A message whose English depends on the number `{n}`."""
    return Message(one, (("n", n), *arguments.items()), plural=many)


def cmsg(context: str, text: str, /, **arguments: Argument) -> Message:
    """A message whose English is used elsewhere with another meaning."""
    return Message(text, tuple(arguments.items()), context=context)


def signed(points: int) -> str:
    """Like +3, 0 or −3, with a true minus sign."""
    return f"{points:+}".replace("-", "−") if points else "0"


def verbatim(value: Argument) -> Message:
    """A number, a piece or a name on its own, with no words to translate."""
    return Message(VERBATIM, (("value", value),))


VERBATIM = "{value}"
