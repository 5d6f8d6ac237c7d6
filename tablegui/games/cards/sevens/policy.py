"""The rules of thumb of Sevens, on integers."""

from collections.abc import Mapping
from functools import lru_cache

from tablegui.core.files import fitted
from tablegui.games.cards.sevens.bits import CARD_OF, SHIFTS, WHOLE_SUIT, each_bit, outermost
from tablegui.games.cards.sevens.features import Features, of_discard, of_play
from tablegui.games.cards.sevens.position import SevensPosition

_NUMBER = {bit: card.number for bit, card in CARD_OF.items()}
_SHIFT = {bit: SHIFTS[card.suit - 1] for bit, card in CARD_OF.items()}
_CACHED = 1 << 16
# A hand of so few cards has weights of its own.
LATE = 5
STAGES = ("early", "late")


def worth_weighing(position: SevensPosition) -> list[int]:
    """A run is best put down from its far end, since the rest may yet be played."""
    hand = position.hands[position.to_act]
    return each_bit(hand & position.fitting or outermost(hand))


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
        self._play = lru_cache(_CACHED)(self._weigh_play)
        self._discard = lru_cache(_CACHED)(self._choose_discard)

    def merit(self, features: Features) -> float:
        return sum(self._weights.get(name, 0) * amount for name, amount in features.items())

    def play_merit(self, card: int, hand: int, lost: int) -> float:
        shift = _SHIFT[card]
        return self._play(_NUMBER[card], hand >> shift & WHOLE_SUIT, lost >> shift & WHOLE_SUIT)

    def best_play(self, playable: int, hand: int, lost: int) -> int:
        best, most = 0, float("-inf")
        while playable:
            card = playable & -playable
            playable ^= card
            shift = _SHIFT[card]
            each = self._play(_NUMBER[card], hand >> shift & WHOLE_SUIT, lost >> shift & WHOLE_SUIT)
            if each > most:
                best, most = card, each
        return best

    def best_discard(self, hand: int, laid: int, lost: int) -> int:
        best, most = 0, float("-inf")
        for shift in SHIFTS:
            if own := hand >> shift & WHOLE_SUIT:
                suit_laid, suit_lost = laid >> shift & WHOLE_SUIT, lost >> shift & WHOLE_SUIT
                each, card = self._discard(own, suit_laid, suit_lost)
                if each > most:
                    best, most = card << shift, each
        return best

    def _weigh_play(self, number: int, own: int, lost: int) -> float:
        return self.merit(of_play(number, own, lost))

    def _choose_discard(self, own: int, laid: int, lost: int) -> tuple[float, int]:
        cards = each_bit(outermost(own))
        return max((self.merit(of_discard(c.bit_length(), own, laid, lost)), c) for c in cards)


class Policy:
    def __init__(self, weights: Mapping[str, Mapping[str, float]]) -> None:
        self.early, self.late = (Stage(weights[name]) for name in STAGES)

    def stage(self, hand: int) -> Stage:
        return self.late if hand.bit_count() <= LATE else self.early

    def choose(self, position: SevensPosition) -> int:
        hand = position.hands[position.to_act]
        choices = hand & position.fitting or hand
        if not choices & (choices - 1):
            return choices
        stage, lost = self.stage(hand), position.down[position.to_act]
        if choices & position.fitting:
            return stage.best_play(choices, hand, lost)
        return stage.best_discard(hand, position.laid, lost)


POLICY = Policy(fitted("sevens")["policy"])
