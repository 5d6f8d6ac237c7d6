"""Reads the other cups from their owners' bids, and weighs each move against that reading."""

from collections.abc import Iterator
from functools import cache
from math import factorial, log, prod
from operator import mul

from tablegui.core.moves import Move
from tablegui.core.pieces import FACES
from tablegui.games.dice.liars_dice.odds import (
    ByHand,
    Manner,
    Outlook,
    any_hand,
    challenges,
    known_hand,
    responses,
)
from tablegui.games.dice.liars_dice.rules import (
    CHALLENGE,
    Bid,
    Claim,
    LiarsDice,
    matching,
    raises,
)

Claims = tuple[Claim, ...]

# The manners that a player may be found to have, and how common each is.
_BLUFFING = {0.2: 0.6, 0.04: 0.25, 0.8: 0.15}
_SUSPICION = {0.0: 0.7, -0.6: 0.15, 0.8: 0.15}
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


def _response_index(outlook: Outlook, bid: Bid) -> int:
    return 1 + [each.face for each in outlook.lowest_raises()].index(bid.face)


def manner_of(round: LiarsDice, seat: int) -> Manner:
    """The manner that best explains what the seat did with the dice it showed in past rounds."""
    choices = list(_past_choices(round, seat))

    def fit(manner: Manner) -> float:
        common = log(_BLUFFING[manner.bluffing] * _SUSPICION[manner.suspicion])
        chances = (
            responses(outlook, known_hand(faces), manner)[made][0]
            for outlook, faces, made in choices
        )
        return common + sum(log(chance) for chance in chances if chance)

    # The two traits show in different choices, so each can be found by itself.
    manner = max((Manner(bluffing, 0.0) for bluffing in _BLUFFING), key=fit)
    return max((manner._replace(suspicion=each) for each in _SUSPICION), key=fit)


def _past_choices(round: LiarsDice, seat: int) -> Iterator[tuple[Outlook, tuple[int, ...], int]]:
    """Each outlook that the seat had, with its dice and the index of its response."""
    for cups, claims, challenger in round.past:
        total, ones = sum(map(len, cups)), round.rules["ones"]
        for count, claim in enumerate(claims):
            if claim.seat == seat:
                outlook = Outlook.after(claims[:count], seat, total, ones)
                yield outlook, cups[seat], _response_index(outlook, claim.bid)
        if challenger == seat:
            yield Outlook.after(claims, seat, total, ones), cups[seat], 0


class Reading:
    """What one seat makes of the round so far."""

    def __init__(self, round: LiarsDice, seat: int) -> None:
        self.round, self.seat = round, seat
        self.own = round.cups.faces(seat)
        self.rival = round.next_with_dice(seat)
        others = [other for other in round.others(seat) if round.counts[other]]
        self.manners = {other: manner_of(round, other) for other in others}
        self.beliefs = {other: self._belief(other) for other in others}
        self._truths: dict[tuple[Bid, bool], ByHand] = {}
        self._spreads: dict[tuple[int, bool], list[float]] = {}

    def chance(self, bid: Bid) -> float:
        """That the bid is true."""
        return sum(_times(self.beliefs[self.rival], self._truth(bid, self.round.wild())))

    def worths(self) -> dict[Move, float]:
        """The points to be expected from the challenge, the lowest raises and plausible jumps."""
        round = self.round
        worths = {CHALLENGE: 1 - 2 * self.chance(round.bid)} if round.bid else {}
        # With more players the turn seldom comes back, and what the others do costs nothing.
        face_to_face = len(self.beliefs) == 1
        chances = dict.fromkeys(FACES, 1.0)
        for index, bid in enumerate(raises(round.bid, round.total)):
            if chances[bid.face] < _RASHEST:
                continue
            chance = chances[bid.face] = self.chance(bid)
            lowest = index < len(FACES) and round.bid is not None
            in_hand = face_to_face and matching(self.own, bid.face, round.wild()) == bid.number
            if lowest or in_hand or _RASHEST <= chance <= _TAMEST:
                belief = self.beliefs[self.rival]
                worths[bid.move] = self._raising(round.claims, bid, belief, face_to_face)
        return worths

    def _outlook(self, claims: Claims, seat: int) -> Outlook:
        return Outlook.after(claims, seat, self.round.total, self.round.rules["ones"])

    def _belief(self, seat: int) -> ByHand:
        dice = self.round.counts[seat]
        weights = _dealt(dice)
        for count, (bidder, bid) in enumerate(self.round.claims):
            if bidder != seat:
                continue
            outlook = self._outlook(self.round.claims[:count], seat)
            index = _response_index(outlook, bid)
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
        return any_hand(dice).spread(bid.face, outlook.wild, nerve)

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

    def _gain(self, weights: ByHand, bid: Bid, wild: bool) -> float:
        """The bidder's points from a challenge, summed over these weights of the rival's hands."""
        return 2 * float(sum(map(mul, weights, self._truth(bid, wild)))) - sum(weights)

    def _raising(self, claims: Claims, bid: Bid, weights: ByHand, look_ahead: bool) -> float:
        claims += (Claim(self.seat, bid),)
        outlook = self._outlook(claims, self.rival)
        hands, manner = any_hand(self.round.counts[self.rival]), self.manners[self.rival]
        worth = self._gain(_times(weights, challenges(outlook, hands, manner)), bid, outlook.wild)
        if look_ahead:
            _, *raising = responses(outlook, hands, manner)
            for reply, chances in zip(outlook.lowest_raises(), raising, strict=True):
                onward = (*claims, Claim(self.rival, reply))
                worth += self._answering(onward, _times(weights, chances))
        return worth

    def _answering(self, claims: Claims, weights: ByHand) -> float:
        outlook = self._outlook(claims, self.seat)
        challenge = -self._gain(weights, claims[-1].bid, outlook.wild)
        bids = outlook.lowest_raises()
        return max([challenge, *(self._raising(claims, bid, weights, False) for bid in bids)])
