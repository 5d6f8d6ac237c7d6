"""Digests of seeded play, by the public API alone, so that any release can run this file.

    python tests/release/fingerprints.py > tests/samples/release-VERSION/play.json

Run once with a release on the path. Its output is then the authority, and is never made again.
"""

import hashlib
import json
import subprocess
import sys
from random import Random

from tablegui import Match

ROUNDS, MOST_MOVES = 2, 160
# Of a longer list of legal moves, only its length and a few of its moves are taken.
LONGEST_LIST = 200


def fingerprint(game, players, rules, seed):
    """Covers the deals, whose turn it is, the legal moves in their order, and the scores."""
    match, rng, seen = Match(game, players, rules, seed), Random(seed), []
    while not match.over and len(match.results) < ROUNDS and len(seen) < MOST_MOVES:
        seat = rng.choice(match.to_act)
        legal = match.legal(seat)
        places = range(len(legal))
        if len(legal) > LONGEST_LIST:
            places = [rng.randrange(len(legal)) for _ in range(5)]
        moves = [str(legal[place]) for place in places]
        seen.append([match.to_act, len(legal), moves])
        match.play(seat, rng.choice(moves))
    everything = [seen, match.record()["rounds"], match.scores, match.winners]
    return hashlib.sha256(json.dumps(everything).encode()).hexdigest()[:16]


def setups(listed):
    """Each table size with the default rules, then each other value of each option."""
    for players in listed["players"]:
        yield players, {}
    for name, option in listed["options"].items():
        for value in option["values"]:
            if value != option["default"]:
                for players in {listed["players"][0], listed["players"][-1]}:
                    yield players, {name: value}


def pins(listed):
    for seed, (players, rules) in enumerate(setups(listed)):
        try:
            in_force = Match(listed["id"], players, rules).record()["rules"]
        except ValueError:
            continue
        pin = {"game": listed["id"], "players": players, "rules": rules, "seed": seed}
        defaults = {} if rules else {"defaults": in_force}
        yield pin | defaults | {"digest": fingerprint(**pin)}


if __name__ == "__main__":
    games = json.loads(
        subprocess.check_output([sys.executable, "-m", "tablegui", "list", "--json"])
    )
    lines = (json.dumps(pin) for listed in games for pin in pins(listed))
    print("[\n" + ",\n".join(lines) + "\n]")
