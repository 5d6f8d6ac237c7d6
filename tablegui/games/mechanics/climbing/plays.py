"""The kinds of play, and what a game must say about its own."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum, auto
from functools import cache, lru_cache
from itertools import chain
from operator import attrgetter
from typing import ClassVar, NamedTuple

from tablegui.games.mechanics.climbing.cardset import (
    EVERY_CARD,
    TWOS,
    USUAL_RANKING,
    CardSet,
    apart,
    lowest_of_each_rank,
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


RUNS = (Kind.STRAIGHT, Kind.STRAIGHT_FLUSH)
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
    # It is a bomb that answers only plays as long as itself.
    confined: bool

    def beats(self, other: "Play") -> bool:
        if self.line == other.line:
            return self.strength > other.strength
        return self.line == BOMBS and (not self.confined or self.size == other.size)


def make_play(
    cards: CardSet, kind: Kind, place: int, line: int, strength: int, confined: bool = False
) -> Play:
    """A single or a pair costs a lead if it is beaten, and wins one if not. A longer play is
    seldom answered, and a bomb wins a lead: at any time, unless it is confined.
    """
    size, height = cards.bit_count(), place / TWOS
    if line == BOMBS:
        burden = -1 if confined else -1.5
    else:
        burden = 1 - 2 * height ** (4 / size) if size <= 2 else 2 / size - height
    return Play(cards, kind, size, place, line, strength, burden, confined)


class Plan(NamedTuple):
    """A hand split into plays, the heaviest first."""

    burden: float
    plays: list[Play]


_REMEMBERED = 1 << 13
_HANDS_IN_AN_ENDING = 1 << 9
_by_burden = attrgetter("burden")


class Ladder(ABC):
    """A game's plays under one set of options. The rules and opponents share it."""

    # Whether a pass lasts until the next lead, and whether one who can beat must.
    pass_locks = False
    must_beat = False
    # Whether a next seat with one card must be met with the highest single (頂大).
    guard = False
    # Whether suits break ties between plays.
    suits_rank = False
    ranking = USUAL_RANKING
    # Whose fitted numbers the opponents play by.
    game: ClassVar[str]
    # The options that aren't as usual, as the network knows them.
    variants: tuple[str, ...] = ()
    # How many times longer a playout takes than in the usual Big Two.
    slowness: float

    def __init__(self) -> None:
        self.classify = lru_cache(_REMEMBERED)(self._classify)
        self.plan = lru_cache(_REMEMBERED)(self._plan)
        self.plays = lru_cache(_HANDS_IN_AN_ENDING)(self._plays)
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
        rivals = filter(None, map(self.classify, apart(EVERY_CARD)))
        return sum(rival.cards for rival in rivals if single and rival.beats(single))

    def _plays(self, hand: CardSet, top: Play | None) -> tuple[Play, ...]:
        """Every play in the hand that may be led, or that beats `top`."""
        return tuple(dict.fromkeys(self._answers(hand, top, every=True)))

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
