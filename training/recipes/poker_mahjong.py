"""Poker Mahjong: the worth of four cards, before a draw or after a discard or a pass."""

from random import Random

from tablegui.core.moves import Move
from tablegui.games.cards.poker_mahjong.rules import PokerMahjong
from tablegui.games.cards.poker_mahjong.strategy import STRATEGY
from tablegui.games.mechanics.melding.turns import DRAW
from training.outlooks import School

HANDS = 18_000
TABLES = [(players, {}) for players in (2, 3, 4, 4, 5)]


def source(round: PokerMahjong, seat: int, rng: Random) -> Move | None:
    """Only a discard that helps at all is weighed against a draw."""
    return DRAW if STRATEGY.normal(round, seat, rng) == DRAW else None


def fit(scale: float) -> dict:
    return School("poker-mahjong", TABLES, source).teach(HANDS * scale)
