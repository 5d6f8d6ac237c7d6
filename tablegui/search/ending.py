"""Solves an ending exactly, over every deal that fits what a seat knows.

The other seats are taken to do their worst, so what is proved holds however they play.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from itertools import permutations
from math import inf
from typing import Generic

from tablegui.search.position import OVER, Position, Step, after

_FAR_MORE = 5


class Ending(Generic[Step]):
    def __init__(
        self, deals: Sequence[Position[Step]], seat: int, seen: Callable[[Step], Hashable]
    ) -> None:
        """`seen` is what the seat learns of another's step, which may be made face down."""
        self._deals = deals
        self._seat = seat
        self._seen = seen
        # By a position's key: the least and the most that it is known to be worth.
        self._bounds: dict[Hashable, tuple[float, float]] = {}
        self._winnable: dict[Hashable, bool] = {}

    def sound(self, steps: Sequence[Step], flukes: int = 0) -> list[Step]:
        """Those that keep a sure win if any does, less those that another betters on every deal.

        A step isn't saved by doing better on so few `flukes`, if it trails on far more deals.
        """
        steps = [step for step in steps if self._is_sure(self._all_after(step))] or steps
        # The pairs in which the first may yet prove the worse, and how often it led and trailed.
        pairs = list(permutations(steps, 2))
        led, trailed = dict.fromkeys(pairs, 0), dict.fromkeys(pairs, 0)
        for position in self._deals:
            in_doubt = {step for pair in pairs for step in pair}
            worths = {step: self._worth(after(position, step), -inf, inf) for step in in_doubt}
            for step, other in pairs:
                led[step, other] += worths[step] > worths[other]
                trailed[step, other] += worths[step] < worths[other]
            pairs = [pair for pair in pairs if led[pair] <= flukes]
        bettered = {pair[0] for pair in pairs if trailed[pair] > _FAR_MORE * led[pair]}
        return [step for step in steps if step not in bettered]

    def _all_after(self, step: Step) -> list[Position[Step]]:
        return [after(position, step) for position in self._deals]

    def _worth(self, position: Position[Step], floor: float, ceiling: float) -> float:
        """By alpha-beta."""
        if position.to_act == OVER:
            # The lead over all the others together: a mean's rounding would tell equal ends apart.
            returns = position.returns()
            return len(returns) * returns[self._seat] - sum(returns)
        key = position.key()
        least, most = self._bounds.get(key, (-inf, inf))
        if least >= ceiling or least == most:
            return least
        if most <= floor:
            return most
        low, high, own = floor, ceiling, position.to_act == self._seat
        best = -inf if own else inf
        for step in position.legal():
            worth = self._worth(after(position, step), low, high)
            if own:
                best, low = max(best, worth), max(low, worth)
            else:
                best, high = min(best, worth), min(high, worth)
            if low >= high:
                break
        self._bounds[key] = (best if best > floor else least, best if best < ceiling else most)
        return best

    def can_win(self, position: Position[Step]) -> bool:
        """Whether the seat can come out alone on top, once every piece is known."""
        if position.to_act == OVER:
            returns = position.returns()
            return sum(each >= returns[self._seat] for each in returns) == 1
        if (key := position.key()) not in self._winnable:
            wins = (self.can_win(after(position, step)) for step in position.legal())
            self._winnable[key] = any(wins) if position.to_act == self._seat else all(wins)
        return self._winnable[key]

    def _is_sure(self, positions: Sequence[Position[Step]]) -> bool:
        """Whether one way of playing wins them all, without knowing which is the real one."""
        if not all(map(self.can_win, positions)):
            return False
        # Deals that differed only in a piece since put away unseen are now one.
        live = {each.key(): each for each in positions if each.to_act != OVER}.values()
        if len(live) <= 1:
            return True
        # The seat may learn something from whose turn it is, or from what it has drawn.
        own: dict[Hashable, list[Position[Step]]] = defaultdict(list)
        others: dict[Hashable, list[Position[Step]]] = defaultdict(list)
        for position in live:
            if position.to_act == self._seat:
                own[tuple(position.legal())].append(position)
                continue
            for step in position.legal():
                others[position.to_act, self._seen(step)].append(after(position, step))
        return all(map(self._has_sure_step, own.values())) and all(
            map(self._is_sure, others.values())
        )

    def _has_sure_step(self, alike: Sequence[Position[Step]]) -> bool:
        steps = alike[0].legal()
        return any(self._is_sure([after(each, step) for each in alike]) for step in steps)
