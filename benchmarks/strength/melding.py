"""The melding games and Fifty-One: levels, turn limits, the meld solver, and OpenSpiel's gin."""

from collections.abc import Collection, Iterator
from importlib.util import find_spec
from random import Random
from typing import Any

from benchmarks.strength.measure import REPORT_SEED, Row, ladder_rows, scaled
from benchmarks.strength.melding_peer import bot_rows, unmelded_row
from benchmarks.strength.melding_solver import GIN, brute_force_row
from tablegui.games.catalogue import find_game
from tablegui.games.matches import new_match

# The deals for each of the steps.
DEALS = {
    GIN: (20, 80, 400),
    "rummy": (12, 50, 40),
    "seven-bridge": (8, 70, 40),
    "poker-mahjong": (30, 400, 2000),
    "fifty-one": (8, 80, 30),
}
LIMIT_HANDS = 400
CHECKED_HANDS = 10_000
BOT_DEALS = 1600


def rows(game_ids: Collection[str], scale: float) -> Iterator[Row]:
    for game in (each for each in DEALS if each in game_ids):
        yield from ladder_rows(game, DEALS[game], scale)
        yield limit_row(game, scaled(LIMIT_HANDS, scale))
    if GIN in game_ids:
        yield brute_force_row(scaled(CHECKED_HANDS, scale))
    if GIN in game_ids and find_spec("pyspiel"):
        yield unmelded_row(scaled(CHECKED_HANDS, scale))
        yield from bot_rows(scaled(BOT_DEALS, scale))


def limit_row(game: str, hands: int, seed: int = REPORT_SEED) -> Row:
    """How often `normal` players meet the turn limit, over every table size."""
    sizes = find_game(game).seats
    rng = Random(seed)
    stopped = void = 0
    for number in range(hands):
        match = new_match(game, sizes[number % len(sizes)], seed=seed + number)
        round: Any = match.round
        while round.result is None:
            seat = round.to_act()[0]
            round.apply(seat, match.definition.strategy.normal(round.copy(seat), seat, rng))
        if game == "fifty-one":
            stopped += round.caller is None
        else:
            stopped += round.turns >= round.most_turns
        void += not any(round.result.scores)
    figure = f"{stopped} of {hands} hands ({void} scoreless in all)"
    return Row(game, "`normal` meets the turn limit", figure, "under 1%", stopped < hands / 100)
