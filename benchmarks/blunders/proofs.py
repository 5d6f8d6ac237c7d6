"""Plays every line on the game's `Round`, with the other seats doing their worst."""

from math import inf
from typing import Any

from benchmarks.blunders.worlds import after, after_every_throw, worlds
from tablegui.core.moves import Move
from tablegui.core.round import Round
from tablegui.core.view import View

# A run of the seat's own moves is followed for so many.
LONGEST_RUN = 7


class Prover:
    def __init__(self, view: View[Any], deals: int) -> None:
        self._view, self._deals = view, deals
        self._seat = view.seat
        self._sign = -1 if view.game.definition.lowest_wins else 1
        self._moves = list(view.legal())

    def in_the_ending(self) -> list[Move]:
        """Those that give up a sure win, or that another betters on some deal and never trails."""
        starts = self._starts()
        kept = [move for move in self._moves if self._surely_wins(starts[move], inf)] or self._moves
        leads = {move: [self._lead(world, -inf, inf) for world in starts[move]] for move in kept}

        def is_bettered(own: list[float]) -> bool:
            rivals = (other for other in leads.values() if other != own)
            return any(all(a >= b for a, b in zip(other, own, strict=True)) for other in rivals)

        return [move for move in self._moves if move not in kept or is_bettered(leads[move])]

    def in_a_run(self, real: Round) -> list[Move]:
        """Those that give up a win in which no other seat would have had a choice."""
        if not self._surely_wins([real], LONGEST_RUN):
            return []
        starts = self._starts()
        winning = [move for move in self._moves if self._surely_wins(starts[move], LONGEST_RUN)]
        return [move for move in self._moves if move not in winning] if winning else []

    def giving_up(self, real: Round) -> list[Move]:
        """Those that lose the round at once on every deal and throw, where another needn't."""
        losing = [move for move in self._moves if self._surely_loses(real, move)]
        for world in worlds(self._view.round, self._seat, self._deals) if losing else ():
            losing = [move for move in losing if self._surely_loses(world, move)]
        return losing if losing != self._moves else []

    def _starts(self) -> dict[Move, list[Round]]:
        possible = list(worlds(self._view.round, self._seat, self._deals))
        return {move: [after(each, self._seat, move) for each in possible] for move in self._moves}

    def _scores(self, world: Round) -> list[int]:
        return [self._sign * score for score in world.result.scores]

    def _surely_loses(self, world: Round, move: Move) -> bool:
        return all(map(self._has_lost, after_every_throw(world, self._seat, move)))

    def _has_lost(self, world: Round) -> bool:
        if not world.result:
            return False
        scores = self._scores(world)
        return min(scores) == scores[self._seat] < max(scores)

    def _lead(self, world: Round, floor: float, ceiling: float) -> float:
        """Over all the others together."""
        if world.result:
            scores = self._scores(world)
            return len(scores) * scores[self._seat] - sum(scores)
        mover = world.to_act()[0]
        for move in world.legal(mover):
            lead = self._lead(after(world, mover, move), floor, ceiling)
            if mover == self._seat:
                floor = max(floor, lead)
            else:
                ceiling = min(ceiling, lead)
            if floor >= ceiling:
                break
        return floor if mover == self._seat else ceiling

    def _surely_wins(self, possible: list[Round], run: float) -> bool:
        """Sorts the worlds by what the seat would see, and needs a win in each lot."""
        lots: list[tuple[Round | None, list[Round]]] = []
        for world in possible:
            if world.result:
                if sorted(self._scores(world))[-2] >= self._scores(world)[self._seat]:
                    return False
                continue
            seen = world.copy(self._seat) if len(possible) > 1 else None
            if lot := next((lot for view, lot in lots if view == seen), None):
                lot.append(world)
            else:
                lots.append((seen, [world]))
        return all(self._wins_lot(lot, run) for _, lot in lots)

    def _wins_lot(self, lot: list[Round], run: float) -> bool:
        mover = lot[0].to_act()[0]
        if mover == self._seat:
            moves = lot[0].legal(mover) if run else ()
            return any(
                self._surely_wins([after(world, mover, move) for world in lot], run - 1)
                for move in moves
            )
        if run < inf and any(_may_do_more_than_pass(world, mover) for world in lot):
            return False
        return self._surely_wins([after(w, mover, m) for w in lot for m in w.legal(mover)], run)


def _may_do_more_than_pass(world: Round, seat: int) -> bool:
    return any(move.verb != "pass" for move in world.legal(seat))
