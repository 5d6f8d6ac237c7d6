"""Piles of pieces that remember who knows each one."""

from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from typing import Generic, Self

from tablegui.core.messages import Message, msg
from tablegui.core.pieces import Die, P
from tablegui.core.state import EVERYONE, EXACT, NOBODY, OPEN_HANDS, State, only


class Pile(State, Generic[P]):
    """Any place where pieces lie. Only a `Round` changes it.

    `visible` says who sees its faces now, and `known` who knows each piece, by sight or memory.
    An ordered pile has a top, its last piece. An unordered one, such as a hand, is kept sorted,
    so that its order tells nothing.
    """

    def __init__(self, name: str, visible: int = NOBODY, ordered: bool = True) -> None:
        self.name = name
        self.visible = visible
        self.ordered = ordered
        self.pieces: list[P] = []
        self.known: list[int] = []

    def __len__(self) -> int:
        return len(self.pieces)

    def __iter__(self) -> Iterator[P]:
        return iter(self.pieces)

    def __contains__(self, piece: object) -> bool:
        return piece in self.pieces

    def __getitem__(self, position: int) -> P:
        return self.pieces[position]

    @property
    def top(self) -> P:
        return self.pieces[-1]

    def face_up_for(self, seat: int) -> bool:
        return bool(self.visible & only(seat))

    def known_to(self, seat: int) -> list[P]:
        bit = only(seat)
        return [piece for piece, known in zip(self.pieces, self.known, strict=True) if known & bit]

    def lacks(self, pieces: Sequence[P]) -> Message | None:
        """Why these pieces can't be taken from a player's own pile, if they can't."""
        for piece in pieces:
            if piece not in self.pieces:
                return msg("You don't hold {piece}", piece=piece)
            if len(pieces) > 1 and pieces.count(piece) > self.pieces.count(piece):
                return msg("{piece} is named more often than you hold it", piece=piece)
        return None

    def add(self, piece: P, known: int = NOBODY, under: bool = False) -> None:
        if not self.ordered:
            position = bisect(self.pieces, piece)
        else:
            position = 0 if under else len(self.pieces)
        self.pieces.insert(position, piece)
        self.known.insert(position, known | self.visible)

    def fill(self, pieces: Iterable[P]) -> None:
        """Replaces the pieces with others, known only to those who see the pile."""
        self.pieces = list(pieces) if self.ordered else sorted(pieces)
        self.known = [self.visible] * len(self.pieces)

    def sort(self) -> None:
        pairs = sorted(zip(self.pieces, self.known, strict=True))
        self.pieces = [piece for piece, _ in pairs]
        self.known = [known for _, known in pairs]

    def parts(self) -> Iterator[State]:
        return iter(())

    def copy(self, viewer: int = EXACT) -> Self:
        twin = object.__new__(type(self))
        twin.name, twin.visible, twin.ordered = self.name, self.visible, self.ordered
        twin.pieces, twin.known = self.pieces.copy(), self.known.copy()
        if viewer == OPEN_HANDS and self.visible != NOBODY:
            twin.visible = EVERYONE
        elif viewer >= 0 and self.visible != EVERYONE:
            twin._hide_from(only(viewer))
        return twin

    def _hide_from(self, viewer: int) -> None:
        for position, known in enumerate(self.known):
            if not known & viewer:
                self.pieces[position] = self.pieces[position].back
            if known != EVERYONE:
                # Which pieces the others remember is their secret.
                self.known[position] = self.visible | (known & viewer)
        if not self.ordered:
            self.sort()


def private_piles(name: str, players: int, ordered: bool = False) -> list[Pile[P]]:
    """A pile for each seat that only its owner sees, named like "hand:0"."""
    return [Pile(f"{name}:{seat}", only(seat), ordered) for seat in range(players)]


def seat_piles(name: str, players: int, visible: int, ordered: bool = True) -> list[Pile[P]]:
    """A pile for each seat that `EVERYONE` or `NOBODY` sees."""
    return [Pile(f"{name}:{seat}", visible, ordered) for seat in range(players)]


def faces_of(pile: Iterable[Die]) -> tuple[int, ...]:
    return tuple([die.face for die in pile])
