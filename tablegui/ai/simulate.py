"""Opponents play each other, each deal in every rotation of the seats."""

import signal
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import sqrt
from multiprocessing import get_context
from multiprocessing.pool import Pool
from random import Random
from statistics import fmean, stdev

from tablegui.ai.levels import choose
from tablegui.core.strategy import Effort
from tablegui.games.matches import new_match


@dataclass(frozen=True)
class Outcome:
    """One match, with each figure in the order of the levels given."""

    deal: int
    scores: tuple[int, ...]
    win_shares: tuple[float, ...]
    slowest_moves: tuple[float, ...]


def simulate(
    game_id: str,
    levels: Sequence[str],
    matches: int,
    seed: int,
    rules: Mapping[str, object] | None = None,
    jobs: int = 1,
) -> Iterator[Outcome]:
    play = partial(_play_match, game_id, tuple(levels), dict(rules or {}), seed)
    if jobs == 1:
        yield from map(play, range(matches))
    else:
        with _pool(jobs) as pool:
            yield from pool.imap(play, range(matches))


def _pool(jobs: int) -> Pool:
    """Ctrl-C is this process's to answer. The others inherit their deafness, or else learn it."""
    deaf = (signal.SIGINT, signal.SIG_IGN)
    usual = signal.signal(*deaf)
    try:
        return get_context("spawn").Pool(jobs, initializer=signal.signal, initargs=deaf)
    finally:
        signal.signal(signal.SIGINT, usual)


def _play_match(
    game_id: str, levels: tuple[str, ...], rules: dict[str, object], seed: int, number: int
) -> Outcome:
    players = len(levels)
    deal, rotation = divmod(number, players)
    match = new_match(game_id, players, rules, Random(f"{seed}/{deal}").getrandbits(64))
    efforts = [Effort(Random(f"{seed}/{deal}/{seat}")) for seat in range(players)]
    slowest = [0.0] * players
    while not match.over:
        seat = match.to_act[0]
        entrant = (seat - rotation) % players
        started = time.process_time()
        move = choose(match.view(seat), levels[entrant], efforts[seat])
        slowest[entrant] = max(slowest[entrant], time.process_time() - started)
        match.play(seat, move)
    seats = [(entrant + rotation) % players for entrant in range(players)]
    return Outcome(
        deal,
        scores=tuple(match.scores[seat] for seat in seats),
        win_shares=tuple((seat in match.winners) / len(match.winners) for seat in seats),
        slowest_moves=tuple(slowest),
    )


def standard_error(outcomes: Sequence[Outcome], values: Sequence[float]) -> float:
    """Of the mean of `values`. The rotations of one deal aren't independent, so they count once."""
    by_deal: dict[int, list[float]] = {}
    for outcome, value in zip(outcomes, values, strict=True):
        by_deal.setdefault(outcome.deal, []).append(value)
    samples = [fmean(group) for group in by_deal.values()] if len(by_deal) > 1 else values
    return stdev(samples) / sqrt(len(samples)) if len(samples) > 1 else 0.0
