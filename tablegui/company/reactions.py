"""The faces that people make at what they see."""

from enum import Enum, auto
from typing import NamedTuple

from tablegui.company.expressions import Expression
from tablegui.company.seats import Seat, Seats
from tablegui.company.sight import Sight, Standing
from tablegui.core.events import Moment
from tablegui.core.moments import Deed, Size


class Mood(Enum):
    """A feeling that each temperament wears in its own way."""

    PROUD = auto()
    HURT = auto()
    AMUSED = auto()


Feeling = Mood | Expression


class _Parts(NamedTuple):
    doer: Feeling
    victim: Feeling
    onlooker: Feeling


_DEEDS = {
    Deed.BOMB: _Parts(Mood.PROUD, Expression.SHOCKED, Expression.SHOCKED),
    Deed.STRIKE: _Parts(Mood.PROUD, Mood.HURT, Mood.AMUSED),
    Deed.CATCH: _Parts(Expression.SMUG, Expression.DISMAYED, Mood.AMUSED),
    Deed.FALSE_ALARM: _Parts(Expression.SHOCKED, Expression.SMUG, Mood.AMUSED),
    Deed.STUCK: _Parts(Mood.HURT, Mood.PROUD, Mood.AMUSED),
    Deed.BUST: _Parts(Expression.DISMAYED, Mood.PROUD, Mood.AMUSED),
    Deed.DRINK: _Parts(Mood.HURT, Mood.PROUD, Mood.AMUSED),
    Deed.HAUL: _Parts(Mood.PROUD, Mood.HURT, Expression.THINKING),
    Deed.JACKPOT: _Parts(Expression.LAUGHING, Expression.DISMAYED, Expression.SHOCKED),
    Deed.SWEEP: _Parts(Expression.LAUGHING, Expression.SHOCKED, Expression.SHOCKED),
    Deed.BULLSEYE: _Parts(Mood.PROUD, Mood.HURT, Expression.SHOCKED),
    Deed.DARE: _Parts(Expression.SMUG, Expression.THINKING, Expression.SHOCKED),
    Deed.ESCAPE: _Parts(Expression.PLEASED, Mood.HURT, Expression.SHOCKED),
    Deed.NEARLY_OUT: _Parts(Expression.SMUG, Expression.THINKING, Expression.THINKING),
    Deed.OUT: _Parts(Mood.PROUD, Mood.HURT, Expression.DISMAYED),
}
_USUAL = {
    Mood.PROUD: Expression.PLEASED,
    Mood.HURT: Expression.DISMAYED,
    Mood.AMUSED: Expression.PLEASED,
}
_LOUD = {Mood.PROUD: Expression.LAUGHING, Mood.AMUSED: Expression.LAUGHING}
_TEMPERAMENTS = {
    "grandma": {Mood.AMUSED: Expression.LAUGHING},
    "uncle": _LOUD,
    "mei": {Mood.PROUD: Expression.SMUG, Mood.HURT: Expression.CROSS, Mood.AMUSED: Expression.SMUG},
    "ming": {Mood.PROUD: Expression.SMUG, Mood.AMUSED: Expression.LAUGHING},
    "grandpa": {Mood.HURT: Expression.CROSS},
    "auntie": _LOUD | {Mood.HURT: Expression.CROSS},
    "bao": _LOUD | {Mood.HURT: Expression.CROSS},
    "teacher": {Mood.HURT: Expression.CROSS, Mood.AMUSED: Expression.SMUG},
}


def face(seat: Seat, feeling: Feeling) -> Expression:
    if isinstance(feeling, Expression):
        return feeling
    own = _TEMPERAMENTS.get(seat.regular.id, {}) if seat.regular else {}
    return own.get(feeling, _USUAL[feeling])


def faces_at(sight: Sight, seats: Seats) -> dict[int, Expression]:
    """By seat, for those who react. Having a part in something outweighs looking on."""
    feelings: dict[int, Feeling] = {}
    moments = sorted(sight.moments, key=lambda moment: moment.highlight.size)
    for moment in moments:
        if moment.highlight.size > Size.SMALL:
            feelings |= dict.fromkeys(range(len(seats)), _DEEDS[moment.highlight.deed].onlooker)
    if sight.finished:
        feelings |= _at_the_hands_end(sight.standing)
    for moment in moments:
        feelings |= _of_those_in(moment)
    return {seat: face(seats[seat], feeling) for seat, feeling in feelings.items()}


def _of_those_in(moment: Moment) -> dict[int, Feeling]:
    parts = _DEEDS[moment.highlight.deed]
    return dict.fromkeys(moment.to, parts.victim) | {moment.by: parts.doer}


def _at_the_hands_end(standing: Standing) -> dict[int, Feeling]:
    feelings: dict[int, Feeling] = {}
    if not standing.lowest_wins:
        for seat, score in enumerate(standing.results[-1]):
            if score < 0:
                feelings[seat] = Expression.DISMAYED
            elif score > min(standing.results[-1]):
                feelings[seat] = Expression.PLEASED
    if standing.hand_loser is not None:
        feelings[standing.hand_loser] = Mood.HURT
    if standing.hand_winner is not None:
        feelings[standing.hand_winner] = Mood.PROUD
    return feelings


def closing_faces(standing: Standing, seats: Seats) -> dict[int, Expression]:
    """The others are glad for the winner, but for whoever came last."""
    feelings: dict[int, Feeling] = dict.fromkeys(range(len(standing.scores)), Expression.PLEASED)
    if standing.last is not None:
        feelings[standing.last] = Mood.HURT
    feelings |= dict.fromkeys(standing.winners, Expression.LAUGHING)
    return {seat: face(seats[seat], feeling) for seat, feeling in feelings.items()}
