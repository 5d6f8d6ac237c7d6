"""Whom to name in a forfeits game: the rival who is likeliest to end up drinking the least."""

from collections.abc import Iterator, Sequence
from math import exp, sqrt

from tablegui.core.facts import Fact, drawback, merit
from tablegui.core.messages import Message, Who, cmsg, msg
from tablegui.core.moves import Move
from tablegui.games.mechanics.forfeits import Forfeits

# How far out a share of the threat may be.
ROUGHNESS = 0.05


def driest_rival(round: Forfeits, seat: int) -> int:
    return min(round.others(seat), key=round.total)


def threat(round: Forfeits, seat: int, rival: int, totals: Sequence[float], swing: float) -> float:
    """A rival's share of the danger to the seat, if a round moves each total by about `swing`."""
    doubt = swing * sqrt(round.rules.number("rounds") - round.start.number)
    return 1 / sum(exp((totals[rival] - totals[other]) / doubt) for other in round.others(seat))


def naming_name(move: Move) -> Message:
    return cmsg("forfeits", "Pick {who} to drink", who=Who(move.number))


def naming_facts(round: Forfeits, seat: int, named: int) -> Iterator[Fact]:
    who, total = Who(named), round.total(named)
    if more := total - round.total(driest_rival(round, seat)):
        words = msg(
            "{who} already drank {amount} more than the rival who drank least",
            who=who,
            amount=round.amount(more),
        )
        yield drawback(words, more)
    else:
        amount = round.amount(total)
        yield merit(msg("No rival has drunk less than {who}: {amount}", who=who, amount=amount))
