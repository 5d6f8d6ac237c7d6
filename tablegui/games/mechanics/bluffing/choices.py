"""A player's legal moves, which with a large hand are too many to list."""

from collections.abc import Iterator
from itertools import combinations
from math import comb

from tablegui.core.moves import Move, MoveArgument
from tablegui.core.pieces import Card
from tablegui.games.mechanics.lazy_moves import LazyMoves

Ending = tuple[MoveArgument, ...]


class Choices(LazyMoves):
    """The `fixed` moves, then every play of up to `most` cards with each of the `endings`."""

    def __init__(self, fixed: list[Move], hand: list[Card], most: int, endings: list[Ending]):
        self._fixed = fixed
        self._hand = hand.copy()
        self._sizes = range(1, most + 1)
        self._endings = endings

    def __len__(self) -> int:
        sets = sum(comb(len(self._hand), size) for size in self._sizes)
        return len(self._fixed) + sets * len(self._endings)

    def __iter__(self) -> Iterator[Move]:
        yield from self._fixed
        for size in self._sizes:
            for cards in combinations(self._hand, size):
                yield from (Move("play", cards + ending) for ending in self._endings)

    def __contains__(self, move: object) -> bool:
        if not isinstance(move, Move) or move.verb != "play":
            return move in self._fixed
        cards = tuple(card for card in self._hand if card in move.cards)
        return len(cards) in self._sizes and any(move.args == cards + e for e in self._endings)

    def nth(self, index: int) -> Move:
        if index < len(self._fixed):
            return self._fixed[index]
        index, ending = divmod(index - len(self._fixed), len(self._endings))
        size = 1
        while index >= (sets := comb(len(self._hand), size)):
            index -= sets
            size += 1
        return Move("play", self._nth_set(size, index) + self._endings[ending])

    def _nth_set(self, size: int, index: int) -> tuple[Card, ...]:
        chosen: list[Card] = []
        for position, card in enumerate(self._hand):
            if len(chosen) == size:
                break
            with_card = comb(len(self._hand) - position - 1, size - len(chosen) - 1)
            if index < with_card:
                chosen.append(card)
            else:
                index -= with_card
        return tuple(chosen)
