"""What the search needs to know of exact bids: what a hand is worth, and what a bid tells."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from math import sqrt
from random import Random

from tablegui.core.moves import Move
from tablegui.core.pieces import ACE, DECK, RANKS
from tablegui.games.mechanics.exact_bids.numbers import NUMBERS, Counting
from tablegui.games.mechanics.exact_bids.position import BidPosition
from tablegui.games.mechanics.exact_bids.round import ExactBids
from tablegui.games.mechanics.exact_bids.steering import Steering
from tablegui.games.mechanics.tricks.holdings import hand_of, suit_index, unpacked
from tablegui.games.mechanics.tricks.search import TrickKnowledge
from tablegui.games.mechanics.tricks.valuation import Valuation
from tablegui.search.sampler import Clues, Deal

_BIDS_WEIGHED = 6
_EXCHANGES = 24
# A bid strays from its hand's worth by Student's t with so many degrees: now and then wildly.
_FREEDOM = 4


@lru_cache(maxsize=8)
def trick_chances(players: int, size: int, trumps: int, counting: Counting) -> Valuation:
    """Roughly how often each card wins a trick, scaled so that a deal's chances add up."""
    # The chance that a given higher card falls on this one.
    covered = (players - 1) / (len(DECK) - 1) * size**counting.growth
    ruffing = counting.ruffing * size / len(RANKS)
    trump = {rank: ruffing + (1 - ruffing) * (1 - covered) ** (ACE - rank) for rank in RANKS}
    plain = {rank: max(0, 1 - counting.plain_covered * covered) ** (ACE - rank) for rank in RANKS}
    scale = max(0, len(DECK) / players - sum(trump.values())) / (3 * sum(plain.values()))
    return Valuation(trumps, trump, {rank: scale * plain[rank] for rank in RANKS})


def _valuation(round: ExactBids) -> Valuation:
    return trick_chances(round.players, round.size, suit_index(round.trumps), NUMBERS.counting)


def own_tricks(round: ExactBids, seat: int) -> float:
    return _valuation(round).of(hand_of(round.hands[seat]))


def nearest_bids(round: ExactBids, seat: int, tricks: float) -> list[Move]:
    return sorted(round.legal(seat), key=lambda move: abs(move.number - tricks))


def usual_bid(round: ExactBids, tricks: float, bids_before: Sequence[int]) -> int:
    """The nearest that is allowed."""
    nearest = min(int(tricks + 0.5), round.size)
    if len(bids_before) < round.players - 1 or not round.total_refusal(sum(bids_before) + nearest):
        return nearest
    allowed = (n for n in range(round.size + 1) if not round.total_refusal(sum(bids_before) + n))
    return min(allowed, key=lambda bid: abs(bid - tricks))


class BidKnowledge(TrickKnowledge[ExactBids, BidPosition]):
    cards_searched = 40_000

    def __init__(self, round: ExactBids, seat: int) -> None:
        super().__init__(round, seat, Steering(round.players, round.size))

    def usual_move(self) -> Move:
        return self.contenders()[0] if self.round.bidding else super().usual_move()

    def contenders(self) -> Sequence[Move]:
        round, seat = self.round, self.seat
        if round.bidding:
            return nearest_bids(round, seat, own_tricks(round, seat))[:_BIDS_WEIGHED]
        return super().contenders()

    def clues(self) -> Clues:
        return replace(super().clues(), likelihood=self._fits_bid, exchanges=_EXCHANGES)

    def _fits_bid(self, seat: int, hidden: int, least: float) -> float:
        """How well the worth of a seat's hidden cards fits its bid."""
        if seat not in self._tricks_expected:
            return 1.0
        tricks = self._chances.of(unpacked(hidden))
        miss = (tricks - self._tricks_expected[seat]) / self._spreads[seat]
        return float((1 + miss * miss) ** (-(_FREEDOM + 1) / 2))

    @cached_property
    def _spreads(self) -> list[float]:
        """Half a trick for rounding, and the spread of as many coins as cards. The dealer may also
        have been barred from the natural bid.
        """
        round, spread = self.round, (1 + sqrt(self.round.size)) / 2
        return [spread * (2 if seat == round.dealer else 1) for seat in range(round.players)]

    @cached_property
    def _chances(self) -> Valuation:
        return _valuation(self.round)

    @cached_property
    def _tricks_expected(self) -> dict[int, float]:
        """Of each bidder's hand, less the cards that it has played."""
        round = self.round
        expected = {seat: float(bid) for seat, bid in round.bids.items()}
        for plays in (*(trick.plays for trick in round.history), round.plays):
            for seat, card in plays:
                expected[seat] -= self._chances.of(hand_of([card]))
        return expected

    def position(self, deal: Deal, rng: Random) -> BidPosition:
        position = super().position(deal, rng)
        if self.round.bidding:
            position.give_lead(self.round.eldest)
        return position

    def play_out(self, position: BidPosition, move: Move, rng: Random) -> None:
        round = self.round
        if not round.bidding:
            super().play_out(position, move, rng)
            return
        bids = {**round.bids, self.seat: move.number}
        for seat in round.others(self.seat)[: round.players - len(bids)]:
            bids[seat] = usual_bid(round, self._chances.of(position.hands[seat]), [*bids.values()])
        position.bids = [bids[seat] for seat in range(round.players)]
        self.player.finish(position)
