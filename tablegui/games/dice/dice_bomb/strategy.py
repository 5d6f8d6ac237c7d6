"""Dice Bomb: hurry through the safe numbers, creep through the rest, and watch the dealer."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from random import Random

from tablegui.core.moves import PASS, Move
from tablegui.core.strategy import Effort, Rated, Strategy, Unit, by_value
from tablegui.games.dice.dice_bomb.ending import gets_clear
from tablegui.games.dice.dice_bomb.odds import risk, ways
from tablegui.games.dice.dice_bomb.rules import COUNTS, ESCAPES, DiceBomb, Fuse
from tablegui.games.mechanics.dice import THROW
from tablegui.search.reckoner import Reckoner, among_sound

_SAY_ONE = COUNTS[0]
# The risks at which people stop hurrying, and at which they use their escape.
_HURRY_BELOW = 0.05
_ESCAPE_FROM = 0.2
# The risk from which even `easy` holds back.
_FRIGHTENING = 0.35
# How often `hard` expects another player to depart from the rules of thumb.
_UNUSUAL = 0.15
# Moves ahead within which `hard` weighs such departures.
_WATCHED_MOVES = 2
# How far out a chance may be, for resting on a guess at the others' habits.
_ROUGHNESS = 0.01
_REMEMBERED = 20_000

_after = lru_cache(maxsize=_REMEMBERED)(Fuse.after)


@lru_cache(maxsize=_REMEMBERED)
def _guessing(fuse: Fuse) -> Move:
    if fuse.turn in fuse.escapes and risk(fuse, _SAY_ONE) >= _ESCAPE_FROM:
        return PASS
    cheap = [move for move in fuse.counts() if risk(fuse, move) < _HURRY_BELOW]
    return cheap[-1] if cheap else _SAY_ONE


def _safe_counts(fuse: Fuse, bomb: int) -> tuple[Move, ...]:
    return COUNTS[: bomb - fuse.next] or (_SAY_ONE,)


def _usual(fuse: Fuse, dealer: int, bomb: int) -> Move:
    """The dealer counts as far as is safe, to leave the bomb to the others."""
    return _safe_counts(fuse, bomb)[-1] if fuse.turn == dealer else _guessing(fuse)


def _normal(round: DiceBomb, seat: int, rng: Random) -> Move:
    return _usual(round.fuse, round.dealer, round.bomb) if round.cup else THROW


def _easy(round: DiceBomb, seat: int, rng: Random) -> Move:
    """Counts as the mood takes it, until the numbers look frightening."""
    fuse = round.fuse
    if seat == round.dealer:
        return rng.choice(_safe_counts(fuse, round.bomb))
    if seat in fuse.escapes and rng.random() < 2 * risk(fuse, _SAY_ONE):
        return rng.choice(ESCAPES)
    bearable = [move for move in fuse.counts() if risk(fuse, move) < _FRIGHTENING]
    return rng.choice(bearable or [_SAY_ONE])


@lru_cache(maxsize=_REMEMBERED)
def _expected(fuse: Fuse, dealer: int, bomb: int) -> dict[Move, float]:
    """The moves that another player may make, and the chance of each."""
    possible = _safe_counts(fuse, bomb) if fuse.turn == dealer else fuse.moves()
    chances = dict.fromkeys(possible, _UNUSUAL / len(possible))
    chances[_usual(fuse, dealer, bomb)] += 1 - _UNUSUAL
    return chances


def _beliefs(round: DiceBomb, seat: int) -> dict[int, float]:
    """The chance of each sum, by the dice and by how the dealer has counted."""
    if seat == round.dealer:
        return {round.bomb: 1}
    weights = {bomb: float(n) for bomb, n in ways(round.players).items() if bomb >= round.fuse.next}
    for fuse, move in round.history:
        if fuse.turn == round.dealer:
            for bomb in weights:
                weights[bomb] *= _expected(fuse, round.dealer, bomb)[move]
    total = sum(weights.values())
    return {bomb: weight / total for bomb, weight in weights.items()}


class _Outlook:
    """One seat's chance of losing, if the bomb lies on a given number."""

    def __init__(self, seat: int, dealer: int, bomb: int) -> None:
        self.seat, self.dealer, self.bomb = seat, dealer, bomb
        self._known: dict[tuple[Fuse, int], float] = {}

    def after(self, fuse: Fuse, move: Move, watched: int = _WATCHED_MOVES) -> float:
        following = _after(fuse, move)
        if following.next > self.bomb:
            return fuse.turn == self.seat
        key = (following, watched)
        if key not in self._known:
            self._known[key] = self._at(*key)
        return self._known[key]

    def _at(self, fuse: Fuse, watched: int) -> float:
        if fuse.turn == self.seat == self.dealer:
            return min(self.after(fuse, move, 0) for move in _safe_counts(fuse, self.bomb))
        if fuse.turn == self.seat or not watched:
            return self.after(fuse, _usual(fuse, self.dealer, self.bomb), max(0, watched - 1))
        expected = _expected(fuse, self.dealer, self.bomb).items()
        return sum(chance * self.after(fuse, move, watched - 1) for move, chance in expected)


class BombReckoner(Reckoner[DiceBomb]):
    @cached_property
    def _outlooks(self) -> list[tuple[float, _Outlook]]:
        beliefs = _beliefs(self.round, self.seat).items()
        return [(chance, _Outlook(self.seat, self.round.dealer, bomb)) for bomb, chance in beliefs]

    def value(self, move: Move) -> float:
        fuse = self.round.fuse
        return 1 - sum(chance * outlook.after(fuse, move) for chance, outlook in self._outlooks)

    def error(self, move: Move) -> float:
        return _ROUGHNESS

    def sound_moves(self) -> Sequence[Move]:
        """Those that make sure of getting clear, or else those that don't surely say the bomb."""
        fuse, bombs = self.round.fuse, self.round.possible_bombs(self.seat)
        sure = [move for move in fuse.moves() if gets_clear(fuse, move, bombs)]
        return sure or [move for move in fuse.moves() if bombs[-1] not in fuse.numbers(move)]

    def rate(self, effort: Effort) -> list[Rated]:
        """Far from the bomb many moves seem equal, and then the usual one comes first."""
        usual = _normal(self.round, self.seat, effort.rng)
        moves = list(dict.fromkeys([usual, *self.contenders()]))
        return by_value(self.compare(among_sound(moves, self.sound_moves()), effort))


STRATEGY = Strategy(_normal, _easy, search=BombReckoner, unit=Unit.CHANCE)
