"""How good a step looks in a pairing game, by weights.

Two ranks that capture each other are a family. Families meet only in that a turn is spent on one
of them, so each is weighed by itself, and few of its states are ever new.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping
from functools import cache
from math import inf
from operator import mul
from typing import NamedTuple

from tablegui.games.mechanics.capturing.position import PairingPosition, Terms
from tablegui.games.mechanics.card_bits import BIT, each_bit

# What a weight multiplies: 1, or the worth of some cards in average pairs.
AMOUNTS = (
    "step",
    "played",
    "taken",
    "left lying",
    "own alike",
    "own mates",
    "unseen alike",
    "unseen mates",
    "bottom",
    "whole prize",
)
# What a sensible player does without counting: takes the richest catch unless nobody else could,
# and otherwise leaves what costs least.
PLAIN_WEIGHTS = {
    f"{name.format(ranks)}: {amount}": weight
    for ranks in ("one rank", "two ranks")
    for name, amount, weight in (
        ("take, {}", "step", 0.1),
        ("take, {}", "played", 0.5),
        ("take, {}", "taken", 1),
        ("take, {}, 0 rivals", "played", -0.5),
        ("take, {}, 0 rivals", "taken", -1),
        ("leave, {}", "played", -1),
        ("leave, {}", "unseen mates", -0.1),
    )
}
# Larger hands, and more rivals, are weighed alike.
_LARGEST_HAND = 7
_MOST_RIVALS = 3
# Three sets of cards are packed into one number, so that one mask picks out a family: those in
# the hand or on the table, those that have been played, and those noted.
_PLAYED, _NOTED = len(BIT), 2 * len(BIT)
_LAYERS = 1 | 1 << _PLAYED | 1 << _NOTED

# Of a card, by the size of the hand.
_Merits = tuple[float, ...]


class Outlook(NamedTuple):
    """What a seat knows as it chooses."""

    hand: int
    table: int
    unplayed: int
    # The prize cards that it has captured, and the stock's bottom card if it saw that.
    noted: int


class Situation(NamedTuple):
    """A step's family, counted from the card that is played."""

    takes: bool
    one_rank: bool
    lying: int
    own_alike: int
    own_mates: int
    # The unseen cards that could take what it takes, or take it if it is left.
    rivals: int
    # What the stock's bottom card is to it, if the seat saw that.
    bottom: str


def _noted(position: PairingPosition) -> int:
    peeked = position.to_act == position.peeker and position.left
    return position.won[position.to_act] & position.terms.prized | (
        position.stock[0] if peeked else 0
    )


def outlook_of(position: PairingPosition) -> Outlook:
    hand = position.hands[position.to_act]
    return Outlook(hand, position.table, position.unplayed, _noted(position))


