"""The chance that a bid is true, judged from one cup alone."""

from functools import cache
from math import comb

from tablegui.games.dice.liars_dice.rules import WILD, Bid, LiarsDice, matching


@cache
def at_least(needed: int, dice: int, with_wilds: bool) -> float:
    """The chance that so many of some unseen dice match a face."""
    each = 1 / 3 if with_wilds else 1 / 6
    counts = range(max(0, needed), dice + 1)
    return sum(comb(dice, k) * each**k * (1 - each) ** (dice - k) for k in counts)


def held(round: LiarsDice, seat: int, bid: Bid) -> int:
    """How many of the seat's own dice count toward the bid."""
    return matching(round.cups.faces(seat), bid.face, round.wild(bid))


def plain_chance(round: LiarsDice, seat: int, bid: Bid, hinted: int = 0) -> float:
    """By the odds alone, or supposing that `hinted` of the other dice are known to match."""
    unseen = round.total - round.counts[seat] - hinted
    needed = bid.number - held(round, seat, bid) - hinted
    return at_least(needed, unseen, round.wild(bid) and bid.face != WILD)
