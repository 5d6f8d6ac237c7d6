"""What came of each day's deal: facts that are set once, and go by the date alone."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import date
from pathlib import Path
from typing import Any, TypeGuard

from tablegui.progress.daily.days import game_of
from tablegui.storage.files import is_time, read_json
from tablegui.storage.saves import Saves
from tablegui.storage.settings import Settings

_RESULTS, _LEVELS = "daily", "daily_levels"
_SHELF = "daily-"
_LARGEST_SCORE = 99_999


@dataclass(frozen=True)
class Result:
    """Of a day's first try."""

    score: int
    # Whether a hint, undo or Play for me was used.
    aided: bool
    # The id of its match, in the history.
    match: str


class DailyDeals:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def is_played(self, day: date) -> bool:
        return self.result(day) is not None

    def played(self) -> set[date]:
        return set(filter(self.is_played, _days(self._settings.section(_RESULTS))))

    def result(self, day: date) -> Result | None:
        stored = self._settings.get(_RESULTS, day.isoformat())
        if not isinstance(stored, dict) or not _is_score(stored.get("score")):
            return None
        return Result(stored["score"], stored.get("aided") is True, str(stored.get("match")))

    def keep_result(self, day: date, result: Result) -> None:
        if not self.is_played(day):
            self._set_once(_RESULTS, day, asdict(result))

    def level_scores(self, day: date) -> dict[str, int] | None:
        """What each level scored from the player's seat, the weakest first."""
        stored, levels = self._settings.get(_LEVELS, day.isoformat()), game_of(day).levels
        if not isinstance(stored, dict) or not all(_is_score(stored.get(each)) for each in levels):
            return None
        return {level: stored[level] for level in levels}

    def keep_level_scores(self, day: date, scores: Mapping[str, int]) -> None:
        if self.level_scores(day) is None:
            self._set_once(_LEVELS, day, dict(scores))

    def recover(self, saves: Saves) -> None:
        """Takes from the history any first try whose result is missing here.

        A kill may have come between the two writes, or another copy of the program has played it.
        """
        for shelf, paths in saves.records_of(_SHELF).items():
            for day in _days([shelf.removeprefix(_SHELF)]):
                if not self.is_played(day) and (result := _first_to_end(day, paths)):
                    self.keep_result(day, result)
        for day in under_way(saves):
            if result := self.result(day):
                _clear_remains(saves, day, result)

    def _set_once(self, section: str, day: date, value: object) -> None:
        name = day.isoformat()
        if name in self._settings.section(section):
            # What is there makes no sense.
            self._settings.put(section, name, value)
        else:
            # Unlike `put`, this yields to what another copy of the program has written meanwhile.
            self._settings.adopt({section: {name: value}})


def shelf_of(day: date) -> str:
    """Where the day's first try waits."""
    return _SHELF + day.isoformat()


def under_way(saves: Saves) -> set[date]:
    """The days with a first try to continue."""
    return _days(shelf.removeprefix(_SHELF) for shelf in saves.shelves(_SHELF))


def _clear_remains(saves: Saves, day: date, result: Result) -> None:
    """A hand that has ended, perhaps on another computer, is not to be continued."""
    waiting = saves.resume(game_of(day), shelf_of(day))
    if waiting and waiting.identity == result.match:
        saves.put_away(game_of(day), shelf_of(day))


def _days(names: Iterable[str]) -> set[date]:
    days = set()
    for name in names:
        with suppress(ValueError):
            days.add(date.fromisoformat(name))
    return days


def _is_score(value: object) -> TypeGuard[int]:
    return type(value) is int and abs(value) <= _LARGEST_SCORE


def _first_to_end(day: date, paths: Iterable[Path]) -> Result | None:
    ended: dict[int, Result] = {}
    for path in sorted(paths):
        with suppress(OSError, ValueError, LookupError, TypeError):
            record = read_json(path)
            table: dict[str, Any] = record["table"]
            score, saved = table["scores"][table["seat"]], table["saved"]
            is_the_deal = record["game"] == game_of(day).id and not table["practice"]
            if is_the_deal and table["winners"] and _is_score(score) and is_time(saved):
                ended.setdefault(saved, Result(score, table["aided"] is True, str(table["id"])))
    return ended[min(ended)] if ended else None
