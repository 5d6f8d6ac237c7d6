"""Where the unseen cards of Sevens lie, by who was stuck and what each seat chose to play.

A seat's holding is its hand, with its face-down cards shifted up by `DOWN`. A piece is one bit of
that. Whether a seat would have held a card back, or put it down, depends on what else it has in
that row, so pieces have signs in pairs as well as alone.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, partial
from math import exp, log
from random import Random

from tablegui.games.cards.sevens.features import Features
from tablegui.games.cards.sevens.policy import DOWN, Lookup
from tablegui.games.cards.sevens.rows import ALL_CARDS, SEVEN, Rows, shift_of
from tablegui.games.cards.sevens.rules import Turn, ruled_out
from tablegui.games.mechanics.card_bits import each_bit
from tablegui.search.sampler import Deal

# Counts of turns and of cards are told apart up to so many.
_MANY = 3
# The swaps that are tried between one deal and the next.
_SWAPS = 20


def _card_of(piece: int) -> int:
    return piece >> DOWN or piece


class Reading:
    """What one seat's turns tell of its holding."""

    def __init__(self, rows: Rows, turns: Sequence[Turn], weights: Mapping[str, float]) -> None:
        self._rows, self._turns, self._weights = rows, turns, weights
        self._stuck = [turn for turn in turns if not turn.played]
        in_hand, down = ruled_out(turns)
        self.impossible = in_hand | down << DOWN
        self._passed = cache(self._times_passed)
        self._alone, self._paired = cache(self._weigh), cache(self._weigh_pair)

    def signs(self, piece: int, holding: int) -> Features:
        """Of the piece's being there too."""
        signs = self._signs_alone(piece)
        for other in each_bit(holding & self.related(piece)):
            signs[self._sign_of_pair(piece, other)] += 1
        return signs

    def related(self, piece: int) -> int:
        cards = self._rows.road[_card_of(piece)] | self._rows.beyond[_card_of(piece)]
        return cards | cards << DOWN

    def lookup(self, piece: int) -> Lookup:
        """For its odds, by the rest of the holding."""
        shift = shift_of(_card_of(piece))
        return piece, shift, self.related(piece) >> shift, cache(partial(self._odds, piece, shift))

    def _odds(self, piece: int, shift: int, related: int) -> float:
        pairs = [self._paired(piece, other) for other in each_bit(related << shift)]
        return exp(self._alone(piece) + sum(pairs))

    def _weigh(self, piece: int) -> float:
        signs = self._signs_alone(piece)
        return sum(self._weights.get(name, 0) * amount for name, amount in signs.items())

    def _weigh_pair(self, piece: int, other: int) -> float:
        return self._weights.get(self._sign_of_pair(piece, other), 0)

    def _times_passed(self, card: int, turns: int | None = None) -> int:
        return sum(bool(turn.openings & card) for turn in self._turns[:turns])

    def _steps(self, card: int) -> int:
        return self._rows.road[card].bit_count()

    def _side(self, card: int) -> str:
        return "high" if self._rows.number[card] > SEVEN else "low"

    def _sign_of_pair(self, piece: int, other: int) -> str:
        inner, outer = sorted((piece, other), key=lambda each: self._steps(_card_of(each)))
        near, far = _card_of(inner), _card_of(outer)
        first = "down" if inner != near else f"passed over {min(self._passed(near), _MANY)} times"
        if inner == near and not self._passed(near):
            first = "kept" if self._stuck else "held"
        apart = min(self._steps(far) - self._steps(near), _MANY)
        return f"{first}, and {'held' if outer == far else 'down'} {apart} on, {self._side(far)}"

    def _signs_alone(self, piece: int) -> Features:
        card = _card_of(piece)
        signs: Features = defaultdict(float)
        where = "held" if piece == card else "down"
        for index, turn in enumerate(self._turns):
            if not turn.played:
                continue
            waited = min(self._passed(turn.played, index), 2)
            if turn.openings & card:
                place, instead = (self._steps(each) // 2 for each in (card, turn.played))
                signs[f"passed over {self._steps(card)} out, {self._side(card)}"] += 1
                signs[f"passed over at {place} for one at {instead}"] += 1
                signs[f"passed over at {place} for one that waited {waited}"] += 1
            elif turn.played & self._rows.road[card]:
                steps = min(self._steps(card) - self._steps(turn.played), _MANY)
                forced = not all(each.played for each in self._turns[index + 1 : index + 2])
                after = "last" if forced else f"after {waited} turns"
                signs[f"{where}, played {steps} before it, {self._side(card)}, {after}"] += 1
        if passed := min(self._passed(card), _MANY + 1) * (piece == card):
            signs[f"passed over {passed} times"] = 1
        if self._stuck:
            signs.update(self._signs_of_being_stuck(where, card))
        return signs

    def _signs_of_being_stuck(self, where: str, card: int) -> Features:
        """By how far off the card was at the last turn on which it could have gone down."""
        chances = [turn for turn in self._stuck if not turn.openings & card]
        if not chances:
            return {}
        opened = chances[-1].openings & self._rows.road[card]
        away = min(self._steps(card) - self._steps(opened), _MANY + 2) if opened else 0
        # A card that has stood open for long may well be face down, with all beyond it lost.
        blocked = min(sum(bool(turn.openings & opened) for turn in self._stuck), _MANY)
        times = min(len(self._stuck), _MANY)
        return {
            f"{where}: {self._rows.number[card]}": 1,
            f"{where}: {self._side(card)}, {self._steps(card) // 2} out, stuck {times} times": 1,
            f"{where}: {away} away, {self._side(card)}": 1,
            f"{where}: {min(away, 2)} away, blocked for {blocked}": 1,
            f"{where}: share of chances": log(len(chances) / len(self._stuck)),
        }


class Walk:
    """Goes from one likely deal to the next by swapping two cards at a time, by Metropolis's rule.

    The homes are the others' hands, and then their face-down piles.
    """

    def __init__(self, first: Deal, readings: Sequence[Reading], rng: Random) -> None:
        self._random = rng.random
        # Each card is the length of its bit, which is quicker to look up than the bit.
        self._cards = [card.bit_length() for share in first for card in share]
        self._holdings = [0] * len(readings)
        # For each card's place: whose it is, and a lookup for each card that could lie there.
        self._places: list[tuple[int, dict[int, Lookup]]] = []
        self._homes: list[tuple[int, int]] = []
        unseen = sum(map(sum, first))
        for home, share in enumerate(first):
            down, seat = divmod(home, len(readings))
            reading, shift = readings[seat], DOWN * down
            pieces = each_bit(unseen << shift & ~reading.impossible if share else 0)
            lookups = {piece.bit_length() - shift: reading.lookup(piece) for piece in pieces}
            self._places += [(seat, lookups)] * len(share)
            self._homes.append((seat, shift))
            self._holdings[seat] |= sum(share) << shift
        self._swap(len(self._cards) ** 2)

    def deal(self) -> Deal:
        """A home's cards come as one number, their sum."""
        self._swap(_SWAPS)
        return [[self._holdings[seat] >> shift & ALL_CARDS] for seat, shift in self._homes]

    def _swap(self, tries: int) -> None:
        cards, places, held, random = self._cards, self._places, self._holdings, self._random
        size = len(cards)
        for _ in range(tries if size else 0):
            here, there = int(random() * size), int(random() * size)
            (seat, mine), (rival, yours) = places[here], places[there]
            one, other = cards[here], cards[there]
            if mine is yours or other not in mine or one not in yours:
                continue
            # The two leave and arrive in turn, so that a pair of them counts just once.
            before = held[seat], held[rival]
            piece, shift, related, odds_by = mine[one]
            held[seat] ^= piece
            now = odds_by(held[seat] >> shift & related)
            piece, shift, related, odds_by = yours[other]
            held[rival] ^= piece
            now *= odds_by(held[rival] >> shift & related)
            piece, shift, related, odds_by = mine[other]
            swapped = odds_by(held[seat] >> shift & related)
            held[seat] ^= piece
            piece, shift, related, odds_by = yours[one]
            if swapped * odds_by(held[rival] >> shift & related) > now * random():
                held[rival] ^= piece
                cards[here], cards[there] = other, one
            else:
                held[seat], held[rival] = before
