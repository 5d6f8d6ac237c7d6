"""The rules of thumb of Twenty-Nine: make 29, or else weigh the card spent and the gap left."""

from collections.abc import Mapping
from math import inf
from random import Random

from tablegui.core.files import fitted
from tablegui.core.pieces import DECK, TEN
from tablegui.core.strategy import lead
from tablegui.games.cards.twenty_nine.position import GOAL, NO_CARD, VALUES, TwentyNinePosition

# More cards than this that could fill a gap are no worse.
_MANY = 6


def aim(position: TwentyNinePosition, seat: int) -> float:
    """The seat's lead at the end, less the next seat's tricks.

    Handing that seat 29 costs the giver little, but then the seating would decide the game.
    """
    tricks = position.returns()
    return lead(tricks, seat) - tricks[(seat + 1) % len(tricks)]


def _spending(played: int, has_spare: bool) -> str:
    return f"{'a spare' if has_spare else 'the last'} {played}"


def _leaving(gap: int) -> str:
    return f"a gap of {gap}"


def _risking(outstanding: int, holds_one: bool) -> str:
    return f"{min(outstanding, _MANY)} to fill it{', and its own' if holds_one else ''}"


def features_of(position: TwentyNinePosition, played: int) -> dict[str, float]:
    """Of a card that doesn't make 29."""
    hand, gap = position.hands[position.to_act], position.room - played
    names = [_spending(played, hand[played] > 1), _leaving(gap)]
    if gap <= TEN:
        names.append(_risking(position.unplayed[gap] - hand[gap], hand[gap] > (gap == played)))
    return dict.fromkeys(names, 1)


class Policy:
    """The weights of `features_of`, laid out to be looked up quickly."""

    def __init__(self, weights: Mapping[str, float]) -> None:
        weight, either = weights.get, (False, True)
        self._spent = [[weight(_spending(n, spare), 0) for spare in either] for n in range(TEN + 1)]
        self._gaps = [weight(_leaving(gap), 0) for gap in range(GOAL)]
        self._risks = [[weight(_risking(n, own), 0) for own in either] for n in range(len(DECK))]

    def choose(self, position: TwentyNinePosition, rng: Random | None = None) -> int:
        hand, room, unplayed = position.hands[position.to_act], position.room, position.unplayed
        if room <= TEN and hand[room]:
            return room
        best, most = NO_CARD, -inf
        for played in VALUES:
            if held := hand[played]:
                if played > room:
                    break
                gap = room - played
                merit = self._spent[played][held > 1] + self._gaps[gap]
                if gap <= TEN:
                    own = hand[gap]
                    merit += self._risks[unplayed[gap] - own][own > (gap == played)]
                if merit > most:
                    best, most = played, merit
        return best


POLICY = Policy(fitted("twenty-nine")["policy"])
