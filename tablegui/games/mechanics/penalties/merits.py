"""The policy's weights, summed into tables as they are first wanted.

They are flat tuples, since a playout's speed is set by how much of them the processor can cache.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import NamedTuple, TypeVar

from tablegui.core.pieces import RANKS
from tablegui.games.mechanics.penalties import features
from tablegui.games.mechanics.penalties.features import (
    FEW,
    KINDS,
    LEAD,
    Outlook,
    Place,
    place_of,
)
from tablegui.games.mechanics.tricks.holdings import LOW, TOP, Holdings, Pick, cards_in

K = TypeVar("K")
V = TypeVar("V")
Weight = Callable[[str], float]
Floats = tuple[float, ...]

_COUNTS = range(len(RANKS) + 1)
_HOLDINGS = 1 << len(RANKS)
# The cards out and those of them that a card beats. The pairs for so many out begin at its `ROW`.
_PAIRS = [(out, lower) for out in _COUNTS for lower in range(out + 1)]
ROW = [_PAIRS.index((out, 0)) for out in _COUNTS]


class Lazy(dict[K, V]):
    def __init__(self, make: Callable[[K], V]) -> None:
        self._make = make

    def __missing__(self, key: K) -> V:
        value = self[key] = self._make(key)
        return value


class Scoring(NamedTuple):
    """What the policy needs to know of a game's points."""

    # By suit, its one scoring card or 0. Hearts all score, and have none.
    specials: Holdings
    queen_cost: int
    # A word for how the pot that a seat has taken bears on its play.
    standing: Callable[[int], str]


def weight_in(weights: Mapping[str, float]) -> Weight:
    return lambda name: weights.get(name, 0.0)


@cache
def has_none(hands: int) -> list[float]:
    """By how many cards so many hands share: the chance that a given one has none of them."""
    return [(1 - 1 / max(1, hands)) ** count for count in _COUNTS]


@cache
def chances_of_lead(others: int, lacking: int) -> list[tuple[int, Floats, float]]:
    """By the cards out: their row, the chance of winning by those beaten, and likely discards."""
    hands, none = others - lacking, has_none(others - lacking)

    def wins(lower: int, higher: int) -> float:
        return 0.0 if higher and not lower else (1 - none[lower] * (1 - none[higher])) ** hands

    return [
        (ROW[out], tuple(wins(n, out - n) for n in range(out + 1)), lacking + hands * none[out])
        for out in _COUNTS
    ]


# The cards below a card; the merits of its place, by the cards out and those of them that it beats,
# and by those under the seat's lowest; the number of its kind; and the card itself.
Option = tuple[int, Floats, Floats, int, Pick]
# By the cards held in a suit. It is filled in as they come up.
Options = list[tuple[Option, ...] | None]
# By kind, the merits of playing and of winning; that of a discard on a trick that is won; and by
# suit, the options.
Prospect = tuple[Floats, Floats, float, list[Options]]


class Merits:
    def __init__(self, scoring: Scoring, weight: Weight) -> None:
        self.scoring, self._weight = scoring, weight
        self.standings = Lazy(scoring.standing)
        # By the fields of an outlook.
        self.prospects: Lazy[tuple[str, int, int, str, str], Prospect] = Lazy(self._prospect)
        # By turn, suit, and its special card if that is about.
        self._tables: Lazy[tuple[str, int, int], Options] = Lazy(lambda key: [None] * _HOLDINGS)
        self.daring: Lazy[tuple[int, bool, bool], list[float]] = Lazy(
            lambda key: list(map(weight, features.of_daring(*key)))
        )
        # Holdings share what they can, so that it stays in the processor's cache.
        self._shared, self._option = cache(self._make_options), cache(self._make_option)
        self._of_place, self._of_kind = cache(self._weigh_place), cache(self._weigh_kind)
        self._of_spot, self._by_kind = cache(self._weigh_spot), cache(self._weigh_kinds)
        self._footing = cache(self._weigh_footing)

    def options(self, turn: str, suit: int, mine: int, about: int) -> tuple[Option, ...]:
        """The top card, the special one and the one under it, and to lead, the lowest."""
        special = about & self.scoring.specials[suit]
        cards = TOP[mine] | (special & mine | TOP[mine & special - 1] if special else 0)
        cards |= LOW[mine] if turn == LEAD else 0
        places = [(card, place_of(suit, card, mine, special)) for card in cards_in(cards)]
        found = self._tables[turn, suit, special][mine] = self._shared(turn, suit, *places)
        return found

    def _make_options(self, turn: str, suit: int, *places: tuple[int, Place]) -> tuple[Option, ...]:
        return tuple(self._option(turn, suit, card, place) for card, place in places)

    def _make_option(self, turn: str, suit: int, card: int, place: Place) -> Option:
        return card - 1, *self._of_place(turn, place), (suit, card)

    def _sum(self, names: Iterable[str]) -> float:
        return sum(map(self._weight, names))

    def _weigh_place(self, turn: str, place: Place) -> tuple[Floats, Floats, int]:
        kind, spot = place[0], features.spot_of(turn, place)
        own = self._sum(features.of_place(turn, place))
        parts = zip(self._of_kind(turn, kind), self._of_spot(spot), strict=True)
        parting = tuple([own + one + other for one, other in parts])
        return parting, self._footing(spot), KINDS.index(kind)

    def _weigh_kind(self, turn: str, kind: str) -> list[float]:
        height = self._weight(features.of_height(turn, kind))
        supplies = [self._weight(features.of_supply(turn, kind, out)) for out in _COUNTS]
        return [supplies[out] + height * ((lower + 0.5) / (out + 1)) for out, lower in _PAIRS]

    def _weigh_spot(self, spot: str) -> list[float]:
        return [self._sum(features.of_rank(spot, lower, out - lower)) for out, lower in _PAIRS]

    def _weigh_footing(self, spot: str) -> Floats:
        return tuple(self._weight(features.of_footing(spot, under)) for under in range(FEW + 1))

    def _weigh_kinds(self, name: str) -> list[float]:
        return [self._weight(name.format(kind)) for kind in KINDS]

    def _prospect(self, key: tuple[str, int, int, str, str]) -> Prospect:
        outlook = Outlook(*key)
        playing, winning = (
            tuple(map(sum, zip(*map(self._by_kind, names(outlook)), strict=True)))
            for names in (features.of_playing, features.of_winning)
        )
        tables = [
            self._tables[outlook.turn, suit, outlook.about & special]
            for suit, special in enumerate(self.scoring.specials)
        ]
        return playing, winning, self._sum(features.of_discards(outlook)), tables
