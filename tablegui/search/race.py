"""Rates moves by playing them all out on the same deals."""

from collections.abc import Callable, Mapping, Sequence
from math import dist, sqrt
from statistics import fmean

from tablegui.core.moves import Move
from tablegui.core.strategy import Effort, Rated

_TRIALS_BETWEEN_CUTS = 8
FIRST_CUT = 2 * _TRIALS_BETWEEN_CUTS
_HOPELESS_ERRORS = 2.5
_CONVINCING_ERRORS = 1.0


def race(
    moves: Sequence[Move],
    trial: Callable[[Sequence[Move]], Sequence[float]],
    playouts: int,
    effort: Effort,
    first_cut: int = FIRST_CUT,
) -> list[Rated]:
    """Rates moves by trials, each of which plays all that are still in the race on one deal.

    Hopeless moves drop out, leaving their playouts to the rest. The first move is the natural
    one, and stays first unless another is convincingly better.
    """
    values: dict[Move, list[float]] = {move: [] for move in moves}
    racing = list(moves)
    owed = trials = 0
    next_cut = first_cut
    for _ in effort.spend(playouts):
        owed -= 1
        if owed > 0:
            continue
        for move, value in zip(racing, trial(racing), strict=True):
            values[move].append(value)
        owed = len(racing)
        trials += 1
        if trials == next_cut:
            # A cut reads every trial so far, so in a long race they come less often.
            next_cut += max(_TRIALS_BETWEEN_CUTS, trials // _TRIALS_BETWEEN_CUTS)
            rated = _against_leader(racing, values)
            best = max(each.value for each in rated)
            racing = [e.move for e in rated if best - e.value <= _HOPELESS_ERRORS * e.error]
        if len(racing) == 1:
            break
    natural, *others = _against_leader(moves, values)
    rated = sorted([natural, *others], key=lambda each: (each.move not in racing, -each.value))
    if rated[0].value - natural.value <= _CONVINCING_ERRORS * natural.error:
        rated.sort(key=lambda each: each is not natural)
    return rated


def _against_leader(moves: Sequence[Move], values: Mapping[Move, Sequence[float]]) -> list[Rated]:
    leader = max(moves, key=lambda move: (len(values[move]), fmean(values[move])))
    return against(leader, moves, values)


def against(
    leader: Move, moves: Sequence[Move], values: Mapping[Move, Sequence[float]]
) -> list[Rated]:
    """Each move's worth, from its differences to the leader over the trials that both ran."""
    rated = []
    for move in moves:
        count = min(len(values[move]), len(values[leader]))
        own, best = values[move][:count], values[leader][:count]
        mean = (sum(own) - sum(best)) / count
        squares = max(0.0, dist(own, best) ** 2 - count * mean**2)
        spread = squares / max(1, count - 1)
        rated.append(Rated(move, fmean(values[leader]) + mean, sqrt(spread / count)))
    return rated
