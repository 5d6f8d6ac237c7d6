"""What the critic is told of a deal, with every hand in sight."""

from collections.abc import Iterator

from tablegui.games.mechanics.climbing.cardset import counts_of
from tablegui.games.mechanics.climbing.inputs import (
    ABOVE_TOP,
    FEWEST,
    PASSED,
    PLAYERS,
    higher,
    named,
    of_best_cards,
    of_hand,
    rate_name,
)
from tablegui.games.mechanics.climbing.outline import graded, outline
from tablegui.games.mechanics.climbing.position import ClimbingPosition

_WAITS = graded("waits", 1, 2, 3)
_QUICKEST = graded("quickest rival", *range(7))
_RIVAL_PLAYS = graded("rivals' plays", *range(4, 24, 2))


def of_deal(position: ClimbingPosition) -> Iterator[list[str]]:
    """For each seat, how it stands against the others' hands."""
    ladder, contest, hands = position.ladder, position.contest, position.hands
    top, players, sizes = contest.top, len(hands), contest.sizes
    outlines = [outline(ladder, counts_of(hand)) for hand in hands]
    for seat, hand in enumerate(hands):
        rivals, pairs = outlines[:seat] + outlines[seat + 1 :], 0
        for rival in rivals:
            pairs |= rival.paired
        plays, unseen = [rival.plays for rival in rivals], sum(hands) ^ hand
        inputs = of_hand(ladder, hand, pairs) + of_best_cards(ladder, hand, unseen)[0]
        inputs += (
            PLAYERS[players],
            _QUICKEST[min(plays)],
            _RIVAL_PLAYS[sum(plays)],
            FEWEST[min(sizes[:seat] + sizes[seat + 1 :])],
            _WAITS[(seat - contest.turn) % players],
            *ladder.suited(hand),
            *ladder.variants,
            *position.tariff.variants,
            rate_name(position.tariff.rate(hand, position.dealt[seat])),
        )
        if sizes[seat] == position.dealt[seat]:
            inputs.append("never played")
        if not top:
            inputs.append("leads" if seat == contest.turn else "follows")
        elif seat == contest.holder:
            inputs += (*named("holds", top.kind, top.place), PASSED[contest.passed.bit_count()])
            if top.size <= 2:
                inputs.append(ABOVE_TOP[top.size][higher(ladder, top, unseen, pairs)])
        elif contest.has_passed(seat):
            inputs.append("has passed")
        else:
            inputs += named("top", top.kind, top.place)
        yield inputs
