"""What the calendar shows and offers, as the clock now stands."""

from collections.abc import Set
from dataclasses import dataclass
from datetime import date, timedelta

from tablegui.progress.daily.results import DailyDeals

FIRST_DAY = date(1900, 1, 1)


@dataclass(frozen=True)
class Almanac:
    today: date
    deals: DailyDeals
    # The days with a first try to continue.
    under_way: Set[date]

    def is_open(self, day: date) -> bool:
        """A deal that has been seen stays open, although the clock goes back."""
        return day <= self.today or day in self.under_way or self.deals.is_played(day)

    @property
    def months_ahead(self) -> set[date]:
        """The first days of the months to come that have something to show."""
        months = {day.replace(day=1) for day in self.deals.played() | self.under_way}
        return {month for month in months if month > self.today}

    def month_after(self, month: date) -> date | None:
        """A clock that ran years fast leaves empty months, which are skipped."""
        if month < self.today.replace(day=1):
            return (month + timedelta(days=31)).replace(day=1)
        return min((each for each in self.months_ahead if each > month), default=None)

    def month_before(self, month: date) -> date | None:
        if month > self.today:
            earlier = (each for each in self.months_ahead if each < month)
            return max(earlier, default=self.today.replace(day=1))
        return (month - timedelta(days=1)).replace(day=1) if month > FIRST_DAY else None
