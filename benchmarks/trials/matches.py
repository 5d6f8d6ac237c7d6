"""Random matches of every game, over table sizes and mixed options, each replayed from its record.

python -m benchmarks.trials.matches [--matches 1000] [GAME...]
"""

import argparse
import json
import sys
import traceback
from random import Random

from tablegui import Match
from tablegui.core.game import Game
from tablegui.games.catalogue import GAMES, find_game

# Short matches of many kinds find more than long ones of few.
LENGTHS = {"hands": (1, 2), "rounds": (1, 2, 3), "target": (1, 20)}


def play(game: Game, seed: int) -> int:
    rng = Random(seed)
    players = rng.choice(game.seats)
    rules = {
        option.name: rng.choice(LENGTHS.get(option.name) or option.offered(players))
        for option in game.definition.options
    }
    match = Match(game.id, players, rules, seed)
    moves = 0
    while not match.over:
        seat = rng.choice(match.to_act)
        match.play(seat, rng.choice(match.legal(seat)))
        moves += 1
    twin = Match.load(json.loads(json.dumps(match.record())))
    assert (twin.record(), twin.winners) == (match.record(), match.winners)
    return moves


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("games", nargs="*", default=[game.id for game in GAMES])
    parser.add_argument("--matches", type=int, default=1000)
    arguments = parser.parse_args()
    faults = 0
    for game in map(find_game, arguments.games):
        moves = 0
        for seed in range(arguments.matches):
            try:
                moves += play(game, seed)
            except Exception:
                faults += 1
                print(f"{game.id}, seed {seed}:", traceback.format_exc(limit=-3))
        print(f"{game.id}: {arguments.matches} matches, {moves} moves", flush=True)
    print(f"{faults} faults")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
