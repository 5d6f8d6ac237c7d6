"""What the search needs to know of exact bids: what a hand is worth, and what a bid tells."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from random import Random

from tablegui.core.moves import Move
from tablegui.core.pieces import ACE, DECK, RANKS
from tablegui.games.mechanics.exact_bids.position import BidPosition
from tablegui.games.mechanics.exact_bids.round import ExactBids
from tablegui.games.mechanics.exact_bids.steering import Steering
from tablegui.games.mechanics.tricks.holdings import hand_of, suit_index, unpacked
from tablegui.games.mechanics.tricks.search import TrickKnowledge
from tablegui.games.mechanics.tricks.valuation import Valuation
from tablegui.search.sampler import Clues, Deal

_BIDS_WEIGHED = 6
_EXCHANGES = 30


@lru_cache(maxsize=4)
def _trick_chances(players: int, size: int, trumps: int) -> Valuation:
    """Roughly how often each card wins a trick, scaled so that a deal's chances add up."""
    # The chance that a given higher card falls on this one.
    covered = (players - 1) / (len(DECK) - 1) * size**0.6
    ruffing = 0.25 * size / len(RANKS)
    trump = {rank: ruffing + (1 - ruffing) * (1 - covered) ** (ACE - rank) for rank in RANKS}
    plain = {rank: (1 - 1.6 * covered) ** (ACE - rank) for rank in RANKS}
    scale = max(0, len(DECK) / players - sum(trump.values())) / (3 * sum(plain.values()))
    return Valuation(trumps, trump, {rank: scale * plain[rank] for rank in RANKS})


def _valuation(round: ExactBids) -> Valuation:
    return _trick_chances(round.players, round.size, suit_index(round.trumps))


def own_tricks(round: ExactBids, seat: int) -> float:
    return _valuation(round).of(hand_of(round.hands[seat]))


def nearest_bids(round: ExactBids, seat: int, tricks: float) -> list[Move]:
    return sorted(round.legal(seat), key=lambda move: abs(move.number - tricks))


class BidKnowledge(TrickKnowledge[ExactBids, BidPosition]):
    cards_searched = 32_000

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
        round = self.round
        # The dealer may have been barred from the natural bid.
        spread = (0.8 + 0.1 * round.size) * (2 if seat == round.dealer else 1)
        miss = (self._chances.of(unpacked(hidden)) - self._tricks_expected[seat]) / spread
        return float((1 + miss * miss) ** -2.5)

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
        position, round = super().position(deal, rng), self.round
        if round.bidding:
            position.give_lead(round.eldest)
            for seat, hand in enumerate(position.hands):
                position.bids[seat] = round.bids.get(seat, int(self._chances.of(hand) + 0.5))
        return position

    def play_out(self, position: BidPosition, move: Move, rng: Random) -> None:
        if self.round.bidding:
            position.bids[self.seat] = move.number
            self.player.finish(position)
        else:
            super().play_out(position, move, rng)
