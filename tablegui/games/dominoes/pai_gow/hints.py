"""A split's name, and what it does for the high hand and the low."""

from collections.abc import Iterator
from itertools import islice

from tablegui.core.facts import Fact, drawback, merit
from tablegui.core.messages import Message, cmsg, msg
from tablegui.core.move_names import plain_name
from tablegui.core.moves import Move
from tablegui.games.dominoes.pai_gow.hands import (
    LOWEST_PAIR_RANK,
    Setting,
    named_rank,
    points,
    set_as,
)
from tablegui.games.dominoes.pai_gow.odds import BANKERS_EDGE, worth_a_thought
from tablegui.games.dominoes.pai_gow.rules import PaiGow
from tablegui.games.mechanics.stakes.hints import bet_facts, bet_name
from tablegui.games.mechanics.tiles import tile_names

# A low hand of fewer pips than this loses most of the time.
_FAIR_LOW = 4


def move_name(round: PaiGow, seat: int, move: Move) -> Message:
    if round.dealt:
        return split_name(round, seat, set_as(move.tiles, round.any_seven))
    return plain_name(round, seat, move) if round.bets else bet_name(move.number)


def split_name(round: PaiGow, seat: int, setting: Setting) -> Message:
    """The shortest that no other split of the seat's tiles could also go by."""
    others = [other for other in round.settings(seat) if other != setting]
    taken = {name for other in others for name in _names(round, other)}
    return next(name for name in _names(round, setting) if name not in taken)


def _names(round: PaiGow, setting: Setting) -> Iterator[Message]:
    """By its hands, then by the high hand's tiles, then by pips, as two sevens share a name."""
    high, low = round.names(setting)
    yield cmsg("pai gow", "{high} + {low}", high=high, low=low)
    for one, other in (tile_names(setting[0]), setting[0]):
        told = cmsg("pai gow", "{one} with {other}: {hand}", one=one, other=other, hand=high)
        yield cmsg("pai gow", "{high} + {low}", high=told, low=low)


def facts(round: PaiGow, seat: int, move: Move) -> Iterator[Fact]:
    if round.dealt:
        return _setting(round, seat, set_as(move.tiles, round.any_seven))
    return bet_facts(round, seat, move.number, -BANKERS_EDGE)


def _setting(round: PaiGow, seat: int, setting: Setting) -> Iterator[Fact]:
    options = worth_a_thought(map(round.worths, round.settings(seat)))
    worths, (high, low) = round.worths(setting), round.names(setting)
    best_high, best_low = worths[0] == options[0][0], worths[1] == options[-1][1]
    high_rank, low_rank = (named_rank(hand, round.any_seven) for hand in setting)
    yield from islice(_better_tiles(round, seat, setting), 1)
    if best_high and best_low:
        yield merit(msg("No other split makes either hand better"))
    if worths not in options:
        yield drawback(msg("Another split makes one hand better and neither worse"))
    if high_rank and high_rank <= LOWEST_PAIR_RANK:
        yield merit(msg("It keeps the pair together: {hand}", hand=high))
    if best_low:
        yield merit(msg("Makes the best low hand, {hand}, and a win needs both hands", hand=low))
    if best_high:
        yield merit(msg("Makes the best high hand, {hand}, and one win saves the bet", hand=high))
    if worths in options and not (best_high or best_low):
        yield merit(msg("Shares the strength between {high} and {low}", high=high, low=low))
    if not low_rank and (short := _FAIR_LOW - points(setting[1])) > 0:
        yield drawback(msg("It leaves only {hand} for the low hand", hand=low), short)


def _better_tiles(round: PaiGow, seat: int, setting: Setting) -> Iterator[Fact]:
    """For each hand that another split makes with the same pips and a lesser tile."""
    for at, hand in enumerate(setting):
        name = round.names(setting)[at]
        alike = (way for way in round.settings(seat) if round.names(way)[at] == name)
        if any(round.worths(way)[at] < round.worths(setting)[at] for way in alike):
            words = msg(
                "Equal pips go by the better tile, so it makes {hand} with {tile}",
                hand=name,
                tile=tile_names(hand)[0],
            )
            yield merit(words)
