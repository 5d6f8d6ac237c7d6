"""Ninety-Nine's levels, in matches for one token each."""

from collections.abc import Collection, Iterator

from benchmarks.strength.measure import Row, level_row

GAME = "ninety-nine"
STEPS = {("easy", "random"): 100, ("normal", "easy"): 100, ("hard", "normal"): 400}


def rows(game_ids: Collection[str], scale: float) -> Iterator[Row]:
    if GAME in game_ids:
        for (better, worse), deals in STEPS.items():
            yield level_row(GAME, better, worse, max(2, round(deals * scale)), tokens=1)
