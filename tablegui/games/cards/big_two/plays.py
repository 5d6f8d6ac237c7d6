"""The plays of Big Two, and what the cards left in a hand cost."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, islice

from tablegui.core.messages import cmsg, nmsg
from tablegui.games.mechanics.card_bits import each_bit
from tablegui.games.mechanics.climbing.cardset import (
    ACES,
    EVERY_RANK,
    TWOS,
    WHOLE_SUITS,
    CardSet,
    apart,
    in_one_suit,
    lone_cards,
    of_rank,
    places_held,
    ranks_held,
    top_place,
    ways_to_take,
    whole_ranks,
)
from tablegui.games.mechanics.climbing.plays import BOMBS, Doubling, Kind, Ladder, Play, make_play

# By table size: a hand of so many cards pays double.
LONG_HAND = {3: 10, 4: 8, 5: 7, 6: 6}

# From lowest to highest, each with the place whose suit breaks a tie last.
_STRAIGHTS = (
    (ACES, TWOS, 0, 1, 2),
    *(tuple(range(first, first + 5)) for first in range(ACES - 3)),
    (0, 1, 2, 3, TWOS),
)
_STRAIGHT_AT = {sum(1 << 4 * place for place in run): at for at, run in enumerate(_STRAIGHTS)}
_SAME_RANK = {1: Kind.SINGLE, 2: Kind.PAIR, 3: Kind.TRIPLE}
# Added to a strength for each step up in kind, where kinds share a line.
_KIND_STEP = 100


@cache
def _straights_among(ranks: CardSet) -> tuple[tuple[int, ...], ...]:
    return tuple(_STRAIGHTS[at] for run, at in _STRAIGHT_AT.items() if ranks & run == run)


@cache
def _straights(ranks: CardSet) -> tuple[CardSet, ...]:
    return tuple(map(whole_ranks, _straights_among(ranks)))


class BigTwoLadder(Ladder):
    game = "big-two"
    suits_rank = True

    def __init__(self, pass_locks: bool, triples: bool, poker_order: bool) -> None:
        super().__init__()
        self.pass_locks, self.triples, self.poker_order = pass_locks, triples, poker_order
        options = {"free passes": not pass_locks, "triples": triples, "poker order": poker_order}
        self.variants = tuple(name for name, chosen in options.items() if chosen)
        self.slowness = 1 + len(self.variants) / 5

    def _classify(self, cards: CardSet) -> Play | None:
        size, places = cards.bit_count(), places_held(cards)
        if len(places) == 1 and size <= (3 if self.triples else 2):
            kind = _SAME_RANK[size]
            return make_play(cards, kind, places[0], kind, cards.bit_length())
        if size != 5:
            return None
        if len(places) == 2:
            place = places_held(cards, 3)[0]
            kind = Kind.FOUR_WITH_CARD if ranks_held(cards, 4) else Kind.FULL_HOUSE
            return self._five(cards, kind, place, place)
        if (at := _STRAIGHT_AT.get(ranks_held(cards))) is not None:
            place = _STRAIGHTS[at][-1]
            suit = (of_rank(cards, place).bit_length() - 1) % 4
            kind = Kind.STRAIGHT_FLUSH if in_one_suit(cards) else Kind.STRAIGHT
            return self._five(cards, kind, place, 4 * at + suit)
        if self.poker_order and in_one_suit(cards):
            return self._five(cards, Kind.FLUSH, top_place(cards), cards.bit_length())
        return None

    def _five(self, cards: CardSet, kind: Kind, place: int, strength: int) -> Play:
        line: int = Kind.STRAIGHT if self.poker_order else kind
        if kind in (Kind.FOUR_WITH_CARD, Kind.STRAIGHT_FLUSH):
            line = BOMBS
        return make_play(cards, kind, place, line, kind * _KIND_STEP + strength)

    def shapes(self, hand: CardSet, like: Play | None, every: bool) -> Iterator[CardSet]:
        for size, kind in _SAME_RANK.items():
            if like is None or like.kind == kind:
                for place in places_held(hand, size):
                    yield from ways_to_take(hand, (place,), size, every)
        any_five = like is None or (self.poker_order and like.size == 5)
        if any_five or (like and like.kind == Kind.STRAIGHT):
            for run in _straights_among(ranks_held(hand)):
                yield from ways_to_take(hand, run, 1, every)
        if any_five and self.poker_order:
            yield from _flushes(hand, every)
        if any_five or (like and like.kind == Kind.FULL_HOUSE):
            yield from _full_houses(hand, every)

    def _bombs(self, hand: CardSet) -> list[CardSet]:
        if hand.bit_count() < 5:
            return []
        found = []
        for place in places_held(hand, 4):
            four = of_rank(hand, place)
            found += [four | card for card in each_bit(hand ^ four)]
        return found + _straight_flushes(hand)

    def straights(self, ranks: CardSet) -> tuple[CardSet, ...]:
        return _straights(ranks)

    def sequences(self, hand: CardSet) -> list[CardSet]:
        flushes = _flushes(hand, every=False) if self.poker_order else ()
        return [*super().sequences(hand), *_straight_flushes(hand), *flushes]

    def _suited(self, hand: CardSet) -> tuple[str, ...]:
        if self.bombs(hand) and _straight_flushes(hand):
            return ("straight flush",)
        return ("flush",) if self.poker_order and any(_flushes(hand, every=False)) else ()

    def groups(self, hand: CardSet) -> list[CardSet]:
        lone = lone_cards(hand)
        by_size: list[list[CardSet]] = [[], apart(lone), [], [], []]
        for place in places_held(hand ^ lone):
            same = hand & 15 << 4 * place
            by_size[same.bit_count()].append(same)
        _, singles, pairs, triples, fours = by_size
        plays = []
        for four in fours:
            if not singles and (donors := pairs or triples):
                spare = donors.pop(0)
                singles.append(spare & -spare)
                by_size[spare.bit_count() - 1].append(spare & spare - 1)
            if singles:
                plays.append(four | singles.pop(0))
            else:
                pairs += _split(four, 2)
        while triples:
            triple = triples.pop()
            if pairs:
                plays.append(triple | pairs.pop(0))
            elif self.triples:
                plays.append(triple)
            else:
                single, pair = _split(triples.pop(0) if triples else triple, 1)
                plays += [single, pair if pair & triple else pair | triple]
        return plays + pairs + singles

    def doublings(self, left: CardSet, dealt: int, players: int) -> list[Doubling]:
        count, twos = left.bit_count(), of_rank(left, TWOS).bit_count()
        found = []
        if count >= (long := LONG_HAND[players]):
            found.append(Doubling(2, cmsg("climbing", "{count} or more", count=long)))
        if twos:
            found.append(Doubling(2**twos, nmsg("{n} two", "{n} twos", twos)))
        if count == dealt:
            found.append(Doubling(2, cmsg("climbing", "never playing")))
        return found


def _split(cards: CardSet, count: int) -> tuple[CardSet, CardSet]:
    """The lowest so many cards, and the rest."""
    lowest = sum(islice(each_bit(cards), count))
    return lowest, cards ^ lowest


def _full_houses(hand: CardSet, every: bool) -> Iterator[CardSet]:
    for place in places_held(hand, 3):
        for other in places_held(hand, 2):
            if other != place:
                for triple in ways_to_take(hand, (place,), 3, every):
                    yield from (triple | pair for pair in ways_to_take(hand, (other,), 2, every))


def _flushes(hand: CardSet, every: bool) -> Iterator[CardSet]:
    for suit in WHOLE_SUITS:
        if (hand & suit).bit_count() >= 5:
            flushes = map(sum, combinations(each_bit(hand & suit), 5))
            yield from flushes if every else islice(flushes, 3)


def _straight_flushes(hand: CardSet) -> list[CardSet]:
    found: list[CardSet] = []
    for suit, whole in enumerate(WHOLE_SUITS):
        if (hand & whole).bit_count() >= 5:
            found += [ranks & whole for ranks in _straights(hand >> suit & EVERY_RANK)]
    return found


ladder_for = cache(BigTwoLadder)
