"""A seat's chance of ending the match with the most chips, and the bets that could raise it."""

from collections.abc import Iterator, Mapping
from functools import cache
from math import sqrt, tanh
from operator import mul

from tablegui.games.dice.sic_bo.boxes import (
    BIG,
    BOXES,
    OPPOSITE,
    ORDERS,
    THROWS,
    Box,
    cost,
    winning_throws,
)
from tablegui.games.dice.sic_bo.rules import CHIPS, STARTING_CHIPS, SicBo

USUAL_STAKE = 50
# In chips lost over all 216 throws: an edge of one eighth.
_MOST_COST = 27
_STAKES = (10, 20, 50, 100, 150, 200, 300, 400, 500, 600, 1000)
_EVEN_CHANCE = winning_throws(BIG, True) / len(THROWS)
# The share of its chance that a seat keeps through a round, against the house and its rivals.
_KEPT_A_ROUND = 0.9

# Chips to add, by box.
Plan = Mapping[Box, int]


@cache
def _cheap_boxes() -> tuple[Box, ...]:
    return tuple(box for box in BOXES if cost(box, True) <= _MOST_COST)


@cache
def _gains(box: Box, triples_lose: bool) -> tuple[int, ...]:
    return tuple(box.gain(faces, triples_lose) for faces in ORDERS)


class Standing:
    """Exact on the last throw once the others have bet, and before that a rough model."""

    def __init__(self, round: SicBo, seat: int) -> None:
        self._round, self._seat = round, seat
        self._own = self._after_the_throw(seat, round.bets[seat])
        # Answering bets that aren't final yet would only start a bidding war.
        rivals = [
            self._after_the_throw(other, {} if other in round.betting else round.bets[other])
            for other in round.others(seat)
        ]
        self._best_rival = [*map(max, zip(*rivals, strict=True))] or [STARTING_CHIPS] * len(ORDERS)
        # Two players' usual stakes move the gap between them on each throw still open.
        self._spread = USUAL_STAKE * sqrt(2 * open_throws(round))
        self._winning = cache(self._estimate)

    def chance(self, plan: Plan) -> float:
        winning = map(self._winning, self._with(self._own, plan), self._best_rival)
        return float(sum(map(mul, winning, ORDERS.values()))) / len(THROWS)

    def plans(self) -> Iterator[Plan]:
        """To bring one cheap box up to a round stake, or to match all of a rival's bets."""
        round, seat = self._round, self._seat
        own, free = round.bets[seat], round.free_chips(seat)
        stakes = sorted({*_STAKES, round.behind(seat) + CHIPS[0]})
        boxes = [box for box in _cheap_boxes() if OPPOSITE.get(box) not in own]
        aims = [{box: stake} for stake in stakes for box in boxes]
        aims += [{box: own.get(box, 0) + free} for box in boxes]
        aims += [round.bets[other] for other in round.others(seat) if other not in round.betting]
        for aim in aims:
            plan = {box: more for box in aim if (more := aim[box] - own.get(box, 0)) > 0}
            if 0 < sum(plan.values()) <= free:
                yield plan

    def _after_the_throw(self, seat: int, bets: Plan) -> list[int]:
        return self._with([self._round.start.scores[seat]] * len(ORDERS), bets)

    def _with(self, chips: list[int], bets: Plan) -> list[int]:
        for box, stake in bets.items():
            gains = _gains(box, self._round.triples_lose)
            chips = [each + stake * gain for each, gain in zip(chips, gains, strict=True)]
        return chips

    def _estimate(self, own: int, rival: int) -> float:
        if not self._spread:
            return ((own > rival) + (own >= rival)) / 2
        to_come = self._round.throws_to_come
        ahead = (1 + tanh((own - rival) / self._spread)) / 2
        # Bold play reaches a target about as often as the stack's share of it.
        comeback = (1 - (1 - _EVEN_CHANCE) ** to_come) * min(1, own / (rival + self._spread))
        return _KEPT_A_ROUND * comeback + ahead * (1 - comeback) * _KEPT_A_ROUND**to_come


def open_throws(round: SicBo) -> int:
    """Those on which the rivals' bets aren't known, to a seat that is betting."""
    return round.throws_to_come + (len(round.betting) > 1)
