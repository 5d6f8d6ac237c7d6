"""Who is likely to be left at the end of a long hand, by the ways out that each holds."""

from collections.abc import Mapping
from functools import cache
from math import exp
from typing import NamedTuple

from tablegui.core.files import fitted
from tablegui.core.pieces import QUEEN, TEN
from tablegui.games.cards.ninety_nine.position import CEILING, NinetyNinePosition
from tablegui.games.mechanics.card_bits import OF_RANK

# At 99 these can only bring the total down, which lets the others be rid of their number cards.
_LOWERING = OF_RANK[TEN] | OF_RANK[QUEEN]


class Standing(NamedTuple):
    ways_out: int
    lowering: int
    # It is to play, and needn't spend a way out.
    has_room: bool

    def features(self) -> Mapping[str, float]:
        return {f"{self.ways_out} ways out": 1, "lowering": self.lowering, "room": self.has_room}


def standing(position: NinetyNinePosition, seat: int) -> Standing:
    hand, fitting = position.hands[seat], position.seating.fitting
    ways_out = hand & fitting[CEILING]
    has_room = seat == position.to_act and hand & fitting[max(0, position.total)] != ways_out
    return Standing(ways_out.bit_count(), (hand & _LOWERING).bit_count(), has_room)


@cache
def _odds(standing: Standing) -> float:
    weights = fitted("ninety-nine")["lasting"]
    return exp(sum(weights.get(name, 0) * amount for name, amount in standing.features().items()))


def likely_returns(position: NinetyNinePosition) -> list[float]:
    """Every seat that is still playing loses a token, unless it is the last."""
    odds = {seat: _odds(standing(position, seat)) for seat in position.seating.playing}
    returns, total = list(map(float, position.returns())), sum(odds.values())
    for seat, each in odds.items():
        returns[seat] = each / total - 1
    return returns
