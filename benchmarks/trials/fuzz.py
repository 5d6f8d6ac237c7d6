"""Spoils records, game nights, backups, settings and moves, and reads each as the product would.

python -m benchmarks.trials.fuzz [--cases 2000] [--seed 1] [KIND...]
"""

import argparse
import gzip
import time
import traceback
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.trials.mangling import mangle_bytes, mangle_file, mangle_words
from benchmarks.trials.progress import facts_in
from benchmarks.trials.support import (
    EVERY_MODE,
    ITS_BACKUP,
    RECORDS,
    Outcome,
    deal,
    play_at_random,
    quiet_folder,
    report,
    scratch_folder,
)
from tablegui.core.language import render
from tablegui.core.moves import IllegalMove
from tablegui.core.record import BadData, NewerFormat, to_record
from tablegui.games.catalogue import GAMES, find_game
from tablegui.progress.standing.ranks import Ranks
from tablegui.storage.backup import read_backup
from tablegui.storage.files import parse_json, read_json
from tablegui.storage.history import FILE_NAME as INDEX
from tablegui.storage.history import History
from tablegui.storage.night import night_from_data
from tablegui.storage.restore import restore
from tablegui.storage.session import from_data
from tablegui.storage.settings import Settings
from tablegui.storage.statistics import Scope

TRIES_A_POSITION = 25
# One from each of five sections.
SAMPLE_FACTS = {
    *("met fishing", "2026-12-25 scored -10", "solved bcb17fa2cc", "named 阿嬤家", "taught sevens")
}


def fuzz_record(number: int, rng: Random, folder: Path) -> None:
    path = folder / "history" / "a.json"
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(mangle_file(RECORDS[number % len(RECORDS)].read_bytes(), rng))
    (folder / INDEX).unlink(missing_ok=True)
    with closing(History(folder)) as history:
        history.catch_up()
        history.summary(Scope())
        Ranks().of_all(history)
    data = read_json(path)
    assert _substance(to_record(from_data(data).match)) == _substance(data), "a different game"


def _substance(record: dict[str, Any]) -> list[object]:
    """What a record says, whatever its case and the order within a move or a tile."""

    def plain(text: str) -> list[str]:
        return ["".join(sorted(word)) for word in text.lower().replace("10", "t").split()]

    rounds = [
        (
            [plain(order) for order in each["shuffles"]],
            each["dice"],
            [sorted(plain(move)) for move in each["moves"]],
            each.get("scores"),
        )
        for each in record["rounds"]
    ]
    return [record["game"], record["seats"], rounds]


def fuzz_night(number: int, rng: Random, folder: Path) -> None:
    night = night_from_data(parse_json(mangle_file((EVERY_MODE / "night.json").read_bytes(), rng)))
    session = night.under_way or night.deal({})
    assert session.match.game is night.game and len(night.totals) == session.match.players


def fuzz_backup(number: int, rng: Random, folder: Path) -> None:
    whole = gzip.decompress(ITS_BACKUP.read_bytes())
    lines = whole.splitlines()
    path, target = folder / "a.tablegui-backup", folder / str(number)
    path.write_bytes(packed := gzip.compress(b"\n".join(lines) + b"\n", mtime=0))
    expected = list(read_backup(path))
    if in_transit := number % 2:
        path.write_bytes(mangle_bytes(packed, rng))
    else:
        place = rng.randrange(len(lines))
        mangle = mangle_file if lines[place].startswith(b"{") else mangle_bytes
        lines[place] = mangle(lines[place], rng)
        path.write_bytes(gzip.compress(b"\n".join(lines) + b"\n", mtime=0))
    try:
        restore(target, path)
    except ValueError:
        assert not target.exists(), "a refused backup wrote a file"
        raise
    assert not in_transit or list(read_backup(path)) == expected, "damage went unnoticed"


def fuzz_settings(number: int, rng: Random, folder: Path) -> None:
    raw = mangle_file((EVERY_MODE / "settings.json").read_bytes(), rng)
    path = folder / "settings.json"
    path.write_bytes(raw)
    game, told = find_game("big-two"), []
    with closing(quiet_folder(folder, told)) as storage:
        settings = Settings(storage)
        assert 0 <= settings.preferences.volume <= 100
        settings.setup(game).deal(game)
        # No one fault may cost another section's progress.
        assert told or len(SAMPLE_FACTS - set(facts_in(settings))) <= 1, "progress was lost"
    if told:
        assert not path.exists() or path.read_bytes() == raw
        parse_json(raw)
        raise AssertionError("good settings were refused")


def fuzz_notation(number: int, rng: Random, folder: Path) -> None:
    match = deal(GAMES[number % len(GAMES)].id, rng.getrandbits(32)).match
    play_at_random(match, rng, rng.randrange(30))
    if match.over:
        return
    seat, count = match.to_act[0], match.move_count
    legal, before = match.legal(seat), match.view(seat)
    words = [word for _, move in match.turns() for word in str(move).split()] or ["pass"]
    texts = [mangle_words(str(rng.choice(legal)), rng, words) for _ in range(TRIES_A_POSITION)]
    for text in texts:
        try:
            match.play(seat, text)
        except IllegalMove as error:
            assert render(error.reason, "zh_TW") != render(error.reason), f"untranslated: {error}"
            assert match.move_count == count, text
        else:
            match.rewind(count)
    assert match.view(seat) == before, "a refused move changed the game"


KINDS: dict[str, Callable[[int, Random, Path], None]] = {
    "records": fuzz_record,
    "nights": fuzz_night,
    "backups": fuzz_backup,
    "settings": fuzz_settings,
    "positions": fuzz_notation,
}


def trial(kind: str, cases: int, seed: int = 1) -> Outcome:
    faults, causes, slowest = [], Counter(), 0.0
    with scratch_folder() as folder:
        for number in range(1, cases + 1):
            start = time.process_time()
            try:
                KINDS[kind](number, Random(f"{seed}/{kind}/{number}"), folder)
            except NewerFormat:
                causes["newer"] += 1
            except BadData as error:
                causes[error.cause.text] += 1
                if render(error.cause, "zh_TW") == render(error.cause):
                    faults.append(f"{kind} {number}: untranslated: {error}")
            except Exception:
                faults.append(f"{kind} {number}: {traceback.format_exc(limit=-2)}")
            slowest = max(slowest, time.process_time() - start)
    refused = f", {causes.total()} refused for {len(causes)} causes" if causes else ""
    return f"{cases} {kind}{refused}, slowest {slowest:.2f} s", faults


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("kinds", nargs="*", default=list(KINDS))
    parser.add_argument("--cases", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    figures, faults = [], []
    for kind in arguments.kinds:
        figure, found = trial(kind, arguments.cases, arguments.seed)
        figures.append(figure)
        faults += found
    report("; ".join(figures), faults)


if __name__ == "__main__":
    main()
