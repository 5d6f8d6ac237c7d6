"""How good a step looks in Tien Gow: what it does to the trick, less the tiles that it spends.

It reads one hand and what is public, so it serves for `normal` and for every playout.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from itertools import product
from math import inf
from random import Random
from typing import NamedTuple

from tablegui.games.dominoes.tien_gow.payments import PLAYERS
from tablegui.games.dominoes.tien_gow.plays import (
    ALL_TILES,
    GROUPS,
    ONE,
    Play,
    TileSet,
    answers,
    answers_in,
    each_one,
    leads,
    set_of,
    tiles_of,
)
from tablegui.games.dominoes.tien_gow.tricks import Step, Tricks
from tablegui.games.mechanics.tiles import LOWEST_CIVIL, rank_in_suit

# By how many unseen tiles beat it, a tile's grade. 0 is a sure winner.
GRADES = (0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, *[6] * 10)
_MOST_RIVALS = 3
# How often a casual player sees a combination to lead.
_NOTICES = 0.6
_SINGLES = {one: leads(False)[one] for one in ONE.values()}
_TWOS = 2 * sum(_SINGLES)
# By tile, the places in a set of the tiles that beat it.
_ABOVE = {one: sum(3 * each.tiles for each in answers(play)) for one, play in _SINGLES.items()}
_GROUP = {one: group for one in _SINGLES for group in GROUPS if one & group}
# What each tile adds to a hand's outlook, which counts these kinds in its digits.
_LOSER, _SURE_CIVIL, _SURE_MILITARY = 1, 10, 100

# A trait is a tuple whose first item tells what it describes. See `_names`.
Trait = tuple[int, ...]
_TILE, _TRICK, _REST, _HOLDER = range(4)
_LEADS, _BEATS, _DISCARDS = range(3)


class Kind(NamedTuple):
    """What a tile is within its own hand."""

    civil: bool
    # How many of the hand beat it, up to 2.
    own_above: int
    # Of the combination that it is part of, or 1.
    size: int


_KINDS = [Kind(*each) for each in product((False, True), range(3), range(1, 5))]
_KIND_NUMBERS = {tuple(kind): number for number, kind in enumerate(_KINDS)}
# By kind, what a tile adds to the outlook when it is a sure winner, and when it isn't.
_COUNTS = [
    (_SURE_CIVIL if kind.civil else _SURE_MILITARY, _LOSER * (kind.size == 1)) for kind in _KINDS
]


def spread(tiles: TileSet) -> int:
    """With a bit for each tile, so that they can be counted under a mask."""
    return tiles | (tiles & _TWOS) >> 1


def rivals_of(play: Play, unseen: TileSet) -> int:
    """A grade for a single tile, and a count of the plays that could beat any other."""
    if play.size == 1:
        return GRADES[(spread(unseen) & _ABOVE[play.tiles]).bit_count()]
    return min(len(answers_in(unseen, play)), _MOST_RIVALS)


@lru_cache(maxsize=1 << 14)
def _holdings(hand: TileSet, civil_supreme: bool) -> list[tuple[TileSet, int, Play | None, int]]:
    """Each tile, the places of those above it, its combination and the number of its kind."""
    own, plays, found = spread(hand), leads(civil_supreme), []
    for one in dict.fromkeys(each_one(hand)):
        whole, above = plays[hand & _GROUP[one]], _ABOVE[one]
        kind = one <= ONE[LOWEST_CIVIL], min((own & above).bit_count(), 2), whole.size
        found.append((one, above, whole if whole.size > 1 else None, _KIND_NUMBERS[kind]))
    return found


def tile_traits(tricks: Tricks, hand: TileSet, seat: int) -> dict[TileSet, Trait]:
    unseen = ALL_TILES - tricks.seen - hand
    bits, left, stacked = spread(unseen), tricks.left, tricks.stacks[seat] > 0
    return {
        one: (
            _TILE,
            GRADES[(bits & above).bit_count()],
            rivals_of(combination, unseen) if combination else 0,
            kind,
            left,
            stacked,
        )
        for one, above, combination, kind in _holdings(hand, tricks.civil_supreme)
    }


class Reading:
    """The hand of the seat to play, from which any step's traits are told."""

    __slots__ = ("_counts", "_outlook", "_tricks", "_unseen", "tiles")

    def __init__(self, tricks: Tricks, hand: TileSet) -> None:
        self._tricks, self._unseen = tricks, ALL_TILES - tricks.seen - hand
        self.tiles = tile_traits(tricks, hand, tricks.turn)
        self._counts = {
            one: _COUNTS[kind][grade > 0] for one, (_, grade, _, kind, _, _) in self.tiles.items()
        }
        self._outlook = sum(self._counts.values())

    def traits(self, tiles: TileSet, play: Play | None) -> list[Trait]:
        """Of playing the tiles, or with no play of discarding them."""
        tricks, outlook, traits = self._tricks, self._outlook, []
        for one in each_one(tiles):
            traits.append(self.tiles[one])
            outlook -= self._counts[one]
        after = tricks.left - len(traits)
        if play is None:
            traits.append((_REST, _DISCARDS, 0, after, _summary(outlook)))
            return traits
        followers = (tricks.leader - tricks.turn - 1) % PLAYERS
        if not followers:
            rivals = 0
        else:
            rivals = traits[0][1] if play.size == 1 else rivals_of(play, self._unseen)
        doubt = min(rivals, 2 if play.size == 1 else 1)
        traits.append((_TRICK, followers, play.size, rivals, after, tricks.stacks[tricks.turn] > 0))
        traits.append((_REST, _BEATS if tricks.top else _LEADS, doubt, after, _summary(outlook)))
        if tricks.top:
            banks, stacks = tricks.holder == tricks.stakes.banker, tricks.stacks[tricks.holder]
            traits.append((_HOLDER, after, banks, stacks > 0))
        return traits


