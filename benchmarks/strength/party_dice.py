"""Sic Bo, Dice Bomb and the removal and forfeit games: each level against the one below."""

from collections.abc import Collection, Iterator
from itertools import pairwise
from statistics import fmean

from benchmarks.strength.measure import REPORT_SEED, Row, level_row
from tablegui.ai.simulate import simulate, standard_error

LEVELS = ("random", "easy", "normal", "hard")
PLAYERS = 4

# Deals for easy over random, normal over easy and hard over normal, and the rounds in each.
BY_SCORE = {
    "dice-bomb": ((200, 200, 150), 1),
    "pluck": ((400, 400, 50), 1),
    "red-black": ((400, 800, 2000), 1),
    "seven-eight-nine": ((150, 150, 500), 10),
}
# A stake or a naming changes who wins more than it changes the mean lead, so these count wins.
BY_WINS = {"sic-bo": (6, 60, 15), "unlucky-three": (100, 150, 100)}


def rows(game_ids: Collection[str], scale: float) -> Iterator[Row]:
    for game_id in game_ids:
        for step, (worse, better) in enumerate(pairwise(LEVELS)):
            if game_id in BY_SCORE:
                deals, rounds = BY_SCORE[game_id]
                yield level_row(game_id, better, worse, _scaled(deals[step], scale), rounds=rounds)
            elif game_id in BY_WINS:
                yield wins_row(game_id, better, worse, _scaled(BY_WINS[game_id][step], scale))


def _scaled(deals: int, scale: float) -> int:
    return max(2, round(deals * scale))


def wins_row(game_id: str, better: str, worse: str, deals: int, seed: int = REPORT_SEED) -> Row:
    """The share of whole matches that one `better` seat wins against three `worse`."""
    levels = [better, *[worse] * (PLAYERS - 1)]
    outcomes = list(simulate(game_id, levels, deals * PLAYERS, seed))
    shares = [outcome.win_shares[0] for outcome in outcomes]
    rate, error = fmean(shares), standard_error(outcomes, shares)
    slowest = max(outcome.slowest_moves[0] for outcome in outcomes)
    return Row(
        game_id,
        f"`{better}` over `{worse}`, matches won",
        f"{rate:.1%} ± {error:.1%} ({deals} deals, {slowest:.2f} s)",
        "25% and 2 standard errors",
        rate - 1 / PLAYERS > 2 * error,
    )
