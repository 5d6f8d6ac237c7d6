"""The longest that `hard` thinks over one move, in every game that has levels."""

import time
from collections.abc import Collection, Iterator
from random import Random

from benchmarks.strength.hands import deal_hand, move_at
from benchmarks.strength.measure import REPORT_SEED, SLOWEST, Row, scaled
from tablegui.core.game import Game
from tablegui.games.catalogue import find_game

DEALS = 2
MOST_SECONDS = 1


def rows(game_ids: Collection[str], scale: float) -> Iterator[Row]:
    for game in map(find_game, game_ids):
        if game.skill:
            seeds = range(REPORT_SEED, REPORT_SEED + scaled(DEALS, scale))
            tables = {game.seats[0], game.seats[-1]}
            slowest = max(slowest_move(game, players, seed) for players in tables for seed in seeds)
            yield Row(game.id, SLOWEST, f"{slowest:.2f} s", "1 s", slowest <= MOST_SECONDS)


def slowest_move(game: Game, players: int, seed: int) -> float:
    """Of seat 0 in one hand, at a table of `normal`."""
    # Where hands grow through a match, the largest.
    number = game.rules(players, {}).get("max_cards", 1) - 1
    round = deal_hand(game.id, players, seed, number)
    rng, slowest = Random(seed), 0.0
    while not round.result:
        seat, started = round.to_act()[0], time.process_time()
        move = move_at(game.id, round, seat, "normal" if seat else "hard", rng)
        if seat == 0:
            slowest = max(slowest, time.process_time() - started)
        round.apply(seat, move)
    return slowest
