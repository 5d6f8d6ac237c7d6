"""Big Two, Run Fast and Tien Gow: each level against three of the one below."""

from collections.abc import Collection, Iterator

from benchmarks.strength.measure import (
    Row,
    duel,
    duel_row,
    level_row,
    scaled,
)

_HARD_DEALS = {"big-two": 160, "run-fast": 150, "tien-gow": 30}
_WINS_WANTED = {"big-two": 0.35, "run-fast": 0.35}
_SEATS = 4


def rows(game_ids: Collection[str], scale: float) -> Iterator[Row]:
    for game_id, deals in _HARD_DEALS.items():
        if game_id in game_ids:
            yield level_row(game_id, "easy", "random", scaled(20, scale))
            yield level_row(game_id, "normal", "easy", scaled(100, scale))
            yield from _hard_rows(game_id, scaled(deals, scale))


def _hard_rows(game_id: str, deals: int) -> Iterator[Row]:
    """Both measures come from one run, since `hard` is slow to play."""
    result = duel(game_id, "hard", "normal", deals)
    yield duel_row(game_id, "hard", "normal", deals, result)
    if wanted := _WINS_WANTED.get(game_id):
        hands, rate = deals * _SEATS, result.win_rate
        figure = f"{rate:.1%} ± {(rate * (1 - rate) / hands) ** 0.5:.1%} ({hands} hands)"
        measure = "Hands that `hard` wins against three `normal`"
        yield Row(game_id, measure, figure, f"{wanted:.0%}", rate >= wanted)
