"""What one player's three rows win from another's."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tablegui.core.messages import Message, cmsg, msg, signed
from tablegui.games.cards.chinese_poker.rows import BACK, FRONT, MIDDLE, ROWS, Kind, kind_of

SWEEP_POINTS = 6
HOME_RUN_POINTS = 12


class Bonus(NamedTuple):
    name: Message
    points: int


# By row and kind.
MONSTERS = {
    (FRONT, Kind.TRIPS): Bonus(cmsg("bonus", "front trips"), 3),
    (MIDDLE, Kind.QUADS): Bonus(cmsg("bonus", "middle quads"), 8),
    (MIDDLE, Kind.STRAIGHT_FLUSH): Bonus(cmsg("bonus", "middle straight flush"), 10),
    (BACK, Kind.QUADS): Bonus(cmsg("bonus", "back quads"), 4),
    (BACK, Kind.STRAIGHT_FLUSH): Bonus(cmsg("bonus", "back straight flush"), 5),
}
MIDDLE_FULL_HOUSE = Bonus(cmsg("bonus", "middle full house"), 1)


class Duel(NamedTuple):
    """One player's rows against another's."""

    # 1, 0 or -1 for each row.
    rows: tuple[int, ...]
    # Negative where they are paid to the other.
    bonuses: tuple[Bonus, ...]

    @property
    def sweep(self) -> int:
        """1 for winning every row, -1 for losing every row, else 0."""
        return self.rows[0] if len(set(self.rows)) == 1 else 0

    def points(self, home_run: bool = False) -> int:
        swept = self.sweep * (HOME_RUN_POINTS if home_run else SWEEP_POINTS)
        return (swept or sum(self.rows)) + sum(each.points for each in self.bonuses)


class Payments(NamedTuple):
    """What rows are paid at this table."""

    middle_full_house: bool = False
    # A monster's bonus is paid instead of its row's point, and not on top of it.
    instead: bool = False
    needs_win: bool = True
    home_runs: bool = True

    def bonus(self, row: int, value: int) -> Bonus | None:
        kind = kind_of(value)
        if monster := MONSTERS.get((row, kind)):
            return Bonus(monster.name, monster.points - self.instead)
        paid = self.middle_full_house and (row, kind) == (MIDDLE, Kind.FULL_HOUSE)
        return MIDDLE_FULL_HOUSE if paid else None

    def bonus_points(self, row: int, value: int) -> int:
        return bonus.points if (bonus := self.bonus(row, value)) else 0

    def duel(self, own: Sequence[int], other: Sequence[int]) -> Duel:
        return Duel(
            tuple((own[row] > other[row]) - (own[row] < other[row]) for row in ROWS),
            tuple(each for row in ROWS for each in self._bonuses(row, own[row], other[row])),
        )

    def row_points(self, row: int, own: int, other: int) -> int:
        bonuses = self._bonuses(row, own, other)
        return (own > other) - (own < other) + sum(each.points for each in bonuses)

    def _bonuses(self, row: int, own: int, other: int) -> Iterator[Bonus]:
        for sign, value, rival in ((1, own, other), (-1, other, own)):
            if (value > rival or not self.needs_win) and (bonus := self.bonus(row, value)):
                yield Bonus(bonus.name, sign * bonus.points)


def describe(met: Duel, home_run: bool) -> Message:
    if home_run:
        how = msg("Home run")
    elif met.sweep:
        how = msg("won all 3 × 2") if met.sweep > 0 else msg("lost all 3 × 2")
    else:
        how = cmsg("rows", "won {won}, lost {lost}", won=met.rows.count(1), lost=met.rows.count(-1))
    for name, points in met.bonuses:
        how = msg("{how}, {bonus} {n}", how=how, bonus=name, n=signed(points))
    return how
