"""The rules of Crazy Eights: what fits, what each card does, and how much is drawn."""

from dataclasses import dataclass
from typing import NamedTuple

from tablegui.core.pieces import ACE, QUEEN, SUITS, Card, Suit
from tablegui.games.mechanics.card_bits import BIT, CARD_OF, OF_RANK, OF_SUIT, each_bit
from tablegui.games.mechanics.shedding import fewest, scores
from tablegui.games.mechanics.stock import StockPosition
from tablegui.search.position import OVER

WILD, SKIP, REVERSE, TWO = 8, ACE, QUEEN, 2
ACTION_RANKS = (WILD, SKIP, REVERSE, TWO)
EIGHTS, TWOS = OF_RANK[WILD], OF_RANK[TWO]
ACTIONS = sum(OF_RANK[rank] for rank in ACTION_RANKS)
ANY_CARD = sum(OF_SUIT.values())

# A card, its rank, and the cards that match it by that rank or by the suit that it leaves.
Play = tuple[int, int, int]
# Draws what is due or, where nothing may be drawn, passes.
NO_CARD: Play = (0, 0, 0)


def play_of(card: Card, suit: Suit) -> Play:
    return BIT[card], card.rank, OF_RANK[card.rank] | OF_SUIT[suit]


class Options(NamedTuple):
    twos_stack: bool
    draws_one: bool
    # What may be played when nothing matches.
    wild: int


@dataclass(slots=True)
class EightsPosition(StockPosition[Play]):
    options: Options
    top: int
    matching: int
    direction: int
    turns_left: int
    # What a 2 has left the player to do: cards still to play, or cards to draw.
    to_play: int = 0
    to_draw: int = 0
    has_drawn: bool = False

    def fitting(self, hand: int) -> int:
        """Those that a player who held these cards could play."""
        if self.to_draw:
            return hand & TWOS
        if matching := hand & self.matching:
            return matching | hand & EIGHTS
        return hand & self.options.wild

    def may_draw(self) -> bool:
        return not self.has_drawn and self.stock.has_cards()

    def legal(self) -> list[Play]:
        cards = (CARD_OF[bit] for bit in each_bit(self.fitting(self.hands[self.to_act])))
        return [
            play_of(card, suit)
            for card in cards
            for suit in (SUITS if card.rank == WILD else (card.suit,))
        ] or [NO_CARD]

    def play(self, step: Play) -> None:
        card, rank, matching = step
        seat, hands = self.to_act, self.hands
        to_play = to_draw = 0
        seats_on = 1
        if card:
            hands[seat] ^= card
            self.stock.spent |= self.top
            self.top, self.matching = card, matching
            if not hands[seat]:
                self.to_act, self.to_play, self.to_draw = OVER, 0, 0
                return
            if self.to_play > 1:
                self.to_play, self.has_drawn = self.to_play - 1, False
                return
            if rank == SKIP:
                seats_on = 2
            elif rank == REVERSE and len(hands) > 2:
                self.direction = -self.direction
            elif rank == TWO and self.options.twos_stack:
                to_draw = self.to_draw + 2
            elif rank == TWO:
                to_play = 2
        elif self.to_draw:
            for _ in range(self.to_draw):
                hands[seat] |= self.stock.draw()
        elif not self.has_drawn and self._draws():
            return
        self.to_play, self.to_draw, self.has_drawn = to_play, to_draw, False
        self.turns_left -= 1
        self.to_act = (seat + seats_on * self.direction) % len(hands) if self.turns_left else OVER

    def _draws(self) -> bool:
        """Until a card fits. False if there was none to draw."""
        draw, drawn = self.stock.draw, 0
        enough = ANY_CARD if self.options.draws_one else self.matching | self.options.wild
        while not drawn & enough and (card := draw()):
            drawn |= card
        self.hands[self.to_act] |= drawn
        self.has_drawn = drawn > 0
        return self.has_drawn

    def returns(self) -> list[int]:
        held = self.held()
        return scores(fewest(held), held, with_loser=False)

    def copy(self) -> "EightsPosition":
        cards = self.hands.copy(), self.stock.copy(), self.to_act, self.options
        table = self.top, self.matching, self.direction, self.turns_left
        return EightsPosition(*cards, *table, self.to_play, self.to_draw, self.has_drawn)
