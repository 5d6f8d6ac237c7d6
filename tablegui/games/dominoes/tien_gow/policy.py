"""How good a step looks in Tien Gow: what self-play made of the hand that it leaves.

It reads one hand and what is public, so it serves for `normal` and for every playout.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations, starmap
from random import Random

from tablegui.games.dominoes.tien_gow.network import Vector, height, value, vectors_of
from tablegui.games.dominoes.tien_gow.plays import (
    ALL_TILES,
    GROUPS,
    ONE,
    Play,
    TileSet,
    each_one,
    leads,
    set_of,
    spread,
    tiles_of,
)
from tablegui.games.dominoes.tien_gow.traits import (
    ABOVE,
    LOWS_AND_CATCHERS,
    of_combination,
    of_step,
    of_table,
    of_tile,
    rivals_of,
    traits_of,
)
from tablegui.games.dominoes.tien_gow.tricks import Step, Tricks
from tablegui.games.mechanics.tiles import CIVIL, LOWEST_CIVIL, rank_in_suit

# How often a casual player sees a combination to lead.
_NOTICES = 0.6
# A tile of a higher grade than this will hardly take a trick.
_WEAK = 4
_LAST_CIVIL = ONE[LOWEST_CIVIL]


@lru_cache(maxsize=1 << 14)
def _joined(hand: TileSet) -> list[TileSet]:
    """The groups of which the hand holds more than one tile."""
    bits = spread(hand)
    return [group for group in GROUPS if (bits & group).bit_count() > 1]


@lru_cache(maxsize=1 << 14)
def _spares(hand: TileSet, among: TileSet, count: int) -> list[TileSet]:
    """The discards worth weighing: a tile that combines with none goes after those below it."""
    joined, loose, ones = sum(_joined(hand)), [0, 0], []
    for one in reversed(each_one(among)):
        if not one & joined:
            loose[one > _LAST_CIVIL] += 1
            if loose[one > _LAST_CIVIL] > count:
                continue
        ones.append(one)
    return list(dict.fromkeys(map(sum, combinations(ones, count))))


def is_wasteful(tricks: Tricks, hand: TileSet, step: Step) -> bool:
    """Of a discard that spends a better tile, or a sure combination, and keeps a loose loser.

    In a poor hand that costs less than the network or a search can tell, but anyone would see it.
    """
    if step > 0:
        return False
    unseen, every = ALL_TILES - tricks.seen - hand, leads(tricks.civil_supreme)
    prized = LOWS_AND_CATCHERS if tricks.stakes.low_finish else ()
    joined = _joined(hand)
    loose = [one for one in each_one(hand + step & ~sum(joined)) if one not in prized]
    if any(-step & ABOVE[one] for one in loose):
        return True
    broken = [hand & group for group in joined if -step & group]
    sure = any(not rivals_of(every[part], unseen) for part in broken)
    return sure and any(rivals_of(every[one], unseen) > _WEAK for one in loose)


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


class Policy:
    def __init__(self, weights: Mapping[str, Sequence[float]]) -> None:
        self._features = vectors_of(weights)
        self._vector = cache(self._vector_of)
        self._by_tile = self._tiles(low_finish=False), self._tiles(low_finish=True)

    def choose(self, tricks: Tricks, hand: TileSet) -> Step:
        plays, top = tricks.plays(hand), tricks.top
        if tricks.left == (top.size if top else 1):
            return hand if plays else -hand
        return self._best(tricks, hand, plays, _spares(hand, hand, top.size) if top else ())

    def discard(self, tricks: Tricks, hand: TileSet, among: TileSet) -> TileSet:
        """What it would put face down, if it had to be some of these tiles."""
        assert tricks.top, "the leader can't discard"
        return -self._best(tricks, hand, (), _spares(hand, among, tricks.top.size))

    def ranked(self, tricks: Tricks, hand: TileSet) -> list[Step]:
        """Every step that isn't wasteful, the most natural first. Too slow for a playout."""
        steps = [step for step in tricks.steps(hand) if not is_wasteful(tricks, hand, step)]
        return sorted(steps, key=lambda step: -self.merit(tricks, hand, step))

    def merit(self, tricks: Tricks, hand: TileSet, step: Step) -> float:
        """In points, with the banker's counted half."""
        return value(sum(starmap(self._vector, traits_of(tricks, hand, step))))

    def _best(
        self, tricks: Tricks, hand: TileSet, plays: Sequence[Play], discards: Sequence[TileSet]
    ) -> Step:
        """By `merit`, but it reads the hand once, and takes off what each step spends."""
        if not plays and len(discards) == 1:
            return -discards[0]
        vector, unseen = self._vector, ALL_TILES - tricks.seen - hand
        bits, by_tile = spread(unseen), self._by_tile[tricks.stakes.low_finish]
        seats, military = of_table(tricks, unseen)
        whole, tiles, joined = vector(*seats) + vector(*military), {}, []
        for one in each_one(hand):
            above, vectors = by_tile[one]
            tiles[one] = tile = vectors[(bits & above).bit_count()]
            whole += tile
        for group in _joined(hand):
            joined.append((group, together := self._together(tricks, hand & group, unseen)))
            whole += together
        steps = [(play.tiles, whole + vector(*of_step(tricks, play, unseen))) for play in plays]
        if discards:
            whole += vector(*of_step(tricks, None, unseen))
            steps += [(-spent, whole) for spent in discards]
        best, most = 0, -1
        for step, total in steps:
            if (spent := abs(step)) in tiles:
                total -= tiles[spent]
            else:
                for one in each_one(spent):
                    total -= tiles[one]
            for group, together in joined:
                if spent & group:
                    total -= together
                    if (rest := hand - spent & group) and rest not in tiles:
                        total += self._together(tricks, rest, unseen)
            if (found := height(total)) > most:
                best, most = step, found
        return best

    def _together(self, tricks: Tricks, part: TileSet, unseen: TileSet) -> Vector:
        play = leads(tricks.civil_supreme)[part]
        return self._vector(of_combination, play, rivals_of(play, unseen), tricks.stakes.bonuses)

    def _tiles(self, low_finish: bool) -> dict[TileSet, tuple[int, list[Vector]]]:
        """By tile, the places of those above it, and its vector for each number of them unseen."""
        counts = range(len(CIVIL) * 2)
        return {
            one: (above, [self._vector_of(of_tile, one, count, low_finish) for count in counts])
            for one, above in ABOVE.items()
        }

    def _vector_of(self, names: Callable[..., Iterable[str]], *arguments: object) -> Vector:
        return sum(self._features.get(name, 0) for name in names(*arguments))
