"""What a player's turns tell of the hand, from hands between players of several styles.

The real deal is set beside some in which two players' cards are dealt between them afresh, and
the signs are weighed so as to pick it out.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from tablegui.games.mechanics.climbing.cardset import apart, counts_of
from tablegui.games.mechanics.climbing.clues import Turn, signs, turn_in
from tablegui.games.mechanics.climbing.outline import outline
from tablegui.games.mechanics.climbing.policy import policy_of
from tablegui.games.mechanics.climbing.position import ClimbingPosition
from tablegui.games.mechanics.climbing.sense import habitual
from tablegui.search.position import OVER
from training.climbing.self_play import Table
from training.regression import Chosen, fit_choices
from training.tables import SEEDS

# From the policy's own best to playing low to high, come what may.
SLACKS = (0, 0, 1, 3, 6, 100)
SHARE_OF_TURNS = 0.15
DECOYS = 3
RIDGE = 10


def habits(table: Table, hands: int) -> dict[str, float]:
    rng = Random(SEEDS[1])
    return fit_choices((each for _ in range(hands) for each in _line_ups(table, rng)), RIDGE)


def _line_ups(table: Table, rng: Random) -> Iterator[Chosen]:
    position = table.deal(rng)
    policy, slacks = policy_of(position.ladder.game), rng.choices(SLACKS, k=len(position.hands))
    turns: list[list[Turn]] = [[] for _ in slacks]
    while (seat := position.to_act) != OVER:
        if any(turns) and rng.random() < SHARE_OF_TURNS:
            yield _line_up(position, turns, rng)
        step = habitual(position, policy, slacks[seat])
        if not position.required:
            turns[seat].append(turn_in(position.contest, step))
        position.play(step)


def _line_up(position: ClimbingPosition, turns: Sequence[list[Turn]], rng: Random) -> Chosen:
    seats = rng.sample(range(len(turns)), 2)
    first, second = (position.hands[seat] for seat in seats)
    both = first | second
    decoys = [sum(rng.sample(apart(both), first.bit_count())) for _ in range(DECOYS)]

    def found(share: int) -> Iterator[str]:
        for seat, hand in zip(seats, (share, both ^ share), strict=True):
            for part in outline(position.ladder, counts_of(hand)).parts:
                yield from signs(turns[seat], part)

    return Chosen([Counter(found(share)) for share in (first, *decoys)], 0)
