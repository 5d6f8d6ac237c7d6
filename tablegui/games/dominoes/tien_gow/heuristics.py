"""Rules of thumb: cash combinations, get a stack early, and keep winners for the end.

They read one hand and what is public, so they serve for `normal` and for every playout.
"""

from functools import lru_cache
from typing import NamedTuple

from tablegui.games.dominoes.tien_gow.plays import (
    ALL_TILES,
    ONE,
    Play,
    TileSet,
    answers_in,
    holds,
    leads,
    leads_in,
    tiles_of,
)
from tablegui.games.dominoes.tien_gow.tricks import Tricks

# By size: the chance that one unseen answer is not played against it.
_ESCAPES = {1: 0.35, 2: 0.68, 3: 0.9, 4: 0.97}
_LIKELY = 0.6
# With so few tiles left, every trick is fought for.
_ENDGAME = 3
_SINGLES = {tile: leads(False)[one] for tile, one in ONE.items()}


class Choice(NamedTuple):
    """A play and its tiles, or tiles to discard."""

    play: Play | None
    tiles: TileSet


def chance_to_hold(play: Play, unseen: TileSet) -> float:
    return _ESCAPES[play.size] ** len(answers_in(unseen, play))


@lru_cache(maxsize=1 << 14)
def _combinations(hand: TileSet, civil_supreme: bool) -> tuple[Play, ...]:
    """The hand's combinations, the biggest and best first, no tile used twice."""
    found = []
    several = [play for play in leads_in(hand, civil_supreme) if play.size > 1]
    for play in sorted(several, key=lambda play: (-play.size, -chance_to_hold(play, ALL_TILES))):
        if holds(hand, play.tiles):
            found.append(play)
            hand -= play.tiles
    return tuple(found)


@lru_cache(maxsize=1 << 14)
def least_useful_first(hand: TileSet, civil_supreme: bool) -> tuple[TileSet, ...]:
    """The hand's tiles, each as a set of its own."""
    unseen, combinations = ALL_TILES - hand, _combinations(hand, civil_supreme)

    def use(single: Play) -> float:
        alone = 1 / (1 + len(answers_in(unseen, single)))
        joined = [play for play in combinations if holds(play.tiles, single.tiles)]
        return alone + (0.1 + 0.5 * chance_to_hold(joined[0], unseen) if joined else 0)

    singles = sorted((_SINGLES[tile] for tile in reversed(tiles_of(hand))), key=use)
    return tuple(single.tiles for single in singles)


def choose(tricks: Tricks, hand: TileSet) -> Choice:
    top = tricks.top
    play = _answer(tricks, hand, top) if top else _lead(tricks, hand)
    if play:
        return Choice(play, play.tiles)
    assert top
    return Choice(None, sum(least_useful_first(hand, tricks.civil_supreme)[: top.size]))


def _lead(tricks: Tricks, hand: TileSet) -> Play:
    unseen = ALL_TILES - tricks.seen - hand
    combinations = _combinations(hand, tricks.civil_supreme)
    loose = hand - sum([play.tiles for play in combinations])
    singles = [_SINGLES[tile] for tile in reversed(tiles_of(loose))]
    chances = {play: chance_to_hold(play, unseen) for play in (*combinations, *singles)}
    # With a sure way back to the lead, a lone combination waits for the last trick.
    way_back = len(singles) > 1 and any(chances[play] == 1 for play in singles)
    if combinations and not (way_back and len(combinations) == 1 and tricks.left > _ENDGAME):
        return combinations[0]
    weakest = min(singles, key=chances.__getitem__)
    winners = [play for play in singles if chances[play] > _LIKELY]
    if winners and not combinations and not tricks.stacks[tricks.turn]:
        return winners[0]
    return weakest


def _answer(tricks: Tricks, hand: TileSet, top: Play) -> Play | None:
    answers = answers_in(hand, top)
    if not answers or tricks.must_discard:
        return None
    if tricks.last_to_play:
        play = answers[0]
    else:
        unseen = ALL_TILES - tricks.seen - hand
        sure = [play for play in answers if not answers_in(unseen, play)]
        needed = tricks.left <= _ENDGAME or not tricks.stacks[tricks.turn]
        play = sure[0] if sure and needed else answers[-1 if tricks.left <= _ENDGAME else 0]
    if play.size > 1 or tricks.left <= _ENDGAME or not tricks.stacks[tricks.turn]:
        return play
    keeper = least_useful_first(hand, tricks.civil_supreme)[-1]
    return None if play.tiles == keeper else play
