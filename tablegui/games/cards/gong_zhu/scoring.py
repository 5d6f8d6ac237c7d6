"""The score of Gong Zhu."""

from functools import cache, partial

from tablegui.core.messages import Message, msg, nmsg
from tablegui.core.pieces import ACE, HEARTS, JACK, KING, QUEEN, RANKS, Card, card
from tablegui.games.mechanics.penalties.merits import Lazy
from tablegui.games.mechanics.penalties.position import ALL_HEARTS, HEARTS_SHIFT, pot_of
from tablegui.games.mechanics.tricks.holdings import COUNT, WHOLE_SUIT, by_holding

PIG, GOAT, DOUBLER, HEART_ACE = EXPOSABLE = card("QS"), card("JD"), card("TC"), card("AH")
SCORING_CARDS = frozenset([PIG, GOAT, DOUBLER, *(Card(rank, HEARTS) for rank in RANKS)])
ANIMAL_POINTS = 100
_LONE_DOUBLER_POINTS = 50
# On top of every heart, the pig and the goat, each of them positive.
_FULL_SET_BONUS = 100

_HONOURS = {ACE: -50, KING: -40, QUEEN: -30, JACK: -20}
_HEART_POINTS = {
    "taiwan": {rank: -rank for rank in RANKS} | {4: -10} | _HONOURS,
    "mainland": {rank: -10 if rank >= 5 else 0 for rank in RANKS} | _HONOURS,
}

_PIG, _GOAT, _DOUBLER, _HEART_ACE = (pot_of([each]) for each in EXPOSABLE)
_FULL_SET = ALL_HEARTS | _PIG | _GOAT


@cache
def _heart_points(scale: str) -> list[int]:
    return by_holding(_HEART_POINTS[scale])


@cache
def _alike(scale: str) -> list[int]:
    """By the hearts taken, a pot that scores the same. Being few, those are soon all known."""
    first: dict[int, int] = {}
    some = _heart_points(scale)[1:WHOLE_SUIT]
    pots = (first.setdefault(each, held << HEARTS_SHIFT) for held, each in enumerate(some, 1))
    return [0, *pots, ALL_HEARTS]


class Tariff:
    """What the cards are worth in one hand. `turned` means that someone has taken every heart."""

    def __init__(self, scale: str, exposed: int) -> None:
        """`exposed` is a pot."""
        self.scale, self.exposed = scale, exposed
        self._alike = _alike(scale)
        self._scores = [Lazy(partial(self.score, turned=turned)) for turned in (False, True)]

    def scores(self, pots: list[int], turned: bool) -> list[int]:
        known, alike = self._scores[turned], self._alike
        return [known[alike[pot >> HEARTS_SHIFT] + (pot & WHOLE_SUIT)] for pot in pots]

    def score(self, pot: int, turned: bool = False) -> int:
        return sum([points for _, points in self.items(pot, turned)])

    def items(self, pot: int, turned: bool) -> list[tuple[Message, int]]:
        sign, stake = -1 if turned else 1, self._stake(_DOUBLER)
        if pot == _DOUBLER:
            alone = msg("The exposed doubler alone") if stake > 1 else msg("The doubler alone")
            return [(alone, sign * stake * _LONE_DOUBLER_POINTS)]
        found = [self._hearts(pot >> HEARTS_SHIFT)] if pot & ALL_HEARTS else []
        for animal, direction, plain, exposed in _ANIMALS:
            if pot & animal:
                points = sign * direction * self._stake(animal) * ANIMAL_POINTS
                found.append((exposed if self.exposed & animal else plain, points))
        if pot & _FULL_SET == _FULL_SET:
            total = sum([abs(points) for _, points in found]) + _FULL_SET_BONUS
            found = [(msg("Every heart, the pig and the goat"), total)]
        if pot & _DOUBLER:
            words = msg("The exposed doubler: four times") if stake > 1 else msg("Doubled")
            found.append((words, (2 * stake - 1) * sum([points for _, points in found])))
        return found

    def _stake(self, exposable: int) -> int:
        return 2 if self.exposed & exposable else 1

    def _hearts(self, held: int) -> tuple[Message, int]:
        stake = self._stake(_HEART_ACE)
        words = nmsg("{n} heart", "{n} hearts", COUNT[held])
        points = stake * _heart_points(self.scale)[held]
        if held == WHOLE_SUIT:
            words, points = msg("Every heart"), -points
        if stake > 1:
            words = msg("{hearts}, doubled by the exposed ace", hearts=words)
        return words, points


_ANIMALS = (
    (_PIG, -1, msg("The pig"), msg("The exposed pig")),
    (_GOAT, 1, msg("The goat"), msg("The exposed goat")),
)
tariff_of = cache(Tariff)
