"""The rules of thumb of Sevens on integers, and whole hands played out by them."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from tablegui.games.cards.sevens.bits import (
    CARD_OF,
    SEVEN,
    SHIFTS,
    SUIT_SIZE,
    WHOLE_SUIT,
    openings,
)


class Weights(NamedTuple):
    """Found by self-play. A card is worth its number and `turn`, for the turn that it fills."""

    turn: float = 8.0
    # The chance that a row gets past a card of somebody else's.
    passes: float = 0.82
    # How much less a play gives away for each card of one's own that follows it.
    held_back: float = 0.5
    # What another player's card counts against one's own, when freed and when shut out.
    freed: float = 0.16
    shut_out: float = 0.33
    # The cost of one's own cards beyond a card put face down.
    stranded: float = 1.45
    # The part of a face-down card's number that hurts even if it had little hope.
    certain: float = 0.1


WEIGHTS = Weights()

_NUMBER = {bit: card.number for bit, card in CARD_OF.items()}
_SHIFT = {bit: SHIFTS[card.suit - 1] for bit, card in CARD_OF.items()}
_CACHED = 1 << 16


def _has(suit: int, number: int) -> bool:
    return bool(suit >> (number - 1) & 1)


def _outward(number: int) -> Iterator[range]:
    """The numbers that wait for this one, on each side where there are any."""
    if number <= SEVEN:
        yield range(number - 1, 0, -1)
    if number >= SEVEN:
        yield range(number + 1, SUIT_SIZE + 1)


@lru_cache(_CACHED)
def play_merit(number: int, own: int, dead: int) -> float:
    """Own cards brought nearer, less the others' cards set free. The sets are of one suit."""
    merit = 0.0
    for side in _outward(number):
        reach = exposure = 1.0
        for later in side:
            if _has(dead, later):
                break
            worth = (later + WEIGHTS.turn) * reach
            if not _has(own, later):
                merit -= worth * exposure * WEIGHTS.freed
                reach *= WEIGHTS.passes
            elif reach < 1:
                merit += worth
            else:
                exposure *= WEIGHTS.held_back
    return merit


def discard_cost(number: int, own: int, laid: int, dead: int) -> float:
    """The points thrown away, less those that the others lose. The sets are of one suit."""
    hope = 1.0
    for earlier in range(SEVEN, number, 1 if number > SEVEN else -1):
        if _has(dead, earlier):
            return number * WEIGHTS.certain
        if not _has(own | laid, earlier):
            hope *= WEIGHTS.passes
    cost = number + WEIGHTS.turn
    for side in _outward(number):
        reach = 1.0
        for later in side:
            if _has(dead, later):
                break
            worth = (later + WEIGHTS.turn) * reach
            if _has(own, later):
                cost += worth * WEIGHTS.stranded
            else:
                cost -= worth * WEIGHTS.shut_out
                reach *= WEIGHTS.passes
    return cost * hope + number * WEIGHTS.certain


@lru_cache(_CACHED)
def _cheapest(own: int, laid: int, dead: int) -> tuple[float, int]:
    numbers = [number for number in range(1, SUIT_SIZE + 1) if _has(own, number)]
    return min((discard_cost(number, own, laid, dead), number) for number in numbers)


def best_play(playable: int, hand: int, dead: int) -> int:
    best, best_merit = 0, float("-inf")
    while playable:
        bit = playable & -playable
        playable ^= bit
        shift = _SHIFT[bit]
        merit = play_merit(_NUMBER[bit], hand >> shift & WHOLE_SUIT, dead >> shift & WHOLE_SUIT)
        if merit > best_merit:
            best, best_merit = bit, merit
    return best


def best_discard(hand: int, laid: int, dead: int) -> int:
    best, best_cost = 0, float("inf")
    for shift in SHIFTS:
        if own := hand >> shift & WHOLE_SUIT:
            cost, number = _cheapest(own, laid >> shift & WHOLE_SUIT, dead >> shift & WHOLE_SUIT)
            if cost < best_cost:
                best, best_cost = 1 << (shift + number - 1), cost
    return best


def play_out(hands: list[int], down: list[int], laid: int, seat: int, first: int) -> list[int]:
    """Everyone's penalty, after `seat` gives up the card `first`. Uses up `hands` and `down`."""
    players = len(hands)
    fitting = openings(laid)
    bit = first
    while True:
        hands[seat] ^= bit
        if bit & fitting:
            laid |= bit
            fitting = openings(laid)
        else:
            down[seat] |= bit
        seat = (seat + 1) % players
        hand = hands[seat]
        if not hand & (hand - 1):
            if not hand:
                factor = 1 << down.count(0)
                return [_points(cards) * factor for cards in down]
            bit = hand
        elif not (bit := hand & fitting):
            bit = best_discard(hand, laid, down[seat])
        elif bit & (bit - 1):
            bit = best_play(bit, hand, down[seat])


def _points(cards: int) -> int:
    total = 0
    while cards:
        bit = cards & -cards
        cards ^= bit
        total += _NUMBER[bit]
    return total
