"""How the opponents bid and play Honeymoon Bridge."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import cache
from math import exp
from random import Random
from statistics import fmean

from tablegui.core.messages import Message, msg
from tablegui.core.moves import PASS, Move, make
from tablegui.core.pieces import DECK, SUITS, TEN, Card, Suit
from tablegui.core.strategy import Effort, Rated, Strategy, by_value
from tablegui.games.cards.honeymoon_bridge.rules import (
    CARDS_EACH,
    STRAINS,
    Contract,
    HoneymoonBridge,
)
from tablegui.games.cards.honeymoon_bridge.solver import FOLLOWER, LEADER, Solver, Suits, TooDeep
from tablegui.games.mechanics.tricks import prize_play, search
from tablegui.games.mechanics.tricks.card_sets import BIT, SUIT_SET
from tablegui.games.mechanics.tricks.prize_play import PrizePlayout

_TRICK_COUNTS = range(CARDS_EACH + 1)
# How far the tricks won stray from a guess made before the stock is drawn.
_SPREAD = 1.9
# What a bid says about its maker's hand: about so many tricks, give or take one.
_BIDDERS_TRICKS = 8.0
_AUCTION_DEALS = 200
_MOST_POSITIONS = 15_000


@cache
def _card_values(trumps: Suit) -> dict[int, float]:
    """Tricks gained by holding each card at the deal, beside holding an average one."""
    values = {
        card: 0.1 * max(0, card.rank - TEN)
        + (0.65 + 0.03 * (card.rank - 8)) * (card.suit == trumps)
        for card in DECK
    }
    if not trumps:
        values = {card: 0.2 * max(0, card.rank - TEN) for card in DECK}
    mean = sum(values.values()) / len(DECK)
    return {BIT[card]: value - mean for card, value in values.items()}


def _own_tricks(round: HoneymoonBridge, seat: int, trumps: Suit) -> float:
    return CARDS_EACH / 2 + sum(_card_values(trumps)[BIT[card]] for card in round.hands[seat])


@cache
def _points(contract: Contract) -> list[int]:
    return [contract.points(tricks) for tricks in _TRICK_COUNTS]


def _rate_calls(round: HoneymoonBridge, seat: int, odds: Mapping[Suit, list[float]]) -> list[Rated]:
    """Rates each call as if it ended the auction, given the odds of each count of own tricks."""
    rated = [Rated(PASS, 0.0)]
    if round.bids:
        theirs = odds[round.contract.trumps][::-1]
        rated = [Rated(PASS, -fmean(_points(round.contract), theirs))]
    for move in round.legal(seat):
        if move != PASS:
            contract = Contract.of(move)
            rated.append(Rated(move, fmean(_points(contract), odds[contract.trumps])))
    return by_value(rated)


def _guessed_odds(round: HoneymoonBridge, seat: int, trumps: Suit) -> list[float]:
    likely = _own_tricks(round, seat, trumps)
    if round.bids and trumps == round.contract.trumps:
        likely -= 1
    return [exp(-(((tricks - likely) / _SPREAD) ** 2) / 2) for tricks in _TRICK_COUNTS]


def _played_odds(round: HoneymoonBridge, seat: int, effort: Effort) -> dict[Suit, list[float]]:
    """Plays each imagined deal in every strain, the other hand fitting its last bid."""
    start, dealer = PrizePlayout(round), search.Dealer(round, seat, effort.rng)
    values = _card_values(round.contract.trumps if round.bids else Suit.NONE)

    def surprise(holder: int, worth: float) -> float:
        shortfall = max(0, _BIDDERS_TRICKS - CARDS_EACH / 2 - worth)
        return shortfall**2 / 2 if round.bids and holder == round.declarer else 0.0

    odds = {trumps: [0.0 for _ in _TRICK_COUNTS] for trumps in STRAINS.values()}
    for _ in effort.spend(_AUCTION_DEALS):
        shares = dealer.shares_fitting(values, surprise)
        start.prize, *start.stock = effort.rng.sample(shares[-1], len(shares[-1]))
        for trumps, counts in odds.items():
            start.trumps = SUIT_SET[trumps]
            playout = start.dealt(dealer.hands(shares))
            playout.finish()
            counts[playout.tricks[seat]] += 1
    return odds


def _normal(round: HoneymoonBridge, seat: int, rng: Random) -> Move:
    if not round.bidding:
        return make("play", prize_play.usual_card(round, seat))
    odds = {trumps: _guessed_odds(round, seat, trumps) for trumps in STRAINS.values()}
    return _rate_calls(round, seat, odds)[0].move


def _easy(round: HoneymoonBridge, seat: int, rng: Random) -> Move:
    """Bids its best suit as cheaply as it can, while the tricks seem to be there."""
    if not round.bidding:
        return prize_play.casual_play(round, seat, rng)
    best = max(SUITS, key=lambda suit: _own_tricks(round, seat, suit))
    hoped = _own_tricks(round, seat, best) + rng.random()
    contracts = [Contract.of(move) for move in round.legal(seat) if move != PASS]
    return next(
        (each.move for each in contracts if each.trumps == best and each.tricks <= hoped), PASS
    )


def _hard(round: HoneymoonBridge, seat: int, effort: Effort) -> Sequence[Rated]:
    if round.bidding:
        return _rate_calls(round, seat, _played_odds(round, seat, effort))
    moves = search.natural_first(_normal(round, seat, effort.rng), round.legal(seat))
    points = _points(round.contract)
    by_own_tricks = points if seat == round.declarer else [-each for each in reversed(points)]
    if round.counting:
        with suppress(TooDeep):
            solver = Solver(int(_MOST_POSITIONS * effort.share))
            won = {
                move: round.tricks_won[seat] + solved(round, seat, move.card, solver)
                for move in moves
            }
            rated = [Rated(move, float(by_own_tricks[tricks])) for move, tricks in won.items()]
            return by_value(rated)
    return prize_play.rate_plays(
        round, seat, moves, lambda tricks: by_own_tricks[tricks[seat]], effort
    )


def solved(round: HoneymoonBridge, seat: int, card: Card, solver: Solver) -> int:
    """The tricks that the seat wins from here by playing the card, with best play by both."""
    own = set(round.hands[seat])
    theirs = {*round.unseen(seat), *round.hands[round.after(seat)].known_to(seat)}
    order = [round.trumps, *(suit for suit in SUITS if suit != round.trumps)]
    if not round.plays:
        higher = sum(each.suit == card.suit and each > card for each in own | theirs)
        return solver.tricks_after(_written(own, theirs, order), order.index(card.suit), higher)
    own.remove(card)
    if round.would_head(card):
        return 1 + solver.tricks(_written(own, theirs, order))
    return len(own) - solver.tricks(_written(theirs, own, order))


def _written(leader: Collection[Card], follower: Collection[Card], order: Sequence[Suit]) -> Suits:
    cards = sorted([*leader, *follower], reverse=True)
    return tuple(
        "".join(LEADER if card in leader else FOLLOWER for card in cards if card.suit == suit)
        for suit in order
    )


def _reason(round: HoneymoonBridge, seat: int, move: Move) -> Message:
    if not round.bidding:
        return prize_play.prize_reason(round, seat, move.card)
    if move == PASS:
        return msg("Promises nothing, so you can't go down")
    contract = Contract.of(move)
    return msg(
        "Expect about {tricks} tricks: making it scores {points}, and each trick short costs 50",
        tricks=int(_own_tricks(round, seat, contract.trumps) + 0.5),
        points=contract.points(contract.tricks),
    )


STRATEGY = Strategy(_normal, _easy, _hard, _reason, playouts=30)
