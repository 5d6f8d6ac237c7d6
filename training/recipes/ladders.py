"""The gaps between each game's levels, on which ranks are anchored, from the arena's results.

A gap is the log of the odds that a seat comes out ahead of one a level below.
"""

from dataclasses import replace
from math import exp, log
from statistics import median

from benchmarks.arena import results
from benchmarks.arena.plan import PLAN, Entry
from benchmarks.arena.players import Level
from benchmarks.arena.results import Results, Tally
from benchmarks.arena.trials import TRIALS
from tablegui.games.catalogue import find_game
from training.tables import SEEDS

# Here `hard` scores more than `normal` by winning bigger hands, and no more of them. Hands would
# reward the wrong play, so these go by the match, and the arena's trials are played again that way.
BY_MATCH = ("gin-rummy",)
DEALS = 60
# Ahead 51 times in 100. It keeps the levels in order where the arena can't tell them apart.
LEAST_GAP = 0.04
# Gaps differ from game to game by about this much in their log.
_SPREAD = 1.0
# A share that never varied is still not exact.
_LEAST_ERROR = 0.001
_LOG_GAPS = [step / 200 for step in range(-1400, 400)]


def fit(scale: float) -> dict:
    found, seeds = results.read(), SEEDS[: round(DEALS * scale)]
    for entry in PLAN:
        if entry.game in BY_MATCH:
            found[entry.game] = _by_match(entry, seeds) if len(seeds) > 1 else {}
    return ladders(found)


def ladders(found: Results) -> dict:
    # The arena names a trial after the lower of its two levels.
    over_easy = _gaps(found, "easy")
    over_normal = _gaps(found, "normal")
    measured = {"easy": over_easy, "normal": over_normal}
    usual = {trial: median((gaps or over_easy).values()) for trial, gaps in measured.items()}
    return {
        entry.game: {
            "gaps": [
                measured[trial].get(entry.game, usual[trial])
                for trial in find_game(entry.game).levels[:-1]
            ],
            "by_match": entry.hands is None or entry.game in BY_MATCH,
        }
        for entry in PLAN
    }


def _by_match(entry: Entry, seeds: range) -> dict[str, Tally]:
    whole, unused = replace(entry, hands=None), Level("hard")
    return {
        trial: Tally.of(seeds[0], [TRIALS[trial](whole, seed, unused) for seed in seeds])
        for trial in find_game(entry.game).levels[:-1]
    }


def _gaps(found: Results, trial: str) -> dict[str, float]:
    """Of the games that offer both of its levels."""
    tallies = {
        game: trials[trial]
        for game, trials in found.items()
        if trial in trials and trial in find_game(game).levels[:-1]
    }
    if not tallies:
        return {}
    share = min(median(tally.share for tally in tallies.values()), 1 - _LEAST_ERROR)
    typical = max(LEAST_GAP, log(share / (1 - share)))
    return {game: max(LEAST_GAP, _shrunk(tally, typical)) for game, tally in tallies.items()}


def _shrunk(tally: Tally, typical: float) -> float:
    """The gap to expect, given the tally and that gaps lie log-normally about the typical one."""
    error = max(tally.share_error, _LEAST_ERROR)
    surprises = {}
    for log_gap in _LOG_GAPS:
        gap = exp(log_gap)
        missed = (1 / (1 + exp(-gap)) - tally.share) / error
        unusual = (log_gap - log(typical)) / _SPREAD
        surprises[gap] = (missed**2 + unusual**2) / 2
    least = min(surprises.values())
    weights = {gap: exp(least - surprise) for gap, surprise in surprises.items()}
    return sum(gap * weight for gap, weight in weights.items()) / sum(weights.values())
