"""Opponents for Poker Mahjong."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from tablegui.core.messages import Message, msg, nmsg
from tablegui.core.moves import PASS, Move, make
from tablegui.core.pieces import Card, rank_label
from tablegui.core.strategy import Effort, Rated, Strategy, by_value, lead
from tablegui.games.cards.poker_mahjong.playout import (
    Playout,
    usual_promise,
    waits_for,
    worth_taking,
)
from tablegui.games.cards.poker_mahjong.reading import dangers, guess_deal, hand_worth
from tablegui.games.cards.poker_mahjong.rules import (
    PLAIN,
    WIN,
    PokerMahjong,
    Source,
    ranks_of,
    value_of,
    wins,
)
from tablegui.games.mechanics.melding.judgement import race_from_habit
from tablegui.games.mechanics.melding.turns import DRAW, TAKE

PLAYOUTS = 160
# In points: what a hidden card adds to a hand's worth, and how far off that worth may be.
_DRAW_WORTH, _DRAW_WHEN_READY = 0.9, 3.0
_JUDGEMENT_ERROR = 0.4
MOST_DISCARDS = 3
_LAPSES = 0.4


def _kept(round: PokerMahjong, seat: int, discard: Card) -> list[Card]:
    return [card for card in round.hands[seat] if card != discard]


def _discards(round: PokerMahjong, seat: int) -> list[Move]:
    """The best first, with no thought for the cards that have gone or for the other hands."""

    def merit(card: Card) -> tuple[float, int]:
        kept = _kept(round, seat, card)
        return usual_promise(ranks_of(kept)), max(Counter(each.suit for each in kept).values())

    cards = [card for card in round.hands[seat] if card != round.taken]
    return [make("discard", card) for card in sorted(cards, key=merit, reverse=True)]


def _normal(round: PokerMahjong, seat: int, rng: Random) -> Move:
    hand = round.hands[seat]
    if round.claiming:
        return WIN if round.possible_claims(seat) else PASS
    if round.drawn:
        return WIN if wins(hand) else _discards(round, seat)[0]
    top = round.discards.top
    helps = worth_taking(ranks_of(hand), top.rank, margin=1)
    return TAKE if helps or wins((*hand, top)) else DRAW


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
    return [WIN] if wins(round.hands[seat]) else _discards(round, seat)[:MOST_DISCARDS]


def _hard(round: PokerMahjong, seat: int, effort: Effort) -> Sequence[Rated]:
    if round.claiming:
        return _win_or_wait(round, seat, effort)
    if not round.drawn:
        return _rate_sources(round, seat)
    hand = list(round.hands[seat])
    if wins(hand):
        payers = 1 if round.source is Source.DISCARD else round.players - 1
        return [Rated(WIN, value_of(hand, round.source) * payers * _lead_per_point(round))]
    unseen, danger = round.unseen(seat), dangers(round, seat, effort)
    rated = []
    for move in _discards(round, seat):
        risk = danger[move.card.rank]
        worth = hand_worth(_kept(round, seat, move.card), unseen, round.players)
        value = (1 - risk) * worth - risk * PLAIN * _lead_per_point(round)
        rated.append(Rated(move, value, _JUDGEMENT_ERROR))
    return by_value(rated)


def _lead_per_point(round: PokerMahjong) -> float:
    """A point won is also a point off the others' total."""
    return round.players / (round.players - 1)


def _rate_sources(round: PokerMahjong, seat: int) -> list[Rated]:
    hand, top, unseen = list(round.hands[seat]), round.discards.top, round.unseen(seat)
    if wins((*hand, top)):
        # It was free to claim that card, and chose to wait for a better win.
        return [Rated(DRAW, 0)]
    swaps = ([top, *_kept(round, seat, card)] for card in hand)
    taking = max(hand_worth(cards, unseen, round.players) for cards in swaps)
    drawing = hand_worth(hand, unseen, round.players)
    drawing += _DRAW_WHEN_READY if waits_for(ranks_of(hand)) else _DRAW_WORTH
    rated = [Rated(DRAW, drawing, _JUDGEMENT_ERROR), Rated(TAKE, taking, _JUDGEMENT_ERROR)]
    return by_value(rated)


def _win_or_wait(round: PokerMahjong, seat: int, effort: Effort) -> list[Rated]:
    """Plays out letting a winning discard go, in the hope of drawing a dearer win."""
    top, unseen = round.discards.top, round.unseen(seat)

    def trial(contenders: Sequence[Move]) -> list[float]:
        hands, stock = guess_deal(round, seat, unseen, effort.rng)
        leads = []
        for move in contenders:
            playout = Playout(round, hands, stock)
            if move == WIN:
                playout.claim(seat, top)
                scores = playout.scores(seat, Source.DISCARD, [round.turn])
            else:
                scores = playout.after_discard(round.turn, top, declining=seat)
            leads.append(lead(scores, seat))
        return leads

    return race_from_habit([WIN, PASS], trial, PLAYOUTS, effort, doubt=1)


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
    helps = wins((*hand, top)) or worth_taking(ranks_of(hand), top.rank, margin=1)
    if move == TAKE and helps:
        return msg("{card} brings your hand closer to a win", card=top)
    if move == TAKE:
        return msg("{card} does little for you, but leaves the stock as it is", card=top)
    if waits_for(ranks_of(hand)):
        return msg("A win that you draw yourself pays double, and everyone pays it")
    return msg("{card} does too little for your hand", card=top)


def _waiting(round: PokerMahjong, seat: int, kept: list[Card]) -> Message | None:
    ranks = waits_for(ranks_of(kept))
    left = Counter(card.rank for card in round.unseen(seat))
    if not ranks:
        return None
    return nmsg(
        "Leaves you waiting for {ranks}, with {n} such card unseen",
        "Leaves you waiting for {ranks}, with {n} such cards unseen",
        sum(left[rank] for rank in ranks),
        ranks=tuple(map(rank_label, ranks)),
    )


STRATEGY = Strategy(_normal, _easy, _hard, _reason, playouts=60, sensible=_sensible)
