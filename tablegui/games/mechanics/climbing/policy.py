"""The opponents' eye for a play, learned by self-play."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from tablegui.core.files import fitted
from tablegui.games.mechanics.climbing.cardset import (
    CardSet,
    apart,
    counts_of,
    highest,
    lowest_of_each_rank,
)
from tablegui.games.mechanics.climbing.inputs import of_choice
from tablegui.games.mechanics.climbing.network import Network
from tablegui.games.mechanics.climbing.plays import BOMBS, Ladder, Play
from tablegui.games.mechanics.climbing.position import ClimbingPosition

# More merit than ever lies between two plays worth a thought.
_DECISIVE = 20


def worth_weighing(position: ClimbingPosition) -> list[Play | None]:
    """The legal steps, with little choice of suits. A hand that can go out does."""
    contest = position.contest
    hand = position.hands[contest.turn]
    plays = _different_plays(position.ladder, hand, contest.top)
    for play in plays:
        if play.cards == hand:
            return [play]
    return position.legal_among(plays)


@lru_cache(maxsize=1 << 12)
def _different_plays(ladder: Ladder, hand: CardSet, top: Play | None) -> list[Play]:
    """Each set of ranks in its lowest suits that will do, and the best card besides."""
    if top is None:
        plays = list(ladder.plain_plays(hand, None))
    elif top.size == 1:
        singles = apart(lowest_of_each_rank(hand & ladder.above(top.cards)))
        found = map(ladder.classify, (*singles, *ladder.bombs(hand)))
        plays = [play for play in found if play and not play.confined]
    elif top.size > hand.bit_count() and not ladder.bombs(hand):
        return []
    else:
        by_ranks: dict[tuple[int, int], Play] = {}
        for play in ladder.plays(hand, top):
            by_ranks.setdefault((counts_of(play.cards), play.kind), play)
        plays = list(by_ranks.values())
    if ladder.suits_rank and (best := ladder.classify(highest(hand))):
        plays += [best] if top is None or best.beats(top) else []
    # The lowest suit of a rank may be the one that a straight flush needs.
    if ladder.suited(hand) and (spare := hand & ~next(iter(ladder.bombs(hand)), hand)):
        plays += _different_plays(ladder, spare, top)
    return list(dict.fromkeys(plays))


def _for_the_bonus(position: ClimbingPosition, step: Play | None) -> int:
    """A bomb's bonus is more than most hands cost, and the network learned without it. So keep a
    bomb whole, and play it once a rival is halfway out.
    """
    contest, bombs = position.contest, position.ladder.bombs
    if step is None:
        return 0
    if step.line == BOMBS:
        return _DECISIVE * (2 * min(contest.other_sizes()) <= position.dealt[contest.turn])
    hand = position.hands[contest.turn]
    return _DECISIVE * (len(bombs(hand ^ step.cards)) - len(bombs(hand)))


class Policy:
    def __init__(self, weights: Mapping[str, str]) -> None:
        self._network = Network(weights)

    def merits(self, position: ClimbingPosition, steps: Sequence[Play | None]) -> list[float]:
        """The logarithms of the odds with which self-play came to take each."""
        shared, own = of_choice(position, steps)
        sums, output = self._network.sums(shared), self._network.output
        merits = [output(each, sums) for each in own]
        if position.tariff.bomb_bonus:
            for index, step in enumerate(steps):
                merits[index] += _for_the_bonus(position, step)
        return merits

    def choose(self, position: ClimbingPosition) -> Play | None:
        steps = worth_weighing(position)
        if len(steps) == 1:
            return steps[0]
        merits = self.merits(position, steps)
        return steps[merits.index(max(merits))]


@cache
def policy_of(game: str) -> Policy:
    return Policy(fitted(game)["plays"])
