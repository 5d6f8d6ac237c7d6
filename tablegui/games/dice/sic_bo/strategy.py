"""Every bet costs something, so good Sic Bo stakes little, until it must pass the leader."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from random import Random

from tablegui.core.moves import Move
from tablegui.core.strategy import Effort, Rated, Strategy, Unit
from tablegui.games.dice.sic_bo.boxes import BIG, BOXES, SMALL
from tablegui.games.dice.sic_bo.rules import CHIPS, CLEAR, SicBo, bet, box_of
from tablegui.games.dice.sic_bo.standing import USUAL_STAKE, Plan, Standing, open_throws
from tablegui.games.dice.sic_bo.temperament import in_character
from tablegui.games.mechanics.dice import THROW
from tablegui.search.reckoner import Reckoner

# A gain in the chance of winning that is too slight to move a chip for.
_SLIGHT = 0.005
# How far out a chance may be, while it rests on the model.
_ROUGHNESS = 0.01


def _largest_chip(amount: int) -> int:
    return max(chip for chip in CHIPS if chip <= amount)


def _easy(round: SicBo, seat: int, rng: Random) -> Move:
    """A bet on Big or Small, and a flutter or two on anything."""
    placed = len(round.bets[seat])
    if not round.free_chips(seat) or placed > rng.randint(0, 2):
        return THROW
    box = rng.choice(BOXES if placed else (SMALL, BIG))
    return bet(box, _largest_chip(min(rng.choice(CHIPS), round.free_chips(seat))))


def _normal(round: SicBo, seat: int, rng: Random) -> Move:
    """One modest bet on Big or Small, and on the last throw enough to catch up."""
    wanted = USUAL_STAKE
    if not round.throws_to_come:
        wanted += max(0, round.behind(seat))
    missing = min(wanted - round.staked(seat), round.free_chips(seat))
    if missing <= 0:
        return THROW
    backed = [box for box in (SMALL, BIG) if box in round.bets[seat]]
    return bet(rng.choice(backed or [SMALL, BIG]), _largest_chip(missing))


def _first_chips(plans: Iterable[Plan]) -> list[Move]:
    chips = (bet(box, _largest_chip(more)) for plan in plans for box, more in plan.items())
    return list(dict.fromkeys(chips))


class BetReckoner(Reckoner[SicBo]):
    """Chips go on one at a time, so each is worth the best whole stake that it begins."""

    @cached_property
    def _standing(self) -> Standing:
        return Standing(self.round, self.seat)

    @cached_property
    def _plans(self) -> list[tuple[float, Plan]]:
        """With the chance that each gives, the best first."""
        plans = [(self._standing.chance(plan), plan) for plan in self._standing.plans()]
        return sorted(plans, key=lambda each: -each[0])

    def value(self, move: Move) -> float:
        if move == THROW:
            return self._standing.chance({})
        if move.verb == "bet":
            return self._begun_by(move) - _SLIGHT
        following = self.round.copy()
        following.apply(self.seat, move)
        return BetReckoner(following, self.seat)._best() - 2 * _SLIGHT

    def error(self, move: Move) -> float:
        return _ROUGHNESS if open_throws(self.round) else 0

    def contenders(self) -> Sequence[Move]:
        """To stop, the best way to go on, and to start again if that would be better still."""
        best = (plan for chance, plan in self._plans if chance == self._plans[0][0])
        moves = [THROW, *_first_chips(best)]
        may_clear = self.round.refusal(self.seat, CLEAR) is None
        return [*moves, CLEAR] if may_clear and self.value(CLEAR) > self._best() else moves

    def sound_moves(self) -> Sequence[Move] | None:
        if open_throws(self.round) or self.round.players == 1:
            return None
        if self.value(THROW) == 1:
            return [THROW]
        return _first_chips(plan for chance, plan in self._plans if chance == 1)

    def rate(self, effort: Effort) -> list[Rated]:
        rated = super().rate(effort)
        if rated[0].move != THROW or self.round.bets[self.seat] or not self.round.throws_to_come:
            return rated
        # Nobody comes to the table to watch: the least bet costs next to nothing.
        token = bet(effort.rng.choice((SMALL, BIG)), CHIPS[0])
        return [*self.compare([token], effort), rated[0]]

    def _best(self) -> float:
        return max([self.value(THROW), *(chance for chance, _ in self._plans[:1])])

    def _begun_by(self, move: Move) -> float:
        """The chip alone, as part of a plan, or as a flutter beside the best plan."""
        box, chip = box_of(move), move.number
        chances = [self._standing.chance({box: chip})]
        chances += [chance for chance, plan in self._plans if plan.get(box, 0) >= chip]
        for _, plan in self._plans[:1]:
            if box not in plan and sum(plan.values()) + chip <= self.round.free_chips(self.seat):
                chances.append(self._standing.chance({**plan, box: chip}))
        return max(chances)


def _tempered(round: SicBo, seat: int, move: Move, boldness: float, rng: Random) -> Move:
    """Whoever trails on the last throw bets to catch up, whatever their nature."""
    if not round.throws_to_come and round.behind(seat) > 0:
        return move
    return in_character(round, seat, move, boldness, rng)


STRATEGY = Strategy(_normal, _easy, search=BetReckoner, unit=Unit.CHANCE, tempered=_tempered)
