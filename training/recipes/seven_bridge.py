"""Seven Bridge: the worth of a hand, hidden or laid, at every size of table."""

from tablegui.games.mechanics.melding.strategy import normal
from training.outlooks import School

HANDS = 8000
TABLES = [(players, {}) for players in (2, 2, 3, 4, 4, 4, 5)]
TABLES += [(players, {"meld_before_layoff": True}) for players in (2, 4)]


def fit(scale: float) -> dict:
    return School("seven-bridge", TABLES, source=normal).teach(HANDS * scale)
