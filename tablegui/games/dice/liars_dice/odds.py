"""How a bid looks from one cup, and what a typical player does about it."""

from collections.abc import Sequence
from functools import cache
from math import comb, exp
from typing import NamedTuple

from tablegui.core.pieces import FACES
from tablegui.games.dice.liars_dice.rules import (
    WILD,
    Bid,
    Claim,
    LiarsDice,
    matching,
    ones_wild,
    raises,
)

# How far a player believes that each who bid a face holds one more of it than chance would give.
_TRUST = 0.8
# How often a raise is challenged, so that its truth matters.
_RAISE_TESTED = 0.7
# The gap in worth between challenging and raising over which a player wavers.
_WAVERING = 0.18
_WHIM = 0.02
# How strongly a player is drawn to a bid that is likely, and to a face that they hold.
_PULL_OF_CHANCE = 4.0
_PULL_OF_DICE = 0.8


@cache
def at_least(needed: int, dice: int, with_wilds: bool) -> float:
    """The chance that so many of some unseen dice match a face."""
    if needed <= 0:
        return 1.0
    each = 1 / 3 if with_wilds else 1 / 6
    return sum(comb(dice, k) * each**k * (1 - each) ** (dice - k) for k in range(needed, dice + 1))


class Outlook(NamedTuple):
    """All that the player to move goes by, besides their own dice."""

    total: int
    last: Bid | None
    # How many other players have bid on the face of the last bid.
    backers: int
    wild: bool

    @classmethod
    def after(cls, claims: Sequence[Claim], seat: int, total: int, ones_rule: object) -> "Outlook":
        last = claims[-1].bid if claims else None
        backers = {each.seat for each in claims if last and each.bid.face == last.face} - {seat}
        return cls(total, last, len(backers), ones_wild(ones_rule, [each.bid for each in claims]))

    @classmethod
    def of(cls, round: LiarsDice, seat: int) -> "Outlook":
        return cls.after(round.claims, seat, round.total, round.rules["ones"])

    def lowest_raises(self) -> list[Bid]:
        """The lowest bid on each face that can still be bid."""
        return _lowest_raises(self.last, self.total)

    def held(self, faces: Sequence[int], bid: Bid) -> int:
        return matching(faces, bid.face, self.wild)

    def plain_chance(self, faces: Sequence[int], bid: Bid, vouched: int = 0) -> float:
        """That the bid is true by the odds, if `vouched` of the other dice are known to match."""
        needed = bid.number - self.held(faces, bid) - vouched
        return at_least(needed, self.total - len(faces) - vouched, self.wild and bid.face != WILD)

    def felt_chance(self, faces: Sequence[int], bid: Bid) -> float:
        """The same, with some faith in those who have bid on its face."""
        plain = self.plain_chance(faces, bid)
        if self.last is None or bid.face != self.last.face:
            return plain
        return plain + _TRUST * (self.plain_chance(faces, bid, self.backers) - plain)

    def urge_to_challenge(self, faces: Sequence[int], best_raise: float) -> float:
        """How much better a challenge looks than a raise with that chance of being true."""
        assert self.last
        return 1 - 2 * self.felt_chance(faces, self.last) - _RAISE_TESTED * (2 * best_raise - 1)


@cache
def _lowest_raises(last: Bid | None, total: int) -> list[Bid]:
    return raises(last, total)[: len(FACES)]


class Manner(NamedTuple):
    """How a player tends to play."""

    # The share of their bids that are on a face they lack.
    bluffing: float
    # Added to their urge to challenge.
    suspicion: float


def responses(outlook: Outlook, faces: Sequence[int], manner: Manner) -> list[float]:
    """The chances that a player challenges, and that they raise on each of the lowest raises."""
    bids = outlook.lowest_raises()
    if not bids:
        return [1.0]
    chances = [outlook.felt_chance(faces, bid) for bid in bids]
    challenge = 0.0
    if outlook.last and outlook.held(faces, outlook.last) < outlook.last.number:
        urge = outlook.urge_to_challenge(faces, max(chances)) + manner.suspicion
        challenge = _WHIM + (1 - 2 * _WHIM) / (1 + exp(-urge / _WAVERING))
    honest, bluffs = [], []
    for bid, chance in zip(bids, chances, strict=True):
        held = outlook.held(faces, bid)
        honest.append(exp(_PULL_OF_CHANCE * chance + _PULL_OF_DICE * held))
        bluffs.append(exp(_PULL_OF_CHANCE / 2 * chance - 2 * _PULL_OF_DICE * held))
    honest_share = (1 - challenge) * (1 - manner.bluffing) / sum(honest)
    bluff_share = (1 - challenge) * manner.bluffing / sum(bluffs)
    raising = (a * honest_share + b * bluff_share for a, b in zip(honest, bluffs, strict=True))
    return [challenge, *raising]
