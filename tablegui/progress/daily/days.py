"""Which day it is, and which game is played on it."""

from datetime import date

from tablegui.core.game import Game
from tablegui.games.catalogue import find_game

# From Monday. Stored results go by the date alone, so this must never change.
ROTA = (
    "pick-red",
    "sevens",
    "honeymoon-bridge",
    "gong-zhu",
    "tien-gow",
    "big-two",
    "chinese-poker",
)
# Named here, so that a month of results is shown without importing seven games.
_PENALTY_GAMES = ("sevens",)


def today() -> date:
    """By this computer's clock and time zone."""
    return date.today()


def game_of(day: date) -> Game:
    return find_game(ROTA[day.weekday()])


def lowest_wins(day: date) -> bool:
    return game_of(day).id in _PENALTY_GAMES
