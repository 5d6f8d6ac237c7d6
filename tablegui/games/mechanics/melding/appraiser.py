"""Values a move by the hand that it leaves.

One hand's luck is far greater than the gaps between sensible moves, so a second of playouts
couldn't tell them apart. Values learned over many thousands of hands can.
"""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from operator import ge
from random import Random
from statistics import fmean
from typing import ClassVar, TypeVar

from tablegui.core.moves import Move
from tablegui.games.mechanics.card_bits import each_bit
from tablegui.games.mechanics.melding.bits import BIT
from tablegui.games.mechanics.melding.judgement import known_cards, live_cards
from tablegui.games.mechanics.melding.network import Networks, Row, networks_of
from tablegui.games.mechanics.melding.turns import DRAW, TAKE, DrawAndDiscard
from tablegui.search.knowledge import MOST_DEALS
from tablegui.search.reckoner import Reckoner
from tablegui.search.sampler import Clues, Deal, some_deals

D = TypeVar("D", bound=DrawAndDiscard)

# The network that values an outlook.
PLAYING_ON = "playing on"
# How many discards are weighed after each card that a draw or a take might bring.
GLANCE = 2


class Appraiser(Reckoner[D]):
    # Its file of fitted numbers.
    fitted: ClassVar[str]
    # In points, about how far off a learned value may be. The review calls no less a mistake.
    doubt: ClassVar[float]
    # How many discards it weighs, the likeliest first. Training saves time by weighing fewer.
    breadth = 5

    @abstractmethod
    def outlook(self, move: Move) -> Row | None:
        """The features of what a move leaves, if the seat then waits for its next turn."""

    @abstractmethod
    def value_with(self, card: int, taken: bool) -> float:
        """Of the best way to finish the turn, had the seat drawn or taken that card."""

    @abstractmethod
    def value_within_turn(self, move: Move) -> float:
        """Of any move but a draw or a take that has no outlook."""

    @cached_property
    def networks(self) -> Networks:
        return networks_of(self.fitted)

    @cached_property
    def live(self) -> int:
        return live_cards(self.round, self.seat)

    def drawable(self) -> int:
        """The cards that a draw might bring."""
        return self.live

    def value(self, move: Move) -> float:
        if move == TAKE:
            return self.value_with(BIT[self.round.discards.top], taken=True)
        if move == DRAW:
            values = [self.value_with(card, taken=False) for card in each_bit(self.drawable())]
            return fmean(values or [0])
        row = self.outlook(move)
        return self.networks[PLAYING_ON](row) if row else self.value_within_turn(move)

    def error(self, move: Move) -> float:
        return self.doubt

    def clues(self) -> Clues:
        """The homes are the hands, by seat, and then the stock."""
        piles = (*self.round.hands, self.round.stock)
        gaps = [len(pile) - len(pile.known_to(self.seat)) for pile in piles]
        return Clues(list(each_bit(self.live)), gaps)

    def hands_in(self, deals: Iterable[Deal]) -> Iterator[list[int]]:
        seats = range(self.round.players)
        known = [known_cards(self.round, self.seat, seat) for seat in seats]
        return ([known[seat] + sum(deal[seat]) for seat in seats] for deal in deals)

    def sound_at_last(self, score: Callable[[Move, list[int]], float]) -> list[Move]:
        """On a turn that settles the hand: the sure wins if any, less moves that are bettered.

        `score` is the seat's lead after a move, were those the hands.
        """
        deals = list(self.hands_in(some_deals(self.clues(), MOST_DEALS, Random(0))))
        legal = self.round.legal(self.seat)
        scores = {move: tuple(score(move, hands) for hands in deals) for move in legal}
        kept = [move for move in legal if min(scores[move]) > 0] or legal
        rivals = {scores[move] for move in kept}

        def is_bettered(own: tuple[float, ...]) -> bool:
            return any(other != own and all(map(ge, other, own)) for other in rivals)

        return [move for move in kept if not is_bettered(scores[move])]
