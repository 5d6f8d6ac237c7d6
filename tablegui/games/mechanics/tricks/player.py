"""Rules of thumb for a trick-taking game, in three parts."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from tablegui.games.mechanics.tricks.holdings import COUNT, Holdings, Pick
from tablegui.games.mechanics.tricks.position import TrickPosition

P = TypeVar("P", bound=TrickPosition)


class Player(ABC, Generic[P]):
    """It may look at the mover's hand and at what is public, but at no other hand."""

    @abstractmethod
    def lead(self, position: P, legal: Holdings) -> Pick: ...

    @abstractmethod
    def follow(self, position: P, held: int) -> int:
        """One of several cards held in the suit led."""

    @abstractmethod
    def discard(self, position: P, legal: Holdings) -> Pick: ...

    def choose(self, position: P) -> Pick:
        if not position.played:
            return self.lead(position, position.free_choice())
        if held := position.hands[position.to_act][position.led]:
            return position.led, self.follow(position, held) if COUNT[held] > 1 else held
        return self.discard(position, position.free_choice())

    def finish(self, position: P, first: Pick | None = None) -> None:
        """Plays every seat to the end."""
        position.play_on(first, self)
