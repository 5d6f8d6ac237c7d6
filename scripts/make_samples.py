"""Records one hand of a game, played by `normal` opponents, as a sample of the current format.

    python scripts/make_samples.py [GAME...]

With no game named, it records those that have no sample. A released format's samples stand for
players' files, and are never recorded again.
"""

import sys
from pathlib import Path
from random import Random

from tablegui.ai.levels import choose
from tablegui.core.game import Game
from tablegui.core.record import FORMAT
from tablegui.core.strategy import Effort
from tablegui.games.catalogue import GAMES, find_game
from tablegui.storage.files import write_json
from tablegui.storage.saves import add_luck
from tablegui.storage.session import Setup, to_data

SAMPLES = Path(__file__).resolve().parent.parent / "tests" / "samples" / f"format-{FORMAT}"


def path_of(game: Game) -> Path:
    return SAMPLES / "history" / f"{game.id}.sample.json"


def record(game: Game) -> None:
    lengths = [each.name for each in game.definition.options if each.name in ("hands", "rounds")]
    session = Setup(Setup.usual(game).levels, dict.fromkeys(lengths, 1)).deal(game, seed=1)
    match, effort = session.match, Effort(Random(1))
    while not match.results:
        seat = match.to_act[0]
        match.play(seat, choose(match.view(seat), "normal", effort))
    path, data = path_of(game), to_data(session)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_json(path, data)
    add_luck(path, data)


if __name__ == "__main__":
    named = [find_game(game_id) for game_id in sys.argv[1:]]
    for each in named or [game for game in GAMES if not path_of(game).exists()]:
        record(each)
