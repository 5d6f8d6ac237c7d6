"""Sevens: each level against three of the one below."""

from collections.abc import Collection, Iterator

from benchmarks.strength.measure import Row, level_row

_STEPS = (("easy", "random", 80), ("normal", "easy", 20), ("hard", "normal", 150))


def rows(game_ids: Collection[str], scale: float) -> Iterator[Row]:
    if "sevens" in game_ids:
        for better, worse, deals in _STEPS:
            yield level_row("sevens", better, worse, max(2, round(deals * scale)))
