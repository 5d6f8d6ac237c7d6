"""Deals the unseen cards as sets, and rates plays on those deals."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from math import exp
from random import Random
from typing import NamedTuple

from tablegui.core.moves import Move
from tablegui.core.pieces import Card
from tablegui.core.strategy import Effort, Rated
from tablegui.games.mechanics.tricks.card_sets import BIT, SUIT_AT, set_of
from tablegui.games.mechanics.tricks.round import TrickRound
from tablegui.search.imagine import imagine
from tablegui.search.race import race

_TRIES = 20
# Doubts may leave hardly any way to deal, and are then set aside.
_TRIES_WITH_DOUBTS = 5
_SWAPS_PER_CARD = 1.5
# More deals than this seldom change the choice.
_MOST_DEALS = 320


class Doubt(NamedTuple):
    """A sign that a seat lacks a card, which multiplies the odds of its holding it."""

    seat: int
    card: Card
    odds: float


class Dealer:
    """Shares the unseen cards among the hands, with a last share for those in nobody's hand."""

    def __init__(
        self,
        round: TrickRound,
        seat: int,
        rng: Random,
        doubts: Iterable[Doubt] = (),
        bits: Mapping[Card, int] = BIT,
    ) -> None:
        self.round, self.seat, self.rng, self.bits = round, seat, rng, bits
        unseen = round.unseen(seat)
        self.known = [sum(bits.get(card, 0) for card in hand) for hand in round.hands]
        self.gaps = [sum(card.hidden for card in hand) for hand in round.hands]
        self.gaps.append(len(unseen) - sum(self.gaps))
        piles = [*round.hands, round.stock]
        anywhere = [home for home, gap in enumerate(self.gaps) if gap]
        # By card, the shares that could hold it: at even odds, and at odds that heed the doubts.
        self.homes = {
            bits[card]: {home: 1.0 for home in anywhere if round.could_hold(piles[home], card)}
            for card in unseen
        }
        self.odds = {card: homes.copy() for card, homes in self.homes.items()}
        for doubt in doubts:
            if doubt.seat in (homes := self.odds.get(bits[doubt.card], {})):
                homes[doubt.seat] *= doubt.odds
        even = dict.fromkeys(anywhere, 1.0)
        self.free = [card for card, homes in self.odds.items() if homes == even]
        tied = [card for card, homes in self.odds.items() if homes != even]
        self.tied = sorted(tied, key=self._freedom)

    def _freedom(self, card: int) -> tuple[int, float]:
        return len(self.homes[card]), sum(self.odds[card].values())

    def hands(self, shares: Sequence[Sequence[int]]) -> list[int]:
        return [known + sum(share) for known, share in zip(self.known, shares, strict=False)]

    def shares(self) -> list[list[int]]:
        for tries in range(_TRIES):
            if shares := self._try_shares(self.odds if tries < _TRIES_WITH_DOUBTS else self.homes):
                return shares
        world = imagine(self.round, self.seat, self.rng)
        hands = [[self.bits[card] for card in hand] for hand in world.hands]
        held = [[card for card in hand if card in self.homes] for hand in hands]
        return [*held, [card for card in self.homes if not any(card in share for share in held)]]

    def _try_shares(self, odds_of: Mapping[int, Mapping[int, float]]) -> list[list[int]] | None:
        random, room = self.rng.random, self.gaps.copy()
        shares: list[list[int]] = [[] for _ in room]
        for card in self.tied:
            homes, total = odds_of[card].items(), 0.0
            for home, odds in homes:
                total += room[home] * odds
            place = random() * total
            for home, odds in homes:
                place -= room[home] * odds
                if place < 0:
                    room[home] -= 1
                    shares[home].append(card)
                    break
            else:
                return None
        free = sorted(self.free, key=lambda card: random())
        for share, wanted in zip(shares, room, strict=True):
            share += free[:wanted]
            del free[:wanted]
        return shares

    def shares_fitting(
        self, values: Mapping[int, float], surprise: Callable[[int, float], float]
    ) -> list[list[int]]:
        """Swaps cards until the deal is a likely one, by the Metropolis rule.

        `surprise` is the negative log of how well a share's total value fits what its holder said.
        """
        shares, random = self.shares(), self.rng.random
        places = [(home, index) for home, share in enumerate(shares) for index in range(len(share))]
        totals = [sum([values[card] for card in share]) for share in shares]
        surprises = [surprise(home, total) for home, total in enumerate(totals)]
        for _ in range(int(len(places) * _SWAPS_PER_CARD)):
            one, here = places[int(random() * len(places))]
            other, there = places[int(random() * len(places))]
            given, taken = shares[one][here], shares[other][there]
            if one == other or other not in self.homes[given] or one not in self.homes[taken]:
                continue
            gain = values[taken] - values[given]
            after = surprise(one, totals[one] + gain), surprise(other, totals[other] - gain)
            if random() < exp(surprises[one] + surprises[other] - after[0] - after[1]):
                shares[one][here], shares[other][there] = taken, given
                totals[one] += gain
                totals[other] -= gain
                surprises[one], surprises[other] = after
        return shares


def playouts_for(round: TrickRound, choices: int, cards: int) -> int:
    """How many playouts it takes to play so many cards in all."""
    left = sum(map(len, round.hands))
    return min(cards // left, _MOST_DEALS * choices)


def rate_cards(
    round: TrickRound,
    moves: Sequence[Move],
    trial: Callable[[Sequence[Move]], Sequence[float]],
    cards: int,
    effort: Effort,
    special: Collection[Card] = (),
) -> list[Rated]:
    """Races the moves, the natural one first, for about so many cards of playouts.

    Neighbours in a suit play alike, unless one is `special`, and so share one rating.
    """
    live = set_of(round.unseen(round.turn)) | set_of(round.trick) | set_of(special)
    live |= sum(set_of(round.hands[other]) for other in round.others(round.turn))
    stand_ins: dict[object, Move] = {}
    alike: dict[Move, list[Move]] = {}
    for move in moves:
        bit = BIT[move.card]
        suit = SUIT_AT[bit.bit_length()]
        kind = move if move.card in special or not suit else (move.verb, suit, live & suit & -bit)
        alike.setdefault(stand_ins.setdefault(kind, move), []).append(move)
    rated = race(list(alike), trial, playouts_for(round, len(alike), cards), effort)
    return [replace(each, move=move) for each in rated for move in alike[each.move]]


def natural_first(natural: Move, moves: Sequence[Move]) -> list[Move]:
    return [natural, *(move for move in moves if move != natural)]
