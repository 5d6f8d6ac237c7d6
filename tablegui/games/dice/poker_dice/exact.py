"""Exact play with rerolls: each player makes the most of their own chance to win the round.

It is solved from the last player back. Tied players have equal chances in the tie-break.
"""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from operator import itemgetter
from typing import NamedTuple

from tablegui.core.files import bundled_json
from tablegui.core.pieces import FACES
from tablegui.games.dice.poker_dice.hands import poker_hand
from tablegui.games.dice.poker_dice.rules import PokerDice, selections
from tablegui.games.mechanics.dice import Faces

TABLE = ("resources", "tables", "poker-dice.json")

# Every hand, worst first. No two tie.
HANDS = sorted(
    combinations_with_replacement(FACES, PokerDice.dice_each),
    key=lambda faces: poker_hand(faces).rank,
)
# What the dice kept can become with one die more, the most dice first.
ONE_MORE = {
    kept: [tuple(sorted((*kept, face))) for face in FACES]
    for size in reversed(range(PokerDice.dice_each))
    for kept in combinations_with_replacement(FACES, size)
}
# A banker solves for every hand in turn, and a list is much quicker to read than a dict of tuples.
_PLACES = {kept: place for place, kept in enumerate((*HANDS, *ONE_MORE))}
_GROWN = [itemgetter(*map(_PLACES.__getitem__, grown)) for grown in ONE_MORE.values()]
_CHOICES = [itemgetter(*map(_PLACES.__getitem__, selections(hand))) for hand in HANDS]

# For each place in HANDS, the chance that a player who leads with that hand goes on to win.
Holding = Mapping[str, Sequence[float]]
Chances = dict[Faces, float]


class Situation(NamedTuple):
    """What a player faces on their turn."""

    rerolls: int
    # The place in HANDS of the hand to beat, or -1, and how many hold it.
    to_beat: int
    leaders: int
    # The players still to come afterwards.
    later: int


def holding_key(rerolls: int, leaders: int, later: int) -> str:
    return f"rerolls={rerolls} leaders={leaders} later={later}"


def holding(table: Holding, rerolls: int, leaders: int, later: int) -> Sequence[float]:
    return table[holding_key(rerolls, leaders, later)] if later else [1 / leaders] * len(HANDS)


def solve(situation: Situation, table: Holding) -> list[Chances]:
    """The chance to win by keeping each choice of dice, listed by the rerolls left."""
    rerolls, to_beat, leaders, later = situation
    alone = holding(table, rerolls, 1, later)
    standing = {hand: alone[place] * (place > to_beat) for place, hand in enumerate(HANDS)}
    if leaders:
        standing[HANDS[to_beat]] = holding(table, rerolls, leaders + 1, later)[to_beat]
    return chances_by_rerolls(standing, rerolls)


def chances_by_rerolls(standing: Chances, rerolls: int) -> list[Chances]:
    """From what each hand is worth as it stands, what each choice of dice to keep is worth."""
    stages = [standing]
    worth = as_they_stand = [standing[hand] for hand in HANDS]
    for left in range(1, rerolls + 1):
        chances = worth.copy()
        for grown in _GROWN:
            chances.append(sum(grown(chances)) / len(FACES))
        # Keeping all five is standing, which gives up the other rerolls too.
        chances[: len(HANDS)] = as_they_stand
        stages.append(dict(zip(_PLACES, chances, strict=True)))
        if left < rerolls:
            worth = [max(choices(chances)) for choices in _CHOICES]
    return stages


@cache
def load_table() -> Holding:
    table: Holding = bundled_json(*TABLE)
    return table


@lru_cache(maxsize=256)
def _solved(situation: Situation) -> list[Chances]:
    return solve(situation, load_table())


def winning_chances(round: PokerDice) -> Chances:
    """For the player to move, the chance to win the round by the dice kept, in rising order."""
    to_beat = HANDS.index(tuple(sorted(round.best.faces))) if round.best else -1
    later = len(round.to_show) - 1
    situation = Situation(round.rules.number("rerolls"), to_beat, len(round.leaders), later)
    return _solved(situation)[round.rerolls]
