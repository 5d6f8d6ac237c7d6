"""How a hand ends in the games where the first out wins."""

from collections.abc import Sequence

from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.results import Line, Result, best_seats, itemised

TOO_LONG = msg("The hand ran too long, so the fewest cards wins")
ONE_CARD_LEFT = Highlight(Deed.NEARLY_OUT, cmsg("climbing", "One card left!"), Size.SMALL)
WENT_OUT = Highlight(Deed.OUT, cmsg("melding", "Out!"), Size.SMALL)


def first_out(winner: int, held: Sequence[int], with_loser: bool = True) -> Result:
    """+1 for going out, and -1 for each who holds most. `held` counts the cards by seat."""
    lines = [Line(winner, msg("Out first"), 1)]
    lines += _others((winner,), held, with_loser)
    return itemised(len(held), msg("{who} went out first", who=Who(winner)), lines)


def fewest_cards(held: Sequence[int], with_loser: bool = True) -> Result:
    """Settles a hand that met its limit. Where all hold as many, each both wins and loses."""
    winners = best_seats(held, lowest=True)
    fewest = msg("Fewest cards: {count}", count=min(held))
    lines = [Line(seat, fewest, 1) for seat in winners]
    if with_loser and len(winners) == len(held):
        lines += [Line(seat, _most(held), -1) for seat in winners]
    lines += _others(winners, held, with_loser)
    return itemised(len(held), TOO_LONG, lines)


def _others(winners: Sequence[int], held: Sequence[int], with_loser: bool) -> list[Line]:
    return [
        Line(seat, _most(held), -1)
        if with_loser and count == max(held)
        else Line(seat, nmsg("{n} card still held", "{n} cards still held", count))
        for seat, count in enumerate(held)
        if seat not in winners
    ]


def _most(held: Sequence[int]) -> Message:
    return msg("Most cards: {count}", count=max(held))
