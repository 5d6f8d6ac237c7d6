"""How a bid looks from one cup, and what a typical player does about it."""

from array import array
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import comb, exp
from operator import add, mul
from typing import NamedTuple

from tablegui.core.pieces import FACES
from tablegui.games.dice.liars_dice.bidding import WILD, Bid, Bidding, matching
from tablegui.games.dice.liars_dice.rules import Claim, LiarsDice

# A number for each of some `Hands`, in their order.
ByHand = Sequence[float]

# Two rules of thumb. How far to believe that each who bid a face holds one more of it than chance
# would give, and how often a raise is challenged, so that its truth matters.
_TRUST = 0.8
_RAISE_TESTED = 0.7


@cache
def at_least(needed: int, dice: int, with_wilds: bool) -> float:
    """The chance that so many of some unseen dice match a face."""
    if needed <= 0:
        return 1.0
    each = 1 / 3 if with_wilds else 1 / 6
    return sum(comb(dice, k) * each**k * (1 - each) ** (dice - k) for k in range(needed, dice + 1))


class Outlook(NamedTuple):
    """All that the player to move goes by, besides their own dice."""

    bidding: Bidding
    last: Bid | None
    # How many other players have bid on the face of the last bid.
    backers: int
    # Ones are wild, unless a bid is zhai.
    wild: bool

    @classmethod
    def after(cls, claims: Sequence[Claim], seat: int, bidding: Bidding) -> "Outlook":
        last = claims[-1].bid if claims else None
        backers = {each.seat for each in claims if last and each.bid.face == last.face} - {seat}
        return cls(bidding, last, len(backers), bidding.wild([each.bid for each in claims]))

    @classmethod
    def of(cls, round: LiarsDice, seat: int) -> "Outlook":
        return cls.after(round.claims, seat, round.bidding)

    def lowest_raises(self) -> list[Bid]:
        return self.bidding.lowest_raises(self.last)

    def response_index(self, bid: Bid) -> int:
        """Its place among the `responses`. A jump counts as the lowest raise of its kind."""
        fewest = self.bidding.fewest(self.last, bid.face, bid.zhai)
        return 1 + self.lowest_raises().index(bid._replace(number=fewest))

    def wild_for(self, bid: Bid) -> bool:
        return self.wild and not bid.zhai and bid.face != WILD

    def held(self, faces: Sequence[int], bid: Bid) -> int:
        return matching(faces, bid.face, self.wild_for(bid))

    def spread(self, hands: "Hands", bid: Bid, by_held: Sequence[float]) -> ByHand:
        return hands.spread(bid.face, self.wild_for(bid), by_held)

    def plain_chance(self, faces: Sequence[int], bid: Bid) -> float:
        """That the bid is true, by the odds alone."""
        return self._chance(self.held(faces, bid), len(faces), bid)

    def felt_chance(self, faces: Sequence[int], bid: Bid) -> float:
        """The same, with some faith in those who have bid on its face."""
        return self.felt_chances(len(faces), bid)[self.held(faces, bid)]

    def felt_chances(self, dice: int, bid: Bid) -> list[float]:
        """By how many of the player's dice match."""
        backers = self.backers if self.last and bid.face == self.last.face else 0
        chances = []
        for held in range(dice + 1):
            plain = self._chance(held, dice, bid)
            vouched = self._chance(held + backers, dice + backers, bid)
            chances.append(plain + _TRUST * (vouched - plain))
        return chances

    def _chance(self, matched: int, known: int, bid: Bid) -> float:
        return at_least(bid.number - matched, self.bidding.total - known, self.wild_for(bid))


def urge_to_challenge(standing: float, best_raise: float) -> float:
    """How much better a challenge looks than a raise, by the chances that each bid is true."""
    return 1 - 2 * standing - _RAISE_TESTED * (2 * best_raise - 1)


class Manner(NamedTuple):
    """How a player tends to play."""

    # The share of their bids that are on a face they lack.
    bluffing: float
    # Added to their urge to challenge.
    suspicion: float
    # The gap in that urge over which they waver, and how often they go against it anyway.
    wavering: float
    noise: float
    # How strongly they are drawn to a bid that is likely, and to a face that they hold.
    pull_of_chance: float
    pull_of_dice: float

    def challenging(self, standing: float, best_raise: float) -> float:
        """The chance of a challenge, by how likely the last bid and the best raise feel."""
        if standing == 1:
            return 0.0
        urge = urge_to_challenge(standing, best_raise) + self.suspicion
        return self.noise + (1 - 2 * self.noise) / (1 + exp(-urge / self.wavering))


class Hands:
    """The hands that a cup may hold, each of the same number of dice."""

    def __init__(self, hands: Iterable[tuple[int, ...]]) -> None:
        self.all = list(hands)
        self.dice = len(self.all[0])
        self.matches = {
            (face, wild): [matching(hand, face, wild) for hand in self.all]
            for face in FACES
            for wild in (False, True)
        }

    def spread(self, face: int, wild: bool, by_held: Sequence[float]) -> ByHand:
        """Gives each hand the number listed for its count of matching dice."""
        return list(map(by_held.__getitem__, self.matches[face, wild]))


@cache
def any_hand(dice: int) -> Hands:
    return Hands(combinations_with_replacement(FACES, dice))


@cache
def known_hand(faces: tuple[int, ...]) -> Hands:
    return Hands([faces])


@lru_cache(maxsize=2048)
def challenges(outlook: Outlook, hands: Hands, manner: Manner) -> ByHand:
    """The chance that a player challenges."""
    if outlook.last is None or not outlook.lowest_raises():
        return [float(outlook.last is not None)] * len(hands.all)
    standing, *raised = (
        outlook.spread(hands, bid, outlook.felt_chances(hands.dice, bid))
        for bid in (outlook.last, *outlook.lowest_raises())
    )
    felt = list(zip(standing, map(max, zip(*raised, strict=True)), strict=True))
    chances = {each: manner.challenging(*each) for each in set(felt)}
    return array("f", map(chances.__getitem__, felt))


@lru_cache(maxsize=1024)
def responses(outlook: Outlook, hands: Hands, manner: Manner) -> list[ByHand]:
    """The chance that a player challenges, and then that they make each of the lowest raises."""
    challenging = challenges(outlook, hands, manner)
    honest, bluffs = [], []
    for bid in outlook.lowest_raises():
        felt = outlook.felt_chances(hands.dice, bid)
        pulls = [
            (manner.pull_of_chance * each, manner.pull_of_dice * held)
            for held, each in enumerate(felt)
        ]
        honest.append(outlook.spread(hands, bid, [exp(likely + held) for likely, held in pulls]))
        bluffs.append(
            outlook.spread(hands, bid, [exp(likely / 2 - held) for likely, held in pulls])
        )

    def shares(pulls: list[ByHand], share: float) -> list[ByHand]:
        totals = map(sum, zip(*pulls, strict=True))
        scales = [share * (1 - c) / total for total, c in zip(totals, challenging, strict=False)]
        return [list(map(mul, each, scales)) for each in pulls]

    raising = zip(shares(honest, 1 - manner.bluffing), shares(bluffs, manner.bluffing), strict=True)
    return [challenging, *(array("f", map(add, a, b)) for a, b in raising)]
