"""The kinds of play, their names, and what a game must say about its own."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum, auto
from functools import cache, lru_cache
from itertools import chain
from operator import attrgetter
from typing import ClassVar, NamedTuple

from tablegui.core.messages import Message, cmsg
from tablegui.core.pieces import ACE, JACK, KING, QUEEN, Card, rank_label
from tablegui.games.mechanics.climbing.cardset import (
    BIT,
    TWOS,
    CardSet,
    cards_of,
    lowest_of_each_rank,
    of_rank,
    rank_at,
    ranks_held,
)


class Kind(IntEnum):
    SINGLE = auto()
    PAIR = auto()
    TRIPLE = auto()
    PAIR_RUN = auto()
    STRAIGHT = auto()
    FLUSH = auto()
    FULL_HOUSE = auto()
    TRIPLE_WITH_PAIR = auto()
    PLANE = auto()
    WINGED_PLANE = auto()
    FOUR_WITH_CARD = auto()
    FOUR = auto()
    STRAIGHT_FLUSH = auto()


KIND_NAMES = {
    Kind.SINGLE: cmsg("climbing", "Single"),
    Kind.PAIR: cmsg("climbing", "Pair"),
    Kind.TRIPLE: cmsg("climbing", "Triple"),
    Kind.PAIR_RUN: cmsg("climbing", "Run of pairs"),
    Kind.STRAIGHT: cmsg("climbing", "Straight"),
    Kind.FLUSH: cmsg("climbing", "Flush"),
    Kind.FULL_HOUSE: cmsg("climbing", "Full house"),
    Kind.TRIPLE_WITH_PAIR: cmsg("climbing", "Triple with a pair"),
    Kind.PLANE: cmsg("climbing", "Plane"),
    Kind.WINGED_PLANE: cmsg("climbing", "Plane with pairs"),
    Kind.FOUR_WITH_CARD: cmsg("climbing", "Four of a kind"),
    Kind.FOUR: cmsg("climbing", "Bomb"),
    Kind.STRAIGHT_FLUSH: cmsg("climbing", "Straight flush"),
}

_PLURALS = {
    JACK: cmsg("climbing", "jacks"),
    QUEEN: cmsg("climbing", "queens"),
    KING: cmsg("climbing", "kings"),
    ACE: cmsg("climbing", "aces"),
}

# How many of a sequence's cards go with each of its ranks.
CARDS_PER_RANK = {
    Kind.STRAIGHT: 1,
    Kind.STRAIGHT_FLUSH: 1,
    Kind.PAIR_RUN: 2,
    Kind.PLANE: 3,
    Kind.WINGED_PLANE: 5,
}

# The line of the bombs, which beat every other.
BOMBS = 0


class Play(NamedTuple):
    cards: CardSet
    kind: Kind
    size: int
    # The place of the rank that decides its strength.
    place: int
    # Only plays of one line are compared, by strength.
    line: int
    strength: int
    # Roughly how many leads it takes to be rid of; negative if it tends to win one.
    burden: float

    def beats(self, other: "Play") -> bool:
        return self.strength > other.strength if self.line == other.line else self.line == BOMBS

    def laid_out(self) -> list[Card]:
        """As people lay it down: a straight in its run, and what is attached last."""
        cards = cards_of(self.cards)
        if CARDS_PER_RANK.get(self.kind) == 1 and of_rank(self.cards, TWOS):
            return sorted(cards, key=lambda card: card.number)
        return sorted(cards, key=lambda card: -sum(each.rank == card.rank for each in cards))


def make_play(cards: CardSet, kind: Kind, place: int, line: int, strength: int) -> Play:
    """A single or a pair costs a lead if it is beaten, and wins one if not. A longer play is
    seldom answered, and a bomb wins a lead at any time.
    """
    size, height = cards.bit_count(), place / TWOS
    burden = 1 - 2 * height ** (4 / size) if size <= 2 else 2 / size - height
    return Play(cards, kind, size, place, line, strength, -1.5 if line == BOMBS else burden)


def ranks_name(place: int) -> Message:
    rank = rank_at(place)
    return _PLURALS.get(rank) or cmsg("climbing", "{rank}s", rank=rank)


def play_name(play: Play) -> Message:
    kind, rank = KIND_NAMES[play.kind], rank_at(play.place)
    if play.kind in (Kind.SINGLE, Kind.FLUSH):
        return cmsg("climbing", "{kind}, {card}", kind=kind, card=cards_of(play.cards)[-1])
    if play.kind not in CARDS_PER_RANK:
        return cmsg("climbing", "{kind}, {ranks}", kind=kind, ranks=ranks_name(play.place))
    # The 2 decides the strength of 2 3 4 5 6, but doesn't end it.
    last = 6 if play.place == TWOS else rank
    first = last - play.size // CARDS_PER_RANK[play.kind] + 1
    low, high = rank_label(first if first > 1 else ACE), rank_label(last)
    return cmsg("climbing", "{kind}, {low} to {high}", kind=kind, low=low, high=high)


class Plan(NamedTuple):
    """A hand split into plays, the heaviest first."""

    burden: float
    plays: list[Play]


class Doubling(NamedTuple):
    factor: int
    why: Message


_REMEMBERED = 1 << 13
_by_burden = attrgetter("burden")


class Ladder(ABC):
    """A game's plays and penalties under one set of options. The rules and opponents share it."""

    # Whether a pass lasts until the next lead, and whether one who can beat must.
    pass_locks = False
    must_beat = False
    # Whether suits break ties between plays.
    suits_rank = False
    # Whose fitted numbers the opponents play by.
    game: ClassVar[str]
    # The options that aren't as usual, as the network knows them.
    variants: tuple[str, ...] = ()
    # How many times longer a playout takes than in the usual Big Two.
    slowness: float

    def __init__(self) -> None:
        self.classify = lru_cache(_REMEMBERED)(self._classify)
        self.plan = lru_cache(_REMEMBERED)(self._plan)
        self.penalty = lru_cache(_REMEMBERED)(self._penalty)
        self.bombs = lru_cache(_REMEMBERED)(self._bombs)
        self.suited = lru_cache(_REMEMBERED)(self._suited)
        self.above = cache(self._above)

    @abstractmethod
    def _classify(self, cards: CardSet) -> Play | None:
        """The play that the cards make, if any."""

    @abstractmethod
    def shapes(self, hand: CardSet, like: Play | None, every: bool) -> Iterable[CardSet]:
        """The plays in the hand, or just those of one line: in all suits, or in just a few."""

    @abstractmethod
    def _bombs(self, hand: CardSet) -> Sequence[CardSet]:
        """Every bomb in the hand."""

    @abstractmethod
    def straights(self, ranks: CardSet) -> Sequence[CardSet]:
        """For each straight among these ranks, all the cards of its ranks."""

    @abstractmethod
    def groups(self, hand: CardSet) -> list[CardSet]:
        """The hand split into plays, using no sequence."""

    @abstractmethod
    def doublings(self, left: CardSet, dealt: int, players: int) -> list[Doubling]:
        """What multiplies a loser's count of cards."""

    def _penalty(self, left: CardSet, dealt: int, players: int) -> int:
        points = left.bit_count()
        for doubling in self.doublings(left, dealt, players):
            points *= doubling.factor
        return points

    def sequences(self, hand: CardSet) -> list[CardSet]:
        """The plays across ranks that a plan might be built round."""
        lowest = lowest_of_each_rank(hand)
        return [lowest & straight for straight in self.straights(ranks_held(hand))]

    def _suited(self, hand: CardSet) -> tuple[str, ...]:
        """The strengths of a hand that its ranks don't show, as the network knows them."""
        return ()

    def _above(self, card: CardSet) -> CardSet:
        """The cards that beat this one as a single."""
        single = self.classify(card)
        rivals = filter(None, map(self.classify, BIT.values()))
        return sum(rival.cards for rival in rivals if single and rival.beats(single))

    def plays(self, hand: CardSet, top: Play | None) -> Iterator[Play]:
        """Every play in the hand that may be led, or that beats `top`."""
        return iter(dict.fromkeys(self._answers(hand, top, every=True)))

    def plain_plays(self, hand: CardSet, top: Play | None) -> Iterator[Play]:
        """The same in just a few choices of suits."""
        return self._answers(hand, top, every=False)

    def different_plays(self, cards: CardSet, top: Play | None) -> Iterator[Play]:
        """The same one at a time, with suits told apart only where they can matter."""
        return self._answers(cards, top, every=self.suits_rank)

    def _answers(self, cards: CardSet, top: Play | None, every: bool) -> Iterator[Play]:
        for shape in chain(self.shapes(cards, top, every), self.bombs(cards)):
            play = self.classify(shape)
            if play and (top is None or play.beats(top)):
                yield play

    def damage(self, hand: CardSet, play: Play) -> float:
        """What making the play costs the hand, beyond its own cards: 0 if it breaks nothing."""
        return self.plan(hand ^ play.cards).burden + play.burden - self.plan(hand).burden

    def _plan(self, hand: CardSet) -> Plan:
        best = list(filter(None, map(self.classify, self.groups(hand))))
        least = sum(map(_by_burden, best))
        for cards in self.sequences(hand):
            if sequence := self.classify(cards):
                rest = self.plan(hand ^ cards)
                if rest.burden + sequence.burden < least:
                    least, best = rest.burden + sequence.burden, [*rest.plays, sequence]
        best.sort(key=_by_burden, reverse=True)
        return Plan(least, best)
