"""The rules of Sevens: what may be played, and what the face-down cards cost."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from tablegui.core.pieces import DECK
from tablegui.games.cards.sevens.rows import Rows
from tablegui.games.mechanics.card_bits import each_bit
from tablegui.search.position import OVER


@dataclass(slots=True)
class SevensPosition:
    """A step is a card. It is laid if it fits, and goes face down if not."""

    rows: Rows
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
            rows = self.rows
            self.laid |= card
            if card == rows.opener or card & rows.ends:
                self.fitting = rows.fitting(self.laid)
            else:
                self.fitting ^= rows.turnover[card.bit_length()]
        else:
            self.down[seat] |= card
        seat = (seat + 1) % len(hands)
        self.to_act = seat if hands[seat] else OVER

    def may_go_all_down(self, seat: int) -> bool:
        """Whether that would save the seat its penalty, and it has laid nothing so far."""
        if not self.rows.terms.all_down:
            return False
        return (self.hands[seat] | self.down[seat]).bit_count() == len(DECK) // len(self.hands)

    def penalties(self) -> list[int]:
        """At the end, before any doubling. A seat with none is clean."""
        costs = list(map(self.rows.cost_of, self.down))
        if self.rows.terms.all_down:
            return [0 if self.may_go_all_down(seat) else cost for seat, cost in enumerate(costs)]
        return costs

    def returns(self) -> list[int]:
        penalties = self.penalties()
        factor = 1 << penalties.count(0) if self.rows.terms.doubling else 1
        return [-penalty * factor for penalty in penalties]

    def copy(self) -> "SevensPosition":
        hands, down = self.hands.copy(), self.down.copy()
        return SevensPosition(self.rows, hands, down, self.laid, self.fitting, self.to_act)

    def key(self) -> Hashable:
        return *self.hands, *self.down
