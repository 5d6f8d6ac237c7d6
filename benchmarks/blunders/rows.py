"""Blunders in Chinese Poker, found by trying every other way to split the thirteen cards."""

from itertools import combinations
from typing import Any

from tablegui.core.moves import Move
from tablegui.core.view import View
from tablegui.games.cards.chinese_poker.rows import split, strength, strengths


class Misarrangements:
    """There are tens of thousands in any hand, so a move is tried only when it is asked about."""

    def __init__(self, view: View[Any]) -> None:
        self._round, self._seat = view.round, view.seat

    def __contains__(self, move: object) -> bool:
        if not isinstance(move, Move) or move.verb != "arrange":
            return False
        front, middle, back = values = strengths(split(move.cards), self._round.wheel_second)
        is_foul = front > middle or middle > back
        return is_foul or self._forgoes_more(values) or self._is_bettered(values)

    def _forgoes_more(self, values: tuple[int, ...]) -> bool:
        """Whether a special hand would pay more than these rows, even if they won everything."""
        special, payments = self._round.declarable(self._seat), self._round.payments
        most = payments.duel(values, (0, 0, 0)).points(payments.home_runs)
        return special is not None and special.points > most

    def _is_bettered(self, values: tuple[int, ...]) -> bool:
        """By rows in order that are as strong in every place, and stronger in one."""
        hand, wheel_second = sorted(self._round.hands[self._seat]), self._round.wheel_second

        def reaching(size: int, least: int) -> dict[frozenset[Any], int]:
            rows = ((row, strength(row, wheel_second)) for row in combinations(hand, size))
            return {frozenset(row): value for row, value in rows if value >= least}

        fronts, fives = reaching(3, values[0]), reaching(5, values[1])
        backs = {cards: value for cards, value in fives.items() if value >= values[2]}
        for back_cards, back in backs.items():
            rest = frozenset(hand) - back_cards
            for cards in map(frozenset, combinations(rest, 3)):
                if cards in fronts and rest - cards in fives:
                    front, middle = fronts[cards], fives[rest - cards]
                    if front <= middle <= back and (front, middle, back) != values:
                        return True
        return False
