"""Ninety-Nine by the rules of thumb, played out quickly on cards held as numbers."""

from collections.abc import Sequence
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

from tablegui.core.moves import Move
from tablegui.core.pieces import DECK, KING, Card
from tablegui.games.cards.ninety_nine.rules import (
    CEILING,
    MOST_TURNS,
    REVERSE,
    Effects,
    NinetyNine,
)

CARDS = sorted(DECK)
NUMBER = {card: number for number, card in enumerate(CARDS)}
_REVERSING = frozenset(NUMBER[card] for card in DECK if card.rank == REVERSE)
_UNPLAYABLE = -1


class Merit(NamedTuple):
    """Of a play. The greatest is the usual one."""

    keeps_the_ways_out: bool
    timely: bool
    total: int


def merit(effects: Effects, card: Card, total_after: int, pressing: bool) -> Merit:
    """Whoever holds nothing but ways out is `pressing`, and wants the total at 99 at once."""
    return Merit(not effects.is_way_out(card), pressing or card.rank != KING, total_after)


class Usual(NamedTuple):
    """For each card at one total: its place in the order of merit, and the total that it makes."""

    places: list[int]
    totals: list[int]


@lru_cache(maxsize=512)
def _usual(effects: Effects, total: int, pressing: bool) -> Usual:
    usual = Usual([_UNPLAYABLE] * len(CARDS), [total] * len(CARDS))
    merits = {}
    for number, card in reversed(list(enumerate(CARDS))):
        made = (effects.total_after(total, card, amount) for amount in effects.amounts(card))
        if fitting := [each for each in made if each <= CEILING]:
            usual.totals[number] = max(fitting)
            merits[number] = merit(effects, card, max(fitting), pressing)
    for place, number in enumerate(sorted(merits, key=merits.__getitem__)):
        usual.places[number] = place
    return usual


@cache
def _ways_out(effects: Effects) -> frozenset[int]:
    return frozenset(NUMBER[card] for card in DECK if effects.is_way_out(card))


def loser(
    round: NinetyNine, move: Move, dealt: Sequence[list[int]], stock: list[int], rng: Random
) -> int | None:
    """Who goes bust after the player in turn makes `move`, with these hands and this stock."""
    effects, playing = round.effects, round.playing
    ways_out = _ways_out(effects)
    hands, stock = [dealt[seat].copy() for seat in playing], stock.copy()
    place, direction = playing.index(round.turn), round.direction
    card, total = NUMBER[move.card], round.total_after(move)
    named = playing.index(move.number) if "to" in move.words else None
    hand = hands[place]
    for _ in range(MOST_TURNS - round.turns):
        hand.remove(card)
        if card in _REVERSING:
            direction = -direction
        if not stock:
            held = {card}.union(*hands)
            stock = [number for number in range(len(CARDS)) if number not in held]
            rng.shuffle(stock)
        hand.append(stock.pop())
        place = (place + direction) % len(playing) if named is None else named
        hand, named = hands[place], None
        places, totals = _usual(effects, total, ways_out.issuperset(hand))
        card = max(hand, key=places.__getitem__)
        if places[card] == _UNPLAYABLE:
            return playing[place]
        total = totals[card]
    return None
