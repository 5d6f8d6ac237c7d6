"""Rules of thumb for steering to a bid: keep what the hand is worth close to what it needs."""

from dataclasses import dataclass
from functools import cache
from math import inf

from tablegui.core.pieces import DECK, RANKS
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


@dataclass(frozen=True, slots=True)
class Leanings:
    """What counts against playing a card, beside the square of the miss that it leads to."""

    # Its chance of winning this trick, and how doubtful that is.
    wins_now: float
    doubt_now: float
    # How doubtful its winning a later trick would be.
    doubt_later: float
    # The share of its suit's other cards that it beats.
    height: float
    trump: float
    trump_led: float
    # Each card held in a plain suit, without and with trumps in hand.
    length: float
    length_with_trumps: float


# The values come from self-play: while short of the bid, and once it is reached.
_SHORT = Leanings(
    wins_now=-0.05,
    doubt_now=-0.15,
    doubt_later=-1.25,
    height=-0.13,
    trump=0.06,
    trump_led=0.13,
    length=-0.01,
    length_with_trumps=0.07,
)
_DONE = Leanings(
    wins_now=0.85,
    doubt_now=-0.38,
    doubt_later=0.64,
    height=-0.32,
    trump=0.11,
    trump_led=-0.1,
    length=0.06,
    length_with_trumps=0.05,
)
# How often one who need not overtake does, and less so for the share of tricks nobody wants.
_OVERTAKES = 0.99
_OVERTAKES_LESS = 0.64
# The share of the tricks that nobody wants which falls to a hand.
_UNWANTED_SHARE = 0.22
# The chance that the lowest trump wins: more for each trump held, less if others can draw it.
_LOW_TRUMP = 0.13
_EACH_TRUMP = 0.04
_DRAWN = 0.33
# How much each higher trump that is out takes from the chance of a trump.
_TRUMP_COVERED = 0.44
# The chance that a given hand lacks a suit that someone lacks, and that it then ruffs if it can.
_KNOWN_VOID = 0.4
_RUFFS = 0.42
# The chance that the best card of a plain suit wins, and more if the others hold the suit.
_SUIT_LED = 0.19
_SUIT_LED_LONG = 0.55
# What is left of that chance for each next card held.
_NEXT_ROUND = 0.42
# How much each higher card that is out takes from the chance of a plain card.
_COVERED = 0.94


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


class Steering(Player[BidPosition]):
    def __init__(self, players: int, size: int) -> None:
        self.players = players
        self.has_none = _has_none(players, size)

    def lead(self, position: BidPosition, legal: Holdings) -> Pick:
        seat, left = position.to_act, position.tricks_left
        needed, unwanted = position.bids[seat] - position.tricks[seat], left
        for bid, tricks in zip(position.bids, position.tricks, strict=True):
            if bid > tricks:
                unwanted -= bid - tricks
        leanings = _SHORT if needed > 0 else _DONE
        keen = min(1.0, max(0.0, _OVERTAKES - _OVERTAKES_LESS * unwanted / left))
        surplus = _UNWANTED_SHARE * unwanted - needed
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
        led = position.led if played else NO_SUIT
        mine, none = hand[suit], self.has_none[position.tricks_left]
        theirs = position.unplayed[suit] - mine - (played if suit == led else 0)
        held, out = COUNT[mine], COUNT[theirs]
        if suit == led:
            heading = 0 if position.ruff else above(played)
        else:
            heading = above(position.ruff) if suit == trumps or not played else 0
        if suit == trumps:
            unruffed = best = fade = 1.0
            least = min(1.0, _LOW_TRUMP + _EACH_TRUMP * held) * (1 - _DRAWN * (1 - none[out]))
            step = none[1] ** (_TRUMP_COVERED * (self.players - 1))
            against = leanings.trump if played else leanings.trump_led
            if played and led != suit and not position.lacking[led]:
                # A ruff is safe while the others can follow.
                keen = 0.0
        else:
            void = _KNOWN_VOID if position.lacking[suit] else none[out]
            trumps_out = position.unplayed[trumps] - hand[trumps] - (played if led == trumps else 0)
            unruffed = 1 - _RUFFS * void * (1 - none[COUNT[trumps_out]])
            best = (_SUIT_LED + _SUIT_LED_LONG * (1 - none[out])) * unruffed
            least, fade = 0.0, _NEXT_ROUND
            step = none[1] ** (_COVERED * (self.players - 1))
            against = held * (leanings.length_with_trumps if hand[trumps] else leanings.length)
        worth = 0.0
        while mine:
            card = TOP[mine]
            mine -= card
            higher = COUNT[theirs & -card]
            later = least + (best - least) * step**higher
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
