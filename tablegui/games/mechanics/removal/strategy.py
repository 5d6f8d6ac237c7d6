"""Which call to make: spare your own dice, and take as many as you can of the others'."""

from collections import Counter
from functools import cache, lru_cache
from itertools import product
from math import comb, prod
from random import Random

from tablegui.core.moves import Move
from tablegui.core.pieces import FACES
from tablegui.core.strategy import Strategy, lead
from tablegui.games.mechanics.dice import THROW
from tablegui.games.mechanics.removal.rules import Call, Removal
from tablegui.search.reckoner import Reckoner

# Hardly one round in a million lasts so many calls.
_CALLS_AHEAD = 30

# The chance of each number of dice.
Spread = dict[int, float]


def _merit(call: Call, faces: tuple[int, ...]) -> tuple[int, int]:
    return -call.takes(faces), len(call.faces)


def _normal(round: Removal, seat: int, rng: Random) -> Move:
    if round.cups.waiting:
        return THROW
    faces = round.cups.faces(seat)
    return max(rng.sample(round.calls, len(round.calls)), key=lambda c: _merit(c, faces)).move


def _easy(round: Removal, seat: int, rng: Random) -> Move:
    """Overlooks one of its own dice now and then, but never calls itself out."""
    faces = round.cups.faces(seat)
    bearable = min(min(call.takes(faces) for call in round.calls) + 1, len(faces) - 1)
    calls = [call for call in round.calls if call.takes(faces) <= bearable]
    return rng.choice(calls or round.calls).move


@lru_cache(maxsize=1024)
def _left_by_chance(dice: int, share: float) -> Spread:
    """What is left of so many unseen dice, after a call of this share of the faces."""
    return {
        left: comb(dice, left) * (1 - share) ** left * share ** (dice - left)
        for left in range(dice + 1)
    }


@cache
def _own_turn(calls: tuple[Call, ...], dice: int) -> tuple[Spread, float]:
    """What a caller keeps by the rules of thumb, and the mean share of faces that it calls."""
    throws = Counter(tuple(sorted(faces)) for faces in product(FACES, repeat=dice))
    kept: Spread = dict.fromkeys(range(dice + 1), 0)
    share = 0.0
    for faces, ways in throws.items():
        call = max(calls, key=lambda call: _merit(call, faces))
        chance = ways / len(FACES) ** dice
        kept[dice - call.takes(faces)] += chance
        share += chance * len(call.faces) / len(FACES)
    return kept, share


def _losing_chances(calls: tuple[Call, ...], spreads: list[Spread], caller: int) -> list[float]:
    """Each seat's chance of being among the first out, taking the cups as independent."""
    losing = [spread.get(0, 0) for spread in spreads]
    for _ in range(_CALLS_AHEAD):
        spreads = [{dice: p for dice, p in spread.items() if dice} for spread in spreads]
        alive = [sum(spread.values()) for spread in spreads]
        if (going_on := prod(alive)) < 1e-6:
            break
        caller = (caller + 1) % len(spreads)
        share = sum(p * _own_turn(calls, dice)[1] for dice, p in spreads[caller].items())
        share /= alive[caller]
        for seat, spread in enumerate(spreads):
            following: Spread = dict.fromkeys(range(max(spread) + 1), 0)
            for dice, before in spread.items():
                step = _own_turn(calls, dice)[0] if seat == caller else _left_by_chance(dice, share)
                for left, chance in step.items():
                    following[left] += before * chance
            spreads[seat] = following
            losing[seat] += going_on * following[0] / alive[seat]
    return losing


@lru_cache(maxsize=8192)
def _worth(calls: tuple[Call, ...], held: tuple[int, ...], width: int) -> float:
    """Of a call of so many faces, to a caller who keeps `held[0]`; the others follow in turn."""
    others = [_left_by_chance(dice, width / len(FACES)) for dice in held[1:]]
    losing = _losing_chances(calls, [{held[0]: 1}, *others], caller=0)
    return lead(losing, 0, lowest_wins=True)


class CallReckoner(Reckoner[Removal]):
    def value(self, move: Move) -> float:
        round, call = self.round, self.round.call_of(move)
        faces = round.cups.faces(self.seat)
        others = [len(round.cups[other]) for other in round.others(self.seat)]
        return _worth(round.calls, (len(faces) - call.takes(faces), *others), len(call.faces))


STRATEGY = Strategy(_normal, _easy, search=CallReckoner)
