"""Opponents for Poker Mahjong."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from tablegui.core.messages import Message, msg, nmsg
from tablegui.core.moves import PASS, Move, make
from tablegui.core.pieces import Card, rank_label
from tablegui.core.strategy import Effort, Rated, Strategy, lead, race
from tablegui.games.cards.melding.turns import DRAW, TAKE
from tablegui.games.cards.poker_mahjong.playout import (
    Playout,
    place_to_drop,
    promise,
    usual_promise,
    waits_for,
    worth_taking,
)
from tablegui.games.cards.poker_mahjong.rules import (
    HAND_SIZE,
    WIN,
    WINNING,
    PokerMahjong,
    Source,
    ranks_of,
    value_of,
    wins,
)

PLAYOUTS = 240
MOST_DISCARDS = 3
_LAPSES = 0.4


def _kept(round: PokerMahjong, seat: int, discard: Card) -> list[Card]:
    return [card for card in round.hands[seat] if card != discard]


def _ranks_left(round: PokerMahjong, seat: int) -> Counter[int]:
    return Counter(card.rank for card in round.unseen(seat))


def _discards(round: PokerMahjong, seat: int, counting: bool = False) -> list[Move]:
    """The best first. Only a player who is `counting` minds which cards have gone."""
    left = _ranks_left(round, seat) if counting else None

    def merit(card: Card) -> tuple[float, int]:
        kept = _kept(round, seat, card)
        ranks = ranks_of(kept)
        longest_suit = max(Counter(each.suit for each in kept).values())
        return (promise(ranks, left) if left else usual_promise(ranks)), longest_suit

    cards = [card for card in round.hands[seat] if card != round.taken]
    return [make("discard", card) for card in sorted(cards, key=merit, reverse=True)]


def _normal(round: PokerMahjong, seat: int, rng: Random) -> Move:
    hand = round.hands[seat]
    if round.claiming:
        return WIN if round.possible_claims(seat) else PASS
    if round.drawn:
        return WIN if wins(hand) else _discards(round, seat)[0]
    top = round.discards.top
    return TAKE if wins((*hand, top)) or worth_taking(ranks_of(hand), top.rank) else DRAW


def _easy(round: PokerMahjong, seat: int, rng: Random) -> Move:
    move = _normal(round, seat, rng)
    if rng.random() >= _LAPSES:
        return move
    if move.verb == "discard" and not waits_for(ranks_of(_kept(round, seat, move.card))):
        return rng.choice(_discards(round, seat)[1:3])
    return DRAW if move == TAKE else move


def _sensible(round: PokerMahjong, seat: int) -> list[Move]:
    if not round.drawn:
        return list(round.legal(seat))
    if wins(round.hands[seat]):
        return [WIN]
    return _discards(round, seat, counting=True)[:MOST_DISCARDS]


def _guess(
    round: PokerMahjong, seat: int, unseen: list[Card], rng: Random
) -> tuple[list[list[Card]], list[Card]]:
    """Every hand and the stock. Each hand has kept the best of as many draws as its owner had."""
    pool = rng.sample(unseen, len(unseen))
    hands = [hand.known_to(seat) for hand in round.hands]
    for other in round.others(seat):
        known = hands[other].copy()
        hand = hands[other] = sorted(known + [pool.pop() for _ in range(HAND_SIZE - len(known))])
        for _ in range(round.stock_draws[other] + (other == round.dealer)):
            five = sorted([*hand, pool[-1]])
            ranks = tuple([card.rank for card in five])
            dropped = five.pop(place_to_drop(ranks))
            if ranks not in WINNING and dropped not in known:
                hand[:], pool[-1] = five, dropped
            at = rng.randrange(len(pool))
            pool[at], pool[-1] = pool[-1], pool[at]
    return hands, pool


def _hard(round: PokerMahjong, seat: int, effort: Effort) -> Sequence[Rated]:
    moves = _sensible(round, seat)
    if not round.drawn:
        usual = _normal(round, seat, effort.rng)
        if usual == TAKE and wins((*round.hands[seat], round.discards.top)):
            # It was free to claim that card, and chose to wait for a better win.
            return [Rated(DRAW, 0)]
        moves.sort(key=lambda move: move != usual)
    unseen = round.unseen(seat)

    def trial(contenders: Sequence[Move]) -> list[float]:
        hands, stock = _guess(round, seat, unseen, effort.rng)
        scores = (_play(Playout(round, hands, stock), round, seat, move) for move in contenders)
        return [lead(each, seat) for each in scores]

    return race(moves, trial, PLAYOUTS, effort)


def _play(playout: Playout, round: PokerMahjong, seat: int, move: Move) -> list[int]:
    # A self-drawn win pays double, and from everyone: with only one opponent it isn't worth a wait.
    playout.patient = seat if round.players > 2 else None
    if round.claiming:
        top = round.discards.top
        if move == PASS:
            playout.patient = seat
            return playout.after_discard(round.turn, top)
        playout.claim(seat, top)
        return playout.scores(seat, Source.DISCARD, [round.turn])
    if move in (DRAW, TAKE):
        playout.receive(seat, round.discards.top if move == TAKE else None)
    if move.cards:
        place = playout.hands[seat].index(move.card)
    elif playout.ranks[seat] not in WINNING:
        place = place_to_drop(playout.ranks[seat])
    elif move == TAKE or round.taken:
        return playout.scores(seat, Source.DISCARD, [round.after(seat, -1)])
    else:
        return playout.self_drawn(seat)
    return playout.after_discard(seat, playout.discard(seat, place))


def _reason(round: PokerMahjong, seat: int, move: Move) -> Message:
    hand = list(round.hands[seat])
    if move == WIN:
        cards = [*hand, round.discards.top] if round.claiming else hand
        return msg("Wins now, with a hand worth {value}", value=value_of(cards, round.source))
    if move == PASS:
        return msg("A win that you draw yourself pays double, and everyone pays it")
    if move.cards:
        kept = _kept(round, seat, move.card)
        return _waiting(round, seat, kept) or msg("Keeps {cards} to build on", cards=tuple(kept))
    top = round.discards.top
    helps = wins((*hand, top)) or worth_taking(ranks_of(hand), top.rank)
    if move == TAKE and helps:
        return msg("{card} brings your hand closer to a win", card=top)
    if move == TAKE:
        return msg("{card} does little for you, but leaves the stock as it is", card=top)
    if helps or waits_for(ranks_of(hand)):
        return msg("A win that you draw yourself pays double, and everyone pays it")
    return msg("{card} does too little for your hand", card=top)


def _waiting(round: PokerMahjong, seat: int, kept: list[Card]) -> Message | None:
    ranks = waits_for(ranks_of(kept))
    left = _ranks_left(round, seat)
    if not ranks:
        return None
    return nmsg(
        "Leaves you waiting for {ranks}, with {n} such card unseen",
        "Leaves you waiting for {ranks}, with {n} such cards unseen",
        sum(left[rank] for rank in ranks),
        ranks=tuple(map(rank_label, ranks)),
    )


STRATEGY = Strategy(_normal, _easy, _hard, _reason, playouts=60, sensible=_sensible)
