"""Opponents for Chinese Poker, from filling the back first to playing against a table of hands."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from random import Random

from tablegui.core.moves import Move
from tablegui.core.strategy import Effort, Rated, Strategy
from tablegui.games.cards.chinese_poker.arrangements import Arrangement, splits_of
from tablegui.games.cards.chinese_poker.duels import Payments
from tablegui.games.cards.chinese_poker.field import Odds, Opposition, feel, field
from tablegui.games.cards.chinese_poker.rows import Kind, kind_of, rank_at, split, strengths
from tablegui.games.cards.chinese_poker.rules import DECLARE, ChinesePoker
from tablegui.search.reckoner import Reckoner

# Most people mind the back most and the front least, though all three pay the same.
_CARE = (1, 3, 6)
_BUNCHED_PAIRS = (Kind.HIGH_CARD, Kind.PAIR, Kind.TWO_PAIR)
_SPREAD_PAIRS = (Kind.PAIR,) * 3
_FINALISTS = 4


def _contenders(round: ChinesePoker, seat: int) -> list[Arrangement]:
    return splits_of(tuple(round.hands[seat]), round.wheel_second).contenders


def _kinds(values: Sequence[int]) -> object:
    return tuple(map(kind_of, values))


def _heads(values: Sequence[int]) -> object:
    return _kinds(values), tuple(rank_at(value, 0) for value in values)


def _first_of_each(
    sort: Callable[[Sequence[int]], object], ranked: Iterable[Arrangement]
) -> list[Arrangement]:
    different: dict[object, Arrangement] = {}
    for each in ranked:
        different.setdefault(sort(each.strengths), each)
    return list(different.values())


def _ranked(
    contenders: Iterable[Arrangement], odds: Odds, opponents: int, payments: Payments
) -> list[Arrangement]:
    return sorted(contenders, key=lambda each: -odds.points(each.strengths, opponents, payments))


def good_arrangements(round: ChinesePoker, seat: int) -> Sequence[Arrangement]:
    """By feel, best first, and only the best with each three kinds of row."""
    odds, opponents = feel(round.wheel_second), round.players - 1
    ranked = _ranked(_contenders(round, seat), odds, opponents, round.payments)
    return _first_of_each(_kinds, ranked)


def back_first(contenders: Iterable[Arrangement]) -> Arrangement:
    """The best back, then the best middle, and the front is what is left."""
    return max(contenders, key=lambda each: each.strengths[::-1])


def _easy(round: ChinesePoker, seat: int, rng: Random) -> Move:
    return DECLARE if round.declarable(seat) else back_first(_contenders(round, seat)).move


def _normal(round: ChinesePoker, seat: int, rng: Random) -> Move:
    """Weighs each row's chance and any bonus, and gives no thought to sweeps."""
    odds, bonus = feel(round.wheel_second), round.payments.bonus_points

    def liking(each: Arrangement) -> float:
        rows = enumerate(each.strengths)
        return sum(odds.chance(row, at) * (_CARE[row] + bonus(row, at)) for row, at in rows)

    contenders, special = _contenders(round, seat), round.declarable(seat)
    best = max(contenders, key=liking)
    if _kinds(best.strengths) == _BUNCHED_PAIRS:
        # Everyone is taught to give three pairs a row each.
        spread = (each for each in contenders if _kinds(each.strengths) == _SPREAD_PAIRS)
        best = max(spread, key=liking, default=best)
    if special and special.points >= odds.points(best.strengths, round.players - 1, round.payments):
        return DECLARE
    return best.move


class RowReckoner(Reckoner[ChinesePoker]):
    """Plays an arrangement against all the table's hands that the others could hold."""

    @property
    def _opponents(self) -> int:
        """A dragon compares no rows."""
        return self.round.players - 1 - len(self.round.specials)

    @cached_property
    def _opposition(self) -> Opposition:
        hand = self.round.hands[self.seat].pieces
        return Opposition(field(self.round.wheel_second).possible_rivals(hand), self.round.payments)

    def _strengths(self, move: Move) -> tuple[int, ...]:
        return strengths(split(move.cards), self.round.wheel_second)

    def value(self, move: Move) -> float:
        if move == DECLARE and (special := self.round.declarable(self.seat)):
            return self._opponents * special.points
        values = self._strengths(move)
        points = self._opposition.points(values)
        if self.round.payments.home_runs and not self.round.specials:
            points += self._opposition.home_runs(values, self._opponents)
        return self._opponents * points

    def error(self, move: Move) -> float:
        return float(self._opponents / len(self._opposition.rivals) ** 0.5)

    def contenders(self) -> Sequence[Move]:
        """The best few by a rough reckoning, and as many that differ by more than kickers."""
        round, odds = self.round, field(self.round.wheel_second).odds
        ranked = _ranked(_contenders(round, self.seat), odds, self._opponents, round.payments)
        finalists = [*ranked[:_FINALISTS], *_first_of_each(_heads, ranked)[:_FINALISTS]]
        moves = [each.move for each in dict.fromkeys(finalists)]
        return [DECLARE, *moves] if round.declarable(self.seat) else moves

    def rate(self, effort: Effort) -> list[Rated]:
        """Of those that differ only in kickers, just the best."""
        different: dict[object, Rated] = {}
        for each in super().rate(effort):
            different.setdefault(each.move.cards and _heads(self._strengths(each.move)), each)
        return list(different.values())


STRATEGY = Strategy(_normal, _easy, search=RowReckoner)
