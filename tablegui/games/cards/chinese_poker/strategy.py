"""Opponents for Chinese Poker, from filling the back first to playing against a table of hands."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from tablegui.core.messages import Message, msg
from tablegui.core.moves import Move
from tablegui.core.pieces import ACE, RANKS
from tablegui.core.strategy import Effort, Rated, Strategy, by_value
from tablegui.games.cards.chinese_poker.arrangements import Arrangement, splits_of
from tablegui.games.cards.chinese_poker.field import field, play_against, points_by_chances
from tablegui.games.cards.chinese_poker.rows import (
    ROWS,
    Kind,
    Row,
    kind_of,
    rank_at,
    split,
    strengths,
)
from tablegui.games.cards.chinese_poker.rules import DECLARE, ChinesePoker

# A seasoned player's feel for how often the lowest and the highest row of a kind wins.
_FEEL = (
    {Kind.HIGH_CARD: (0.0, 0.45), Kind.PAIR: (0.45, 0.98)},
    {
        Kind.HIGH_CARD: (0.0, 0.05),
        Kind.PAIR: (0.05, 0.42),
        Kind.TWO_PAIR: (0.42, 0.64),
        Kind.TRIPS: (0.64, 0.73),
        Kind.STRAIGHT: (0.73, 0.9),
        Kind.FLUSH: (0.9, 0.98),
    },
    {
        Kind.HIGH_CARD: (0.0, 0.0),
        Kind.PAIR: (0.0, 0.03),
        Kind.TWO_PAIR: (0.03, 0.14),
        Kind.TRIPS: (0.14, 0.16),
        Kind.STRAIGHT: (0.16, 0.35),
        Kind.FLUSH: (0.35, 0.65),
        Kind.FULL_HOUSE: (0.65, 0.95),
    },
)
_NEARLY_SURE = (0.98, 1.0)
_FINALISTS = 4
# Rows judged one by one are never so far out as this, in points from each opponent.
_HOPELESS = 0.8


def _feel(row: int, value: int) -> float:
    lowest, highest = _FEEL[row].get(kind_of(value), _NEARLY_SURE)
    height = (rank_at(value, 0) - RANKS[0] + rank_at(value, 1) / (ACE + 1)) / len(RANKS)
    # Most rows with no set in them are headed by a high card.
    steepness = 4 if kind_of(value) in (Kind.HIGH_CARD, Kind.FLUSH) else 1
    return lowest + (highest - lowest) * height**steepness


def felt_worth(arrangement: Arrangement, opponents: int) -> float:
    values = arrangement.strengths
    return points_by_chances(values, [_feel(row, values[row]) for row in ROWS], opponents)


def _contenders(round: ChinesePoker, seat: int) -> list[Arrangement]:
    return splits_of(tuple(round.hands[seat]), round.wheel_second).contenders


def _kinds(arrangement: Arrangement) -> tuple[Kind, ...]:
    return tuple(map(kind_of, arrangement.strengths))


def shortlist(ranked: Sequence[Arrangement], count: int) -> list[Arrangement]:
    """The first few, and as many that differ from those before them by more than kickers."""
    different: dict[object, Arrangement] = {}
    for each in ranked:
        heads = tuple(rank_at(value, 0) for value in each.strengths)
        different.setdefault((_kinds(each), heads), each)
    return list(dict.fromkeys([*ranked[:count], *list(different.values())[:count]]))


def good_arrangements(round: ChinesePoker, seat: int) -> Sequence[Arrangement]:
    """By the rules of thumb, best first, and only the best with each three kinds of row."""
    return _good_arrangements(tuple(round.hands[seat]), round.wheel_second, round.players - 1)


@lru_cache(maxsize=8)
def _good_arrangements(hand: Row, wheel_second: bool, opponents: int) -> tuple[Arrangement, ...]:
    contenders = splits_of(hand, wheel_second).contenders
    different: dict[tuple[Kind, ...], Arrangement] = {}
    for each in sorted(contenders, key=lambda each: -felt_worth(each, opponents)):
        different.setdefault(_kinds(each), each)
    return tuple(different.values())


def _easy(round: ChinesePoker, seat: int, rng: Random) -> Move:
    """Makes the best back it can, then the best middle, and the front is what is left."""
    if round.declarable(seat):
        return DECLARE
    return max(_contenders(round, seat), key=lambda each: each.strengths[::-1]).move


def _normal(round: ChinesePoker, seat: int, rng: Random) -> Move:
    best, special = good_arrangements(round, seat)[0], round.declarable(seat)
    if special and special.points >= felt_worth(best, round.players - 1):
        return DECLARE
    return best.move


def _hard(round: ChinesePoker, seat: int, effort: Effort) -> list[Rated]:
    table = field(round.wheel_second)
    # A dragon compares no rows, and rules out a home run.
    opponents = round.players - 1 - len(round.specials)
    rough = {
        each: table.odds.points(each.strengths, opponents) for each in _contenders(round, seat)
    }
    ranked = shortlist(sorted(rough, key=lambda each: -rough[each]), _FINALISTS)
    finalists = [each for each in ranked if rough[each] > rough[ranked[0]] - _HOPELESS]
    rivals = table.possible_rivals(round.hands[seat].pieces)
    rated = []
    for each in finalists:
        record = play_against(each.strengths, rivals, round.players, home_runs=not round.specials)
        rated.append(Rated(each.move, opponents * record.points, opponents / len(rivals) ** 0.5))
    if special := round.declarable(seat):
        rated.insert(0, Rated(DECLARE, opponents * special.points))
    return by_value(rated)


def _sensible(round: ChinesePoker, seat: int) -> list[Move]:
    moves = [each.move for each in good_arrangements(round, seat)[:3]]
    return [DECLARE, *moves] if round.declarable(seat) else moves


def _reason(round: ChinesePoker, seat: int, move: Move) -> Message:
    if move == DECLARE and (special := round.declarable(seat)):
        return msg(
            "Collects {n} from each player who has no special hand as good", n=special.points
        )
    odds = field(round.wheel_second).odds
    values = strengths(split(move.cards), round.wheel_second)
    front, middle, back = (f"{odds.chance(row, values[row]):.0%}" for row in ROWS)
    return msg(
        "Against one good player, the front wins about {front}, the middle {middle} "
        "and the back {back}",
        front=front,
        middle=middle,
        back=back,
    )


STRATEGY = Strategy(_normal, _easy, _hard, _reason, playouts=64, sensible=_sensible)
