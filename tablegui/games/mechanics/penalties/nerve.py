"""When a sweep is worth going for, and when one is worth stopping."""

from collections.abc import Mapping
from copy import copy
from typing import Any, Self

from tablegui.core.pieces import RANKS
from tablegui.games.mechanics.penalties.merits import Lazy
from tablegui.games.mechanics.penalties.position import QUEEN, PenaltyPosition
from tablegui.games.mechanics.tricks.holdings import CLUBS, COUNT, DIAMONDS, HEARTS, SPADES, TOP

# A family, and the values that name one of its features.
Sign = tuple[str | int, ...]
# How a seat's hearts compare with the others': too few, enough to outlast them, or unbeatable.
SHORT, LONG, SOLID = range(3)
_UP_TO = [[min(count, most) for count in range(len(RANKS) + 1)] for most in range(6)]
_TWO, _THREE, _FIVE = _UP_TO[2], _UP_TO[3], _UP_TO[5]


def hold_on_hearts(mine: int, theirs: int) -> int:
    if COUNT[mine >> theirs.bit_length()] >= COUNT[theirs]:
        return SOLID
    return LONG if 2 * COUNT[mine] > COUNT[theirs] else SHORT


def has_best_heart(position: PenaltyPosition, seat: int) -> bool:
    mine = position.hands[seat][HEARTS]
    return mine >= position.unplayed[HEARTS] - mine


def signs_of_a_sweep(position: PenaltyPosition, seat: int) -> list[Sign]:
    """A suit goes by its unbeatable cards, those that only one card beats, and its length."""
    hand, unplayed = position.hands[seat], position.unplayed
    mine = hand[HEARTS]
    theirs = unplayed[HEARTS] - mine
    hold, out = hold_on_hearts(mine, theirs), COUNT[theirs]
    tops = COUNT[mine >> theirs.bit_length()]
    seconds = COUNT[mine >> (theirs - TOP[theirs]).bit_length()] - tops
    turn = "lead" if not position.played else "hearts" if position.led == HEARTS else "other"
    queen = 1 if hand[SPADES] & QUEEN else 2 if unplayed[SPADES] & QUEEN else 0
    signs: list[Sign] = [
        ("tops", _FIVE[tops], out // 2),
        ("length", COUNT[mine], out // 2),
        ("seconds", _TWO[tops], _THREE[seconds], hold),
        ("turn", turn, hold, position.progress // 4),
        ("queen", queen, hold, hand[SPADES] > unplayed[SPADES] - hand[SPADES]),
    ]
    winners = 0
    for suit in (CLUBS, DIAMONDS, SPADES):
        mine = hand[suit]
        theirs = unplayed[suit] - mine
        tops = COUNT[mine >> theirs.bit_length()]
        seconds = COUNT[mine >> (theirs - TOP[theirs]).bit_length()] - tops
        signs.append(("side", hold, _THREE[tops], _TWO[seconds], _THREE[COUNT[mine] - tops]))
        winners += tops
    signs.append(("entries", turn, hold, _THREE[winners]))
    return signs


def name_of(sign: Sign) -> str:
    return " ".join(map(str, sign))


class Nerve:
    def __init__(self, fitted: Mapping[str, Any]) -> None:
        weights: Mapping[str, float] = fitted["promise"]
        self._weights: Lazy[Sign, float] = Lazy(lambda sign: weights.get(name_of(sign), 0.0))
        # The progress of a collector at which the others keep their best heart, keep all their
        # high cards, and take hearts on purpose.
        self.wary_at: int = fitted["wary at"]
        self.alarmed_at: int = fitted["alarmed at"]
        self.stops_at: int = fitted["stops at"]
        # The share of sweeps that still come off if one of the others is alert from the start.
        self.trust: float = fitted["trust"]
        # Whether the others put stopping a collector before their own score.
        self.is_alert = False

    def alerted(self) -> Self:
        """Its alarms go off at a collector's first card."""
        twin = copy(self)
        twin.wary_at = twin.alarmed_at = twin.stops_at = 1
        twin.is_alert = True
        return twin

    def promise(self, position: PenaltyPosition, seat: int) -> float:
        """The log of the odds of what going for a sweep may gain, to what it may lose."""
        return sum(map(self._weights.__getitem__, signs_of_a_sweep(position, seat)))
