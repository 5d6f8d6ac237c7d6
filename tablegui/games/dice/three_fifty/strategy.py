"""How the three levels play Three-Fifty."""

from collections.abc import Sequence
from random import Random

from tablegui.core.moves import Move
from tablegui.core.piles import faces_of
from tablegui.core.strategy import Effort, Rated, Strategy, Unit, by_value
from tablegui.games.dice.three_fifty.exact import (
    Situation,
    cups_keeping,
    cups_stopping,
    cups_throwing,
)
from tablegui.games.dice.three_fifty.rules import (
    GOAL,
    STOP,
    WORTH,
    ThreeFifty,
    keep,
    scoring_chance,
    worth,
)
from tablegui.games.mechanics.dice import THROW
from tablegui.search.reckoner import Reckoner


def _aim(round: ThreeFifty) -> int:
    """350 will do, unless it is the last turn and every other player has reached it."""
    return round.lowest + WORTH[5] if round.lowest and not round.later else GOAL


def _easy(round: ThreeFifty, seat: int, rng: Random) -> Move:
    """Takes everything that scores, and stops as soon as that may be enough."""
    if round.choosing:
        return round.legal(seat)[0]
    return STOP if round.total >= _aim(round) else THROW


def _normal(round: ThreeFifty, seat: int, rng: Random) -> Move:
    """As `easy`, but with a 1 to take it throws its 5s again, unless they make enough."""
    move = _easy(round, seat, rng)
    if not round.choosing:
        return move
    if round.total + worth(move.numbers) >= _aim(round):
        return move
    ones = faces_of(round.bowl).count(1)
    return keep(ones, 0) if ones else move


def _tempered(round: ThreeFifty, seat: int, move: Move, boldness: float, rng: Random) -> Move:
    """The careful take all that scores. The bold throw 5s again, and push on past 350."""
    if rng.random() >= abs(boldness):
        return move
    if round.choosing:
        return (_normal if boldness > 0 else _easy)(round, seat, rng)
    safe = round.lowest is not None and round.total > round.lowest
    pushes_on = boldness > 0 and not safe and rng.random() < scoring_chance(len(round.bowl))
    return THROW if pushes_on else move


class CupsReckoner(Reckoner[ThreeFifty]):
    def value(self, move: Move) -> float:
        round, situation = self.round, Situation.of(self.round)
        if move == STOP:
            return -cups_stopping(situation, round.total)
        if move == THROW:
            return -cups_throwing(situation, len(round.bowl), round.total)
        return -cups_keeping(situation, len(round.bowl), round.total, move)

    def sound_moves(self) -> Sequence[Move]:
        """Those that are sure to drink nothing, or else all that aren't sure to drink."""
        moves = sorted(self.contenders(), key=self.value, reverse=True)
        safe = [move for move in moves if not self.value(move)]
        return safe or [move for move in moves if -self.value(move) < 1 + self.round.doubled]

    def rate(self, effort: Effort) -> list[Rated]:
        """Of equals, the one that takes the most comes first, as people would play."""
        return by_value(self.compare(self.contenders(), effort))


STRATEGY = Strategy(_normal, _easy, search=CupsReckoner, unit=Unit.CUPS, tempered=_tempered)
