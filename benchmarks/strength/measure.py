"""What the strength benchmarks share."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev

from tablegui.ai.simulate import simulate, standard_error
from tablegui.games.catalogue import find_game

# Opponents are tuned on seeds below this one.
REPORT_SEED = 1000
# Each level, and the one below it.
STEPS = (("easy", "random"), ("normal", "easy"), ("hard", "normal"))
SLOWEST = "Slowest move of `hard`"


@dataclass(frozen=True)
class Row:
    game: str
    measure: str
    figure: str
    target: str
    met: bool


@dataclass(frozen=True)
class Duel:
    lead: float
    error: float
    win_rate: float


def scaled(count: int, scale: float) -> int:
    """Never fewer than a standard error needs."""
    return max(2, round(count * scale))


def mean_and_error(values: Sequence[float]) -> tuple[float, float]:
    return fmean(values), stdev(values) / sqrt(len(values))


def duel(
    game_id: str,
    better: str,
    worse: str,
    deals: int,
    seed: int = REPORT_SEED,
    players: int | None = None,
    **rules: object,
) -> Duel:
    """One `better` seat against a table of `worse`, for one hand where the game allows it."""
    game = find_game(game_id)
    players = players or game.default_players
    shortest = {
        name: 1 for name in ("hands", "rounds", "target") if name in game.rules(players, {})
    }
    levels = [better, *[worse] * (players - 1)]
    outcomes = list(simulate(game_id, levels, deals * players, seed, shortest | rules))
    sign = -1 if game.definition.lowest_wins else 1
    leads = [sign * (each.scores[0] - fmean(each.scores[1:])) for each in outcomes]
    return Duel(
        lead=fmean(leads),
        error=standard_error(outcomes, leads),
        win_rate=fmean(each.win_shares[0] for each in outcomes),
    )


def ladder_rows(game_id: str, deals: Sequence[int], scale: float, **rules: object) -> Iterator[Row]:
    """`deals` has a number for each of the `STEPS`."""
    for (better, worse), count in zip(STEPS, deals, strict=True):
        yield level_row(game_id, better, worse, scaled(count, scale), **rules)


def level_row(game_id: str, better: str, worse: str, deals: int, **rules: object) -> Row:
    return duel_row(game_id, better, worse, deals, duel(game_id, better, worse, deals, **rules))


def duel_row(game_id: str, better: str, worse: str, deals: int, result: Duel) -> Row:
    figure = f"{result.lead:+.2f} ± {result.error:.2f} ({deals} deals)"
    met = result.lead > 2 * result.error
    return Row(game_id, f"`{better}` over `{worse}`", figure, "2 standard errors", met)
