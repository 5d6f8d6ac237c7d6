"""Rules of thumb for steering to a bid: keep what the hand is worth close to what it needs."""

from dataclasses import dataclass
from functools import cache

from tablegui.core.pieces import DECK, RANKS
from tablegui.games.mechanics.exact_bids.round import ExactBids
from tablegui.games.mechanics.tricks.card_sets import SUIT_SETS
from tablegui.games.mechanics.tricks.playout import Playout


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


class BidPlayout(Playout):
    def __init__(self, round: ExactBids) -> None:
        super().__init__(round)
        self.bids = [round.bids.get(seat, 0) for seat in range(round.players)]
        self.has_none = _has_none(round.players, round.size)
        if round.bidding:
            self.seat = round.eldest

    def choose(self, legal: int) -> int:
        needed = self.bids[self.seat] - self.tricks[self.seat]
        unwanted = self.tricks_left
        for bid, tricks in zip(self.bids, self.tricks, strict=True):
            if bid > tricks:
                unwanted -= bid - tricks
        leanings = _SHORT if needed > 0 else _DONE
        keen = min(1.0, max(0.0, _OVERTAKES - _OVERTAKES_LESS * unwanted / self.tricks_left))
        surplus = _UNWANTED_SHARE * unwanted - needed
        options: list[tuple[int, float, float]] = []
        for suit in SUIT_SETS:
            if self.hand & suit:
                surplus += self._weigh(suit, legal, leanings, keen, options)
        least, chosen = 1000.0, 0
        for card, gain, against in options:
            cost = (surplus + gain) * (surplus + gain) if needed > 0 else gain
            if cost + against < least:
                least, chosen = cost + against, card
        return chosen

    def _weigh(
        self,
        suit: int,
        legal: int,
        leanings: Leanings,
        keen: float,
        options: list[tuple[int, float, float]],
    ) -> float:
        """The tricks that a suit is worth. `keen` is how often one who needn't overtake does.

        Adds an option for each legal card: itself, the tricks gained by playing it now rather
        than later, and what counts against it.
        """
        hand, trumps, behind = self.hand, self.trumps, self.behind
        unseen, none = self.unplayed - hand, self.has_none[self.tricks_left]
        mine, theirs = hand & suit, unseen & suit
        held, out = mine.bit_count(), theirs.bit_count()
        if suit & trumps:
            unruffed = best = fade = 1.0
            least = min(1.0, _LOW_TRUMP + _EACH_TRUMP * held) * (1 - _DRAWN * (1 - none[out]))
            step = none[1] ** (_TRUMP_COVERED * (self.players - 1))
            against = leanings.trump if self.led else leanings.trump_led
            if self.led and not self.led & (suit | self.lacked):
                # A ruff is safe while the others can follow.
                keen = 0.0
        else:
            void = _KNOWN_VOID if self.lacked & suit else none[out]
            unruffed = 1 - _RUFFS * void * (1 - none[(unseen & trumps).bit_count()])
            best = (_SUIT_LED + _SUIT_LED_LONG * (1 - none[out])) * unruffed
            least, fade = 0.0, _NEXT_ROUND
            step = none[1] ** (_COVERED * (self.players - 1))
            against = held * (leanings.length_with_trumps if hand & trumps else leanings.length)
        heading = self.beating if self.led else legal
        worth = 0.0
        while mine:
            place = mine.bit_length()
            card = 1 << place - 1
            mine -= card
            higher = (theirs >> place).bit_count()
            later = least + (best - least) * step**higher
            best *= fade
            worth += later
            if card & legal:
                cost = against + leanings.doubt_later * later * (1 - later)
                cost += leanings.height * (out - higher) / (out + 1)
                now = 0.0
                if card & heading:
                    overtaken = (1 - none[higher]) * (keen + (1 - keen) * none[out - higher])
                    now = ((1 - overtaken) * unruffed) ** behind
                    cost += now * (leanings.wins_now + leanings.doubt_now * (1 - now))
                options.append((card, now - later, cost))
        return worth
