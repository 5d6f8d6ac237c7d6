"""Luck or skill: what a strong player makes of the same deal, over many tries."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev

from tablegui.ai.levels import choose
from tablegui.core.match import Match
from tablegui.core.messages import Message, msg, signed, verbatim
from tablegui.core.strategy import Effort

REPLAYS = 16
# Of `hard`'s usual effort, so that all the replays take about as long as the review.
_SHARE = 0.08
_LEAST_SKILL = 2


def can_tell(match: Match) -> bool:
    """Dice are left out, since another choice meets other throws."""
    return match.game.skill >= _LEAST_SKILL and bool(match.round.pack)


def replay(dealt: Match, seat: int, levels: Sequence[str], number: int) -> int:
    """The seat's score in the hand that has just been dealt, with `hard` in its place."""
    match, effort = dealt.branch(dealt.move_count), Effort(Random(number), share=_SHARE)
    while len(match.results) == len(dealt.results):
        mover = match.to_act[0]
        level = "hard" if mover == seat else levels[mover]
        match.play(mover, choose(match.view(mover), level, effort))
    return match.results[-1][seat]


def luck_or_skill(
    score: int, replays: Sequence[int], lowest_wins: bool, erred: bool
) -> Message | None:
    """`erred` is whether the review found a mistake. Without one, the player is never blamed."""
    mean = fmean(replays)
    behind = score - mean if lowest_wins else mean - score
    # One hand of the player's varies as a single replay does, and not as their mean.
    noise = max(stdev(replays) * sqrt(1 + 1 / len(replays)), 1)
    figures = msg(
        "In {count} replays of this deal the hard opponent averaged {mean}, and you had {score}",
        count=len(replays),
        mean=_points(round(mean), lowest_wins),
        score=_points(score, lowest_wins),
    )
    if behind > noise:
        return msg("{figures}: the cards allowed more.", figures=figures) if erred else None
    if behind < -noise:
        return msg("{figures}: you made more of the cards.", figures=figures)
    return msg("{figures}: that is about what the cards were worth.", figures=figures)


def _points(score: int, penalty: bool) -> Message:
    return msg("a penalty of {points}", points=score) if penalty else verbatim(signed(score))
