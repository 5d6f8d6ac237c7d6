"""Rummy: the worth of a hand, hidden or laid, at every size of table."""

from tablegui.games.mechanics.melding.strategy import normal
from training.outlooks import School

HANDS = 7000
TABLES = [(players, {}) for players in (2, 2, 3, 4, 4, 4, 5, 6)]


def fit(scale: float) -> dict:
    return School("rummy", TABLES, source=normal).teach(HANDS * scale)
