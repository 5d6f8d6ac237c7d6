"""How the opponents bid, and then steer for their bid."""

from collections.abc import Callable, Sequence
from functools import cache
from math import log1p
from random import Random
from typing import Any

from tablegui.core.messages import Message, msg, nmsg
from tablegui.core.moves import Move, make
from tablegui.core.pieces import ACE, DECK, RANKS, Suit
from tablegui.core.strategy import Effort, Rated, Strategy, lead
from tablegui.games.mechanics.exact_bids.playout import BidPlayout
from tablegui.games.mechanics.exact_bids.round import ExactBids
from tablegui.games.mechanics.tricks.card_sets import BIT
from tablegui.games.mechanics.tricks.reasons import plain_reason
from tablegui.games.mechanics.tricks.search import Dealer, natural_first, playouts_for, rate_cards
from tablegui.search.race import race

_CARDS_SEARCHED = 32_000
_BIDS_WEIGHED = 6
_EASY_LAPSE = 0.3


@cache
def _trick_chances(players: int, size: int, trumps: Suit) -> dict[int, float]:
    """Roughly how often each card wins a trick, scaled so that a deal's chances add up."""
    # The chance that a given higher card falls on this one.
    covered = (players - 1) / (len(DECK) - 1) * size**0.6
    ruffing = 0.25 * size / len(RANKS)
    trump = {rank: ruffing + (1 - ruffing) * (1 - covered) ** (ACE - rank) for rank in RANKS}
    plain = {rank: (1 - 1.6 * covered) ** (ACE - rank) for rank in RANKS}
    scale = max(0, len(DECK) / players - sum(trump.values())) / (3 * sum(plain.values()))
    return {BIT[c]: trump[c.rank] if c.suit == trumps else scale * plain[c.rank] for c in DECK}


def _own_tricks(round: ExactBids, seat: int) -> float:
    chances = _trick_chances(round.players, round.size, round.trumps)
    return sum(chances[BIT[card]] for card in round.hands[seat])


def _nearest_bids(round: ExactBids, seat: int, tricks: float) -> list[Move]:
    return sorted(round.legal(seat), key=lambda move: abs(move.number - tricks))


def _normal(round: ExactBids, seat: int, rng: Random) -> Move:
    if round.bidding:
        return _nearest_bids(round, seat, _own_tricks(round, seat))[0]
    return make("play", BidPlayout(round).usual_card(round, seat))


def _easy(round: ExactBids, seat: int, rng: Random) -> Move:
    """Guesses loosely, then plays high while short of the bid and low after."""
    if round.bidding:
        guess = _own_tricks(round, seat) + rng.uniform(-1, 1) * round.size / 10
        return _nearest_bids(round, seat, guess)[0]
    legal = sorted(round.legal(seat), key=lambda move: round.power(move.card))
    if rng.random() < _EASY_LAPSE:
        return legal[len(legal) // 2]
    wanted = round.needs(seat) > 0 and round.would_head(legal[-1].card)
    return legal[-1] if wanted else legal[0]


def _surprise_at_bids(round: ExactBids) -> Callable[[int, float], float]:
    """How badly the worth of a seat's hidden cards fits its bid."""
    chances = _trick_chances(round.players, round.size, round.trumps)
    expected = {seat: float(bid) for seat, bid in round.bids.items()}
    for plays in (*(trick.plays for trick in round.history), round.plays):
        for seat, card in plays:
            expected[seat] -= chances[BIT[card]]
    spread = 0.8 + 0.1 * round.size

    def surprise(seat: int, worth: float) -> float:
        if seat not in expected:
            return 0.0
        # The dealer may have been barred from the natural bid.
        miss = (worth - expected[seat]) / (2 * spread if seat == round.dealer else spread)
        return 2.5 * log1p(miss * miss)

    return surprise


def _hard(round: ExactBids, seat: int, effort: Effort) -> Sequence[Rated]:
    start, dealer = BidPlayout(round), Dealer(round, seat, effort.rng)
    chances = _trick_chances(round.players, round.size, round.trumps)
    surprise, points = _surprise_at_bids(round), cache(round.points)
    yet_to_bid = [other for other in round.others(seat) if other not in round.bids]

    def trial(contenders: Sequence[Move]) -> list[float]:
        shares = dealer.shares_fitting(chances, surprise)
        hands = dealer.hands(shares)
        for other in yet_to_bid:
            start.bids[other] = int(sum([chances[card] for card in shares[other]]) + 0.5)
        values = []
        for move in contenders:
            playout = start.dealt(hands)
            if round.bidding:
                playout.bids[seat] = move.number
            playout.finish(0 if round.bidding else BIT[move.card])
            values.append(lead(list(map(points, playout.bids, playout.tricks)), seat))
        return values

    if round.bidding:
        bids = _nearest_bids(round, seat, _own_tricks(round, seat))[:_BIDS_WEIGHED]
        return race(bids, trial, playouts_for(round, len(bids), _CARDS_SEARCHED), effort)
    moves = natural_first(_normal(round, seat, effort.rng), round.legal(seat))
    return rate_cards(round, moves, trial, _CARDS_SEARCHED, effort)


def _reason(round: ExactBids, seat: int, move: Move) -> Message:
    if round.bidding:
        tricks, points = f"{_own_tricks(round, seat):.1f}", round.points(move.number, move.number)
        return msg(
            "These cards are worth about {tricks} tricks, and this bid would score {points}",
            tricks=tricks,
            points=points,
        )
    needed = round.needs(seat)
    if not round.would_head(move.card) and needed <= 0:
        return msg("You want no more tricks, and this card is sure to lose")
    if round.plays and round.would_head(move.card) and needed > 0:
        return nmsg(
            "You need {n} more trick, and this heads the trick",
            "You need {n} more tricks, and this heads the trick",
            needed,
        )
    return plain_reason(round, seat, move.card)


STRATEGY: Strategy[Any] = Strategy(_normal, _easy, _hard, _reason, playouts=30)
