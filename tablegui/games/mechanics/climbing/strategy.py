"""The three levels of a climbing game."""

from random import Random

from tablegui.core.moves import Move
from tablegui.core.strategy import Strategy
from tablegui.games.mechanics.climbing.choices import choices
from tablegui.games.mechanics.climbing.plays import BOMBS
from tablegui.games.mechanics.climbing.policy import policy_of
from tablegui.games.mechanics.climbing.round import Climbing
from tablegui.games.mechanics.climbing.search import ClimbingKnowledge
from tablegui.games.mechanics.climbing.sense import habitual

_CARELESS = 0.4
# `normal` keeps to habit unless that falls so far short in merit, which leaves it beatable.
_SLACK = 4


def _normal(round: Climbing, seat: int, rng: Random) -> Move:
    return round.move_for(habitual(round.position(), policy_of(round.ladder.game), _SLACK))


def _easy(round: Climbing, seat: int, rng: Random) -> Move:
    """Plays low to high without counting, and often breaks up a hand to get a play in."""
    hand, contest = round.held(seat), round.contest
    offers = choices(round, seat)
    if whole := next((play for play in offers if play.cards == hand), None):
        return round.move_for(whole)
    if contest.sizes[contest.next_in(seat)] == 1:
        return _normal(round, seat, rng)
    bombs = sum(play.cards for play in round.ladder.plan(hand).plays if play.line == BOMBS)
    ordinary = [play for play in offers if not play.cards & bombs]
    if not ordinary:
        return _normal(round, seat, rng)
    if rng.random() < _CARELESS:
        return round.move_for(
            min(ordinary, key=lambda play: (play.size > 2, play.place, -play.size))
        )
    return round.move_for(ordinary[0])


STRATEGY = Strategy(_normal, _easy, search=ClimbingKnowledge)
