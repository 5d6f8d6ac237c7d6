"""Whether players of each level get ranks in the right order within 20 matches.

    python -m benchmarks.ranks [GAME...]    play what ranks.json lacks, and report it all
    python -m benchmarks.ranks --cost       time the ranks of 10,000 matches

In a trial, a player of each level that the game offers plays 20 matches of the usual length against
`normal` regulars, on deals of their own. The matches are saved and ranked as a person's are. With
no games named it plays the quick ones, and with `all` every one. Each finished trial is kept.
"""

import argparse
import json
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.arena.plan import PLAN
from tablegui.ai.edges import edges_in
from tablegui.ai.levels import choose
from tablegui.core.game import Game
from tablegui.core.strategy import Effort
from tablegui.games.catalogue import find_game
from tablegui.progress.standing.rank import Point, Rank
from tablegui.progress.standing.ranks import Ranks
from tablegui.storage.files import write_json
from tablegui.storage.history import History
from tablegui.storage.saves import HISTORY
from tablegui.storage.session import USUAL_LEVEL, Session, Setup, to_data

FILE = Path(__file__).with_name("ranks.json")
MATCHES = 20
# Nothing is trained or tried on seeds from here up, and the arena's end far below.
FIRST_SEED = 21_000_000
# Where `hard` is cheap or isn't offered there are several trials, and elsewhere one.
QUICK_TRIALS = 5
QUICK = (
    *("gin-rummy", "rummy", "seven-bridge", "poker-mahjong", "chinese-poker", "concentration"),
    *("bluff", "liar", "heart-attack", "gift", "crazy-eights", "liars-dice", "sic-bo"),
    *("poker-dice", "three-fifty", "dice-bomb", "pluck", "red-black", "unlucky-three"),
    *("seven-eight-nine", "pai-gow", "fishing"),
)
# The arena's, which differ from the defaults where those are all luck.
RULES = {entry.game: entry.rules for entry in PLAN}
MANY_MATCHES = 10_000
_SEEDS_A_TRIAL = 1000


class Trial(NamedTuple):
    game: str
    number: int
    # Of the player of each level, the weakest first.
    strengths: list[float]
    rungs: list[int]
    provisional: list[bool]

    @classmethod
    def of(cls, game: str, number: int, points: Sequence[Point]) -> "Trial":
        strengths = [round(each.strength, 4) for each in points]
        rungs, provisional = [each.rung for each in points], [each.provisional for each in points]
        return cls(game, number, strengths, rungs, provisional)

    @property
    def titles_rise(self) -> bool:
        return all(low < high for low, high in pairwise(self.rungs))

    @property
    def rising(self) -> list[bool]:
        return [low < high for low, high in pairwise(self.strengths)]


def played(game: Game, level: str, seed: int) -> Session:
    session = Setup((USUAL_LEVEL,) * game.default_players, RULES[game.id]).deal(game, seed)
    match, rng = session.match, Random(seed)
    while not match.over:
        seat = match.to_act[0]
        view, regular = match.view(seat), session.seats[seat].regular
        if regular:
            match.play(seat, choose(view, USUAL_LEVEL, Effort(rng), regular.boldness))
        else:
            match.play(seat, choose(view, level, Effort(rng)))
    session.edges = edges_in(match, session.seat)
    return session


def keep(folder: Path, record: dict, number: int) -> None:
    record["table"] |= {"id": f"match{number}", "saved": number + 1}
    (folder / HISTORY).mkdir(exist_ok=True)
    write_json(folder / HISTORY / f"{record['game']}.{number}.json", record)


def rank_of(game: Game, level: str, seeds: Sequence[int]) -> Rank:
    with TemporaryDirectory() as name, closing(History(Path(name))) as history:
        for number, seed in enumerate(seeds):
            keep(Path(name), to_data(played(game, level, seed)), number)
        history.catch_up()
        return Ranks().of(game, history)


def ranks_by_level(game: Game, first_seed: int) -> list[Rank]:
    starts = range(first_seed, first_seed + len(game.levels) * MATCHES, MATCHES)
    return [
        rank_of(game, level, range(start, start + MATCHES))
        for level, start in zip(game.levels, starts, strict=True)
    ]


def run(game_ids: Sequence[str]) -> list[Trial]:
    rows = json.loads(FILE.read_text(encoding="utf-8")) if FILE.exists() else []
    trials = [Trial(*row) for row in rows]
    for game_id in game_ids:
        done = sum(trial.game == game_id for trial in trials)
        for number in range(done, QUICK_TRIALS if game_id in QUICK else 1):
            ranks = ranks_by_level(find_game(game_id), FIRST_SEED + number * _SEEDS_A_TRIAL)
            trials.append(Trial.of(game_id, number, [each.now for each in ranks]))
            lines = ",\n".join(map(json.dumps, sorted(trials)))
            FILE.write_text(f"[\n{lines}\n]\n", encoding="utf-8", newline="\n")
    return trials


def report(trials: Sequence[Trial]) -> None:
    print("| Game | Trials | In order | `normal` over `easy` | `hard` over `normal` |")
    print("|---|---|---|---|---|")
    for game_id in RULES:
        if rising := [trial.rising for trial in trials if trial.game == game_id]:
            pairs = [*map(sum, zip(*rising, strict=True)), "–"][:2]
            cells = [find_game(game_id).name.text, len(rising), sum(map(all, rising)), *pairs]
            print("|", " | ".join(map(str, cells)), "|")
    print(f"\n{sum(all(trial.rising) for trial in trials)} of {len(trials)} trials are in order.")
    print(f"In {sum(trial.titles_rise for trial in trials)} each level has a higher title.")
    unsettled = [each for trial in trials for each in trial.provisional]
    print(f"{sum(unsettled)} of {len(unsettled)} ranks are still provisional.")


def _milliseconds(job: Callable[[], object]) -> str:
    start = time.process_time()
    job()
    return f"{(time.process_time() - start) * 1000:,.0f} ms"


def cost() -> None:
    game, ranks = find_game("pick-red"), Ranks()
    records = [to_data(played(game, USUAL_LEVEL, seed)) for seed in range(10)]
    with TemporaryDirectory() as name, closing(History(Path(name))) as history:
        for number in range(MANY_MATCHES):
            keep(Path(name), records[number % len(records)], number)
        history.catch_up()
        print("Every rank, the first time:", _milliseconds(lambda: ranks.of_all(history)))
        print("Again:", _milliseconds(lambda: ranks.of_all(history)))
        keep(Path(name), records[0], MANY_MATCHES)
        history.catch_up()
        newest = f"match{MANY_MATCHES}"
        print("One new match:", _milliseconds(lambda: ranks.change(game, newest, history)))
        assert ranks.of(game, history).now.matches == MANY_MATCHES + 1


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.ranks")
    parser.add_argument("games", nargs="*", default=QUICK)
    parser.add_argument("--cost", action="store_true")
    options = parser.parse_args()
    if options.cost:
        cost()
    else:
        report(run(list(RULES) if options.games == ["all"] else options.games))


if __name__ == "__main__":
    main()
