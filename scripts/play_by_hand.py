"""Plays games in a real window with the X server's own pointer and keys, through xdotool.

    xvfb-run -s "-screen 0 1920x1080x24" python scripts/play_by_hand.py [OPTIONS] [GAME...]

Each game is played for a hand, or to the end of the match, by turns with clicks and drags.
"""

import argparse
import json
import os
import subprocess
import time
from collections import deque
from collections.abc import Iterator
from itertools import cycle
from typing import ClassVar

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QWidget

from tablegui.core.game import Game
from tablegui.games.catalogue import GAMES, find_game
from tablegui.storage.session import USUAL_LEVEL, Setup
from tablegui.ui.app import App
from tablegui.ui.launch import scratch_app
from tablegui.ui.session.driver import Driver, Stuck, pause
from tablegui.ui.shell.window import SMALLEST
from tablegui.ui.widgets.clicks import has_strayed

_PRESSES = {QEvent.Type.MouseButtonPress: "mousedown", QEvent.Type.MouseButtonRelease: "mouseup"}


class RealDriver(Driver):
    # Where the last click began and ended, which outlasts a table as the pointer does.
    _last_click: ClassVar[deque[QPointF]] = deque(maxlen=2)

    def mouse(
        self,
        widget: QWidget,
        kind: QEvent.Type,
        at: QPointF,
        button: Qt.MouseButton = Qt.MouseButton.NoButton,
    ) -> None:
        point = self.page.mapToGlobal(at).toPoint()
        is_near = not all(has_strayed(each, at) for each in self._last_click)
        if kind == QEvent.Type.MouseButtonPress and is_near:
            # Any sooner, and it would be the rest of a double click.
            pause(QApplication.doubleClickInterval())
        if kind in _PRESSES:
            self._last_click.append(at)
        command = ["xdotool", "mousemove", str(point.x()), str(point.y())]
        if kind in _PRESSES:
            command += [_PRESSES[kind], "3" if button == Qt.MouseButton.RightButton else "1"]
        subprocess.run(command, check=True)
        pause(12)
        # On a busy machine the server's word of it can come later than that.
        held = kind != QEvent.Type.MouseButtonRelease
        if kind in _PRESSES:
            self.wait_until(lambda: bool(QGuiApplication.mouseButtons()) == held)


def tables(arguments: argparse.Namespace) -> Iterator[tuple[str, Game, Setup]]:
    """Each with its name."""
    for game in map(find_game, arguments.games):
        players = game.seats[-1] if arguments.most_seats else game.default_players
        levels = (USUAL_LEVEL,) * (arguments.players or players)
        if not arguments.presets:
            yield game.id, game, Setup(levels, json.loads(arguments.rules))
        for preset in game.definition.presets if arguments.presets else ():
            yield f"{game.id}, {preset.id}", game, Setup(levels, preset.rules)


def play(app: App, game: Game, setup: Setup, whole_match: bool) -> str:
    session = setup.deal(game, seed=1)
    app.sit(session, dealing=True)
    driver, match = RealDriver(app.table), session.match
    for by in cycle(("mouse", "drag")):
        if match.over or (match.results and not whole_match):
            break
        driver.play_on(1, by)
    own = sum(turn.seat == session.seat for turn in match.turns())
    return f"{len(match.results)} hands, {own} own moves, scores {match.scores}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=[game.id for game in GAMES])
    parser.add_argument("--match", action="store_true", help="play to the end of the match")
    parser.add_argument("--most-seats", action="store_true", help="fill the table")
    parser.add_argument("--players", type=int)
    parser.add_argument("--presets", action="store_true", help="play each of the games' presets")
    parser.add_argument("--rules", default="{}", metavar="JSON")
    parser.add_argument("--text-size", type=int, default=100, metavar="PERCENT")
    parser.add_argument("--pace", default="instant")
    arguments = parser.parse_args()
    # The pointer reaches only a window that is on the X server.
    os.environ["QT_QPA_PLATFORM"] = "xcb"
    with scratch_app() as app:
        app.appearance.change(
            pace=arguments.pace, text_size=arguments.text_size, play_forced_moves=False
        )
        app.window.resize(*SMALLEST)
        app.window.show()
        pause(500)
        for name, game, setup in tables(arguments):
            started = time.monotonic()
            try:
                outcome = play(app, game, setup, arguments.match)
            except Stuck as error:
                outcome = f"STUCK: {error}"
            print(f"{name}: {outcome} ({time.monotonic() - started:.0f} s)", flush=True)


if __name__ == "__main__":
    main()
