"""The rules of thumb of Sevens, on integers."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache, partial
from math import comb, inf, prod
from random import Random

from tablegui.core.files import fitted
from tablegui.core.pieces import DECK, SUITS
from tablegui.games.cards.sevens.features import Features, aspects
from tablegui.games.cards.sevens.position import SevensPosition
from tablegui.games.cards.sevens.rows import ALL_CARDS, Rows, shift_of, suit_of
from tablegui.games.mechanics.card_bits import each_bit

# A hand, its face-down cards and the layout are packed side by side, to be looked up at once.
DOWN, _LAID = len(DECK), 2 * len(DECK)
_CACHED = 1 << 13
_SIDES = 2 * len(SUITS)
# In a playout a merit is blurred by up to so many points, since nobody plays quite by the book.
BLUR = 4.0
# Putting every card down gains about three times what a failed try costs.
_WORTH_A_TRY = 1 / (1 + 3)

# A card; the shift and the mask that take from packed bits all that matters to it; and its merit
# or odds by those.
Lookup = tuple[int, int, int, Callable[[int], float]]


def stage_of(held: int, clean: bool) -> str:
    """Each has weights of its own."""
    time = "late" if held <= 3 else "middle" if held <= 7 else "early"
    return f"{time}, clean" if clean else time


class Stage:
    """The merit of each card, in points."""

    def __init__(self, rows: Rows, weights: Mapping[str, float]) -> None:
        self._rows, self._weights = rows, weights
        self._of_aspect = cache(self._weigh)
        merit_by = cache(lambda club: lru_cache(_CACHED)(partial(self._unpacked, club)))
        # By the length of its bit, which is quicker to look up than the bit.
        self.cards: list[Lookup] = [(0, 0, 0, float)]
        for card in each_bit(ALL_CARDS):
            club = card >> shift_of(card)
            near = suit_of(club) if rows.ends else rows.road[club] | club | rows.beyond[club]
            packed = near | near << DOWN | near << _LAID
            self.cards.append((card, shift_of(card), packed, merit_by(club)))

    def merit(self, card: int, own: int, laid: int, lost: int) -> float:
        return sum([self._of_aspect(*each) for each in aspects(self._rows, card, own, laid, lost)])

    def _unpacked(self, card: int, packed: int) -> float:
        return self.merit(card, packed & ALL_CARDS, packed >> _LAID, packed >> DOWN & ALL_CARDS)

    def _weigh(self, function: Callable[..., Features], given: tuple[object, ...]) -> float:
        features = function(self._rows, *given)
        return sum(self._weights.get(name, 0) * amount for name, amount in features.items())


class Policy:
    def __init__(self, rows: Rows, weights: Mapping[str, Mapping[str, float]]) -> None:
        self._rows = rows
        stage = cache(lambda name: Stage(rows, weights.get(name, {})))
        # By whether nothing is face down, and by the cards in hand.
        self.stages = [
            [stage(stage_of(held, clean)) for held in range(len(DECK))] for clean in (False, True)
        ]

    def worth_weighing(self, position: SevensPosition) -> list[int]:
        """A run is best put down from its far end, since the rest may yet be played."""
        hand = position.hands[position.to_act]
        return list(each_bit(hand & position.fitting or self._rows.outermost(hand)))

    def choose(self, position: SevensPosition, rng: Random, blur: float = BLUR) -> int:
        seat = position.to_act
        hand = position.hands[seat]
        playable = hand & position.fitting
        if not (choices := playable or hand) & (choices - 1):
            return choices
        if not playable:
            if self._rows.terms.all_down and (card := for_all_down(position)):
                return card
            choices = self._rows.outermost(hand)
        down, random = position.down[seat], rng.random
        packed = hand | down << DOWN | position.laid << _LAID
        cards, most = self.stages[not down][hand.bit_count()].cards, -inf
        while choices:
            card, shift, near, merit_by = cards[choices.bit_length()]
            choices ^= card
            if (merit := merit_by(packed >> shift & near) + blur * random()) > most:
                most, best = merit, card
        return best


def threats(position: SevensPosition) -> list[tuple[int, int]]:
    """The cards that a stuck seat might be made to play: how far off each is, the nearest first."""
    rows, seat, laid = position.rows, position.to_act, position.laid
    hand, down = position.hands[seat], position.down[seat]
    alive = each_bit(hand & ~rows.shut_out(laid))
    first = (card for card in alive if not rows.road[card] & (hand | down))
    return sorted(((rows.road[card] & ~laid).bit_count(), card) for card in first)


def for_all_down(position: SevensPosition) -> int:
    """The card to put down next, where it is worth trying to put them all down; or 0."""
    if not position.may_go_all_down(position.to_act):
        return 0
    nearest, others = threats(position), len(position.hands) - 1
    in_time = (_stays_off(gap, turn * others) for turn, (gap, _) in enumerate(nearest))
    return nearest[0][1] if nearest and prod(in_time) > _WORTH_A_TRY else 0


@cache
def _stays_off(gap: int, plays: int) -> float:
    """The chance that a side grows by less than the gap, if each play may go to any side."""
    ways: int = sum(
        comb(plays, n) * (_SIDES - 1) ** (plays - n) for n in range(min(gap, plays + 1))
    )
    return ways / int(_SIDES**plays)


@cache
def policy_for(rows: Rows) -> Policy:
    return Policy(rows, fitted("sevens")["closing policy" if rows.ends else "policy"])
