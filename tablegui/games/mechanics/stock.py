"""A stock that a position draws from and refills, in a playout and at the table alike."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from random import Random
from typing import Any, Generic, Self, TypeVar, cast

from tablegui.core.pieces import Card
from tablegui.core.piles import Pile
from tablegui.core.round import Round
from tablegui.games.mechanics.card_bits import BIT, bits_of, each_bit
from tablegui.search.knowledge import Knowledge
from tablegui.search.position import Step
from tablegui.search.sampler import Clues, Deal

# More refills than any hand has turns for.
ENDLESS = 10**6


def shuffler(rng: Random) -> Callable[[Iterable[int]], list[int]]:
    """Twice as fast as `Random.shuffle`."""
    random = rng.random
    return lambda cards: sorted(cards, key=lambda card: random())


@dataclass(slots=True)
class Stock:
    # The top is the last.
    cards: list[int]
    # What will be shuffled in when they run out, so many times more.
    spent: int
    refills: int
    shuffled: Callable[[Iterable[int]], list[int]]

    def has_cards(self) -> bool:
        return bool(self.cards or (self.spent and self.refills))

    def draw(self) -> int:
        """0 if there is no card to be had."""
        if not self.cards:
            if not self.has_cards():
                return 0
            self.cards = self.shuffled(each_bit(self.spent))
            self.spent = 0
            self.refills -= 1
        return self.cards.pop()

    def salvage(self, count: int) -> int:
        """So many of the spent cards, at random."""
        salvaged = sum(self.shuffled(each_bit(self.spent))[:count])
        self.spent ^= salvaged
        return salvaged

    def copy(self) -> "Stock":
        return Stock(self.cards.copy(), self.spent, self.refills, self.shuffled)


class TableStock(Stock):
    """A round's own. Whenever its position refills or draws, the round does so with its piles."""

    def __init__(
        self,
        pile: Pile[Card],
        spent: Iterable[Card],
        refill: Callable[[], object],
        deal: Callable[[], object],
        refills: int = ENDLESS,
    ) -> None:
        super().__init__(_in_order(pile), bits_of(spent), refills, self._refilled)
        self._pile, self._refill, self._deal = pile, refill, deal

    def draw(self) -> int:
        if card := super().draw():
            self._deal()
        return card

    def _refilled(self, cards: Iterable[int]) -> list[int]:
        self._refill()
        return _in_order(self._pile)


def _in_order(pile: Pile[Card]) -> list[int]:
    return [BIT.get(card, 0) for card in pile]


@dataclass(slots=True)
class StockPosition(ABC, Generic[Step]):
    hands: list[int]
    stock: Stock
    to_act: int

    @abstractmethod
    def legal(self) -> Sequence[Step]: ...

    @abstractmethod
    def play(self, step: Step, /) -> None: ...

    @abstractmethod
    def returns(self) -> Sequence[float]: ...

    @abstractmethod
    def copy(self) -> Self: ...

    def held(self) -> list[int]:
        return [hand.bit_count() for hand in self.hands]

    def key(self) -> Hashable:
        stock = self.stock
        rest = (getattr(self, field.name) for field in fields(self)[2:] if field.compare)
        return *self.hands, tuple(stock.cards), stock.spent, stock.refills, *rest


class StockRound(Round):
    hands: list[Pile[Card]]
    stock: Pile[Card]

    @abstractmethod
    def position(self) -> StockPosition[Any]:
        """Without the cards that are hidden. Its stock is a `TableStock`."""


S = TypeVar("S", bound=StockRound)
P = TypeVar("P", bound=StockPosition[Any])


class StockKnowledge(Knowledge[S, P, Step]):
    """A deal has a share for each hand, one for the stock, and one for unseen spent cards."""

    def odds(self, seat: int, card: Card) -> float:
        """Of a hidden card's lying in that hand rather than the stock."""
        return self.round.could_hold(self.round.hands[seat], card)

    def clues(self) -> Clues:
        round, unseen = self.round, self.unseen
        gaps = [sum(card.hidden for card in pile) for pile in (*round.hands, round.stock)]
        seats = [seat for seat in range(round.players) if gaps[seat]]
        odds = {BIT[card]: {seat: self.odds(seat, card) for seat in seats} for card in unseen}
        return Clues(list(odds), [*gaps, len(unseen) - sum(gaps)], odds)

    def position(self, deal: Deal, rng: Random) -> P:
        *shares, in_stock, spent = deal
        position = self.known.copy()
        position.hands = [
            hand + sum(share) for hand, share in zip(position.hands, shares, strict=True)
        ]
        stock = position.stock
        stock.shuffled = shuffler(rng)
        # A card in the stock is known only if it was put under it.
        stock.cards = [*filter(None, stock.cards), *stock.shuffled(in_stock)]
        stock.spent += sum(spent)
        return position

    def could_hold(self, seat: int) -> int:
        """Every card that may be in the seat's hand."""
        round, hand = self.round, self.round.hands[seat]
        hidden = self.unseen if any(card.hidden for card in hand) else ()
        return bits_of(hand) | bits_of(card for card in hidden if round.could_hold(hand, card))

    @cached_property
    def unseen(self) -> list[Card]:
        return self.round.unseen(self.seat)

    @cached_property
    def known(self) -> P:
        """The position as far as the seat knows it. Play only on a copy."""
        return cast(P, self.round.position())
