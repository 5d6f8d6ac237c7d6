"""What a hand is worth in the auction of Honeymoon Bridge."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from math import exp
from statistics import fmean

from tablegui.core.files import fitted
from tablegui.core.moves import PASS, Move
from tablegui.core.pieces import RANKS, Suit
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
from tablegui.search.race import against
from tablegui.search.sampler import Clues, Sampler

_TRICK_COUNTS = range(CARDS_EACH + 1)
_FITTED = fitted("honeymoon-bridge")
# How far the tricks won stray from a guess made before the stock is drawn.
_SPREAD = _FITTED["spread"]
# The tricks that a hand is worth in its best suit, and what that takes from the other's guess.
_BIDDERS_TRICKS, _SHORTFALL = _FITTED["bidder"], _FITTED["shortfall"]
_AUCTION_DEALS = 600


@cache
def _valuation(trumps: Suit) -> Valuation:
    """Tricks gained by holding each card at the deal, beside holding an average one."""
    kinds = ("trump", "plain" if trumps else "no trumps")
    trump, plain = (dict(zip(RANKS, _FITTED[kind], strict=True)) for kind in kinds)
    return Valuation(suit_index(trumps), trump, plain)


def own_tricks(round: HoneymoonBridge, seat: int, trumps: Suit) -> float:
    return CARDS_EACH / 2 + _valuation(trumps).of(hand_of(round.hands[seat]))


def outcomes(round: HoneymoonBridge, call: Move) -> tuple[Suit, Sequence[int]]:
    """The trumps if the call ended the auction, and the caller's score by the tricks it wins."""
    if call != PASS:
        return Contract.of(call).trumps, points_by_tricks(Contract.of(call))
    if not round.bids:
        return Suit.NONE, [0 for _ in _TRICK_COUNTS]
    return round.contract.trumps, [-each for each in reversed(points_by_tricks(round.contract))]


def usual_call(round: HoneymoonBridge, seat: int) -> Move:
    odds = {}
    for trumps in STRAINS.values():
        likely = own_tricks(round, seat, trumps)
        if round.bids and trumps == round.contract.trumps:
            likely -= _SHORTFALL
        odds[trumps] = [exp(-(((tricks - likely) / _SPREAD) ** 2) / 2) for tricks in _TRICK_COUNTS]

    def worth(call: Move) -> float:
        trumps, scores = outcomes(round, call)
        return fmean(scores, odds[trumps])

    return max(round.legal(seat), key=worth)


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
        worths = self._worths(self.round.legal(self.seat), effort)
        best = max(worths, key=lambda call: sum(worths[call]))
        return by_value(against(best, list(dict.fromkeys([best, *worths])), worths))

    def compare(self, moves: Sequence[Move], effort: Effort) -> list[Rated]:
        return against(moves[0], moves, self._worths(moves, effort))

    def _worths(self, calls: Sequence[Move], effort: Effort) -> dict[Move, list[int]]:
        """Of each call, deal by deal."""
        sampler = Sampler(self.clues(), effort.rng)
        ends = {call: outcomes(self.round, call) for call in calls}
        won: dict[Suit, list[int]] = {trumps: [] for trumps, _ in ends.values()}
        for _ in effort.spend(_AUCTION_DEALS):
            start = self.position(sampler.deal(), effort.rng)
            start.turn_prize(start.stock.pop())
            for trumps, tricks in won.items():
                position = start.copy()
                position.trumps = suit_index(trumps)
                self.player.finish(position)
                tricks.append(position.tricks[self.seat])
        return {
            call: [scores[each] for each in won[trumps]] for call, (trumps, scores) in ends.items()
        }
