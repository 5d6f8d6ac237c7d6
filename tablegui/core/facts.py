"""What can be said for and against a move. A hint's reason is chosen from these."""

from dataclasses import dataclass

from tablegui.core.messages import Message


@dataclass(frozen=True)
class Fact:
    """True of one move in one position, by what the seat knows."""

    words: Message
    # Above 0 it speaks for the move, and below 0 against. Of two moves that have the same fact,
    # the one with the greater degree is the better in that way.
    degree: float
    # It gives the move an aim, beside which the faults that matter in ordinary play don't.
    is_aim: bool = False
    # Shared by facts that say more or less of one thing in different words.
    scale: str = ""

    @property
    def topic(self) -> str:
        return self.scale or self.words.text


def merit(words: Message, degree: float = 1, scale: str = "") -> Fact:
    return Fact(words, degree, scale=scale)


def aim(words: Message, degree: float = 1, scale: str = "") -> Fact:
    return Fact(words, degree, is_aim=True, scale=scale)


def drawback(words: Message, degree: float = 1, scale: str = "") -> Fact:
    return Fact(words, -degree, scale=scale)
