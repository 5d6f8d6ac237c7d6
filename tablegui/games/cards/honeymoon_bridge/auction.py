"""What a hand is worth in the auction of Honeymoon Bridge."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from math import exp
from statistics import fmean

from tablegui.core.moves import PASS, Move
from tablegui.core.pieces import DECK, RANKS, TEN, Suit
from tablegui.core.strategy import Effort, Rated, by_value
from tablegui.games.cards.honeymoon_bridge.rules import (
    CARDS_EACH,
    STRAINS,
    Contract,
    HoneymoonBridge,
    points_by_tricks,
)
from tablegui.games.mechanics.tricks.holdings import hand_of, suit_index, unpacked
from tablegui.games.mechanics.tricks.prize_play import PrizeKnowledge, PrizePlayer
from tablegui.games.mechanics.tricks.valuation import Valuation
from tablegui.search.sampler import Clues, Sampler

_TRICK_COUNTS = range(CARDS_EACH + 1)
# How far the tricks won stray from a guess made before the stock is drawn.
_SPREAD = 1.9
# What a bid says about its maker's hand: about so many tricks, give or take one.
_BIDDERS_TRICKS = 8.0
_AUCTION_DEALS = 200

# By trumps: how likely the seat is to win each number of tricks.
Odds = Mapping[Suit, Sequence[float]]


@cache
def _valuation(trumps: Suit) -> Valuation:
    """Tricks gained by holding each card at the deal, beside holding an average one."""
    plain = {rank: (0.1 if trumps else 0.2) * max(0, rank - TEN) for rank in RANKS}
    trump = {rank: plain[rank] + 0.65 + 0.03 * (rank - 8) for rank in RANKS}
    mean = fmean((trump if card.suit == trumps else plain)[card.rank] for card in DECK)
    trump, plain = ({rank: each[rank] - mean for rank in RANKS} for each in (trump, plain))
    return Valuation(suit_index(trumps), trump, plain)


def own_tricks(round: HoneymoonBridge, seat: int, trumps: Suit) -> float:
    return CARDS_EACH / 2 + _valuation(trumps).of(hand_of(round.hands[seat]))


def rate_calls(round: HoneymoonBridge, seat: int, odds: Odds) -> list[Rated]:
    """Rates each call as if it ended the auction."""

    def worth(move: Move) -> float:
        if move != PASS:
            contract = Contract.of(move)
            return fmean(points_by_tricks(contract), odds[contract.trumps])
        if not round.bids:
            return 0.0
        return -fmean(points_by_tricks(round.contract), odds[round.contract.trumps][::-1])

    return by_value(Rated(move, worth(move)) for move in round.legal(seat))


def guessed_odds(round: HoneymoonBridge, seat: int) -> Odds:
    odds = {}
    for trumps in STRAINS.values():
        likely = own_tricks(round, seat, trumps)
        if round.bids and trumps == round.contract.trumps:
            likely -= 1
        odds[trumps] = [exp(-(((tricks - likely) / _SPREAD) ** 2) / 2) for tricks in _TRICK_COUNTS]
    return odds


class AuctionKnowledge(PrizeKnowledge[HoneymoonBridge]):
    """Each imagined deal is played once in every strain, which rates every call."""

    def __init__(self, round: HoneymoonBridge, seat: int) -> None:
        super().__init__(round, seat, PrizePlayer())

    def clues(self) -> Clues:
        return replace(super().clues(), likelihood=self._fits_bid if self.round.bids else None)

    def _fits_bid(self, holder: int, hidden: int, least: float) -> float:
        if holder != self.round.declarer:
            return 1.0
        worth = CARDS_EACH / 2 + _valuation(self.round.contract.trumps).of(unpacked(hidden))
        return exp(-(max(0, _BIDDERS_TRICKS - worth) ** 2) / 2)

    def rate(self, effort: Effort) -> list[Rated]:
        sampler = Sampler(self.clues(), effort.rng)
        odds = {trumps: [0.0 for _ in _TRICK_COUNTS] for trumps in STRAINS.values()}
        for _ in effort.spend(_AUCTION_DEALS):
            start = self.position(sampler.deal(), effort.rng)
            start.turn_prize(start.stock.pop())
            for trumps, counts in odds.items():
                position = start.copy()
                position.trumps = suit_index(trumps)
                self.player.finish(position)
                counts[position.tricks[self.seat]] += 1
        return rate_calls(self.round, self.seat, odds)

    def compare(self, moves: Sequence[Move], effort: Effort) -> list[Rated]:
        rating = {each.move: each for each in self.rate(effort)}
        return [rating[move] for move in moves]
