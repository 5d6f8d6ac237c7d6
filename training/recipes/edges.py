"""Each level's edge over `normal`, by which a rank reads a player's own."""

from random import Random
from statistics import fmean, pstdev

from benchmarks.arena.plan import PLAN, Entry
from tablegui.ai.edges import MOST_HANDS, edges_in
from tablegui.ai.levels import choose
from tablegui.core.strategy import Effort
from tablegui.games.catalogue import find_game
from tablegui.games.matches import new_match
from training.tables import SEEDS

# The closer the levels, the more deals the arena gives a game. The hands go by that, within these.
_FEWEST, _MOST = 24, 600


def fit(scale: float) -> dict:
    return {entry.game: _fit_game(entry, scale) for entry in PLAN}


def _fit_game(entry: Entry, scale: float) -> dict:
    wanted = {"easy": 3 * entry.easy, "hard": max(entry.normal, entry.release) // 3}
    means, spreads = [], []
    for level in find_game(entry.game).levels:
        # By its definition, `normal` has none.
        hands = min(max(wanted[level], _FEWEST), _MOST) if level in wanted else 0
        edges = _edges(entry, level, int(hands * scale)) or [0.0]
        means.append(fmean(edges))
        spreads.append(pstdev(edges))
    return {"means": means, "spread": max(spreads)}


def _edges(entry: Entry, level: str, hands: int) -> list[float]:
    """Of seat 0, against `normal`."""
    edges: list[float] = []
    seeds = iter(SEEDS)
    while len(edges) < hands:
        seed = next(seeds)
        match, effort = new_match(entry.game, None, entry.rules, seed), Effort(Random(seed))
        while not match.over and len(match.results) < MOST_HANDS:
            seat = match.to_act[0]
            match.play(seat, choose(match.view(seat), "normal" if seat else level, effort))
        edges += edges_in(match, 0)
    return edges
