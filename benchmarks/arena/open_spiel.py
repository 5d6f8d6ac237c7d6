"""By game, `hard`'s lead over an outside program on one deal, played from both sides."""

from functools import partial
from statistics import fmean

from benchmarks.arena import open_spiel_tricks as tricks
from benchmarks.arena.open_spiel_gin import against_the_bot


def _hearts(seed: int) -> float:
    """The seed is the hand's number too, so that the direction of passing varies."""
    return -tricks.lead_over_ismcts(partial(tricks.hearts, seed, number=seed), seed)


def _german_bridge(seed: int) -> float:
    return tricks.lead_over_ismcts(partial(tricks.german_bridge, seed, players=4, size=12), seed)


def _gin_rummy(seed: int) -> float:
    return fmean(against_the_bot("hard", seed, seat) for seat in (0, 1))


LEADS = {"hearts": _hearts, "german-bridge": _german_bridge, "gin-rummy": _gin_rummy}
