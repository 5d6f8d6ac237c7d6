"""The rules of Sevens: what may be played, and what the face-down cards cost."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from tablegui.core.pieces import SPADES, Card
from tablegui.games.cards.sevens.bits import BIT, SEVEN, openings, points
from tablegui.games.mechanics.card_bits import each_bit
from tablegui.search.position import OVER

OPENER = Card(SEVEN, SPADES)
_FIRST = BIT[OPENER]
# By card: itself, and those that it makes room for.
_NEXT = {bit: bit | openings(bit) & ~openings(0) for bit in BIT.values()}


def fitting_cards(laid: int) -> int:
    return openings(laid) if laid & _FIRST else _FIRST


@dataclass(slots=True)
class SevensPosition:
    """A step is a card. It is laid if it fits, and goes face down if not."""

    hands: list[int]
    down: list[int]
    laid: int
    fitting: int
    to_act: int

    def legal(self) -> Sequence[int]:
        hand = self.hands[self.to_act]
        return list(each_bit(hand & self.fitting or hand))

    def play(self, card: int) -> None:
        seat, hands = self.to_act, self.hands
        hands[seat] ^= card
        if card & self.fitting:
            self.laid |= card
            self.fitting = openings(self.laid) if card == _FIRST else self.fitting ^ _NEXT[card]
        else:
            self.down[seat] |= card
        seat = (seat + 1) % len(hands)
        self.to_act = seat if hands[seat] else OVER

    def factor(self) -> int:
        """Penalties double for each player with nothing face down."""
        return 1 << self.down.count(0)

    def returns(self) -> list[int]:
        factor = self.factor()
        return [-points(cards) * factor for cards in self.down]

    def copy(self) -> "SevensPosition":
        hands, down = self.hands.copy(), self.down.copy()
        return SevensPosition(hands, down, self.laid, self.fitting, self.to_act)

    def key(self) -> Hashable:
        return *self.hands, *self.down
