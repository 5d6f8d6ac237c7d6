"""The rules of Ninety-Nine: what each card does to the total, who is next, and who is bust."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from tablegui.core.pieces import ACE, DECK, JACK, KING, QUEEN, SPADES, TEN, Card
from tablegui.games.mechanics.card_bits import BIT, CARD_OF, OF_RANK, bits_of, each_bit
from tablegui.games.mechanics.stock import StockPosition
from tablegui.search.position import OVER

CEILING = 99
REVERSE = 4
NAME_NEXT = 5
_REVERSING = OF_RANK[REVERSE]

# What a rank may add, where that isn't its number. A king makes 99 in both.
AMOUNTS = {
    "bicycle": {ACE: (1, 11), 4: (0,), 9: (0,), TEN: (-10,), JACK: (10,), QUEEN: (10,)},
    "taiwan": {ACE: (1,), 4: (0,), 5: (0,), TEN: (10, -10), JACK: (0,), QUEEN: (20, -20)},
}

# A card, the total that it makes, and any seat that it names to play next.
Play = tuple[int, int, int | None]


class Effects(NamedTuple):
    """What the cards do to the total, under the options in force."""

    taiwan: bool
    below_zero: bool

    def amounts(self, card: Card) -> tuple[int, ...]:
        return AMOUNTS["taiwan" if self.taiwan else "bicycle"].get(card.rank, (card.rank,))

    def names_next(self, card: Card) -> bool:
        return self.taiwan and card.rank == NAME_NEXT

    def total_after(self, total: int, card: Card, amount: int) -> int:
        if card.rank == KING:
            return CEILING
        if self.taiwan and card == Card(ACE, SPADES):
            return 0
        return total + amount if self.below_zero else max(0, total + amount)

    def totals(self, total: int, card: Card) -> list[int]:
        """Those that the card is allowed to make."""
        made = (self.total_after(total, card, amount) for amount in self.amounts(card))
        return [each for each in made if each <= CEILING]

    def is_way_out(self, card: Card) -> bool:
        """Whether the card can be played even at 99."""
        return bool(self.totals(CEILING, card))


class Seating(NamedTuple):
    """What stays the same until somebody is bust."""

    effects: Effects
    playing: tuple[int, ...]
    # By direction and seat.
    next_seat: Mapping[int, Mapping[int, int]]
    # By the total from 0 up, the cards that may be played on it.
    fitting: tuple[int, ...]


@cache
def _fitting(effects: Effects) -> tuple[int, ...]:
    totals = range(CEILING + 1)
    return tuple(bits_of(card for card in DECK if effects.totals(each, card)) for each in totals)


@cache
def seating(effects: Effects, playing: tuple[int, ...]) -> Seating:
    onward = dict(zip(playing, (*playing[1:], playing[0]), strict=True))
    back = {following: seat for seat, following in onward.items()}
    return Seating(effects, playing, {1: onward, -1: back}, _fitting(effects))


@dataclass(slots=True)
class NinetyNinePosition(StockPosition[Play]):
    seating: Seating = field(compare=False)
    top: int
    total: int
    direction: int
    turns_left: int
    # Whether the others play on when one is bust.
    plays_on: bool
    busted: tuple[int, ...]

    def plays_of(self, card: Card) -> list[Play]:
        effects, playing = self.seating.effects, self.seating.playing
        others = [seat for seat in playing if seat != self.to_act]
        named = others if effects.names_next(card) else [None]
        totals = effects.totals(self.total, card)
        return [(BIT[card], total, seat) for total in totals for seat in named]

    def legal(self) -> list[Play]:
        hand = each_bit(self.hands[self.to_act])
        return [play for card in hand for play in self.plays_of(CARD_OF[card])]

    def play(self, step: Play) -> None:
        card, total, following = step
        seat, hands, stock = self.to_act, self.hands, self.stock
        stock.spent |= self.top
        self.top, self.total = card, total
        hands[seat] += stock.draw() - card
        if card & _REVERSING:
            self.direction = -self.direction
        if following is None:
            following = self.seating.next_seat[self.direction][seat]
        self.turns_left -= 1
        while total > 0 and not hands[following] & self.seating.fitting[total]:
            self.busted += (following,)
            if not self.plays_on or len(self.seating.playing) == 2:
                self.to_act = OVER
                return
            following = self._sit_out(following)
        self.to_act = following if self.turns_left else OVER

    def _sit_out(self, seat: int) -> int:
        """Gives the seat that is next. Without its cards, the stock might hold only ways out."""
        effects, playing, next_seat, _ = self.seating
        self.seating = seating(effects, tuple(each for each in playing if each != seat))
        self.stock.spent |= self.hands[seat]
        self.hands[seat] = 0
        return next_seat[self.direction][seat]

    def returns(self) -> list[int]:
        return [-(seat in self.busted) for seat in range(len(self.hands))]

    def copy(self) -> "NinetyNinePosition":
        cards = self.hands.copy(), self.stock.copy(), self.to_act, self.seating, self.top
        turn = self.total, self.direction, self.turns_left
        return NinetyNinePosition(*cards, *turn, self.plays_on, self.busted)
