"""How a wrong move is beaten, on a deal that fits all that the player knew."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from tablegui.core.match import Match, Turn
from tablegui.core.moves import Move
from tablegui.progress.puzzles.line import Line
from tablegui.progress.puzzles.problems.problem import Attempt, Hands, Held, TooDeep
from tablegui.search.position import OVER, after
from tablegui.search.sampler import Clues, Sampler

_DEALS_TRIED = 12
_POSITIONS_A_DEAL = 4000


@dataclass(frozen=True)
class Refutation:
    # Just before the wrong move.
    match: Match
    # From that move until the goal is missed.
    turns: tuple[Turn, ...]
    # Whether the hidden pieces lie otherwise than they did.
    relaid: bool
    # Whether it is proved that no play at all could save this deal.
    hopeless: bool


class _Loss(NamedTuple):
    """A way in which the goal may be missed, and a deal on which it can go so."""

    steps: list[Any]
    hands: Hands


def refute(line: Line, wrong: Move) -> Refutation:
    """The line is left as it is. The deal that was laid is used wherever it beats the move."""
    problem, round = line.problem, line.match.round
    laid = problem.hidden_in(round)
    if is_hopeless(line, wrong, laid):
        return _play_out(line.branch(), wrong, relaid=False)
    rng, losses = Random(0), []
    for _ in range(_DEALS_TRIED):
        losses.append(loss := _find_loss(line, wrong, rng))
        if is_hopeless(line, wrong, loss.hands):
            relaid = line.on(problem.relay(line.match, loss.hands))
            return _play_out(relaid, wrong, not _same(loss.hands, laid))
    longest = max(losses, key=lambda loss: len(loss.steps))
    shown = line.on(problem.relay(line.match, longest.hands))
    start = shown.branch().match
    for step in _as_laid(shown.laid, longest.steps) or ():
        shown.play(next(move for move in shown.moves() if problem.step_for(move) == step))
    return Refutation(start, tuple(shown.turns), not _same(longest.hands, laid), hopeless=False)


def is_hopeless(line: Line, move: Move, hands: Hands) -> bool:
    """Whether it can be shown, in a moment, that the move loses even with those hands in sight."""
    problem, imagined = line.problem, line.match.round.copy()
    for seat, hidden in hands.items():
        hand = problem.hands_in(imagined)[seat]
        hand.fill([*hand.known_to(problem.seat), *hidden])
    return _surely_loses(problem.laid(imagined), move)


def _surely_loses(laid: Attempt[Any, Any], move: Move) -> bool:
    problem = laid.problem
    with suppress(TooDeep), problem.limited_to(_POSITIONS_A_DEAL):
        return not problem.wins(after(laid, problem.step_for(move)))
    return False


def _play_out(line: Line, wrong: Move, relaid: bool) -> Refutation:
    start = line.branch().match
    line.play(wrong)
    while not line.settled:
        line.play(line.first(lambda move: line.own_turn or _surely_loses(line.laid, move)))
    return Refutation(start, tuple(line.turns), relaid, hopeless=True)


def _find_loss(line: Line, wrong: Move, rng: Random) -> _Loss:
    problem = line.problem
    steps = [problem.step_for(wrong)]
    blind = after(line.blind, steps[0])
    shown: dict[int, list[Held]] = {seat: [] for seat in line.match.round.others(problem.seat)}
    while (mover := blind.to_act) != OVER:
        open_steps = blind.legal()
        if mover == problem.seat:
            step = rng.choice(open_steps)
        else:
            step = next(each for each in open_steps if not problem.wins(after(blind, each)))
            shown[mover] += problem.shown_by(step)
        blind.play(step)
        steps.append(step)
    return _Loss(steps, _fill_up(line, shown, blind, rng))


def _fill_up(line: Line, shown: Hands, end: Attempt[Any, Any], rng: Random) -> Hands:
    """Hands that hold what each seat has played by the end, and fit what else it has shown."""
    problem, round = line.problem, line.match.round
    unseen = round.unseen(problem.seat)
    played = {seat: [each for each in pieces if each in unseen] for seat, pieces in shown.items()}
    rest = list((Counter(unseen) - sum(map(Counter, played.values()), Counter())).elements())
    gaps = [len(hand) - len(played[seat]) for seat, hand in problem.hidden_in(round).items()]
    odds = {
        index: {
            home: float(problem.may_hold(end.position, seat, piece))
            for home, seat in enumerate(played)
        }
        for index, piece in enumerate(rest)
    }
    # The last home is for pieces that are in no hand.
    deal = Sampler(Clues(list(odds), [*gaps, len(rest) - sum(gaps)], odds), rng).deal()
    return {
        seat: [*played[seat], *(rest[index] for index in share)]
        for seat, share in zip(played, deal, strict=False)
    }


def _as_laid(laid: Attempt[Any, Any], steps: Sequence[Any]) -> list[Any] | None:
    """Steps on a real deal that look like these to the seat, with real pieces face down."""
    if not steps:
        return []
    problem, own = laid.problem, laid.to_act == laid.problem.seat
    for step in laid.position.legal():
        alike = step == steps[0] if own else problem.seen(step) == problem.seen(steps[0])
        if alike and (rest := _as_laid(after(laid, step), steps[1:])) is not None:
            return [step, *rest]
    return None


def _same(one: Hands, other: Hands) -> bool:
    return all(Counter(one[seat]) == Counter(other[seat]) for seat in one)
