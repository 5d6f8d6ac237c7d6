"""A finished hand of a climbing game, line by line."""

from collections.abc import Iterator, Sequence

from tablegui.core.messages import Message, msg, nmsg
from tablegui.core.results import Line
from tablegui.games.mechanics.climbing.position import ClimbingPosition


def bill(position: ClimbingPosition, seats: Sequence[int]) -> Iterator[Line]:
    scores, bombers = position.settlement(), position.contest.bombers
    for seat in seats:
        yield Line(seat, _for_cards(position, seat), scores[seat])
        collected, paid = position.bonuses(seat)
        own = bombers.count(seat)
        if collected:
            yield Line(seat, nmsg("{n} unbeaten bomb", "{n} unbeaten bombs", own), collected)
        if paid:
            others = len(bombers) - own
            yield Line(seat, nmsg("Pays for {n} bomb", "Pays for {n} bombs", others), paid)


def _for_cards(position: ClimbingPosition, seat: int) -> Message:
    left = position.hands[seat]
    if not left:
        return msg("First out: collects from everyone")
    doublings = (*position.tariff.doublings(left, position.dealt[seat]), position.finish())
    text = nmsg("{n} card", "{n} cards", left.bit_count())
    for factor, why in filter(None, doublings):
        text = msg("{sum} × {factor} for {why}", sum=text, factor=factor, why=why)
    return text
