"""Legal moves that are too many to list, and are made on demand."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import overload

from tablegui.core.moves import Move


class LazyMoves(Sequence[Move]):
    """Subclasses supply `__len__`, `nth` and a `__contains__` that doesn't search."""

    @abstractmethod
    def nth(self, index: int) -> Move:
        """The move at an index from 0 that is known to be in range."""

    @overload
    def __getitem__(self, index: int) -> Move: ...

    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...

    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        if isinstance(index, slice):
            return [self.nth(each) for each in range(len(self))[index]]
        return self.nth(range(len(self))[index])
