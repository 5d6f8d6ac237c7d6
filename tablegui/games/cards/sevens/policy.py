"""The rules of thumb of Sevens, on integers."""

from collections.abc import Mapping
from functools import cache, lru_cache
from random import Random

from tablegui.core.files import fitted
from tablegui.games.cards.sevens.bits import (
    CARD_OF,
    SHIFTS,
    WHOLE_SUIT,
    outermost,
    road_to,
)
from tablegui.games.cards.sevens.features import Features, of_discard, of_play
from tablegui.games.cards.sevens.position import SevensPosition
from tablegui.games.mechanics.card_bits import each_bit

_NUMBER = {bit: card.number for bit, card in CARD_OF.items()}
_SHIFT = {bit: SHIFTS[card.suit - 1] for bit, card in CARD_OF.items()}
_SUITS = [WHOLE_SUIT << shift for shift in SHIFTS]
# By card: those that wait for it, and all of its side of the row.
_BEYOND = {bit: sum(b for b, each in CARD_OF.items() if road_to(each) & bit) for bit in CARD_OF}
_SIDE = {bit: road_to(card) | bit | _BEYOND[bit] for bit, card in CARD_OF.items()}
_CACHED = 1 << 15
# A hand of so few cards has weights of its own.
LATE = 5
STAGES = ("early", "late")

# A merit, and the card that has it.
Best = tuple[float, int]
_NONE: Best = (float("-inf"), 0)


def worth_weighing(position: SevensPosition) -> list[int]:
    """A run is best put down from its far end, since the rest may yet be played."""
    hand = position.hands[position.to_act]
    return list(each_bit(hand & position.fitting or outermost(hand)))


def features_of(card: int, position: SevensPosition, lost: int) -> Features:
    shift = _SHIFT[card]
    sets = (position.hands[position.to_act], position.laid, lost)
    own, laid, lost = (cards >> shift & WHOLE_SUIT for cards in sets)
    if card & position.fitting:
        return of_play(_NUMBER[card], own, lost)
    return of_discard(_NUMBER[card], own, laid, lost)


class Stage:
    """The merit of each card, in points. The suits are weighed apart, so that little is new."""

    def __init__(self, weights: Mapping[str, float]) -> None:
        self._weights = weights
        self.best_play = lru_cache(_CACHED)(self._best_play)
        self.best_discard = lru_cache(_CACHED)(self._best_discard)
        self._play_merit = cache(lambda *given: self.merit(of_play(*given)))
        self._discard_merit = cache(lambda *given: self.merit(of_discard(*given)))

    def merit(self, features: Features) -> float:
        return sum(self._weights.get(name, 0) * amount for name, amount in features.items())

    def _best_play(self, own: int, playable: int, lost: int) -> Best:
        """Among cards of one suit."""
        best = _NONE
        for card in each_bit(playable):
            shift, beyond = _SHIFT[card], _BEYOND[card]
            waiting = ((own & beyond) >> shift, (lost & beyond) >> shift)
            best = max(best, (self._play_merit(_NUMBER[card], *waiting), card))
        return best

    def _best_discard(self, own: int, laid: int, lost: int) -> Best:
        """Among cards of one suit."""
        best = _NONE
        for card in each_bit(outermost(own)):
            shift, side = _SHIFT[card], _SIDE[card]
            around = ((own & side) >> shift, (laid & side) >> shift, (lost & side) >> shift)
            best = max(best, (self._discard_merit(_NUMBER[card], *around), card))
        return best


class Policy:
    def __init__(self, weights: Mapping[str, Mapping[str, float]]) -> None:
        # The early and the late.
        self.stages = [Stage(weights[name]) for name in STAGES]

    def choose(self, position: SevensPosition, rng: Random | None = None) -> int:
        hand = position.hands[position.to_act]
        playable = hand & position.fitting
        if not (choices := playable or hand) & (choices - 1):
            return choices
        stage, lost = self.stages[hand.bit_count() <= LATE], position.down[position.to_act]
        best_of = stage.best_play if playable else stage.best_discard
        context, best = playable or position.laid, _NONE
        for suit in _SUITS:
            if (
                choices & suit
                and (each := best_of(hand & suit, context & suit, lost & suit)) > best
            ):
                best = each
        return best[1]


POLICY = Policy(fitted("sevens")["policy"])
