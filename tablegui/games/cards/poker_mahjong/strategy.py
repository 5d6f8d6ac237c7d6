"""Opponents for Poker Mahjong."""

from random import Random

from tablegui.core.moves import PASS, Move, make
from tablegui.core.strategy import Strategy
from tablegui.games.cards.poker_mahjong.appraiser import MahjongAppraiser
from tablegui.games.cards.poker_mahjong.rules import WIN, PokerMahjong, ranks_of, waits, wins
from tablegui.games.cards.poker_mahjong.ways import kept, likeliest_first, promise
from tablegui.games.mechanics.melding.turns import DRAW, TAKE

_LAPSES = 0.4


def _discards(round: PokerMahjong, seat: int) -> list[Move]:
    return [
        make("discard", card) for card in likeliest_first(round.hands[seat].pieces, round.taken)
    ]


def _normal(round: PokerMahjong, seat: int, rng: Random) -> Move:
    hand = round.hands[seat]
    if round.claiming:
        return WIN if round.possible_claims(seat) else PASS
    if round.drawn:
        return WIN if wins(hand) else _discards(round, seat)[0]
    top = round.discards.top
    best = max(promise(ranks_of((*kept(hand, card), top))) for card in hand)
    return TAKE if best > promise(ranks_of(hand)) or wins((*hand, top)) else DRAW


def _easy(round: PokerMahjong, seat: int, rng: Random) -> Move:
    move = _normal(round, seat, rng)
    if rng.random() >= _LAPSES:
        return move
    if move.verb == "discard" and not waits(ranks_of(kept(round.hands[seat], move.card))):
        return rng.choice(_discards(round, seat)[1:3])
    return DRAW if move == TAKE else move


STRATEGY = Strategy(_normal, _easy, search=MahjongAppraiser)
