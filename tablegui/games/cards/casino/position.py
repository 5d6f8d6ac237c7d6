"""The rules of one deal of Casino: capturing, building, raising and trailing, and the points."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from tablegui.core.pieces import ACE, DECK, SPADES, SUITS, TEN, Card, cards
from tablegui.games.cards.casino.groups import NUMBER, OF_NUMBER, gather, sums_in
from tablegui.games.mechanics.card_bits import BIT, bits_of, cards_of, each_bit
from tablegui.search.position import OVER

MOST_CARDS_POINTS = 3
MOST_SPADES_POINTS = 1
BIG_CASINO, LITTLE_CASINO = cards("TD 2S")
CARD_POINTS = {BIG_CASINO: 2, LITTLE_CASINO: 1} | {Card(ACE, suit): 1 for suit in SUITS}
EVERY_SPADE = bits_of(each for each in DECK if each.suit == SPADES)
_SCORING, _BIG_CASINO = bits_of(CARD_POINTS), BIT[BIG_CASINO]

# A card; the cards that it takes or is built with; and the value built, or 0.
Step = tuple[int, int, int]


class Awards(NamedTuple):
    most_cards: int
    most_spades: int
    cards: int
    sweeps: int


def points_in(cards: int) -> int:
    """Each scoring card counts 1, and the Big Casino once more."""
    return (cards & _SCORING).bit_count() + bool(cards & _BIG_CASINO)


@lru_cache(maxsize=1 << 14)
def _uses(hand: int) -> list[tuple[int, int, list[int]]]:
    """Each card, its number, and the values that it might build for another of the hand."""
    held = [(BIT[card], card.number) for card in cards_of(hand)]
    values = sorted({number for _, number in held if number <= TEN})
    return [
        (card, number, [v for v in values if v >= number and (hand ^ card) & OF_NUMBER[v]])
        for card, number in held
    ]


def _has_most(counts: list[int], seat: int) -> bool:
    return counts[seat] == max(counts) and counts.count(counts[seat]) == 1


@dataclass(slots=True)
class CasinoPosition:
    """It is over when the hands are empty. Only after the last deal are its returns final."""

    hands: list[int]
    table: int
    # The build's cards, what it is worth or 0, and who must capture it.
    build: int
    value: int
    owner: int | None
    won: list[int]
    sweeps: list[int]
    last_captor: int
    sweeps_score: bool
    last_deal: bool
    to_act: int

    def owes_capture(self, seat: int) -> bool:
        # An imagined hand may lack the card that the real one holds.
        return self.owner == seat and bool(self.hands[seat] & OF_NUMBER[self.value])

    def catches(self, number: int, loose: int) -> Sequence[int]:
        """Everything that a card of that number could capture, the most cards first."""
        if number > TEN:
            return (alike,) if (alike := loose & OF_NUMBER[number]) else ()
        choices = gather(loose, number) if sums_in(loose) >> number & 1 else ()
        if number == self.value:
            return (*(self.build | each for each in choices), self.build, *choices)
        return choices

    def legal(self) -> list[Step]:
        hand, table = self.hands[self.to_act], self.table
        if self.build and self.owes_capture(self.to_act):
            catches = [catch for catch in self.catches(self.value, table) if catch & self.build]
            captors = each_bit(hand & OF_NUMBER[self.value])
            return [(card, catch, 0) for card in captors for catch in catches]
        sums, steps = sums_in(table), []
        for card, number, values in _uses(hand):
            for catch in self.catches(number, table) or (0,):
                steps.append((card, catch, 0))
            for value in values:
                if self.build:
                    steps += self._raises(card, value) if value == self.value + number else ()
                elif sums >> (value - number or value) & 1:
                    joined = gather(table | card, value)
                    steps += [
                        (card, each ^ card, value)
                        for each in joined
                        if each & card and each != card
                    ]
        return steps

    def is_one_group(self) -> bool:
        return sum(NUMBER[card.bit_length()] for card in each_bit(self.build)) == self.value

    def captors(self, loose: int) -> list[int]:
        """The cards of the hand to play that could capture, were only these on the table."""
        cards = each_bit(self.hands[self.to_act])
        return [card for card in cards if self.catches(NUMBER[card.bit_length()], loose)]

    def _raises(self, card: int, value: int) -> list[Step]:
        """Groups that join the build don't count as a capture passed up, or none could join."""
        joining = (*gather(self.table, value), 0) if self.is_one_group() else ()
        return [(card, each, value) for each in joining if not self.captors(self.table ^ each)]

    def play(self, step: Step) -> None:
        (card, named, value), seat, hands = step, self.to_act, self.hands
        hands[seat] ^= card
        self.table &= ~named
        if value:
            self.build, self.value, self.owner = self.build | card | named, value, seat
        elif named:
            self.won[seat] |= card | named
            self.last_captor = seat
            if named & self.build:
                self.build, self.value, self.owner = 0, 0, None
            self.sweeps[seat] += self.sweeps_score and not self.table and not self.build
        else:
            self.table |= card
        self.to_act = (seat + 1) % len(hands) if any(hands) else OVER
        if self.to_act == OVER and self.last_deal:
            self.won[self.last_captor] |= self.table
            self.table = 0

    def awards(self, seat: int) -> Awards:
        cards = [each.bit_count() for each in self.won]
        spades = [(each & EVERY_SPADE).bit_count() for each in self.won]
        return Awards(
            MOST_CARDS_POINTS * _has_most(cards, seat),
            MOST_SPADES_POINTS * _has_most(spades, seat),
            points_in(self.won[seat]),
            self.sweeps[seat],
        )

    def returns(self) -> list[int]:
        return [sum(self.awards(seat)) for seat in range(len(self.won))]

    def copy(self) -> "CasinoPosition":
        return CasinoPosition(
            self.hands.copy(),
            self.table,
            self.build,
            self.value,
            self.owner,
            self.won.copy(),
            self.sweeps.copy(),
            self.last_captor,
            self.sweeps_score,
            self.last_deal,
            self.to_act,
        )

    def key(self) -> Hashable:
        build = self.build, self.value, self.owner
        return *self.hands, *self.won, *self.sweeps, build, self.last_captor
