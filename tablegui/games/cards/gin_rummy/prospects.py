"""What a hand of Gin Rummy promises, and what a discard risks, in the points of `strategy.prize`.

Each is a weighted sum of features. `scripts/fit_gin_rummy.py` fits the weights.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache

from tablegui.core.files import bundled_json
from tablegui.games.cards.gin_rummy.rules import KNOCK_LIMIT, GinRummy
from tablegui.games.mechanics.card_bits import each_bit
from tablegui.games.mechanics.melding.bits import CARD, bits_of
from tablegui.games.mechanics.melding.judgement import heaviest, live_cards
from tablegui.games.mechanics.melding.meld_table import SHORTEST, meld_table_for

TABLE = ("resources", "tables", "gin-rummy.json")
# Every discard leaves as many loose cards, so these two only weigh a draw against a take.
LOOSE_CARDS, DRAWS = "loose cards", "draws"

_HIGH_FROM = 8
# Before this turn the opponent's hand has hardly taken shape, and risks count for less.
_SHAPED_BY = 3

# How much there is of each thing that has a weight.
Features = dict[str, float]


@cache
def _weights() -> dict[str, float]:
    weights: dict[str, float] = bundled_json(*TABLE)
    return weights


def worth(features: Mapping[str, float]) -> float:
    return sum(_weights()[name] * amount for name, amount in features.items())


@cache
def _partners(card: int) -> tuple[int, ...]:
    """The pairs that make a meld with the card."""
    melds = meld_table_for().melds
    return tuple(meld ^ card for meld in melds if meld & card and meld.bit_count() == SHORTEST)


@cache
def _costing_at_most(points: int) -> int:
    return sum(card for card in CARD if meld_table_for().cost[card] <= points)


class Prospects:
    """As one seat can judge them."""

    def __init__(self, round: GinRummy, seat: int) -> None:
        other = round.after(seat)
        self.meld_table = meld_table_for()
        self.table = round.melds
        self.live = live_cards(round, seat)
        self.turn = round.turns // 2 + 1
        self.theirs = bits_of(round.hands[other].known_to(seat))
        self.refused = bits_of(set(round.unwanted[other]))

    def after_discarding(self, hand: int, card: int) -> Features:
        return self._promise(hand ^ card) | self._risk(card)

    def after_drawing(self, hand: int) -> Features:
        return self._promise(hand) | {DRAWS: 1}

    def after_taking(self, hand: int, top: int, thrown: int) -> Features:
        return self._promise((hand | top) ^ thrown)

    def known_partners(self, card: int) -> int:
        """How many cards of a pair that melds this one the opponent is known to hold, at most."""
        return max(((pair & self.theirs).bit_count() for pair in self._pairs_for(card)), default=0)

    def _promise(self, hand: int) -> Features:
        meld_table, live = self.meld_table, self.live
        loose = meld_table.loose_beside(hand, self.table)
        points = meld_table.points(loose)
        features: Features = defaultdict(float)
        features[LOOSE_CARDS] = loose.bit_count()
        features["points held, times the turn"] = points * self.turn
        outs = 0
        for card in each_bit(loose):
            if meld_table.cost[card] > 1:
                features[f"loose {meld_table.cost[card]}s in place of aces"] += 1
            features["live neighbours"] += (meld_table.near[card] & live).bit_count()
            outs |= meld_table.outs(card, loose & meld_table.near[card]) & live
        extensions = self._extensions(hand ^ loose) & live & ~outs
        room = KNOCK_LIMIT - self._after_a_discard(loose)
        knocking = (_costing_at_most(room) & live | extensions) if room >= 0 else 0
        for out in each_bit(outs):
            left = meld_table.loose_beside(hand | out, self.table)
            features["points that outs would meld"] += points - meld_table.points(left)
            if self._after_a_discard(left) <= KNOCK_LIMIT:
                knocking |= out
        features["live outs"] = outs.bit_count()
        features["live extensions"] = extensions.bit_count()
        features["live cards that allow a knock"] = knocking.bit_count()
        return features

    def _risk(self, card: int) -> Features:
        height = "high" if self.meld_table.cost[card] >= _HIGH_FROM else "low"
        features: Features = defaultdict(float)
        for pair in self._pairs_for(card):
            kind = self._kind_of(pair, card)
            features[f"{height} discard fits {kind} pairs"] += min(1, self.turn / _SHAPED_BY)
        return features

    def _pairs_for(self, card: int) -> list[int]:
        """The pairs with which the opponent might meld the card."""
        return [pair for pair in _partners(card) if pair & (self.theirs | self.live) == pair]

    def _kind_of(self, pair: int, card: int) -> str:
        # They would not have let go a card that makes a meld with the same pair.
        if any(self.meld_table.is_meld(pair | each) for each in self._refused_near(card)):
            return "unlikely"
        return "partly known" if pair & self.theirs else "unseen"

    def _refused_near(self, card: int) -> list[int]:
        return list(each_bit(self.refused & (self.meld_table.near[card] | card << 3 | card >> 3)))

    def _extensions(self, melded: int) -> int:
        extensions = 0
        for meld in (*self.table, *self.meld_table.melds_of(melded)):
            extensions |= self.meld_table.openings(meld)
        return extensions

    def _after_a_discard(self, loose: int) -> int:
        return self.meld_table.points(loose ^ heaviest(self.meld_table, loose, 0, 0, 0))
