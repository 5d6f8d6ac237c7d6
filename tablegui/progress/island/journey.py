"""How far round the island the player has come.

All that is stored is facts that are set once and never unset, with no time among them. So two
journeys merge into their union, and no clock can put them out of order.
"""

from tablegui.progress.island.stops import STOPS, Stop
from tablegui.storage.settings import Settings

# What the names of its unfinished matches' shelves begin with.
SHELVES = "island-"

_SECTION = "island"


class Journey:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    @property
    def begun(self) -> bool:
        return any(self.skipped(stop) or any(map(self.played, stop.games)) for stop in STOPS)

    @property
    def finished(self) -> bool:
        return all(map(self.sealed, STOPS))

    @property
    def next_stop(self) -> Stop:
        """Skipped stops come after the rest. A finished journey stays at its last."""
        return self.stop_after(STOPS[-1])

    def stop_after(self, stop: Stop) -> Stop:
        """The next one round the island with something left to do, or else this one."""
        onward = STOPS.index(stop) + 1
        waiting = [each for each in STOPS[onward:] + STOPS[:onward] if not self.sealed(each)]
        return min(waiting, key=self.skipped, default=stop)

    def played(self, game_id: str) -> bool:
        return self.met(game_id) or self._holds(f"played/{game_id}")

    def met(self, game_id: str) -> bool:
        """Whether its goal has been."""
        return self._holds(f"met/{game_id}")

    def sealed(self, stop: Stop) -> bool:
        return all(map(self.met, stop.games))

    def skipped(self, stop: Stop) -> bool:
        return self._holds(f"skipped/{stop.id}") and not self.sealed(stop)

    def record(self, game_id: str, met: bool) -> None:
        """Notes a finished match. A goal that was once met stays met."""
        self._note(f"met/{game_id}" if met else f"played/{game_id}")

    def skip(self, stop: Stop) -> None:
        self._note(f"skipped/{stop.id}")

    def _holds(self, fact: str) -> bool:
        return self._settings.get(_SECTION, fact) is True

    def _note(self, fact: str) -> None:
        self._settings.put(_SECTION, fact, True)
