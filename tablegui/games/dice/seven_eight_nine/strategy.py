"""How much to pour or take, and whom to name."""

from collections import Counter
from functools import cache
from itertools import product
from random import Random

from tablegui.core.moves import Move, make
from tablegui.core.pieces import FACES
from tablegui.core.strategy import Strategy, lead
from tablegui.games.dice.seven_eight_nine import ending
from tablegui.games.dice.seven_eight_nine.rules import CAPACITY, Effect, SevenEightNine, effect_of
from tablegui.games.mechanics.dice import THROW
from tablegui.games.mechanics.forfeits import naming
from tablegui.games.mechanics.naming import ROUGHNESS, driest_rival, threat
from tablegui.search.reckoner import Reckoner

_WAYS = Counter(effect_of(faces) for faces in product(FACES, repeat=2))
# The cup has almost surely been emptied after so many throws, so a choice reaches no further.
_THROWS_AHEAD = 40
_MEASURES_OF_DOUBT_A_ROUND = 3

# The measures that each seat can expect to drink, in the order of play from the thrower.
Outlook = tuple[float, ...]


def _normal(round: SevenEightNine, seat: int, rng: Random) -> Move:
    """Fills half the room, takes the least, and names the leader."""
    match round.choosing:
        case Effect.POUR:
            return make("pour", (CAPACITY - round.level + 1) // 2)
        case Effect.TAKE:
            return make("take", 1)
        case Effect.NAME:
            return naming(driest_rival(round, seat))
    return THROW


def _easy(round: SevenEightNine, seat: int, rng: Random) -> Move:
    """Pours and takes a little, to be polite, and names anyone."""
    legal = round.legal(seat)
    return rng.choice(legal if round.choosing is Effect.NAME else legal[:3])


def _tempered(round: SevenEightNine, seat: int, move: Move, boldness: float, rng: Random) -> Move:
    """The bold pour toward the brim, and the careful toward a drop."""
    if round.choosing is not Effect.POUR:
        return move
    room = CAPACITY - round.level
    extreme = room if boldness > 0 else 1
    wanted = move.number + (extreme - move.number) * abs(boldness) + rng.uniform(-1, 1)
    return min(round.legal(seat), key=lambda pour: abs(pour.number - wanted))


def _own_lead(outlook: Outlook) -> float:
    return lead(outlook, 0, lowest_wins=True)


def _passed_on(players: int, drinks_eight: bool, throws: int, level: int, sip: int = 0) -> Outlook:
    """The thrower drinks `sip` and hands on the dice, with so many throws still to come."""
    *others, own = _outlook(players, drinks_eight, throws, level)
    return own + sip, *others


@cache
def _outlook(players: int, drinks_eight: bool, throws: int, level: int) -> Outlook:
    """Before a throw, if everyone plays for the best lead and names at random."""
    if not throws:
        return (0.0,) * players

    def leaving(left: int, sip: int = 0) -> Outlook:
        return _passed_on(players, drinks_eight, throws - 1, left, sip)

    same, emptied = leaving(level), leaving(0)
    poured = [leaving(left) for left in range(level + 1, CAPACITY + 1)]
    taken = [leaving(left, drinks_eight * (level - left)) for left in range(level)]
    outcomes = {
        Effect.NOTHING: same,
        Effect.REVERSE: (same[0], *reversed(same[1:])),
        Effect.POUR: max(poured, key=_own_lead, default=same),
        Effect.TAKE: max(taken, key=_own_lead, default=same),
        Effect.DRINK: leaving(0, level),
        Effect.NAME: (emptied[0], *(other + level / (players - 1) for other in emptied[1:])),
    }
    return tuple(
        sum(ways * outcomes[effect][seat] for effect, ways in _WAYS.items()) / _WAYS.total()
        for seat in range(players)
    )


class CupReckoner(Reckoner[SevenEightNine]):
    def value(self, move: Move) -> float:
        round = self.round
        if round.choosing is Effect.NAME:
            totals = [round.total(each) for each in range(round.players)]
            share = threat(round, self.seat, move.number, totals, _MEASURES_OF_DOUBT_A_ROUND)
            return round.level * share
        throws = min(round.throws_to_come, _THROWS_AHEAD)
        level, sip = round.level_after(move), round.sip(move)
        return _own_lead(_passed_on(round.players, round.drinks_eight, throws, level, sip))

    def sound_moves(self) -> list[Move] | None:
        return ending.sound_moves(self.round, self.seat)

    def error(self, move: Move) -> float:
        return ROUGHNESS * self.round.level if self.round.choosing is Effect.NAME else 0


STRATEGY = Strategy(_normal, _easy, search=CupReckoner, tempered=_tempered)
