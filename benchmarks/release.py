"""`hard` beside the first release's `hard`, each in a process of its own.

    python -m benchmarks.release speed GAME... [--deals 4] [--first-seed 0]
    python -m benchmarks.release duel GAME... [--deals 4] [--first-seed 0]

`speed` gives both the same positions. In a `duel` they take alternate seats, and every deal is
played from both sides. The release is taken from this repository's history.
"""

import argparse
import json
import os
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from benchmarks.strength.measure import mean_and_error
from tablegui import Match, suggest
from tablegui.games.catalogue import find_game

RELEASE = "38733a5"
ROOT = Path(__file__).parents[1]
# Its first hand has only one card, so German Bridge is played until its hands are full.
HANDS = {"german-bridge": 12}
_LENGTHS = ("hands", "rounds")


@dataclass
class Hand:
    """A match, with all that another process needs to make it again."""

    game: str
    seed: int
    moves: list[tuple[int, str]] = field(default_factory=list)

    def __post_init__(self) -> None:
        game = find_game(self.game)
        self.hands = HANDS.get(self.game, 1)
        offered = game.rules(game.default_players, {})
        self.rules = {name: self.hands for name in _LENGTHS if name in offered}
        self.match = Match(self.game, rules=self.rules, seed=self.seed)

    def turns(self) -> Iterator[int]:
        """Each seat that has a choice. Forced moves are made here."""
        while len(self.match.results) < self.hands:
            seat = self.match.to_act[0]
            if forced := self.match.view(seat).forced():
                self.play(seat, str(forced))
            else:
                yield seat

    def play(self, seat: int, move: str) -> None:
        self.match.play(seat, move)
        self.moves.append((seat, move))


class Player:
    def __init__(self, process: subprocess.Popen) -> None:
        self._process = process
        self.playouts = 0
        self.seconds = self.slowest = 0.0

    def move(self, hand: Hand, seat: int) -> str:
        question = {"game": hand.game, "rules": hand.rules, "seed": hand.seed, "seat": seat}
        question |= {"moves": hand.moves, "luck": f"{hand.seed}/{len(hand.moves)}"}
        print(json.dumps(question), file=self._process.stdin, flush=True)
        answer = json.loads(self._process.stdout.readline())
        self.playouts += answer["playouts"]
        self.seconds += answer["seconds"]
        self.slowest = max(self.slowest, answer["seconds"])
        return answer["move"]


@contextmanager
def player_in(folder: Path) -> Iterator[Player]:
    command = [sys.executable, "-P", ROOT / "benchmarks" / "player.py"]
    environment = os.environ | {"PYTHONPATH": str(folder)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=environment, **pipes) as process:
        yield Player(process)


@contextmanager
def released() -> Iterator[Path]:
    archive = subprocess.check_output(["git", "archive", RELEASE, "tablegui"], cwd=ROOT)
    with TemporaryDirectory() as folder, tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
        yield Path(folder)


def speed(game: str, seeds: range, ours: Player, theirs: Player) -> str:
    for seed in seeds:
        hand = Hand(game, seed)
        for seat in hand.turns():
            ours.move(hand, seat)
            theirs.move(hand, seat)
            hand.play(seat, str(suggest(hand.match.view(seat), "normal", seed)))
    now, before = ours.playouts / ours.seconds, theirs.playouts / theirs.seconds
    return f"{now:,.0f} playouts a second against {before:,.0f}: {now / before:.2f}"


def lead_from(side: int, hand: Hand, ours: Player, theirs: Player) -> float:
    for seat in hand.turns():
        hand.play(seat, (ours if seat % 2 == side else theirs).move(hand, seat))
    scores = [fmean(each) for each in zip(*hand.match.results, strict=True)]
    lead = fmean(scores[side::2]) - fmean(scores[1 - side :: 2])
    return -lead if find_game(hand.game).definition.lowest_wins else lead


def duel(game: str, seeds: range, ours: Player, theirs: Player) -> str:
    leads = [
        fmean(lead_from(side, Hand(game, seed), ours, theirs) for side in (0, 1)) for seed in seeds
    ]
    lead, error = mean_and_error(leads)
    return f"{lead:+.2f} ± {error:.2f} a hand, seat over seat ({len(seeds)} deals)"


def main() -> None:
    measures = {"speed": speed, "duel": duel}
    parser = argparse.ArgumentParser()
    parser.add_argument("measure", choices=measures)
    parser.add_argument("games", nargs="+")
    parser.add_argument("--deals", type=int, default=4)
    parser.add_argument("--first-seed", type=int, default=0)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.deals)
    with released() as folder:
        for game in options.games:
            with player_in(ROOT) as ours, player_in(folder) as theirs:
                figure = measures[options.measure](game, seeds, ours, theirs)
            print(f"{game}: {figure}; slowest move {ours.slowest:.2f} s", flush=True)


if __name__ == "__main__":
    main()
