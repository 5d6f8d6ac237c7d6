"""Plays many hands in one window, then saves and undoes in matches of ten times the usual length.

python -m benchmarks.trials.long_play [--hands 500] [GAME...]
"""

import argparse
import gc
import time
from collections.abc import Callable
from random import Random
from statistics import median

import psutil
from PySide6.QtCore import QCoreApplication, QEvent

from benchmarks.trials.support import Outcome, deal, play_at_random, report
from tablegui.games.catalogue import find_game
from tablegui.ui.app import App
from tablegui.ui.launch import scratch_app
from tablegui.ui.session.endings import Phase

SHORT_GAMES = ["sibala-3"]
LONG_GAMES = ("hearts", "big-two")
HANDS_A_MATCH = 5
MOST_GROWTH_MIB = 10
# A frame of the animation.
MOST_SLOWING_MS = 16


def play_a_match(app: App, game_id: str, rng: Random) -> int:
    """Every frame is laid out and every result shown, with no wait. Returns the number of hands."""
    options = {option.name for option in find_game(game_id).definition.options}
    length = dict.fromkeys(options & {"hands", "rounds"}, HANDS_A_MATCH)
    app.sit(deal(game_id, rng.getrandbits(32), **length), dealing=True)
    table, match = app.table, app.sessions.current.match
    while table.endings.phase is not Phase.CEREMONY:
        table.settle()
        if table.result_panel:
            QCoreApplication.processEvents()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            if table.endings.phase is not Phase.CEREMONY:
                table.result_panel.buttons[-1].click()
        else:
            table.director.play(match.to_act[0], rng.choice(match.legal(match.to_act[0])))
    return len(match.results)


def many_hands(app: App, hands: int, games: list[str]) -> Outcome:
    rng, played, sizes = Random(1), 0, []
    while played < hands:
        played += sum(play_a_match(app, game_id, rng) for game_id in games)
        app.navigator.show_lobby()
        app.folder.flush()
        gc.collect()
        sizes.append((played, psutil.Process().memory_info().rss >> 20))
        print("{} hands, {} MiB".format(*sizes[-1]), flush=True)
    (half, before), (_, after) = sizes[len(sizes) // 2], sizes[-1]
    faults = [f"memory grew by {after - before} MiB"] * (after - before > MOST_GROWTH_MIB)
    return f"{before} MiB after {half} hands, {after} MiB after {played}", faults


def milliseconds(action: Callable[[], object]) -> float:
    """Of the window's own thread."""
    start = time.thread_time()
    action()
    return 1000 * (time.thread_time() - start)


def save_and_undo(app: App, game_id: str, times_usual: int) -> tuple[float, float]:
    rules = deal(game_id, seed=1).match.rules
    length = {n: rules[n] * times_usual for n in ("hands", "rounds", "target") if n in rules}
    session = deal(game_id, seed=1, **length)
    play_at_random(session.match, Random(1))
    session.match.rewind(session.match.move_count - 1)
    print(f"{game_id}: {len(session.match.logs)} hands, {session.match.move_count} moves")
    app.sit(session)
    saving, undoing = [], []
    for _ in range(3):
        saving.append(milliseconds(lambda: app.saves.save(session)))
        app.folder.flush()
        undoing.append(milliseconds(app.table.undo))
    return median(saving), median(undoing)


def long_matches(app: App) -> Outcome:
    figures, faults = [], []
    for game_id in LONG_GAMES:
        usual, long = save_and_undo(app, game_id, 1), save_and_undo(app, game_id, 10)
        for name, before, after in zip(("save", "undo"), usual, long, strict=True):
            figures.append(f"{game_id} {name} {before:.1f} to {after:.1f} ms")
            if after - before > MOST_SLOWING_MS:
                faults.append(figures[-1])
    return ", ".join(figures), faults


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--hands", type=int, default=500)
    parser.add_argument("games", nargs="*", default=SHORT_GAMES)
    arguments = parser.parse_args()
    with scratch_app("en") as app:
        app.appearance.change(pace="instant")
        app.window.resize(960, 600)
        app.window.show()
        app.table.frozen = True
        memory, leaks = many_hands(app, arguments.hands, arguments.games)
        times, delays = long_matches(app)
    report(f"{memory}; {times}", leaks + delays)


if __name__ == "__main__":
    main()
