"""The most that any way of naming can win in Unlucky Three against three `normal` players.

Works back from the end of the match. A position is how many more cups than seat 0 each of the
others has drunk, and its value is seat 0's share of the win.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import product
from operator import itemgetter

from tablegui.core.pieces import FACES
from tablegui.games.dice.unlucky_three.rules import SEATS_FROM_THROWER, Effect, effects

PLAYERS = 4
SEATS = range(PLAYERS)
# Wider gaps count as this, and longer turns are cut short.
WIDEST_GAP = 17
LONGEST_TURN = 14

Values = Sequence[float]


@cache
def _places() -> dict[tuple[int, ...], int]:
    gaps = product(range(-WIDEST_GAP, WIDEST_GAP + 1), repeat=PLAYERS - 1)
    return {(0, *each): place for place, each in enumerate(gaps)}


@cache
def _after(drinkers: tuple[int, ...]) -> list[int]:
    """Where each position leads when these seats drink a cup each."""
    changes = [drinkers.count(seat) - drinkers.count(0) for seat in SEATS]

    def moved(cups: tuple[int, ...]) -> tuple[int, ...]:
        gaps = map(sum, zip(cups, changes, strict=True))
        return tuple(max(-WIDEST_GAP, min(WIDEST_GAP, gap)) for gap in gaps)

    return [_places()[moved(cups)] for cups in _places()]


@cache
def _after_naming_the_driest(seat: int) -> list[int]:
    others = [(seat + step) % PLAYERS for step in range(1, PLAYERS)]
    return [_after((min(others, key=cups.__getitem__),))[at] for cups, at in _places().items()]


def _read(values: Values, places: list[int]) -> Values:
    return itemgetter(*places)(values)


def _mix(parts: Sequence[tuple[float, Values]]) -> Values:
    whole = sum(weight for weight, _ in parts)
    mixed = [0.0] * len(_places())
    for weight, values in parts:
        share = weight / whole
        mixed = [so_far + share * value for so_far, value in zip(mixed, values, strict=True)]
    return mixed


def _before_turn(ended: Values, thrower: int, dealer: int) -> Values:
    drinker = {effect: (thrower + step) % PLAYERS for effect, step in SEATS_FROM_THROWER.items()}
    drinker[Effect.DEALER] = dealer
    throws = Counter(tuple(effects(faces)) for faces in product(FACES, repeat=2))
    throwing = ended
    for _ in range(LONGEST_TURN):
        if thrower:
            naming = _read(throwing, _after_naming_the_driest(thrower))
        else:
            naming = list(map(max, *(_read(throwing, _after((seat,))) for seat in SEATS[1:])))
        parts = []
        for caused, ways in throws.items():
            following = throwing if caused else ended
            if Effect.NAMED in caused:
                following = naming
            drinkers = tuple(drinker[effect] for effect in caused if effect is not Effect.NAMED)
            parts.append((ways, _read(following, _after(drinkers))))
        throwing = _mix(parts)
    return throwing


def _before_round(ended: Values, dealer: int) -> Values:
    for step in reversed(range(1, PLAYERS + 1)):
        ended = _before_turn(ended, (dealer + step) % PLAYERS, dealer)
    return ended


def best_share(rounds: int) -> float:
    """Of matches, averaged over the seats."""
    final = [(min(cups) == 0) / cups.count(0) for cups in _places()]
    by_last_dealer: list[Values] = [final] * PLAYERS
    misses = 1 - 1 / len(FACES)
    for _ in range(rounds):
        by_dealer = [_before_round(by_last_dealer[dealer], dealer) for dealer in SEATS]
        by_last_dealer = [
            _mix([(misses**step, by_dealer[(last + 1 + step) % PLAYERS]) for step in SEATS])
            for last in SEATS
        ]
    level = _places()[(0,) * PLAYERS]
    return sum(values[level] for values in by_last_dealer) / PLAYERS
