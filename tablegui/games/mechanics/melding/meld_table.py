"""Which cards make a meld, what the rest cost, and the best way to arrange a hand."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from tablegui.core.pieces import ACE, KING, Card
from tablegui.games.mechanics.card_bits import each_bit
from tablegui.games.mechanics.melding.bits import (
    ACES,
    CARD,
    LANE,
    ONE_SUIT,
    cards_of,
)

SHORTEST = 3
_RANKS = 13


class LoneRank(NamedTuple):
    """A rank that is a meld by itself, and what one costs if it is left in the hand."""

    number: int
    cost: int


class Group(NamedTuple):
    cards: int
    # The meld on the table that these cards are laid off on; None for a meld of their own.
    onto: int | None = None


class Arrangement(NamedTuple):
    groups: tuple[Group, ...]
    loose: int


class MeldTable:
    """The melds and card values of one game. Every set of cards is a number; see `bits`."""

    def __init__(self, high_aces: bool, lone: LoneRank | None) -> None:
        self.high_aces = high_aces
        self._lone = lone
        self._lone_bit = 1 << lone.number - 1 if lone else 0
        self.cost = {bit: self._cost_of(card) for bit, card in CARD.items()}
        runs = {run << LANE * suit for run in self._runs() for suit in range(4)}
        self.melds = sorted(runs | set(self._sets()))
        self.is_meld = frozenset(self.melds).__contains__
        self._melds_from: dict[int, list[int]] = {card: [] for card in CARD}
        for meld in self.melds:
            self._melds_from[meld & -meld].append(meld)
        self._suit_points = [0]
        for rank in range(_RANKS):
            self._suit_points += [points + self.cost[1 << rank] for points in self._suit_points]
        self._outside_runs = [self._suit_outside_runs(suit) for suit in range(ONE_SUIT + 1)]
        self.extensions = cache(self._extensions)
        self.openings = cache(self._openings)
        self.outs = cache(self._outs)
        self.melds_of = lru_cache(maxsize=4096)(self._melds_of)
        # For each card, those that could share a meld of three with it.
        self.near = dict.fromkeys(CARD, 0)
        # For each card, the pairs that make such a meld with it.
        self.pairs: dict[int, list[int]] = {card: [] for card in CARD}
        for meld in (meld for meld in self.melds if meld.bit_count() == SHORTEST):
            for card in each_bit(meld):
                self.near[card] |= meld ^ card
                self.pairs[card].append(meld ^ card)
        self.lone_cards = ACES * self._lone_bit

    def points(self, cards: int) -> int:
        points = self._suit_points
        return (
            points[cards & ONE_SUIT]
            + points[cards >> 16 & ONE_SUIT]
            + points[cards >> 32 & ONE_SUIT]
            + points[cards >> 48]
        )

    def loose(self, hand: int) -> int:
        """The cards that the best melds leave over. Opponents spend most of their time here."""
        clubs, diamonds = hand & ONE_SUIT, hand >> 16 & ONE_SUIT
        hearts, spades = hand >> 32 & ONE_SUIT, hand >> 48
        outside = self._outside_runs
        left = (
            outside[clubs] | outside[diamonds] << 16 | outside[hearts] << 32 | outside[spades] << 48
        )
        set_ranks = (clubs & diamonds & (hearts | spades)) | (hearts & spades & (clubs | diamonds))
        while set_ranks:
            rank = set_ranks & -set_ranks
            alike = hand & ACES * rank
            if alike & ~left:
                return self._loose_with_shared_cards(hand, set_ranks)
            # No run wants these cards.
            hand ^= alike
            left ^= alike
            set_ranks ^= rank
        return left

    def loose_beside(self, hand: int, table: Sequence[int]) -> int:
        """As `loose`, where cards may also be laid off on the table's melds."""
        if any(hand & self.openings(meld) for meld in table):
            return self.arrange(hand, table).loose
        return self.loose(hand)

    def unmelded(self, hand: int, table: Sequence[int] = ()) -> int:
        return self.points(self.loose_beside(hand, table) if table else self.loose(hand))

    def melds_in(self, hand: int) -> list[int]:
        starts = self._melds_from
        melds = [meld for card in each_bit(hand) for meld in starts[card] if meld & hand == meld]
        return sorted(melds, key=int.bit_count, reverse=True)

    def groups_in(self, hand: int, table: Sequence[int]) -> list[Group]:
        """Everything that could be laid down or laid off, the longest melds first."""
        groups = [Group(meld) for meld in self.melds_in(hand)]
        for index, meld in enumerate(table):
            if hand & self.openings(meld):
                fitting = (cards for cards in self.extensions(meld) if cards & hand == cards)
                groups += [Group(cards, index) for cards in fitting]
        return groups

    def arrangements(self, hand: int, table: Sequence[int] = ()) -> list[Arrangement]:
        """Every way to leave the fewest points, those with the fewest groups first."""
        ways = list(_choose(self.groups_in(hand, table), hand))
        fewest = min(self.points(way.loose) for way in ways)
        best = [way for way in ways if self.points(way.loose) == fewest]
        return sorted(best, key=lambda way: (way.loose.bit_count(), len(way.groups)))

    def arrange(self, hand: int, table: Sequence[int] = ()) -> Arrangement:
        return self.arrangements(hand, table)[0]

    def best_way(self, hand: int, table: Sequence[int], may_lay_off: bool) -> Arrangement:
        """One that leaves at most a card to discard, or else the fewest points.

        Whoever may not lay off yet may do so after a meld of their own.
        """
        best, fewest = Arrangement((), hand), self.points(hand)
        for way in _choose(self.groups_in(hand, table), hand):
            if may_lay_off or not way.groups or way.groups[0].onto is None:
                if way.loose.bit_count() <= 1:
                    return way
                if (points := self.points(way.loose)) < fewest:
                    best, fewest = way, points
        return best

    def openings_on(self, table: Sequence[int]) -> int:
        """The cards that can be laid off on any of these melds."""
        cards = 0
        for meld in table:
            cards |= self.openings(meld)
        return cards

    def _cost_of(self, card: Card) -> int:
        if self._lone and card.number == self._lone.number:
            return self._lone.cost
        return min(card.number, 10)

    def _runs(self) -> Iterator[int]:
        """The runs of the lowest suit."""
        places = [1 << rank for rank in range(_RANKS)] + [1] * self.high_aces
        for length in range(1, _RANKS + 1):
            for first in range(len(places) - length + 1):
                run = sum(places[first : first + length])
                if length >= SHORTEST or run & self._lone_bit:
                    yield run

    def _sets(self) -> Iterator[int]:
        for rank in range(_RANKS):
            fewest = 2 if 1 << rank == self._lone_bit else SHORTEST
            for size in range(fewest, 5):
                yield from map(sum, combinations(each_bit(ACES << rank), size))

    def _suit_outside_runs(self, suit: int) -> int:
        left = suit & ~_in_runs(suit, self._lone_bit)
        if self.high_aces and suit & 1:
            ace_on_top = suit ^ 1 | 1 << _RANKS
            high = ace_on_top & ~_in_runs(ace_on_top, self._lone_bit)
            left = min(left, high & ONE_SUIT | high >> _RANKS, key=self.points)
        return left

    def _loose_with_shared_cards(self, hand: int, set_ranks: int) -> int:
        """Tries each of these ranks as every set that it could make, and as none."""
        rests = [hand]
        for rank in each_bit(set_ranks):
            alike = hand & ACES * rank
            sets = [0, alike]
            if alike.bit_count() > SHORTEST:
                sets += [alike ^ card for card in each_bit(alike)]
            rests = [rest ^ each for rest in rests for each in sets]
        outside = self._outside_runs
        leftovers = [
            outside[rest & ONE_SUIT]
            | outside[rest >> 16 & ONE_SUIT] << 16
            | outside[rest >> 32 & ONE_SUIT] << 32
            | outside[rest >> 48] << 48
            for rest in rests
        ]
        return min(leftovers, key=self.points)

    def _melds_of(self, cards: int) -> tuple[int, ...]:
        return tuple(group.cards for group in self.arrange(cards).groups)

    def _extensions(self, meld: int) -> tuple[int, ...]:
        """Each set of cards that can be laid off on the meld."""
        return tuple(other ^ meld for other in self.melds if other & meld == meld != other)

    def _openings(self, meld: int) -> int:
        """The cards that can be laid off on the meld one at a time."""
        return sum(cards for cards in self.extensions(meld) if cards.bit_count() == 1)

    def _outs(self, card: int, partners: int) -> int:
        """The cards that would make a meld of this card and one of its partners."""
        outs = 0
        for pair in self.pairs[card]:
            if (pair & partners).bit_count() == 1:
                outs |= pair & ~partners
        return outs


