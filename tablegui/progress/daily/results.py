"""What came of each day's deal."""

from datetime import date

from tablegui.storage.settings import Settings

_SECTION = "daily"


class DailyDeals:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def is_played(self, day: date) -> bool:
        return isinstance(self._settings.get(_SECTION, day.isoformat()), dict)