class Policy:
    def __init__(self, weights: Mapping[str, float], terms: Terms, players: int) -> None:
        self._terms, self._players = terms, players
        self._weights: dict[str, list[float]] = defaultdict(lambda: [0] * len(AMOUNTS))
        for name, weight in weights.items():
            context, amount = name.split(": ")
            self._weights[context][AMOUNTS.index(amount)] = weight
        self.pair = 2 * terms.total / terms.pack.bit_count()
        # By a card's bit length: the card, its family's mask, and its merits by what is known.
        self._cards: list[tuple[int, int, dict[int, _Merits]]] = [(0, 0, {})]
        for card in each_bit(terms.pack):
            self._cards.append((card, (terms.mates[card] | terms.alike[card]) * _LAYERS, {}))
        # Families that differ only in the suits of their cards have the same merits.
        self._merits: dict[Hashable, _Merits] = {}
        # A set of cards is counted by likeness, in the digits of one number.
        likenesses = [*dict.fromkeys(map(terms.likeness, terms.worth))]
        self._digit = {card: 10 ** likenesses.index(terms.likeness(card)) for card in terms.worth}
        self._points = cache(terms.points)
        self._tally = cache(self._count_likenesses)
        self._summed = cache(self._sum_weights)

    def choose(self, position: PairingPosition) -> int:
        seat, table = position.to_act, position.table
        best = hand = position.turned or position.hands[seat]
        if (size := hand.bit_count()) > 1:
            known = hand | table | position.played << _PLAYED
            if seat == position.peeker or position.won[seat] & self._terms.prized:
                known |= _noted(position) << _NOTED
            most, cards = -inf, self._cards
            size = size if size < _LARGEST_HAND else _LARGEST_HAND
            while hand:
                card, mask, weighed = cards[hand.bit_length()]
                hand ^= card
                merit = (weighed.get(known & mask) or self._weigh(card, known & mask))[size]
                if merit > most:
                    best, most = card, merit
        mates = table & self._terms.mates_at[best.bit_length()]
        return self._terms.steps_among(best, mates)[0] if mates.bit_count() > 1 else best | mates

    def merit(self, step: int, outlook: Outlook, hand_size: int) -> float:
        """In average pairs."""
        situation, amounts = self._describe(step, outlook)
        weights = self._summed(situation)[min(hand_size, _LARGEST_HAND)]
        return float(sum(map(mul, weights, amounts)))

    def features(self, step: int, outlook: Outlook) -> dict[str, float]:
        situation, amounts = self._describe(step, outlook)
        return {
            f"{context}: {name}": amount
            for context in self._contexts(situation, outlook.hand.bit_count())
            for name, amount in zip(AMOUNTS, amounts, strict=True)
            if amount
        }

    def _weigh(self, card: int, family: int) -> _Merits:
        terms, tally, pack = self._terms, self._tally, self._terms.pack
        in_sight, played, noted = family & pack, family >> _PLAYED & pack, family >> _NOTED
        hand, table = in_sight & ~played, in_sight & played
        # The bottom card is noted until it is turned, and a prize card once it is captured.
        sort = tally(card), tally(hand), tally(table), tally(played), tally(noted), noted & played
        if not (merits := self._merits.get(sort)):
            outlook = Outlook(hand, table, pack ^ played, noted)
            situation, amounts = self._describe(terms.steps(card, table)[0], outlook)
            merits = tuple([sum(map(mul, each, amounts)) for each in self._summed(situation)])
            self._merits[sort] = merits
        *_, weighed = self._cards[card.bit_length()]
        weighed[family] = merits
        return merits

    def _count_likenesses(self, cards: int) -> int:
        return sum([self._digit[card] for card in each_bit(cards)])

    def _describe(self, step: int, outlook: Outlook) -> tuple[Situation, list[float]]:
        terms, (hand, table, unplayed, noted) = self._terms, outlook
        card, taken = step & unplayed, step & table
        mates, alike = terms.mates[card], terms.alike[card]
        family, own = mates | alike, hand & ~card
        bottom = noted & unplayed & family & ~card
        unseen = unplayed & ~(hand | card | bottom)
        situation = Situation(
            bool(taken),
            mates == alike,
            (table & family).bit_count(),
            (own & alike).bit_count(),
            (own & mates).bit_count(),
            (unseen & (alike if taken else mates)).bit_count(),
            "mate" if bottom & mates else "alike" if bottom else "",
        )
        alike &= ~mates
        lying = table & family ^ taken
        sets = card, taken, lying, own & alike, own & mates, unseen & alike, unseen & mates, bottom
        worths = [*map(self._points, sets), 0]
        if prized := family & terms.prize.cards:
            extra = self._prize_share(outlook)
            worths = [self._points(each) + extra * (each & prized).bit_count() for each in sets]
            worths.append(0 if prized & ~step else terms.prize.points)
        return situation, [1, *[worth / self.pair for worth in worths]]

    def _prize_share(self, outlook: Outlook) -> int:
        """What a prize card is worth beyond its points."""
        prize = self._terms.prize
        captured = prize.cards & ~(outlook.table | outlook.unplayed)
        if captured and prize.together:
            return 0
        return prize.points * (self._players - 1 if captured & outlook.noted else 1)

    def _contexts(self, situation: Situation, hand_size: int) -> Iterator[str]:
        """From the broad to the narrow. A step's weights are the sum of theirs."""
        takes, one_rank, lying, alike, mates, rivals, bottom = situation
        size = min(hand_size, _LARGEST_HAND)
        kind = f"{'take' if takes else 'leave'}, {'one rank' if one_rank else 'two ranks'}"
        threat = f"{kind}, {min(rivals, _MOST_RIVALS)} rivals"
        yield from (kind, threat)
        yield f"{threat}, {self._players} players"
        yield f"{threat}, hand of {size}"
        yield f"{kind}, {lying} lying, {alike} alike, {mates} mates, {rivals} rivals"
        if alike or mates:
            yield f"{kind}, holding {'mates' if mates else 'alike'}, hand of {size}"
        if bottom:
            yield f"{kind}, bottom {bottom}"
            yield f"{kind}, bottom {bottom}, {'no' if not rivals else 'some'} rivals"

    def _sum_weights(self, situation: Situation) -> list[list[float]]:
        """By the size of the hand."""
        contexts = (self._contexts(situation, size) for size in range(_LARGEST_HAND + 1))
        rows = ([self._weights[context] for context in each] for each in contexts)
        return [[*map(sum, zip(*each, strict=True))] for each in rows]
