"""How good a step looks in Casino, and what a hand is worth before its last deal."""

from collections.abc import Sequence
from functools import partial
from math import exp, sqrt
from typing import NamedTuple

from tablegui.core.pieces import DECK, TEN
from tablegui.games.cards.casino.groups import NUMBER, OF_NUMBER
from tablegui.games.cards.casino.position import (
    EVERY_SPADE,
    MOST_CARDS_POINTS,
    MOST_SPADES_POINTS,
    CasinoPosition,
    Step,
    points_in,
)


class Policy(NamedTuple):
    """Its weights, in points."""

    # What any card, and a spade besides, is worth toward the majorities.
    card: float
    spade: float
    # The share that counts of a card that captures, and of one that is trailed.
    captor: float
    trailed: float
    # For trailing a card whose twin stays in the hand, a face card, and each pip of any other.
    twin: float
    face: float
    pip: float
    # The share that counts of a build that comes home, and against it of one that is stolen.
    built: float
    stolen: float

    def worth(self, cards: int) -> float:
        spades = (cards & EVERY_SPADE).bit_count()
        return points_in(cards) + self.card * cards.bit_count() + self.spade * spades

    def merit(self, position: CasinoPosition, step: Step) -> float:
        card, named, value = step
        if value:
            return self._of_building(position, card | named | position.build, value)
        if named:
            sweep = position.sweeps_score and named == position.table | position.build
            return self.worth(named) + self.captor * self.worth(card) + sweep
        number = NUMBER[card.bit_length()]
        twin = position.hands[position.to_act] & OF_NUMBER[number] != card
        kind = self.face if number > TEN else self.pip * number
        return kind + self.twin * twin - self.trailed * self.worth(card)

    def choose(self, position: CasinoPosition) -> Step:
        steps = position.legal()
        if len(steps) == 1:
            return steps[0]
        return max(steps, key=partial(self.merit, position))

    def _of_building(self, position: CasinoPosition, pile: int, value: int) -> float:
        hand = position.hands[position.to_act]
        known = hand | position.table | position.build | sum(position.won)
        held = (sum(position.hands) - hand).bit_count()
        elsewhere = 1 - held / max(1, len(DECK) - known.bit_count())
        safety = elsewhere ** (OF_NUMBER[value] & ~known).bit_count()
        captors = hand & OF_NUMBER[value] & ~pile
        gain = self.worth(pile | captors & -captors)
        return self.built * safety * gain - self.stolen * (1 - safety) * self.worth(pile)


def majority_chances(counts: Sequence[int], total: int, sharpness: float) -> list[float]:
    """Each seat's chance to end with the most of so many cards, roughly."""
    most, spread = max(counts), sqrt(max(1, total - sum(counts)))
    odds = [exp(sharpness * (count - most) / spread) for count in counts]
    whole = sum(odds)
    return [each / whole for each in odds]


def expected_points(position: CasinoPosition, sharpness: float) -> list[float]:
    won = position.won
    cards = majority_chances([each.bit_count() for each in won], len(DECK), sharpness)
    counts = [(each & EVERY_SPADE).bit_count() for each in won]
    spades = majority_chances(counts, EVERY_SPADE.bit_count(), sharpness)
    return [
        points_in(won[seat])
        + sweeps
        + MOST_CARDS_POINTS * cards[seat]
        + MOST_SPADES_POINTS * spades[seat]
        for seat, sweeps in enumerate(position.sweeps)
    ]
