"""The playout of `hard`, in which the other seats don't always keep to our rules of thumb.

A search that is sure of what everyone will play finds safety in lines that real players spoil.
"""

from itertools import repeat
from random import Random

from tablegui.core.pieces import RANKS
from tablegui.games.mechanics.penalties.merits import Merits
from tablegui.games.mechanics.penalties.nerve import Nerve
from tablegui.games.mechanics.penalties.policy import Dodging
from tablegui.games.mechanics.penalties.position import QUEEN, PenaltyPosition
from tablegui.games.mechanics.tricks.holdings import (
    COUNT,
    SPADES,
    Holdings,
    Pick,
    cards_in,
)

# How often another seat plays any harmless card, where it has no points to duck or queen to drop.
_NOISE = 0.5
_NO_NOISE = (1.0,) * (len(RANKS) + 1)
_LAST_TRICK = _NO_NOISE[:2]
# Taking a stretch of these is quicker than drawing afresh.
_STRETCHES = 2000
_DRAWS = tuple(map(Random(0).uniform, repeat(0, _STRETCHES + len(RANKS)), repeat(1 / _NOISE)))


class NoisyPlayer(Dodging):
    def __init__(self, players: int, merits: Merits, nerve: Nerve, has_prize: bool = False) -> None:
        super().__init__(players, merits, nerve, has_prize)
        # By seat and tricks left. A draw below 1 says how far through the legal cards to pick.
        # They are drawn once for a deal, so that every move tried on it meets the same ones.
        self.draws: list[tuple[float, ...]] = [_NO_NOISE] * players

    def imagine_others(self, seat: int, rng: Random) -> None:
        """Its noise takes the place of the milder whims."""
        for other in range(len(self.draws)):
            if other != seat:
                first = int(rng.random() * _STRETCHES)
                self.draws[other] = _LAST_TRICK + _DRAWS[first : first + len(RANKS)]

    def lead(self, position: PenaltyPosition, legal: Holdings) -> Pick:
        draw = self.draws[position.to_act][position.tricks_left]
        if draw < 1 and (pick := self._at_random(position, legal, draw)):
            return pick
        return Dodging.lead(self, position, legal)

    def follow(self, position: PenaltyPosition, held: int) -> int:
        draw = self.draws[position.to_act][position.tricks_left]
        led = position.led
        if draw < 1 and not (position.thrown or (position.played | held) & position.scoring[led]):
            card = cards_in(held)[int(draw * COUNT[held])]
            if led != SPADES or self._is_harmless(position, card):
                return card
        return Dodging.follow(self, position, held)

    def discard(self, position: PenaltyPosition, legal: Holdings) -> Pick:
        draw = self.draws[position.to_act][position.tricks_left]
        if (
            draw < 1
            and not legal[SPADES] & QUEEN
            and (pick := self._at_random(position, legal, draw))
        ):
            return pick
        return Dodging.discard(self, position, legal)

    def _at_random(self, position: PenaltyPosition, legal: Holdings, draw: float) -> Pick | None:
        clubs, diamonds, hearts, spades = legal
        place = int(draw * (COUNT[clubs] + COUNT[diamonds] + COUNT[hearts] + COUNT[spades]))
        suit = 0
        while place >= (length := COUNT[legal[suit]]):
            suit, place = suit + 1, place - length
        card = cards_in(legal[suit])[place]
        return (suit, card) if suit != SPADES or self._is_harmless(position, card) else None

    def _is_harmless(self, position: PenaltyPosition, spade: int) -> bool:
        """Neither the queen nor a spade that could catch her."""
        return spade < QUEEN or not position.unplayed[SPADES] & QUEEN
