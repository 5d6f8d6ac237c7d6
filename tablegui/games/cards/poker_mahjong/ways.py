"""The ways in which four cards of Poker Mahjong could become a win."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import permutations
from math import comb, prod

from tablegui.core.pieces import RANKS, Card
from tablegui.games.cards.poker_mahjong.rules import STRAIGHTS, ranks_of, waits

Ranks = tuple[int, ...]
# By rank, how many cards are unseen.
Left = Mapping[int, int]

# To `normal`, a way to win that lacks one more card counts for this much.
_FURTHER = 1 / 20


def kept(hand: Iterable[Card], without: Card | None) -> list[Card]:
    return [card for card in hand if card != without]


def likeliest_first(hand: Sequence[Card], barred: Card | None) -> list[Card]:
    """The discards, with no thought for the cards that have gone or for the other hands."""

    def merit(card: Card) -> tuple[float, int]:
        rest = kept(hand, card)
        suits = [each.suit for each in rest]
        return promise(ranks_of(rest)), max(map(suits.count, suits))

    return sorted(kept(hand, barred), key=merit, reverse=True)


def left_of(unseen: Iterable[Card]) -> Counter[int]:
    return Counter(card.rank for card in unseen)


def outs(ranks: Ranks, left: Left) -> int:
    return sum([left[rank] for rank in waits(ranks)])


@cache
def lacking(ranks: Ranks, count: int) -> list[Ranks]:
    """The sets of so many cards that would make a straight, or a full house of ranks in hand."""
    held = ranks.count
    needs = [tuple([rank for rank in straight if rank not in ranks]) for straight in STRAIGHTS]
    needs += [(a,) * (3 - held(a)) + (b,) * (2 - held(b)) for a, b in permutations(set(ranks), 2)]
    return [need for need in needs if len(need) == count]


@cache
def readying(ranks: Ranks) -> dict[int, list[Ranks]]:
    """By the rank of a card, the ready hands that it could make in exchange for another."""
    threes = {ranks[:at] + ranks[at + 1 :] for at in range(len(ranks))}
    fours = {rank: {tuple(sorted((*three, rank))) for three in threes} for rank in RANKS}
    ready = {
        rank: [four for four in fours[rank] if waits(four) and four != ranks] for rank in RANKS
    }
    return {rank: hands for rank, hands in ready.items() if hands}


@cache
def promise(ranks: Ranks) -> float:
    """About how many winning cards the hand has, with no thought for the cards that have gone."""

    def ways(need: Ranks) -> int:
        return prod(comb(4 - ranks.count(rank), need.count(rank)) for rank in set(need))

    return sum(_FURTHER**more * sum(map(ways, lacking(ranks, 1 + more))) for more in range(3))
