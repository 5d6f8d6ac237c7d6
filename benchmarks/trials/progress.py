"""What a player has to show for their play, and how much of it a data folder still holds."""

import shutil
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.trials.support import quiet_folder, scratch_folder
from tablegui.core.language import render
from tablegui.games.catalogue import GAMES, find_game
from tablegui.progress.daily import deal as daily
from tablegui.progress.daily.results import DailyDeals, under_way
from tablegui.progress.island.journey import SHELVES, Journey
from tablegui.progress.island.stops import STOPS
from tablegui.progress.puzzles.collection import puzzles_of
from tablegui.progress.puzzles.marks import Marks
from tablegui.progress.puzzles.mistakes import Mistakes, find_match
from tablegui.progress.puzzles.problems.catalogue import GAME_IDS
from tablegui.progress.standing.ranks import Ranks
from tablegui.storage.files import read_json
from tablegui.storage.history import History
from tablegui.storage.house_rules import HouseRules
from tablegui.storage.nights import Nights
from tablegui.storage.saves import Saves
from tablegui.storage.session import Session
from tablegui.storage.settings import Settings


@dataclass
class Progress:
    # Each is for good, such as "met fishing".
    facts: set[str] = field(default_factory=set)
    # The most moves of each match, by its id.
    moves: dict[str, int] = field(default_factory=dict)
    # The ids of the matches that have ended, and of those that can be continued.
    ended: list[str] = field(default_factory=list)
    waiting: set[str] = field(default_factory=set)
    # What the player would be told on opening it all.
    notices: list[str] = field(default_factory=list)

    def reach(self, match: str, moves: int) -> None:
        self.moves[match] = max(moves, self.moves.get(match, 0))

    def lacks(self, earlier: "Progress") -> list[str]:
        """A match that waited may since have ended, or made way for another."""
        behind = [each for each, moves in earlier.moves.items() if self.moves.get(each, -1) < moves]
        return [
            *(f"lost: {fact}" for fact in sorted(earlier.facts - self.facts)),
            *(f"lost: moves of {match}" for match in behind),
            *(f"lost: the end of {match}" for match in set(earlier.ended) - set(self.ended)),
            *self.notices,
        ]


def progress_in(path: Path) -> Progress:
    """As the next launch would find it. It reads a copy, since a launch mends things."""
    told = []
    with scratch_folder() as scratch:
        copy = shutil.copytree(path, scratch / "data")
        with closing(quiet_folder(copy, told)) as folder, closing(History(copy)) as history:
            progress, settings, saves = _matches_in(copy), Settings(folder), Saves(folder)
            history.catch_up()
            DailyDeals(settings).recover(saves)
            progress.facts = {*facts_in(settings), *_from_history(settings, history, copy)}
            waiting = filter(None, _unfinished(saves, Nights(folder)))
            progress.waiting = {session.identity for session in waiting}
    progress.notices += map(render, told)
    return progress


def facts_in(settings: Settings) -> Iterator[str]:
    journey, deals, marks = Journey(settings), DailyDeals(settings), Marks(settings)
    yield from (f"met {game.id}" for game in GAMES if journey.met(game.id))
    yield from (f"skipped {stop.id}" for stop in STOPS if journey.skipped(stop))
    yield from (f"{day} scored {deals.result(day).score}" for day in deals.played())
    for game_id in GAME_IDS:
        yield from (f"solved {puzzle.id}" for puzzle in puzzles_of(game_id) if marks.of(puzzle))
    for game in GAMES:
        yield from (f"named {name}" for name in HouseRules(settings, game).saved())
        if settings.get("lessons_offered", game.id):
            yield f"taught {game.id}"


def _from_history(settings: Settings, history: History, path: Path) -> Iterator[str]:
    for mistake in Mistakes(settings).kept():
        if find_match(mistake, path, history):
            yield f"own puzzle {mistake.id}"
    for game in map(find_game, history.games()):
        if game.skill and Ranks().of(game, history).points:
            yield from (f"ranked {contest.identity}" for contest in history.contests(game.id))


def _unfinished(saves: Saves, nights: Nights) -> Iterator[Session | None]:
    yield from map(saves.resume, saves.unfinished())
    for shelf in saves.shelves(SHELVES):
        yield saves.resume(find_game(shelf.removeprefix(SHELVES)), shelf)
    yield from (daily.resume(day, saves) for day in under_way(saves))
    if night := nights.resume():
        yield night.under_way


def _matches_in(folder: Path) -> Progress:
    """From the files themselves."""
    progress = Progress()
    for path in (*folder.glob("*/*.json"), *folder.glob("night.json")):
        try:
            data = read_json(path)
            record = data.get("match", data)
            match = record["table"]["id"]
            progress.reach(match, sum(len(each["moves"]) for each in record["rounds"]))
            if record["table"]["winners"] and path.parent.name == "history":
                progress.ended.append(match)
        except (ValueError, LookupError, TypeError) as error:
            progress.notices.append(f"{path.name} is not whole: {error!r}")
    return progress
