"""Tricks played for the cards of the stock, and then the tricks that count."""

from typing import Self

from tablegui.games.mechanics.tricks.holdings import Pick
from tablegui.games.mechanics.tricks.position import Layout, TrickPosition


class PrizePosition(TrickPosition):
    """The winner of a trick takes the turned card, and the others draw clockwise.

    Whoever draws the last card leads to the first trick that counts.
    """

    def __init__(self, layout: Layout, prize: Pick | None, prizes_left: int) -> None:
        super().__init__(layout)
        self.tricks_left += prizes_left
        self.prize = prize
        # It is imagined along with the hands, and drawn from the end.
        self.stock: list[Pick] = []

    def gather(self) -> None:
        if not self.prize:
            super().gather()
            return
        suit, card = self.prize
        drawer = self.winner
        self.hands[drawer][suit] += card
        while self._next[drawer] != self.winner:
            drawer = self._next[drawer]
            suit, card = self.stock.pop()
            self.hands[drawer][suit] += card
        self.lacking = [0, 0, 0, 0]
        self.turn_prize(self.stock.pop() if self.stock else None)
        if not self.prize:
            self.winner = drawer

    def copy(self) -> Self:
        twin = super().copy()
        twin.prize, twin.stock = self.prize, self.stock[:]
        return twin

    def turn_prize(self, prize: Pick | None) -> None:
        self.prize = prize
