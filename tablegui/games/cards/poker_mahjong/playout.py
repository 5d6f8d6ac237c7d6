"""How promising four ranks are, and a hand of Poker Mahjong played out quickly by that."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from math import comb, prod

from tablegui.core.pieces import RANKS, Card
from tablegui.games.cards.poker_mahjong.rules import (
    DEALERS_EXTRA,
    STRAIGHTS,
    WINNING,
    PokerMahjong,
    Source,
    value_of,
    waits,
)

Ranks = tuple[int, ...]

# What a way to win is worth, by how many cards it still lacks.
_WEIGHTS = {1: 1.0, 2: 0.045, 3: 0.002}
# Taking a discard gives up a draw, so it has to make the hand this much more promising.
_WORTH_TAKING = 1.45

waits_for = cache(waits)


def promise(ranks: Ranks, left: Mapping[int, int]) -> float:
    """About how many winning cards the hand has, given how many of each rank are left."""
    held = Counter(ranks)
    total = 0.0
    for straight in STRAIGHTS:
        lacking = [left[rank] for rank in straight if rank not in held]
        total += _WEIGHTS.get(len(lacking), 0) * prod(lacking)
    for three in held:
        for two in held:
            threes, twos = max(0, 3 - held[three]), max(0, 2 - held[two])
            if two != three and (weight := _WEIGHTS.get(threes + twos)):
                total += weight * comb(left[three], threes) * comb(left[two], twos)
    return total


@cache
def usual_promise(ranks: Ranks) -> float:
    """With no thought for the cards already seen."""
    return promise(ranks, {rank: 4 - ranks.count(rank) for rank in RANKS})


@cache
def place_to_drop(ranks: Ranks) -> int:
    return max(range(len(ranks)), key=lambda at: usual_promise(ranks[:at] + ranks[at + 1 :]))


@cache
def worth_taking(ranks: Ranks, rank: int, margin: float = _WORTH_TAKING) -> bool:
    five = tuple(sorted((*ranks, rank)))
    at = place_to_drop(five)
    kept = five[:at] + five[at + 1 :]
    return usual_promise(kept) > margin * usual_promise(ranks)


class Playout:
    """Everyone wins as soon as they can, and otherwise keeps the most promising cards."""

    def __init__(self, round: PokerMahjong, hands: Sequence[list[Card]], stock: list[Card]) -> None:
        self.dealer = round.dealer
        self.turns_left = round.most_turns - round.turns
        self.hands = [hand.copy() for hand in hands]
        self.ranks = [tuple([card.rank for card in hand]) for hand in hands]
        self.stock = stock.copy()

    def after_discard(self, discarder: int, card: Card, declining: int | None = None) -> list[int]:
        """The scores, from the moment when a discard is offered to the others."""
        players = len(self.hands)
        while True:
            for step in range(1, players):
                seat = (discarder + step) % players
                if card.rank in waits_for(self.ranks[seat]) and seat != declining:
                    self.claim(seat, card)
                    return self.scores(seat, Source.DISCARD, [discarder])
            declining = None
            if not self.stock or self.turns_left <= 0:
                return [0] * players
            seat = discarder = (discarder + 1) % players
            ranks = self.ranks[seat]
            wanted = card.rank not in waits_for(ranks) and worth_taking(ranks, card.rank)
            self.receive(seat, card if wanted else None)
            if self.ranks[seat] in WINNING:
                return self.self_drawn(seat)
            card = self.discard(seat, place_to_drop(self.ranks[seat]))

    def receive(self, seat: int, taken: Card | None) -> None:
        self._add(seat, taken or self.stock.pop())

    def claim(self, seat: int, card: Card) -> None:
        self._add(seat, card)

    def discard(self, seat: int, place: int) -> Card:
        ranks = self.ranks[seat]
        self.ranks[seat] = ranks[:place] + ranks[place + 1 :]
        self.turns_left -= 1
        return self.hands[seat].pop(place)

    def self_drawn(self, seat: int) -> list[int]:
        others = [other for other in range(len(self.hands)) if other != seat]
        return self.scores(seat, Source.STOCK, others)

    def scores(self, winner: int, source: Source, payers: Sequence[int]) -> list[int]:
        scores = [0] * len(self.hands)
        value = value_of(self.hands[winner], source)
        for payer in payers:
            paid = value + DEALERS_EXTRA * (self.dealer in (winner, payer))
            scores[payer] -= paid
            scores[winner] += paid
        return scores

    def _add(self, seat: int, card: Card) -> None:
        hand = self.hands[seat]
        hand.append(card)
        hand.sort()
        self.ranks[seat] = tuple([each.rank for each in hand])
