"""Sevens: each level against three of the one below."""

from collections.abc import Collection, Iterator

from benchmarks.strength.measure import (
    Row,
    ladder_rows,
)

DEALS = (80, 20, 150)


def rows(game_ids: Collection[str], scale: float) -> Iterator[Row]:
    if "sevens" in game_ids:
        yield from ladder_rows("sevens", DEALS, scale)
