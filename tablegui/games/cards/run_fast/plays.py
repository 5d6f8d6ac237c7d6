"""The plays of Run Fast, and what the cards left in a hand cost."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, product
from typing import NamedTuple

from tablegui.core.messages import cmsg
from tablegui.games.mechanics.climbing.cardset import (
    TWOS,
    WHOLE_SUITS,
    CardSet,
    apart,
    in_one_suit,
    lone_cards,
    of_rank,
    places_held,
    ways_to_take,
    whole_ranks,
)
from tablegui.games.mechanics.climbing.plays import BOMBS, Kind, Ladder, Play, make_play
from tablegui.games.mechanics.climbing.tariff import Doubling, Tariff

# By the cards of each rank: the fewest ranks in a sequence, and what one rank or more is called.
SHORTEST = {1: 5, 2: 2, 3: 2}
_ONE_RANK = {1: Kind.SINGLE, 2: Kind.PAIR, 3: Kind.TRIPLE}
_SEQUENCES = {1: Kind.STRAIGHT, 2: Kind.PAIR_RUN, 3: Kind.PLANE}
# More than any play's size or any rank's place.
_STEP = 20


class Shape(NamedTuple):
    """So many cards of each of so many consecutive ranks, with or without a pair for each."""

    width: int
    length: int
    winged: bool = False


@lru_cache(maxsize=1 << 10)
def shape_of(cards: CardSet) -> Shape:
    width = next(count for count in (3, 2, 1) if places_held(cards, count))
    length = len(places_held(cards, width))
    return Shape(width, length, winged=cards.bit_count() > width * length)


def _in_sequence(places: Sequence[int]) -> bool:
    return places[-1] - places[0] == len(places) - 1 and places[-1] != TWOS


@cache
def _runs(places: tuple[int, ...], width: int) -> tuple[tuple[int, ...], ...]:
    """Every sequence among these ranks."""
    stretches = (
        places[first:end]
        for first in range(len(places))
        for end in range(first + SHORTEST[width], len(places) + 1)
    )
    return tuple(filter(_in_sequence, stretches))


@lru_cache(maxsize=1 << 12)
def _cores(places: tuple[int, ...], width: int, length: int | None) -> list[tuple[int, ...]]:
    """The ranks on their own and in sequence: all of them, or those of one length."""
    cores = (*((place,) for place in places), *_runs(places, width))
    return [core for core in cores if length in (None, len(core))]


@cache
def _straights(ranks: CardSet) -> tuple[CardSet, ...]:
    return tuple(map(whole_ranks, _runs(places_held(ranks), 1)))


class RunFastLadder(Ladder):
    game = "run-fast"
    slowness = 1.4

    def __init__(self, must_beat: bool, guard: bool) -> None:
        super().__init__()
        self.must_beat, self.guard = must_beat, guard
        options = {"must beat": must_beat, "guard": guard}
        self.variants = tuple(name for name, chosen in options.items() if chosen)

    def _classify(self, cards: CardSet) -> Play | None:
        size = cards.bit_count()
        if fours := places_held(cards, 4):
            return make_play(cards, Kind.FOUR, fours[0], BOMBS, fours[0]) if size == 4 else None
        width, length, winged = shape_of(cards)
        core = places_held(cards, width)
        if length > 1 and not (length >= SHORTEST[width] and _in_sequence(core)):
            return None
        kind = (_SEQUENCES if length > 1 else _ONE_RANK)[width]
        if winged:
            if width != 3 or size != 5 * length or len(places_held(cards, 2)) != 2 * length:
                return None
            kind = Kind.WINGED_PLANE if length > 1 else Kind.TRIPLE_WITH_PAIR
        line, place = kind * _STEP + size, core[-1]
        if kind == Kind.STRAIGHT and in_one_suit(cards):
            return make_play(cards, Kind.STRAIGHT_FLUSH, place, line, _STEP + place)
        return make_play(cards, kind, place, line, place)

    def shapes(self, hand: CardSet, like: Play | None, every: bool) -> Iterator[CardSet]:
        wanted = like and shape_of(like.cards)
        for width in (wanted.width,) if wanted else SHORTEST:
            places = places_held(hand, width)
            for core in _cores(places, width, wanted.length if wanted else None):
                bare = ways_to_take(hand, core, width, every)
                if width == 1 < len(core) and not every:
                    bare += _in_one_suit(hand, core)
                if not (wanted and wanted.winged):
                    yield from bare
                if width == 3 and (not wanted or wanted.winged):
                    yield from map(sum, product(bare, _wings(hand, core, every)))

    def _bombs(self, hand: CardSet) -> list[CardSet]:
        return [of_rank(hand, place) for place in places_held(hand, 4)]

    def straights(self, ranks: CardSet) -> tuple[CardSet, ...]:
        return _straights(ranks)

    def groups(self, hand: CardSet) -> list[CardSet]:
        by_size: list[list[list[CardSet]]] = [[], [], [], [], []]
        last_place = last_size = 0
        lone = lone_cards(hand)
        for place in places_held(hand ^ lone):
            same = hand & 15 << 4 * place
            size = same.bit_count()
            if size == last_size and place == last_place + 1 and place != TWOS:
                by_size[size][-1].append(same)
            else:
                by_size[size].append([same])
            last_place, last_size = place, size
        _, _, pair_runs, planes, fours = by_size
        plays = apart(lone)
        for run in fours:
            plays += run
        spare = [run[0] for run in pair_runs if len(run) == 1]
        for plane in planes:
            wings = len(plane) if len(spare) >= len(plane) else 0
            plays.append(sum(plane) + sum(spare[:wings]))
            del spare[:wings]
        return plays + spare + [sum(run) for run in pair_runs if len(run) > 1]


class RunFastTariff(Tariff):
    def __init__(self, graded: bool, bomb_bonus: int) -> None:
        super().__init__()
        self._graded, self.bomb_bonus = graded, bomb_bonus
        self.variants = () if graded else ("plain",)

    def doublings(self, left: CardSet, dealt: int) -> list[Doubling]:
        played = dealt - left.bit_count()
        if not played:
            return [Doubling(4 if self._graded else 2, cmsg("climbing", "never playing"))]
        if not self._graded:
            return []
        if 4 * played < dealt:
            return [Doubling(3, cmsg("climbing", "playing under a quarter"))]
        if 2 * played < dealt:
            return [Doubling(2, cmsg("climbing", "playing under half"))]
        return []


def _in_one_suit(hand: CardSet, places: Sequence[int]) -> list[CardSet]:
    ranks = whole_ranks(places)
    return [ranks & suit for suit in WHOLE_SUITS if not ranks & suit & ~hand]


def _wings(hand: CardSet, core: Sequence[int], every: bool) -> Iterator[CardSet]:
    """A pair for each triple, all of other ranks."""
    others = [place for place in places_held(hand, 2) if place not in core]
    for places in combinations(others, len(core)):
        yield from ways_to_take(hand, places, 2, every)


ladder_for = cache(RunFastLadder)
tariff_for = cache(RunFastTariff)
