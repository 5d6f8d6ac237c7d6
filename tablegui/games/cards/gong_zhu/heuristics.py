"""The rules of thumb of Gong Zhu."""

from typing import cast

from tablegui.games.cards.gong_zhu.position import OPENING, BarredPosition
from tablegui.games.cards.gong_zhu.scoring import (
    ANIMAL_POINTS,
    DOUBLER,
    GOAT,
    PIG,
    tariff_of,
)
from tablegui.games.mechanics.penalties.merits import Merits, Scoring
from tablegui.games.mechanics.penalties.nerve import Nerve
from tablegui.games.mechanics.penalties.policy import Dodging
from tablegui.games.mechanics.penalties.position import PenaltyPosition, pot_of
from tablegui.games.mechanics.tricks.holdings import (
    CLUBS,
    COUNT,
    HEARTS,
    SPADES,
    TOP,
    Holdings,
    Pick,
    hand_of,
)

_DOUBLER = pot_of([DOUBLER])


def _standing(pot: int) -> str:
    """What the doubler does to it, or would. The house rules make little difference to that."""
    if pot & _DOUBLER:
        return "doubler" if pot == _DOUBLER else "doubled"
    (score,) = tariff_of("taiwan", 0).scores([pot], turned=False)
    if score >= 0:
        return "up" if score else "clean"
    return "down" if score > -ANIMAL_POINTS / 2 else "deep"


SCORING = Scoring(hand_of([PIG, GOAT, DOUBLER]), ANIMAL_POINTS, _standing)


class GongZhuPlayer(Dodging):
    def __init__(self, players: int, merits: Merits, nerve: Nerve) -> None:
        super().__init__(players, merits, nerve, has_prize=True)
        self.poison[CLUBS], self.ranked = _DOUBLER, HEARTS


class BarredPlayer(GongZhuPlayer):
    """For a `BarredPosition`. Everyone knows whose hand an exposed card is in."""

    def lead(self, position: PenaltyPosition, legal: Holdings) -> Pick:
        if cast(BarredPosition, position).opening:
            return SPADES, OPENING
        # With its whole hand first, lest it take its own barred card for another's.
        suit, card = super().lead(position, position.hands[position.to_act])
        return (suit, card) if card & legal[suit] else super().lead(position, legal)

    def follow(self, position: PenaltyPosition, held: int) -> int:
        strict, suit = cast(BarredPosition, position), position.led
        held = strict.playable(suit)
        if COUNT[held] == 1:
            return held
        poison = self.poison[suit] & strict.tariff.exposed & position.unplayed[suit]
        is_clean = not position.thrown and not poison & (position.played | held)
        if poison and TOP[held] > poison and is_clean and not _may_fall(strict, poison):
            return TOP[held]
        return super().follow(position, held)


def _may_fall(position: BarredPosition, exposed: int) -> bool:
    behind = (hand for seat, hand in enumerate(position.hands) if position.behind >> seat & 1)
    suit = position.led
    return not position.barred[suit] and any(hand[suit] & exposed for hand in behind)
