"""Ninety-Nine's levels, in matches for one token each."""

from collections.abc import Collection, Iterator

from benchmarks.strength.measure import Row, ladder_rows

GAME = "ninety-nine"
DEALS = (100, 100, 400)


def rows(game_ids: Collection[str], scale: float) -> Iterator[Row]:
    if GAME in game_ids:
        yield from ladder_rows(GAME, DEALS, scale, tokens=1)
