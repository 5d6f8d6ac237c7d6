"""Each level against the one below, in the capturing games and Concentration."""

from collections.abc import Collection, Iterator

from benchmarks.strength.measure import (
    Row,
    ladder_rows,
)

# The deals for each step.
DEALS = {
    "pick-red": (30, 200, 150),
    "fishing": (30, 300, 800),
    "casino": (20, 25, 25),
    "concentration": (4, 6, 6),
}


def rows(game_ids: Collection[str], scale: float) -> Iterator[Row]:
    for game_id, counts in DEALS.items():
        if game_id in game_ids:
            yield from ladder_rows(game_id, counts, scale)
