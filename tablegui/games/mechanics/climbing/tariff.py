"""What the losers of a climbing game pay."""

from abc import ABC, abstractmethod
from functools import lru_cache
from typing import NamedTuple

from tablegui.core.messages import Message
from tablegui.games.mechanics.climbing.cardset import CardSet
from tablegui.games.mechanics.climbing.plays import Play

_REMEMBERED = 1 << 13


class Doubling(NamedTuple):
    factor: int
    why: Message


class Tariff(ABC):
    """A game's scoring under one set of options. The rules and opponents share it."""

    # From each other player, for a bomb that nobody beats.
    bomb_bonus = 0
    # How it differs from the usual, as the network knows it.
    variants: tuple[str, ...] = ()

    def __init__(self) -> None:
        self.rate = lru_cache(_REMEMBERED)(self._rate)

    @abstractmethod
    def doublings(self, left: CardSet, dealt: int) -> list[Doubling]:
        """What multiplies a loser's count of cards."""

    def for_finishing(self, play: Play) -> Doubling | None:
        """What multiplies every loser's penalty, if this is the winning play."""
        return None

    def penalty(self, left: CardSet, dealt: int) -> int:
        """Before anything for the winning play."""
        return left.bit_count() * self.rate(left, dealt)

    def _rate(self, left: CardSet, dealt: int) -> int:
        """What each card costs."""
        rate = 1
        for doubling in self.doublings(left, dealt):
            rate *= doubling.factor
        return rate
