"""Where shuffles and throws come from."""

import secrets
from collections import Counter
from collections.abc import Sequence
from copy import copy
from random import Random
from typing import Any, Protocol

from tablegui.core.messages import Message, msg
from tablegui.core.pieces import FACES, P, Piece


class MissingChance(ValueError):
    """A record lacks an outcome that its moves need."""

    def __init__(self, cause: Message) -> None:
        super().__init__(cause)
        self.cause = cause


class Chance(Protocol):
    def shuffle(self, pieces: Sequence[P]) -> list[P]:
        """The pieces in a new order, top first."""

    def throw(self, count: int) -> list[int]:
        """The faces of so many dice."""


class RandomChance:
    """Chance that is not kept, for imagined rounds."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def shuffle(self, pieces: Sequence[P]) -> list[P]:
        return self._rng.sample(pieces, len(pieces))

    def throw(self, count: int) -> list[int]:
        return self._rng.choices(FACES, k=count)


class KeptChance:
    """A match's chance. What was drawn once is drawn again after an undo.

    Shuffles are kept by round and dice as one stream of faces. Each shuffle has a generator of
    its own, so that a seed gives the same deals however they are played.
    """

    def __init__(self, seed: int | None, deck: Sequence[Piece] = (), dice: Sequence[int] = ()):
        self._seed = secrets.randbits(256) if seed is None else seed
        self._dice_rng = Random(f"{self._seed}/dice")
        self._first_top = list(deck)
        self.shuffles: dict[tuple[int, int], list[Any]] = {}
        self.faces = list(dice)
        # While a record is read, every outcome must come from it.
        self.replaying = False
        self.go_to(round_number=0, faces_used=0)

    def copy(self) -> "KeptChance":
        twin = copy(self)
        twin.shuffles, twin.faces = self.shuffles.copy(), self.faces.copy()
        twin._dice_rng = copy(self._dice_rng)
        return twin

    def go_to(self, round_number: int, faces_used: int) -> None:
        self.round_number = round_number
        self.shuffles_used = 0
        self.faces_used = faces_used

    def shuffle(self, pieces: Sequence[P]) -> list[P]:
        key = (self.round_number, self.shuffles_used)
        self.shuffles_used += 1
        kept = self.shuffles.get(key)
        if kept is not None and Counter(kept) == Counter(pieces):
            return list(kept)
        if self.replaying and kept is None:
            raise MissingChance(msg("shuffle {n} is missing", n=self.shuffles_used))
        if self.replaying:
            raise MissingChance(
                msg("shuffle {n} does not hold the pieces in play", n=self.shuffles_used)
            )
        order = Random(f"{self._seed}/{key}").sample(sorted(pieces), len(pieces))
        if kept is not None:
            order = _in_earlier_order(order, kept)
        elif key == (0, 0):
            order = _with_top(order, self._first_top)
        self.shuffles[key] = order
        return list(order)

    def throw(self, count: int) -> list[int]:
        end = self.faces_used + count
        if self.replaying and end > len(self.faces):
            raise MissingChance(msg("a throw of the dice is missing"))
        while len(self.faces) < end:
            self.faces.append(self._dice_rng.choice(FACES))
        faces = self.faces[self.faces_used : end]
        self.faces_used = end
        return faces


def _with_top(order: list[P], top: list[Any]) -> list[P]:
    rest: list[P] = order.copy()
    for piece in top:
        if type(piece) is not type(order[0]) or piece not in order:
            raise ValueError(f"deck: {piece} is not in play in this game")
        if piece not in rest:
            raise ValueError(f"deck: {piece} is listed too often")
        rest.remove(piece)
    return top + rest


def _in_earlier_order(order: list[P], earlier: list[P]) -> list[P]:
    """Pieces that an undone shuffle also held keep their order, so undo can't reshuffle them."""
    common = sorted((piece for piece in order if piece in earlier), key=earlier.index)
    return [common.pop(0) if piece in earlier else piece for piece in order]
