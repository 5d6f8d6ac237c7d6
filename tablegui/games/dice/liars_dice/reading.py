"""Reads the other cups from their owners' bids, and weighs each move against that reading."""

from functools import cache
from math import factorial, prod
from operator import mul

from tablegui.core.moves import Move
from tablegui.core.pieces import FACES
from tablegui.games.dice.liars_dice.bidding import Bid, matching
from tablegui.games.dice.liars_dice.manners import Manners, fitted_manners, manner_of
from tablegui.games.dice.liars_dice.odds import ByHand, Outlook, any_hand, challenges, responses
from tablegui.games.dice.liars_dice.rules import CHALLENGE, Claim, LiarsDice, has_no_pair

Claims = tuple[Claim, ...]

# Keeps an unlikely jump in the bidding from ruling a hand out.
_DARING = 0.15
# Jumps outside these chances of being true are too rash or too tame to weigh.
_RASHEST, _TAMEST = 0.25, 0.97


@cache
def _dealt(dice: int) -> ByHand:
    """In how many orders each hand can fall."""
    return [
        factorial(dice) / prod(factorial(hand.count(face)) for face in FACES)
        for hand in any_hand(dice).all
    ]


def _times(first: ByHand, second: ByHand) -> ByHand:
    return list(map(mul, first, second))


class Reading:
    """What one seat makes of the round so far."""

    def __init__(self, round: LiarsDice, seat: int, manners: Manners | None = None) -> None:
        self.round, self.seat = round, seat
        self.own = round.cups.faces(seat)
        self.rival = round.next_with_dice(seat)
        others = [other for other in round.others(seat) if round.counts[other]]
        self.manners = {
            other: manner_of(round, other, manners or fitted_manners()) for other in others
        }
        self.beliefs = {other: self._belief(other) for other in others}
        # With more players the turn seldom comes back, and what the others do costs nothing.
        self._face_to_face = len(others) == 1
        self._truths: dict[tuple[Bid, bool], ByHand] = {}
        self._spreads: dict[tuple[int, bool], list[float]] = {}

    def chance(self, bid: Bid) -> float:
        """That the bid is true."""
        return sum(_times(self.beliefs[self.rival], self._truth(bid, self.round.wild(bid))))

    def worth(self, move: Move) -> float:
        """The points to be expected."""
        claims = self.round.claims
        if move == CHALLENGE:
            return 1 - 2 * self.chance(claims[-1].bid)
        return self._raising(claims, Bid.of(move), self.beliefs[self.rival], self._face_to_face)

    def plausible(self) -> list[Move]:
        """The challenge, the lowest raises and the jumps that are neither rash nor tame."""
        round = self.round
        moves = [CHALLENGE] if round.bid else []
        lowest = round.bidding.lowest_raises(round.bid)
        chances: dict[tuple[int, bool], float] = {}
        for bid in round.bidding.raises(round.bid):
            if chances.get((bid.face, bid.zhai), 1) < _RASHEST:
                continue
            chance = chances[bid.face, bid.zhai] = self.chance(bid)
            follows = round.bid is not None and bid in lowest
            in_hand = round.held(self.seat, bid) == bid.number
            if follows or (self._face_to_face and in_hand) or _RASHEST <= chance <= _TAMEST:
                moves.append(bid.move)
        # Where a round must open high, every opening may be rash.
        return moves or [bid.move for bid in lowest]

    def _outlook(self, claims: Claims, seat: int) -> Outlook:
        return Outlook.after(claims, seat, self.round.bidding)

    def _belief(self, seat: int) -> ByHand:
        dice = self.round.counts[seat]
        weights = _dealt(dice)
        if seat in self.round.declined:
            weights = _times(weights, [not has_no_pair(hand) for hand in any_hand(dice).all])
        for count, (bidder, bid) in enumerate(self.round.claims):
            if bidder != seat:
                continue
            outlook = self._outlook(self.round.claims[:count], seat)
            index = outlook.response_index(bid)
            weights = _times(weights, responses(outlook, any_hand(dice), self.manners[seat])[index])
            if bid not in outlook.lowest_raises():
                weights = _times(weights, self._nerve(outlook, seat, bid))
        total = sum(weights)
        return [weight / total for weight in weights]

    def _nerve(self, outlook: Outlook, seat: int, bid: Bid) -> ByHand:
        """How readily each hand would jump to the bid. A bluffer needs no dice for it."""
        bluffing = self.manners[seat].bluffing
        dice = self.round.counts[seat]
        nerve = [_DARING + bluffing + (1 - bluffing) * c for c in outlook.felt_chances(dice, bid)]
        return outlook.spread(any_hand(dice), bid, nerve)

    def _truth(self, bid: Bid, wild: bool) -> ByHand:
        """The chance that the bid is true, for each hand of the next player."""
        if (bid, wild) not in self._truths:
            if (bid.face, wild) not in self._spreads:
                self._spreads[bid.face, wild] = self._spread_of_the_rest(bid.face, wild)
            spread = self._spreads[bid.face, wild]
            needed = bid.number - matching(self.own, bid.face, wild)
            dice = self.round.counts[self.rival]
            by_count = [sum(spread[max(0, needed - count) :]) for count in range(dice + 1)]
            self._truths[bid, wild] = any_hand(dice).spread(bid.face, wild, by_count)
        return self._truths[bid, wild]

    def _spread_of_the_rest(self, face: int, wild: bool) -> list[float]:
        """The chance of each number of matches in all the cups beyond the next player's."""
        spread = [1.0]
        for seat, belief in self.beliefs.items():
            if seat == self.rival:
                continue
            dice = self.round.counts[seat]
            in_cup = [0.0] * (dice + 1)
            for count, chance in zip(any_hand(dice).matches[face, wild], belief, strict=True):
                in_cup[count] += chance
            before, spread = spread, [0.0] * (len(spread) + dice)
            for so_far, chance in enumerate(before):
                for count, share in enumerate(in_cup):
                    spread[so_far + count] += chance * share
        return spread

    def _gain(self, weights: ByHand, outlook: Outlook) -> float:
        """The last bidder's points from a challenge, summed over weights of the rival's hands."""
        assert outlook.last
        truth = self._truth(outlook.last, outlook.wild_for(outlook.last))
        return 2 * float(sum(map(mul, weights, truth))) - sum(weights)

    def _raising(self, claims: Claims, bid: Bid, weights: ByHand, look_ahead: bool) -> float:
        claims += (Claim(self.seat, bid),)
        outlook = self._outlook(claims, self.rival)
        hands, manner = any_hand(self.round.counts[self.rival]), self.manners[self.rival]
        worth = self._gain(_times(weights, challenges(outlook, hands, manner)), outlook)
        if look_ahead:
            _, *raising = responses(outlook, hands, manner)
            for reply, chances in zip(outlook.lowest_raises(), raising, strict=True):
                onward = (*claims, Claim(self.rival, reply))
                worth += self._answering(onward, _times(weights, chances))
        return worth

    def _answering(self, claims: Claims, weights: ByHand) -> float:
        outlook = self._outlook(claims, self.seat)
        challenge = -self._gain(weights, outlook)
        bids = outlook.lowest_raises()
        return max([challenge, *(self._raising(claims, bid, weights, False) for bid in bids)])
