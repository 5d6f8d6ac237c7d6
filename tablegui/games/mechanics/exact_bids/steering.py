"""Rules of thumb for steering to a bid: keep what the hand is worth close to what it needs."""

from functools import cache, lru_cache
from math import inf
from operator import sub

from tablegui.core.pieces import DECK, RANKS
from tablegui.games.mechanics.exact_bids.numbers import NUMBERS, Leanings, Numbers
from tablegui.games.mechanics.exact_bids.position import BidPosition
from tablegui.games.mechanics.tricks.holdings import (
    COUNT,
    NO_SUIT,
    TOP,
    Holdings,
    Pick,
    above,
)
from tablegui.games.mechanics.tricks.player import Player

# A card, the tricks gained by playing it now rather than later, and what counts against it.
_Option = tuple[Pick, float, float]


@cache
def _has_none(players: int, size: int) -> list[list[float]]:
    """By tricks left, and then by a number of unseen cards: the chance that a hand has none."""
    undealt = max(0, len(DECK) - players * size - 1)
    return [
        [
            (1 - left / max(1, (players - 1) * left + undealt)) ** count
            for count in range(len(RANKS) + 1)
        ]
        for left in range(size + 1)
    ]


@lru_cache(maxsize=32)
def _uncovered(players: int, size: int, covered: float) -> list[list[float]]:
    """By tricks left, and then by the higher cards out: what is left of a card's chance."""
    steps = [none[1] ** (covered * (players - 1)) for none in _has_none(players, size)]
    return [[step**higher for higher in range(len(RANKS))] for step in steps]


class Steering(Player[BidPosition]):
    def __init__(self, players: int, size: int, numbers: Numbers = NUMBERS) -> None:
        self.short, self.done, self.chances = numbers.short, numbers.done, numbers.chances
        self.has_none = _has_none(players, size)
        self.trump_uncovered = _uncovered(players, size, self.chances.trump_covered)
        self.plain_uncovered = _uncovered(players, size, self.chances.covered)

    def lead(self, position: BidPosition, legal: Holdings) -> Pick:
        seat, left = position.to_act, position.tricks_left
        needed, unwanted = position.bids[seat] - position.tricks[seat], left
        for wanted in map(sub, position.bids, position.tricks):
            if wanted > 0:
                unwanted -= wanted
        leanings, chances = self.short if needed > 0 else self.done, self.chances
        keen = chances.overtakes - chances.overtakes_less * unwanted / left
        if not 0 <= keen <= 1:
            keen = float(keen > 1)
        surplus = chances.unwanted_share * unwanted - needed
        options: list[_Option] = []
        for suit, held in enumerate(position.hands[seat]):
            if held and (needed > 0 or legal[suit]):
                surplus += self._weigh(position, suit, legal[suit], leanings, keen, options)
        least, chosen = inf, (NO_SUIT, 0)
        for pick, gain, against in options:
            cost = (surplus + gain) * (surplus + gain) if needed > 0 else gain
            if cost + against < least:
                least, chosen = cost + against, pick
        return chosen

    discard = lead

    def follow(self, position: BidPosition, held: int) -> int:
        legal = [0, 0, 0, 0]
        legal[position.led] = held
        _, card = self.lead(position, legal)
        return card

    def _weigh(
        self,
        position: BidPosition,
        suit: int,
        legal: int,
        leanings: Leanings,
        keen: float,
        options: list[_Option],
    ) -> float:
        """The tricks that a suit is worth. Adds an option for each of its legal cards.

        `keen` is how often one who needn't overtake does.
        """
        hand, trumps, played = position.hands[position.to_act], position.trumps, position.played
        led, chances = position.led if played else NO_SUIT, self.chances
        mine, none = hand[suit], self.has_none[position.tricks_left]
        theirs = position.unplayed[suit] - mine - (played if suit == led else 0)
        held, out = COUNT[mine], COUNT[theirs]
        if suit == led:
            heading = 0 if position.ruff else above(played)
        else:
            heading = above(position.ruff) if suit == trumps or not played else 0
        if suit == trumps:
            unruffed = best = fade = 1.0
            least = min(1.0, chances.low_trump + chances.each_trump * held)
            least *= 1 - chances.drawn * (1 - none[out])
            uncovered = self.trump_uncovered[position.tricks_left]
            against = leanings.trump if played else leanings.trump_led
            if played and led != suit and not position.lacking[led]:
                # A ruff is safe while the others can follow.
                keen = 0.0
        else:
            void = chances.known_void if position.lacking[suit] else none[out]
            trumps_out = position.unplayed[trumps] - hand[trumps] - (played if led == trumps else 0)
            unruffed = 1 - chances.ruffs * void * (1 - none[COUNT[trumps_out]])
            best = (chances.suit_led + chances.suit_led_long * (1 - none[out])) * unruffed
            least, fade = 0.0, chances.next_round
            uncovered = self.plain_uncovered[position.tricks_left]
            against = held * (leanings.length_with_trumps if hand[trumps] else leanings.length)
        worth = 0.0
        while mine:
            card = TOP[mine]
            mine -= card
            higher = COUNT[theirs & -card]
            later = least + (best - least) * uncovered[higher]
            best *= fade
            worth += later
            if card & legal:
                cost = against + leanings.doubt_later * later * (1 - later)
                cost += leanings.height * (out - higher) / (out + 1)
                now = 0.0
                if card & heading:
                    overtaken = (1 - none[higher]) * (keen + (1 - keen) * none[out - higher])
                    now = ((1 - overtaken) * unruffed) ** COUNT[position.behind]
                    cost += now * (leanings.wins_now + leanings.doubt_now * (1 - now))
                options.append(((suit, card), now - later, cost))
        return worth
