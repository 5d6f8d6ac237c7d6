"""Rules of thumb and search for tricks that are played for the stock, and those that count."""

from collections.abc import Collection
from random import Random
from typing import TypeVar

from tablegui.core.moves import Move
from tablegui.core.pieces import Card, card
from tablegui.games.mechanics.tricks.holdings import (
    EACH_SUIT,
    JOKERS,
    LOW,
    PICK_OF_PACKED,
    TOP,
    Holdings,
    Pick,
    pick_of,
)
from tablegui.games.mechanics.tricks.prize_position import PrizePosition
from tablegui.games.mechanics.tricks.prizes import PrizeRound
from tablegui.games.mechanics.tricks.search import TrickKnowledge
from tablegui.games.mechanics.tricks.winning import Winning, cheapest, ruffs_among, winners_among
from tablegui.search.sampler import Deal

H = TypeVar("H", bound=PrizeRound)

_, _QUEEN = pick_of(card("QC"))
_EASY_LAPSE = 0.3
_ANY_CARD = -1


def _affordable(position: PrizePosition, prize: Pick, suit: int) -> int:
    """A good prize is worth any lesser card, but a plain prize is never worth a trump."""
    its_suit, card = prize
    lesser = 2 * card - 1
    if its_suit == position.trumps or card & JOKERS:
        return lesser if suit == position.trumps else _ANY_CARD
    return lesser if card >= _QUEEN and suit != position.trumps else 0


class PrizePlayer(Winning[PrizePosition]):
    def lead(self, position: PrizePosition, legal: Holdings) -> Pick:
        if not (prize := position.prize):
            return super().lead(position, legal)
        best, its_suit, trumps = 0, 0, position.trumps
        for suit in EACH_SUIT:
            card = TOP[legal[suit] & _affordable(position, prize, suit)]
            if card and (not best or its_suit == trumps or (suit != trumps and card >= best)):
                best, its_suit = card, suit
        return (its_suit, best) if best else cheapest(position, legal)

    def follow(self, position: PrizePosition, held: int) -> int:
        if not (prize := position.prize):
            return super().follow(position, held)
        winners = winners_among(position, held) & _affordable(position, prize, position.led)
        return TOP[winners] if winners and position.behind else LOW[winners or held]

    def discard(self, position: PrizePosition, legal: Holdings) -> Pick:
        ruffs = ruffs_among(position, legal)
        if position.prize:
            ruffs &= _affordable(position, position.prize, position.trumps)
        return (position.trumps, LOW[ruffs]) if ruffs else cheapest(position, legal)


class PrizeKnowledge(TrickKnowledge[H, PrizePosition]):
    cards_searched = 50_000

    def special_cards(self) -> Collection[Card]:
        return self.round.prize.pieces

    def position(self, deal: Deal, rng: Random) -> PrizePosition:
        position = super().position(deal, rng)
        position.stock = [PICK_OF_PACKED[piece] for piece in deal[-1]]
        rng.shuffle(position.stock)
        return position

    def near_the_end(self) -> bool:
        return self.round.counting and super().near_the_end()


def casual_play(round: PrizeRound, seat: int, rng: Random) -> Move:
    """Plays high for whatever looks worth winning, never mind the cost."""
    legal = sorted(round.legal(seat), key=lambda move: round.power(move.card))
    wanted = round.counting or round.prize_is_good
    if rng.random() < _EASY_LAPSE:
        return legal[(len(legal) - 1) // 2]
    return legal[-1] if wanted and round.would_head(legal[-1].card) else legal[0]
