"""How a hand ends in the games where the first out wins."""

from collections.abc import Sequence

from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.results import Line, Result, best_seats, itemised

TOO_LONG = msg("The hand ran too long, so the fewest cards wins")
ONE_CARD_LEFT = Highlight(Deed.NEARLY_OUT, cmsg("climbing", "One card left!"), Size.SMALL)
WENT_OUT = Highlight(Deed.OUT, cmsg("melding", "Out!"), Size.SMALL)


def scores(winners: Sequence[int], held: Sequence[int], with_loser: bool) -> list[int]:
    """+1 for a winner, and -1 for each who holds most. `held` counts the cards by seat."""
    most = max(held) if with_loser else None
    return [(seat in winners) - (count == most) for seat, count in enumerate(held)]


def fewest(held: Sequence[int]) -> tuple[int, ...]:
    return best_seats(held, lowest=True)


def first_out(winner: int, held: Sequence[int], with_loser: bool = True) -> Result:
    lines = [Line(winner, msg("Out first"), 1)]
    lines += _others((winner,), held, with_loser)
    return itemised(len(held), msg("{who} went out first", who=Who(winner)), lines)


def fewest_cards(held: Sequence[int], with_loser: bool = True) -> Result:
    """Settles a hand that met its limit. Where all hold as many, each both wins and loses."""
    winners = fewest(held)
    points = scores(winners, held, with_loser)
    lines = [Line(seat, msg("Fewest cards: {count}", count=min(held)), 1) for seat in winners]
    lines += [Line(seat, _most(held), -1) for seat in winners if not points[seat]]
    lines += _others(winners, held, with_loser)
    return itemised(len(held), TOO_LONG, lines)


def _others(winners: Sequence[int], held: Sequence[int], with_loser: bool) -> list[Line]:
    points = scores(winners, held, with_loser)
    return [
        Line(seat, _most(held), points[seat])
        if points[seat]
        else Line(seat, nmsg("{n} card still held", "{n} cards still held", count))
        for seat, count in enumerate(held)
        if seat not in winners
    ]


def _most(held: Sequence[int]) -> Message:
    return msg("Most cards: {count}", count=max(held))
