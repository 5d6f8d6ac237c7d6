"""The policy's weights, summed into tables as they are first wanted. Lists are quick to read."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from typing import NamedTuple, TypeVar

from tablegui.core.pieces import RANKS
from tablegui.games.mechanics.penalties import features
from tablegui.games.mechanics.penalties.features import (
    FEW,
    KINDS,
    LEAD,
    THROW,
    Outlook,
    Place,
    place_of,
)
from tablegui.games.mechanics.tricks.holdings import LOW, TOP, Holdings, Pick, cards_in

K = TypeVar("K")
V = TypeVar("V")
Weight = Callable[[str], float]

_COUNTS = range(len(RANKS) + 1)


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
def chances_of_lead(others: int, lacking: int) -> list[tuple[list[float], float]]:
    """By the cards out: the chance of winning, by the cards beaten; and the discards to expect."""
    hands, none = others - lacking, has_none(others - lacking)

    def wins(lower: int, higher: int) -> float:
        return 0.0 if higher and not lower else (1 - none[lower] * (1 - none[higher])) ** hands

    return [
        ([wins(n, out - n) for n in range(out + 1)], lacking + hands * none[out]) for out in _COUNTS
    ]


# The cards below a card; the merits of its place, by the cards out and those of them that it beats,
# and by those under the seat's lowest; the number of its kind; and the card itself.
Option = tuple[int, list[list[float]], list[float], int, Pick]
# By kind, the merits of playing and of winning; and that of a discard on a trick that is won.
Prospect = tuple[list[float], list[float], float]


class Merits:
    def __init__(self, scoring: Scoring, weight: Weight) -> None:
        self.scoring, self._weight = scoring, weight
        self.standings = Lazy(scoring.standing)
        # By the fields of an outlook.
        self.prospects: Lazy[tuple[str, int, int, str, str], Prospect] = Lazy(self._prospect)
        # By suit, its special card if that is about, and the cards held. Filled in as they come up.
        self.leads, self.throws = (self._unfilled() for _ in range(2))
        self.daring: Lazy[tuple[int, bool, bool], list[float]] = Lazy(
            lambda key: list(map(weight, features.of_daring(*key)))
        )
        # Holdings share what they can, so that it stays in the processor's cache.
        self._shared, self._option = cache(self._make_options), cache(self._make_option)
        self._of_place, self._of_kind = cache(self._weigh_place), cache(self._weigh_kind)
        self._of_spot, self._by_kind = cache(self._weigh_spot), cache(self._weigh_kinds)

    def _unfilled(self) -> list[dict[int, list[list[Option] | None]]]:
        size = 1 << len(RANKS)
        return [{about: [None] * size for about in {0, each}} for each in self.scoring.specials]

    def lead(self, suit: int, mine: int, special: int) -> list[Option]:
        found = self._options(LEAD, suit, mine, special, LOW[mine])
        self.leads[suit][special][mine] = found
        return found

    def throw(self, suit: int, mine: int, special: int) -> list[Option]:
        found = self.throws[suit][special][mine] = self._options(THROW, suit, mine, special, 0)
        return found

    def _options(self, turn: str, suit: int, mine: int, special: int, more: int) -> list[Option]:
        """The top card, the special one and the one under it, and any `more`."""
        cards = TOP[mine] | (special & mine | TOP[mine & special - 1] if special else 0) | more
        places = [(card, place_of(suit, card, mine, special)) for card in cards_in(cards)]
        return self._shared(turn, suit, *places)

    def _make_options(self, turn: str, suit: int, *places: tuple[int, Place]) -> list[Option]:
        return [self._option(turn, suit, card, place) for card, place in places]

    def _make_option(self, turn: str, suit: int, card: int, place: Place) -> Option:
        return card - 1, *self._of_place(turn, place), (suit, card)

    def _sum(self, names: Iterable[str]) -> float:
        return sum(map(self._weight, names))

    def _weigh_place(self, turn: str, place: Place) -> tuple[list[list[float]], list[float], int]:
        kind, spot = place[0], features.spot_of(turn, place)
        own = self._sum(features.of_place(turn, place))
        rows = [
            [own + one + other for one, other in zip(*pair, strict=True)]
            for pair in zip(self._of_kind(turn, kind), self._of_spot(spot), strict=True)
        ]
        footing = [self._weight(features.of_footing(spot, under)) for under in range(FEW + 1)]
        return rows, footing, KINDS.index(kind)

    def _weigh_kind(self, turn: str, kind: str) -> list[list[float]]:
        height = self._weight(features.of_height(turn, kind))
        supplies = [self._weight(features.of_supply(turn, kind, out)) for out in _COUNTS]
        return [
            [supplies[out] + height * ((lower + 0.5) / (out + 1)) for lower in range(out + 1)]
            for out in _COUNTS
        ]

    def _weigh_spot(self, spot: str) -> list[list[float]]:
        names = partial(features.of_rank, spot)
        return [[self._sum(names(n, out - n)) for n in range(out + 1)] for out in _COUNTS]

    def _weigh_kinds(self, name: str) -> list[float]:
        return [self._weight(name.format(kind)) for kind in KINDS]

    def _prospect(self, key: tuple[str, int, int, str, str]) -> Prospect:
        outlook = Outlook(*key)
        playing, winning = (
            [sum(each) for each in zip(*map(self._by_kind, names(outlook)), strict=True)]
            for names in (features.of_playing, features.of_winning)
        )
        return playing, winning, self._sum(features.of_discards(outlook))
