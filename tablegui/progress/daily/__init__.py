"""One deal a day. What is named here is cheap enough for the lobby, and imports no game."""

from tablegui.progress.daily.days import game_of, today
from tablegui.progress.daily.results import DailyDeals

__all__ = ["DailyDeals", "game_of", "today"]
