"""How the three levels play Three-Fifty."""

from random import Random

from tablegui.core.messages import Message, msg, nmsg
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
from tablegui.games.mechanics.dice import THROW, percent


def _aim(round: ThreeFifty) -> int:
    """350 will do, unless it is the last turn and every other player has reached it."""
    return round.lowest + WORTH[5] if round.lowest and not round.later else GOAL


def _easy(round: ThreeFifty, seat: int, rng: Random) -> Move:
    """Takes everything that scores, and stops as soon as that may be enough."""
    if round.choosing:
        return round.legal(seat)[0]
    return STOP if round.total >= _aim(round) else THROW


def _normal(round: ThreeFifty, seat: int, rng: Random) -> Move:
    """As `easy`, but throws 5s again unless taking them is enough."""
    move = _easy(round, seat, rng)
    if not round.choosing:
        return move
    if round.total + worth(move.numbers) >= _aim(round):
        return move
    ones = faces_of(round.bowl).count(1)
    return keep(ones, 0 if ones else 1)


def _tempered(round: ThreeFifty, seat: int, move: Move, boldness: float, rng: Random) -> Move:
    """The careful take all that scores. The bold throw 5s again, and push on past 350."""
    if rng.random() >= abs(boldness):
        return move
    if round.choosing:
        return (_normal if boldness > 0 else _easy)(round, seat, rng)
    safe = round.lowest is not None and round.total > round.lowest
    pushes_on = boldness > 0 and not safe and rng.random() < scoring_chance(len(round.bowl))
    return THROW if pushes_on else move


def _expected_cups(round: ThreeFifty, move: Move) -> float:
    situation = Situation.of(round)
    if move == STOP:
        return cups_stopping(situation, round.total)
    if move == THROW:
        return cups_throwing(situation, len(round.bowl), round.total)
    return cups_keeping(situation, len(round.bowl), round.total, move)


def _hard(round: ThreeFifty, seat: int, effort: Effort) -> list[Rated]:
    rated = [Rated(move, -_expected_cups(round, move)) for move in round.legal(seat)]
    return by_value(rated)


def _reason(round: ThreeFifty, seat: int, move: Move) -> Message:
    total = round.total + worth(move.numbers)
    left = len(round.bowl) - len(move.args)
    if move != THROW and total >= GOAL and round.lowest is not None and total > round.lowest:
        return msg("{total} is safe: someone has already ended lower", total=total)
    if move == STOP:
        risk = percent(1 - scoring_chance(left))
        return msg(
            "Keeps {total}; another throw would lose it {risk} of the time", total=total, risk=risk
        )
    if move == THROW:
        chance = percent(scoring_chance(left))
        return msg("The next throw scores {chance} of the time", chance=chance)
    if not left:
        return msg("Sets aside the last die, and ends your turn on {total}", total=total)
    return nmsg(
        "Makes {total} and leaves {n} die, which scores {chance} of the time",
        "Makes {total} and leaves {n} dice, which score {chance} of the time",
        left,
        total=total,
        chance=percent(scoring_chance(left)),
    )


STRATEGY = Strategy(
    _normal, easy=_easy, hard=_hard, reason=_reason, unit=Unit.CUPS, tempered=_tempered
)
