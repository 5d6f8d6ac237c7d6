"""What a match on the journey may ask. Each reads only the scores, so any game can have any."""

from collections.abc import Callable
from dataclasses import dataclass

from tablegui.core.match import Match
from tablegui.core.messages import Message, cmsg
from tablegui.storage.statistics import seats_beaten


@dataclass(frozen=True)
class Goal:
    # Short enough for the window's bar.
    words: Message
    _holds: Callable[[Match, int], bool]

    def met(self, match: Match, seat: int) -> bool:
        return match.over and self._holds(match, seat)


def at_least(total: int, words: Message) -> Goal:
    return Goal(words, lambda match, seat: match.scores[seat] >= total)


def at_most(total: int, words: Message) -> Goal:
    return Goal(words, lambda match, seat: match.scores[seat] <= total)


def gain_in(hands: int, words: Message) -> Goal:
    """To score more than nothing in so many of the hands."""
    return Goal(words, lambda match, seat: sum(each[seat] > 0 for each in match.results) >= hands)


def _place(match: Match, seat: int) -> int:
    """As on the podium, where those who tie share the better place."""
    beaten = seats_beaten(match.scores, match.winners, match.definition.lowest_wins)
    return 1 + sum(other > beaten[seat] for other in beaten)


JUST_PLAY = Goal(cmsg("goal", "Play to the end"), lambda match, seat: True)
WIN = Goal(cmsg("goal", "Win the match"), lambda match, seat: seat in match.winners)
NOT_FIRST_OUT = Goal(
    cmsg("goal", "Don't be first out"), lambda match, seat: match.results[0][seat] >= 0
)
TOP_TWO = Goal(cmsg("goal", "Come first or second"), lambda match, seat: _place(match, seat) <= 2)
