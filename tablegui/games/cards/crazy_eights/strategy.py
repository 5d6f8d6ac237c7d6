"""Opponents for Crazy Eights: stay in a long suit, and keep the wild cards for last."""

from collections.abc import Iterator, Sequence
from random import Random

from tablegui.core.messages import Message, Who, msg, nmsg
from tablegui.core.moves import Move
from tablegui.core.pieces import Suit
from tablegui.core.strategy import Effort, Rated, Strategy
from tablegui.games.cards.crazy_eights.playout import Playout, bits_of, longest_suit, merit
from tablegui.games.cards.crazy_eights.rules import (
    BIT,
    REVERSE,
    SKIP,
    SUIT_NAMED,
    TWO,
    WILD,
    CrazyEights,
)
from tablegui.search.imagine import imagine
from tablegui.search.race import race

_PLAYOUTS = 900
# Imagining a deal costs more than playing it, so each is used with several orders of the stock.
_USES_OF_A_DEAL = 8
_CARELESS = 0.6


def suit_left(move: Move) -> Suit:
    return SUIT_NAMED[move.words[0]] if move.words else move.card.suit


def _best_first(round: CrazyEights, seat: int) -> list[Move]:
    moves = round.legal(seat)
    if len(moves) == 1:
        return moves
    hand = bits_of(round.hands[seat].pieces)
    longest = longest_suit(hand)
    eights = [move.card for move in moves if move.words]
    moves = [move for move in moves if not move.words or move.card == eights[0]]

    def cost(move: Move) -> tuple[int, bool]:
        return -merit(move.card, hand, round), bool(move.words) and suit_left(move) != longest

    return sorted(moves, key=cost)


def _normal(round: CrazyEights, seat: int, rng: Random) -> Move:
    return _best_first(round, seat)[0]


def _easy(round: CrazyEights, seat: int, rng: Random) -> Move:
    """Often plays the first card to hand, though an 8 always names a suit that it wants."""
    moves = _best_first(round, seat)
    if rng.random() > _CARELESS:
        return moves[0]
    card = rng.choice(moves).card
    return next(move for move in moves if move.card == card)


def _deals(round: CrazyEights, seat: int, rng: Random) -> Iterator[tuple[list[int], list[int]]]:
    while True:
        world = imagine(round, seat, rng)
        hands = [bits_of(hand.pieces) for hand in world.hands]
        stock = [BIT[card] for card in world.stock]
        for _ in range(_USES_OF_A_DEAL):
            yield hands, stock
            rng.shuffle(stock)


def _hard(round: CrazyEights, seat: int, effort: Effort) -> list[Rated]:
    if not round.playable(seat):
        return []
    deals = _deals(round, seat, effort.rng)
    worth = {seat: 1.0, None: 0.0}
    loss = -1 / (round.players - 1)

    def trial(moves: Sequence[Move]) -> list[float]:
        hands, stock = next(deals)
        winners = (
            Playout(round, hands, stock, effort.rng).winner(move.card, suit_left(move))
            for move in moves
        )
        return [worth.get(winner, loss) for winner in winners]

    return race(_best_first(round, seat), trial, _PLAYOUTS, effort)


def _reason(round: CrazyEights, seat: int, move: Move) -> Message:
    card, suit = move.card, suit_left(move)
    rest = [each for each in round.hands[seat] if each != card]
    following = Who(round.after(seat, round.direction))
    if round.to_play < 2:
        if card.rank == SKIP:
            return msg("Skips {who}", who=following)
        if card.rank == TWO and round.twos_stack:
            return msg("Leaves {who} to find a 2 or draw", who=following)
        if card.rank == TWO:
            return msg("Makes {who} find two cards to play", who=following)
        if card.rank == REVERSE and round.players > 2:
            return msg("Turns the play away from {who}", who=following)
    if more := sum(each.suit == suit and each.rank != WILD for each in rest):
        return nmsg(
            "Leaves {suit} to follow, and you hold {n} more of that suit",
            "Leaves {suit} to follow, and you hold {n} more of that suit",
            more,
            suit=suit,
        )
    if any(each.rank == WILD for each in rest):
        return msg("Keeps an 8, which fits anything, for later")
    return msg("Leaves {suit} to follow, and keeps your other suits for later", suit=suit)


STRATEGY = Strategy(_normal, _easy, _hard, _reason, playouts=100, sensible=_best_first)
