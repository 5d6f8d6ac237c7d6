"""The result of a hand whose winner is simply whoever scored the most."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from tablegui.core.messages import Message, Who, msg
from tablegui.core.results import Line, Result, best_seats, itemised

Headline = Callable[[tuple[Who, ...]], Message]


def won_the_hand(who: tuple[Who, ...]) -> Message:
    return msg("{who} won the hand", who=who)


def won_most_tricks(who: tuple[Who, ...]) -> Message:
    return msg("{who} won the most tricks", who=who)


def highest_wins(players: int, lines: Iterable[Line], headline: Headline = won_the_hand) -> Result:
    """Names all who share the best score, unless that is everyone."""
    result = itemised(players, msg("Everyone finished level"), lines)
    best = best_seats(result.scores)
    if len(best) == players:
        return result
    return replace(result, headline=headline(tuple(map(Who, best))))
