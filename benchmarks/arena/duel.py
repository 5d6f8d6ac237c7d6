"""Two players take alternate seats, and play a deal from both sides."""

from collections.abc import Callable, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from benchmarks.arena.deal import Deal
from benchmarks.arena.players import Player


class Lead(NamedTuple):
    mean: float
    error: float
    deals: int

    @classmethod
    def of(cls, leads: Sequence[float]) -> "Lead":
        return cls(fmean(leads), stdev(leads) / sqrt(len(leads)), len(leads))

    def __str__(self) -> str:
        digits = sum(self.error < limit for limit in (10, 1, 0.02))
        return f"{self.mean:+.{digits}f} ± {self.error:.{digits}f} ({self.deals})"


class Outcome(NamedTuple):
    """As `Deal` gives them, over both sides."""

    lead: float
    share: float


def duel(deal_again: Callable[[], Deal], ours: Player, theirs: Player) -> Outcome:
    leads, shares = [], []
    for side in (0, 1):
        deal = deal_again()
        for seat in deal.turns():
            deal.play(seat, (ours if seat % 2 == side else theirs).move(deal, seat))
        leads.append(deal.lead(side))
        shares.append(deal.share(side))
    return Outcome(fmean(leads), fmean(shares))
