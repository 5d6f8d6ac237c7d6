"""Sic Bo, Dice Bomb and the removal and forfeit games: each level against the one below."""

from collections.abc import Collection, Iterator
from statistics import fmean

from benchmarks.strength.measure import REPORT_SEED, STEPS, Row, ladder_rows, scaled
from benchmarks.strength.pluck_exact import sparing_is_best
from benchmarks.strength.unlucky_bound import best_share
from tablegui.ai.simulate import simulate, standard_error
from tablegui.games.catalogue import find_game

PLAYERS = 4

# Deals for easy over random, normal over easy and hard over normal, and the rounds in each.
BY_SCORE = {
    "dice-bomb": ((200, 200, 150), 1),
    "pluck": ((400, 400, 50), 1),
    "red-black": ((400, 800, 2000), 1),
    "seven-eight-nine": ((150, 150, 500), 10),
}
# A stake or a naming changes who wins more than it changes the mean lead, so these count wins.
BY_WINS = {"sic-bo": (6, 60, 15), "unlucky-three": (1200, 200, 400)}


def rows(game_ids: Collection[str], scale: float) -> Iterator[Row]:
    for game_id in game_ids:
        if game_id in BY_SCORE:
            deals, rounds = BY_SCORE[game_id]
            yield from ladder_rows(game_id, deals, scale, rounds=rounds)
        elif game_id in BY_WINS:
            for (better, worse), count in zip(STEPS, BY_WINS[game_id], strict=True):
                yield wins_row(game_id, better, worse, scaled(count, scale))
        if game_id == "pluck":
            yield _pluck_exact_row()
        elif game_id == "unlucky-three":
            yield _unlucky_bound_row()


def _pluck_exact_row() -> Row:
    verdicts = [each for players in range(2, PLAYERS + 1) for each in sparing_is_best(players)]
    measure = "Positions of two to four players in which `normal`'s call is exact"
    return Row("pluck", measure, f"{sum(verdicts)} of {len(verdicts)}", "all", all(verdicts))


def _unlucky_bound_row() -> Row:
    share = best_share(find_game("unlucky-three").rules(PLAYERS, {}).number("rounds"))
    measure = "Matches that the exact best reply to three `normal` wins"
    return Row("unlucky-three", measure, f"{share:.1%}", "Luck, if under 26%", share < 0.26)


def wins_row(game_id: str, better: str, worse: str, deals: int, seed: int = REPORT_SEED) -> Row:
    """The share of whole matches that one `better` seat wins against three `worse`."""
    levels = [better, *[worse] * (PLAYERS - 1)]
    outcomes = list(simulate(game_id, levels, deals * PLAYERS, seed))
    shares = [outcome.win_shares[0] for outcome in outcomes]
    rate, error = fmean(shares), standard_error(outcomes, shares)
    return Row(
        game_id,
        f"`{better}` over `{worse}`, matches won",
        f"{rate:.1%} ± {error:.1%} ({deals} deals)",
        "25% and 2 standard errors",
        rate - 1 / PLAYERS > 2 * error,
    )
