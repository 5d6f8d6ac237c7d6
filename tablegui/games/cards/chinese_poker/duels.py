"""What one player's three rows win from another's."""

from collections.abc import Sequence
from typing import NamedTuple

from tablegui.core.messages import Message, cmsg, msg, signed
from tablegui.games.cards.chinese_poker.rows import ROWS, Kind, kind_of

SWEEP_POINTS = 6
HOME_RUN_POINTS = 12
BONUSES = (
    {Kind.TRIPS: 3},
    {Kind.QUADS: 8, Kind.STRAIGHT_FLUSH: 10},
    {Kind.QUADS: 4, Kind.STRAIGHT_FLUSH: 5},
)


class Duel(NamedTuple):
    """One player's rows against another's."""

    # 1, 0 or -1 for each row.
    rows: tuple[int, ...]
    bonus: int

    @property
    def sweep(self) -> int:
        """1 for winning every row, -1 for losing every row, else 0."""
        return self.rows[0] if len(set(self.rows)) == 1 else 0

    def points(self, home_run: bool = False) -> int:
        swept = self.sweep * (HOME_RUN_POINTS if home_run else SWEEP_POINTS)
        return (swept or sum(self.rows)) + self.bonus


def bonus_for(row: int, value: int) -> int:
    return BONUSES[row].get(kind_of(value), 0)


def duel(own: Sequence[int], other: Sequence[int]) -> Duel:
    rows = tuple((own[row] > other[row]) - (own[row] < other[row]) for row in ROWS)
    return Duel(rows, sum(rows[row] * bonus_for(row, max(own[row], other[row])) for row in ROWS))


def describe(met: Duel, home_run: bool) -> Message:
    if home_run:
        how = msg("Home run")
    elif met.sweep:
        how = msg("3–0 × 2") if met.sweep > 0 else msg("0–3 × 2")
    else:
        how = cmsg("rows", "{won}–{lost}", won=met.rows.count(1), lost=met.rows.count(-1))
    return msg("{how}, bonus {n}", how=how, n=signed(met.bonus)) if met.bonus else how