@cache
def _summary(outlook: int) -> int:
    """With up to three losers, and only whether each suit has a sure winner."""
    military, rest = divmod(max(0, outlook), _SURE_MILITARY)
    civil, losers = divmod(rest, _SURE_CIVIL)
    return min(losers, 3) + _SURE_CIVIL * bool(civil) + _SURE_MILITARY * bool(military)


def _names(trait: Trait) -> Iterator[str]:
    """From the broad to the narrow. A trait's merit is the sum of their weights."""
    what, *details = trait
    if what == _TILE:
        grade, rivals, kind, left, stacked = details
        civil, own_above, size = _KINDS[kind]
        tile = f"spends {'civil' if civil else 'military'} of grade {grade}"
        yield from (tile, f"{tile}, of {left}", f"{tile}, under {own_above} own")
        yield f"spends grade {grade}, under {own_above} own, {_stage(left - 1)}"
        if not stacked:
            yield f"spends grade {grade}, with no stack, {_stage(left - 1)}"
        if size > 1:
            joined = f"spends one of {min(size, 3)} with {rivals} rivals"
            yield from ("spends one of several", joined, f"{joined}, {_stage(left - size)}")
            yield f"spends one of several, grade {grade}"
    elif what == _TRICK:
        followers, size, rivals, after, stacked = details
        play = f"{'leads' if followers == PLAYERS - 1 else 'beats with'} {size}"
        risk = f"{play} under {rivals}"
        yield from (play, risk, f"{risk}, {followers} to follow", f"{risk}, {_stage(after)}")
        if not stacked:
            yield from (f"{play}, with no stack, {_stage(after)}", f"{risk}, with no stack")
    elif what == _REST:
        verb, doubt, after, outlook = details
        step = f"{('leads', 'beats', 'discards')[verb]}, doubt {doubt}, {_stage(after)}"
        sure = " civil" * (outlook % _SURE_MILITARY >= _SURE_CIVIL)
        sure += " military" * (outlook >= _SURE_MILITARY)
        yield f"{step}, keeps {outlook % _SURE_CIVIL} losers"
        yield f"{step}, keeps sure{sure}"
    else:
        after, banks, stacked = details
        yield f"beats {'the banker' if banks else 'another'}, {_stage(after)}"
        yield f"beats someone with {'a' if stacked else 'no'} stack, {_stage(after)}"


def _stage(after: int) -> str:
    return f"{after} to go" if after < 4 else "4 or 5 to go" if after < 6 else "early"


def casual_step(tricks: Tricks, hand: TileSet, rng: Random) -> Step:
    """Spends its best tiles at once, and discards low ones without looking for combinations."""
    plays, top = tricks.plays(hand), tricks.top
    if top is None:
        noticed = [play for play in plays if play.size == 1 or rng.random() < _NOTICES]
        return max(noticed, key=lambda play: (play.size, play.strength)).tiles
    if plays:
        return plays[-1].tiles
    lowest = sorted(sorted(tiles_of(hand)), key=rank_in_suit, reverse=True)
    return -set_of(lowest[: top.size])


def _traits(tricks: Tricks, hand: TileSet, step: Step) -> list[Trait]:
    return Reading(tricks, hand).traits(abs(step), tricks.play_of(step))


def features_of(tricks: Tricks, hand: TileSet, step: Step) -> Mapping[str, float]:
    return Counter(name for trait in _traits(tricks, hand, step) for name in _names(trait))


class Policy:
    def __init__(self, weights: Mapping[str, float]) -> None:
        self._weights = weights
        self.weigh = cache(self._weigh)

    def choose(self, tricks: Tricks, hand: TileSet) -> Step:
        plays, top = tricks.plays(hand), tricks.top
        if tricks.left == (top.size if top else 1):
            return hand if plays else -hand
        if top and not plays:
            return -self._spare(hand, tile_traits(tricks, hand, tricks.turn), top.size)
        reading, weigh = Reading(tricks, hand), self.weigh
        best, most = 0, -inf
        if top:
            spare = self._spare(hand, reading.tiles, top.size)
            best, most = -spare, sum(map(weigh, reading.traits(spare, None)))
        for play in plays:
            if (merit := sum(map(weigh, reading.traits(play.tiles, play)))) >= most:
                best, most = play.tiles, merit
        return best

    def merit(self, tricks: Tricks, hand: TileSet, step: Step) -> float:
        """In points."""
        return sum(map(self.weigh, _traits(tricks, hand, step)))

    def _spare(self, hand: TileSet, traits: Mapping[TileSet, Trait], count: int) -> TileSet:
        """The tiles that cost least to part with."""
        merits = dict(zip(traits, map(self.weigh, traits.values()), strict=True))
        return sum(sorted(each_one(hand), key=merits.__getitem__)[-count:])

    def _weigh(self, trait: Trait) -> float:
        return sum(self._weights.get(name, 0) for name in _names(trait))
