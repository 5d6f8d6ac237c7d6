"""How to set four tiles so that no way of setting does better against it.

No one fixed way is best, since each has a reply that beats it a little. So a few holdings are set
one way or another by lot. `scripts/solve_pai_gow.py` makes the table.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from tablegui.core.files import bundled_json
from tablegui.core.pieces import Tile
from tablegui.games.dominoes.pai_gow.odds import Holding, Rival, Worths, holdings

TABLE = ("resources", "tables", "pai-gow.json")

# For each holding, the share of each of its options.
Mixes = Mapping[Holding, Sequence[float]]


def side_key(any_seven: bool, banker: bool) -> str:
    return f"{'banker' if banker else 'player'}, {'any_seven' if any_seven else 'named'}"


def holding_key(four: Iterable[Tile]) -> str:
    return " ".join(map(str, sorted(four)))


def first_option(holding: Holding) -> list[float]:
    """The mix of a holding that the table leaves out."""
    return [1.0] + [0.0] * (len(holding.options) - 1)


@cache
def solved_mixes(any_seven: bool, banker: bool) -> Mixes:
    table = bundled_json(*TABLE)[side_key(any_seven, banker)]
    return {
        holding: table.get(holding_key(holding.tiles)) or first_option(holding)
        for holding in holdings(any_seven)
    }


@cache
def solved_rivals(any_seven: bool, banker: bool) -> list[Rival]:
    return [
        Rival(holding.draws, way, share)
        for holding, mix in solved_mixes(any_seven, banker).items()
        for way, share in zip(holding.options, mix, strict=True)
        if share
    ]


@cache
def _by_tiles(any_seven: bool) -> dict[tuple[Tile, ...], Holding]:
    return {holding.tiles: holding for holding in holdings(any_seven)}


def solved_shares(four: Iterable[Tile], any_seven: bool, banker: bool) -> dict[Worths, float]:
    holding = _by_tiles(any_seven)[tuple(sorted(four))]
    return dict(zip(holding.options, solved_mixes(any_seven, banker)[holding], strict=True))
