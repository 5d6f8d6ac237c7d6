"""The rules of the pairing games: what a card captures, whose turn it is, and the scores."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from tablegui.core.pieces import RANKS, Card
from tablegui.games.mechanics.card_bits import BIT, bits_of, each_bit
from tablegui.search.position import OVER

# So many of a rank that pairs with itself go together to the last of that rank.
TRIPLE = 3
_SUIT = len(RANKS)
_ONE_SUIT = (1 << _SUIT) - 1


class Prize(NamedTuple):
    """Points from each other player for capturing both of two cards."""

    cards: int = 0
    points: int = 0
    # Only when one of them captures the other.
    together: bool = False

    def is_won(self, card: int, step: int, captured: int) -> bool:
        """By a capture, for a seat that had already `captured` some cards."""
        if self.together:
            return bool(card & self.cards) and not self.cards & ~step
        return bool(step & self.cards) and not self.cards & ~(step | captured)

    def payment(self, seat: int, winner: int | None, players: int) -> int:
        if winner is None:
            return 0
        return self.points * (players - 1) if seat == winner else -self.points


class Terms:
    """What sets one game, with its options, apart from the other pairing games."""

    def __init__(
        self,
        pack: Sequence[Card],
        pair_up: Callable[[Card, Card], bool],
        worth: Callable[[Card], float],
        prize: Prize,
    ) -> None:
        self.pack, self.prize, self.prized = bits_of(pack), prize, prize.cards
        self.worth = {BIT[card]: worth(card) for card in pack}
        self.mates = {BIT[card]: bits_of(c for c in pack if pair_up(card, c)) for card in pack}
        # By card, those of its own rank: the cards that capture what it captures.
        self.alike = {bit: self.mates[mates & -mates] for bit, mates in self.mates.items()}
        # By suit, and last for the jokers: the worth of every set of such cards.
        self._worths = [self._subtotals(shift) for shift in range(0, len(BIT), _SUIT)]
        self.total = self.points(self.pack)
        # Lists, by a card's bit length, are quicker than dictionaries of powers of two.
        self.mates_at = [0, *(self.mates.get(bit, 0) for bit in BIT.values())]
        self.steps_among = cache(self._steps_among)

    def steps(self, card: int, table: int) -> tuple[int, ...]:
        """The card with each catch that it may make, the richest first, or else by itself."""
        return self.steps_among(card, table & self.mates_at[card.bit_length()])

    def likeness(self, card: int) -> Hashable:
        """Suits matter only for what they score."""
        return self.alike[card], self.worth[card], bool(card & self.prized)

    def points(self, cards: int) -> float:
        clubs, diamonds, hearts, spades, jokers = self._worths
        return (
            clubs[cards & _ONE_SUIT]
            + diamonds[cards >> _SUIT & _ONE_SUIT]
            + hearts[cards >> 2 * _SUIT & _ONE_SUIT]
            + spades[cards >> 3 * _SUIT & _ONE_SUIT]
            + jokers[cards >> 4 * _SUIT]
        )

    def _subtotals(self, shift: int) -> list[float]:
        totals: list[float] = [0]
        for card in each_bit(self.pack & _ONE_SUIT << shift):
            totals += [total + self.worth[card] for total in totals]
        return totals

    def _steps_among(self, card: int, mates: int) -> tuple[int, ...]:
        if not mates or (mates.bit_count() == TRIPLE and card & self.mates[card]):
            return (card | mates,)
        richest_first = sorted(each_bit(mates), key=lambda mate: -self.worth[mate])
        return tuple(card | mate for mate in richest_first)


class Turn(NamedTuple):
    """What everyone saw when a seat played from its hand."""

    seat: int
    card: int
    taken: int
    table: int
    unplayed: int


@dataclass(slots=True)
class PairingPosition:
    """A step is a card together with those that it takes."""

    terms: Terms
    hands: list[int]
    table: int
    # Its top is last, and only so many of it are `left`.
    stock: Sequence[int]
    left: int
    # The card from the stock, while its player chooses what it takes.
    turned: int
    # All that is on the table or captured; and by seat, what it has captured.
    played: int
    won: list[int]
    prize_winner: int | None
    # Who saw the stock's bottom card. It changes no rule, only how well that seat can play.
    peeker: int | None
    to_act: int

    def legal(self) -> list[int]:
        cards = each_bit(self.turned or self.hands[self.to_act])
        return [step for card in cards for step in self.terms.steps(card, self.table)]

    def play(self, step: int) -> None:
        seat, terms, table = self.to_act, self.terms, self.table
        if taken := step & table:
            table ^= taken
            if step & terms.prized:
                self._try_for_prize(step ^ taken, step)
            self.won[seat] |= step
        else:
            table |= step
        if self.turned:
            self.turned = 0
            self.played |= step
        else:
            self.hands[seat] ^= step ^ taken
            self.left = left = self.left - 1
            card = self.stock[left]
            if not (mates := table & terms.mates_at[card.bit_length()]):
                table |= card
            elif mates.bit_count() > 1 and len(terms.steps_among(card, mates)) > 1:
                self.table, self.turned = table, card
                self.played |= step
                return
            else:
                table ^= mates
                if (caught := card | mates) & terms.prized:
                    self._try_for_prize(card, caught)
                self.won[seat] |= caught
            self.played |= step | card
        self.table = table
        self.to_act = (seat + 1) % len(self.hands) if self.left else OVER

    def _try_for_prize(self, card: int, step: int) -> None:
        if self.terms.prize.is_won(card, step, self.won[self.to_act]):
            self.prize_winner = self.to_act

    @property
    def unplayed(self) -> int:
        """All that is still in a hand, in the stock or turned."""
        return self.terms.pack ^ self.played

    def score(self, seat: int) -> float:
        """Par, which is the same for all, isn't taken off."""
        paid = self.terms.prize.payment(seat, self.prize_winner, len(self.hands))
        return self.terms.points(self.won[seat]) + paid

    def returns(self) -> list[float]:
        return [*map(self.score, range(len(self.hands)))]

    def copy(self) -> "PairingPosition":
        return PairingPosition(
            self.terms,
            self.hands.copy(),
            self.table,
            self.stock,
            self.left,
            self.turned,
            self.played,
            self.won.copy(),
            self.prize_winner,
            self.peeker,
            self.to_act,
        )

    def key(self) -> Hashable:
        cards = *self.hands, *self.stock[: self.left], self.table, self.turned
        return cards, *self.won, self.prize_winner
