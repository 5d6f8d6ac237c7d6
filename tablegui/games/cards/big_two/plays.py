"""The plays of Big Two."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, islice

from tablegui.core.pieces import CLUBS, DIAMONDS, HEARTS, SPADES
from tablegui.games.mechanics.card_bits import each_bit
from tablegui.games.mechanics.climbing.cardset import (
    ACES,
    EVERY_RANK,
    TWOS,
    USUAL_RANKING,
    WHOLE_SUITS,
    CardSet,
    Ranking,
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
from tablegui.games.mechanics.climbing.plays import BOMBS, Kind, Ladder, Play, make_play

_RANKINGS = {"taiwan": USUAL_RANKING, "hong_kong": Ranking((DIAMONDS, CLUBS, HEARTS, SPADES))}
_PLAIN_STRAIGHTS = tuple(tuple(range(first, first + 5)) for first in range(ACES - 3))
# From lowest to highest, each with the place whose suit breaks a tie last.
_STRAIGHTS = {
    "taiwan": ((ACES, TWOS, 0, 1, 2), *_PLAIN_STRAIGHTS, (0, 1, 2, 3, TWOS)),
    "hong_kong": (*_PLAIN_STRAIGHTS, (0, 1, 2, 3, TWOS), (ACES, 0, 1, 2, TWOS)),
    "no_twos": _PLAIN_STRAIGHTS,
}
_SAME_RANK = {1: Kind.SINGLE, 2: Kind.PAIR, 3: Kind.TRIPLE}
# Added to a strength for each step up in kind, where kinds share a line.
_KIND_STEP = 100


class BigTwoLadder(Ladder):
    game = "big-two"
    suits_rank = True

    def __init__(
        self,
        *,
        pass_locks: bool,
        guard: bool,
        triples: bool,
        poker_order: bool,
        confined_bombs: bool,
        suits: str,
        straights: str,
    ) -> None:
        super().__init__()
        self.pass_locks, self.guard = pass_locks, guard
        self.triples, self.poker_order, self.confined_bombs = triples, poker_order, confined_bombs
        self.ranking, self._runs = _RANKINGS[suits], _STRAIGHTS[straights]
        self._run_at = {whole_ranks(run) & EVERY_RANK: at for at, run in enumerate(self._runs)}
        self._runs_among, self._straights = cache(self._find_runs), cache(self._find_straights)
        slowing = {"free passes": not pass_locks, "triples": triples, "poker order": poker_order}
        options = slowing | {"guard": guard, "confined bombs": confined_bombs}
        self.variants = tuple(name for name, chosen in options.items() if chosen)
        self.slowness = 1 + sum(slowing.values()) / 5

    def _find_runs(self, ranks: CardSet) -> tuple[tuple[int, ...], ...]:
        return tuple(self._runs[at] for run, at in self._run_at.items() if ranks & run == run)

    def _find_straights(self, ranks: CardSet) -> tuple[CardSet, ...]:
        return tuple(map(whole_ranks, self._runs_among(ranks)))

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
        if (at := self._run_at.get(ranks_held(cards))) is not None:
            place = self._runs[at][-1]
            suit = (of_rank(cards, place).bit_length() - 1) % 4
            kind = Kind.STRAIGHT_FLUSH if in_one_suit(cards) else Kind.STRAIGHT
            return self._five(cards, kind, place, 4 * at + suit)
        if self.poker_order and in_one_suit(cards):
            return self._five(cards, Kind.FLUSH, top_place(cards), cards.bit_length())
        return None

    def _five(self, cards: CardSet, kind: Kind, place: int, strength: int) -> Play:
        strength += kind * _KIND_STEP
        if kind in (Kind.FOUR_WITH_CARD, Kind.STRAIGHT_FLUSH):
            return make_play(cards, kind, place, BOMBS, strength, self.confined_bombs)
        return make_play(cards, kind, place, Kind.STRAIGHT if self.poker_order else kind, strength)

    def shapes(self, hand: CardSet, like: Play | None, every: bool) -> Iterator[CardSet]:
        for size, kind in _SAME_RANK.items():
            if like is None or like.kind == kind:
                for place in places_held(hand, size):
                    yield from ways_to_take(hand, (place,), size, every)
        any_five = like is None or (self.poker_order and like.size == 5)
        if any_five or (like and like.kind == Kind.STRAIGHT):
            for run in self._runs_among(ranks_held(hand)):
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
        return found + self._straight_flushes(hand)

    def straights(self, ranks: CardSet) -> tuple[CardSet, ...]:
        return self._straights(ranks)

    def _straight_flushes(self, hand: CardSet) -> list[CardSet]:
        found: list[CardSet] = []
        for suit, whole in enumerate(WHOLE_SUITS):
            if (hand & whole).bit_count() >= 5:
                found += [ranks & whole for ranks in self._straights(hand >> suit & EVERY_RANK)]
        return found

    def sequences(self, hand: CardSet) -> list[CardSet]:
        flushes = _flushes(hand, every=False) if self.poker_order else ()
        return [*super().sequences(hand), *self._straight_flushes(hand), *flushes]

    def _suited(self, hand: CardSet) -> tuple[str, ...]:
        if self.bombs(hand) and self._straight_flushes(hand):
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


ladder_for = cache(BigTwoLadder)
