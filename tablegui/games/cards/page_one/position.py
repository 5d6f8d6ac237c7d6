"""The rules of Page One: follow suit or draw until you can, and with no stock pick up the trick."""

from dataclasses import dataclass, field
from typing import Self

from tablegui.games.mechanics.card_bits import SUIT_AT, each_bit
from tablegui.games.mechanics.shedding import fewest, scores
from tablegui.games.mechanics.stock import StockPosition
from tablegui.search.position import OVER

PENALTY = 5
NO_CARD = 0


@dataclass(slots=True)
class PageOnePosition(StockPosition[int]):
    """A step is a card, negative if its call is forgotten, or `NO_CARD` to draw."""

    # The trick: every card of its suit, the cards on the table, and the best of them.
    suit: int
    lying: int
    best: int
    winner: int
    # How many have still to play to it.
    to_play: int
    tricks_left: int
    # By seat, the suits of which it has shown that it has no hidden card.
    voids: list[int] = field(compare=False)

    def playable(self, hand: int) -> int:
        return hand & self.suit if self.suit else hand

    def legal(self) -> list[int]:
        """Nobody chooses to forget a call."""
        return list(each_bit(self.playable(self.hands[self.to_act]))) or [NO_CARD]

    def play(self, card: int) -> None:
        seat, hands = self.to_act, self.hands
        if card <= 0:
            if card == NO_CARD:
                self._draw_to_follow()
                return
            card = -card
            self._penalise()
        hands[seat] ^= card
        if not hands[seat]:
            self.to_act = OVER
            return
        self.lying |= card
        if card > self.best:
            self.best, self.winner = card, seat
            self.suit = SUIT_AT[card.bit_length()]
        if self.to_play > 1:
            self.to_play -= 1
            self.to_act = (seat + 1) % len(hands)
        else:
            self.stock.spent |= self.lying
            self._close_trick()

    def _draw_to_follow(self) -> None:
        seat, suit, draw = self.to_act, self.suit, self.stock.draw
        while card := draw():
            self.hands[seat] |= card
            self.voids[seat] = suit
            if card & suit:
                return
        self.voids[seat] |= suit
        self.hands[seat] |= self.lying
        if not self.best:
            self.winner = (seat + 1) % len(self.hands)
        self._close_trick()

    def _penalise(self) -> None:
        """It brings on no refill: what the stock lacks comes from the finished tricks."""
        stock = self.stock
        drawn = [stock.draw() for _ in stock.cards[:PENALTY]]
        self.hands[self.to_act] |= sum(drawn) | stock.salvage(PENALTY - len(drawn))
        self.voids[self.to_act] = 0

    def _close_trick(self) -> None:
        self.suit = self.lying = self.best = 0
        self.to_play = len(self.hands)
        self.tricks_left -= 1
        self.to_act = self.winner if self.tricks_left else OVER

    def returns(self) -> list[int]:
        held = self.held()
        return scores(fewest(held), held, with_loser=True)

    def copy(self) -> Self:
        cards = self.hands.copy(), self.stock.copy(), self.to_act
        trick = self.suit, self.lying, self.best, self.winner, self.to_play
        return type(self)(*cards, *trick, self.tricks_left, self.voids.copy())