@cache
def meld_table_for(high_aces: bool = False, lone: LoneRank | None = None) -> MeldTable:
    return MeldTable(high_aces, lone)


def table_after(table: Sequence[int], groups: Sequence[Group]) -> list[int]:
    melds = list(table)
    for cards, onto in groups:
        if onto is None:
            melds.append(cards)
        else:
            melds[onto] |= cards
    return melds


def in_order(meld: int) -> tuple[Card, ...]:
    """The cards as they lie on the table: an ace goes last only beside a king."""
    cards = cards_of(meld)
    ranks = {card.rank for card in cards}
    high_ace = {ACE, KING} <= ranks and 2 not in ranks
    return cards if high_ace else tuple(sorted(cards, key=lambda card: card.number))


def _in_runs(suit: int, lone: int) -> int:
    starts = suit & suit >> 1 & suit >> 2
    melded = starts | starts << 1 | starts << 2
    if suit & lone:
        melded |= suit & (lone >> 1 | lone | lone << 1)
    return melded


def _choose(groups: Sequence[Group], hand: int) -> Iterator[Arrangement]:
    """Every choice of groups that share no card and extend no meld twice."""
    yield Arrangement((), hand)
    for index, group in enumerate(groups):
        compatible = [
            other
            for other in groups[index + 1 :]
            if not other.cards & group.cards and (other.onto is None or other.onto != group.onto)
        ]
        for rest in _choose(compatible, hand ^ group.cards):
            yield Arrangement((group, *rest.groups), rest.loose)
