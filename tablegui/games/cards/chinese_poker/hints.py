"""An arrangement's three rows, and how each fares against the hands that good players set."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, aim, drawback, merit
from tablegui.core.messages import Message, cmsg, msg
from tablegui.core.moves import Move
from tablegui.core.pieces import TEN
from tablegui.games.cards.chinese_poker.field import field, sweep_shares
from tablegui.games.cards.chinese_poker.rows import (
    FRONT,
    ROWS,
    Kind,
    Row,
    for_show,
    kind_of,
    rank_at,
    split,
    strengths,
)
from tablegui.games.cards.chinese_poker.rules import DECLARE, ChinesePoker


def move_name(round: ChinesePoker, seat: int, move: Move) -> Message:
    if move == DECLARE and (special := round.declarable(seat)):
        return msg("Declare: {hand}, {n} each", hand=special.name, n=special.points)
    front, middle, back = map(for_show, split(move.cards))
    return cmsg(
        "rows", "Front {front}, middle {middle}, back {back}", front=front, middle=middle, back=back
    )


def facts(round: ChinesePoker, seat: int, move: Move) -> Iterator[Fact]:
    if move == DECLARE and (special := round.declarable(seat)):
        n = special.points
        yield merit(msg("Collects {n} from each player who has no special hand as good", n=n))
        return
    rows, table = split(move.cards), field(round.wheel_second)
    values = strengths(rows, round.wheel_second)
    if bonus := sum(round.payments.bonus_points(row, values[row]) for row in ROWS):
        yield merit(msg("It can earn a bonus of {n} from each player", n=bonus), bonus)
    for row in ROWS:
        chance = table.odds.chance(row, values[row])
        words = _row_words(row, for_show(rows[row]), _percent(chance))
        # In whole tenths, so that a mere kicker doesn't pass for the reason.
        yield Fact(words, int(10 * chance) - 4.5)
    if kind_of(values[FRONT]) is Kind.PAIR and (rank := rank_at(values[FRONT], 0)) >= TEN:
        pair = for_show(rows[FRONT])[:2]
        yield aim(
            msg("It puts {cards} in front, where a high pair counts for most", cards=pair), rank
        )
    sweeping, swept = sweep_shares(values, table.rivals)
    if sweeping >= 0.01:
        words = msg("It wins all three rows against {chance} of hands", chance=_percent(sweeping))
        yield merit(words, int(100 * sweeping))
    if swept >= 0.01:
        words = msg("It loses all three rows to {chance} of hands", chance=_percent(swept))
        yield drawback(words, int(100 * swept))


def _row_words(row: int, hand: Row, chance: str) -> Message:
    return (
        msg("The front ({hand}) wins about {chance} of the time", hand=hand, chance=chance),
        msg("The middle ({hand}) wins about {chance} of the time", hand=hand, chance=chance),
        msg("The back ({hand}) wins about {chance} of the time", hand=hand, chance=chance),
    )[row]


def _percent(chance: float) -> str:
    return f"{chance:.0%}"
