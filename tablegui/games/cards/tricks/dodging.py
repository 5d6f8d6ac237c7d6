"""Rules of thumb for the games in which hearts and the queen of spades are to be avoided."""

from abc import abstractmethod
from typing import ClassVar

from tablegui.core.pieces import CLUBS, DIAMONDS, HEARTS, SPADES, card, cards
from tablegui.games.cards.tricks.card_sets import (
    BIT,
    SUIT_SET,
    SUIT_SETS,
    highest,
    lowest,
    masters,
    set_of,
)
from tablegui.games.cards.tricks.playout import Playout
from tablegui.games.cards.tricks.round import PenaltyRound

QUEEN = BIT[card("QS")]
ALL_CLUBS, ALL_DIAMONDS = SUIT_SET[CLUBS], SUIT_SET[DIAMONDS]
ALL_HEARTS, ALL_SPADES = SUIT_SET[HEARTS], SUIT_SET[SPADES]
TOP_SPADES = set_of(cards("KS AS"))
TOP_DIAMONDS = set_of(cards("QD KD AD"))
# Who has taken the cards of a sweep, where it isn't one seat.
NOBODY_YET, SEVERAL = -1, -2

# What a lead risks, roughly in hearts.
_THROWN_HEARTS = 1.5
_THROWN_QUEEN = 6.0
_OWN_HEARTS = 2.0
_EACH_CARD_HELD = 0.6
_QUEEN_EXPOSED = 4.0
_TOP_SPADE_EXPOSED = 1.5
_QUEEN_FLUSHED = -1.0
_GOAT_GIVEN_AWAY = 3.0
_CATCHES_A_BAD_CARD = 20.0
# With so many cards of a suit out, everyone is likely to follow.
_ALL_FOLLOW = 8
# With so few hearts left, a collector who holds the best of them goes for the sweep.
_COMMITTED = 5

# What counts in choosing a card to throw, beside how high it is.
_SPADES_UNGUARDED = 4
_GUARD = 0.25
_HEART_THROWN = 0.3
_SPADE_KEPT = 1.0

# By how many cards are out: the chance that a given player has none of them.
_HAS_NONE = [(2 / 3) ** count for count in range(14)]
_SOMEONE_VOID = [min(1.0, 3 * chance) for chance in _HAS_NONE]
# By how many lower and higher cards are out: the chance that nobody is forced to overtake.
_LEAD_WINS = [
    [
        0.0 if higher and not lower else (1 - _HAS_NONE[lower] * (1 - _HAS_NONE[higher])) ** 3
        for higher in range(14)
    ]
    for lower in range(14)
]


class Dodging(Playout):
    # The cards that make a sweep, which turns the score in the taker's favour.
    sweep: ClassVar[int]
    # With so few hearts left and all the rest in one place, the others try to stop the sweep.
    alarm: ClassVar[int]

    def __init__(self, round: PenaltyRound, goat: int = 0, doubler: int = 0) -> None:
        super().__init__(round)
        self.goat, self.doubler, self.poison = goat, doubler, QUEEN | doubler
        self.scoring = set_of(round.scoring_cards)
        self.taken = [set_of(pile) for pile in round.taken]
        takers = [seat for seat, each in enumerate(self.taken) if each & self.sweep]
        self.collector = SEVERAL if len(takers) > 1 else max(takers, default=NOBODY_YET)
        # The seat, if any, that plays for a sweep from the start.
        self.sweeper = NOBODY_YET

    @abstractmethod
    def scores(self) -> list[int]:
        """By seat, with more always better."""

    def gather(self) -> None:
        if pot := self.pot & self.scoring:
            self.taken[self.winner] |= pot
            if pot & self.sweep and self.collector != self.winner:
                self.collector = self.winner if self.collector == NOBODY_YET else SEVERAL
            if not self.unplayed & self.scoring:
                self.tricks_left = 0

    def choose(self, legal: int) -> int:
        out = self.unplayed & ~self.hand
        if self.collector != SEVERAL and (card := self._mind_the_sweep(legal, out)):
            return card
        spare = legal
        if self.goat & (self.unplayed | self.pot):
            if card := self._catch_goat(legal, out):
                return card
            catchers = TOP_DIAMONDS if out & self.goat else 0
            spare = legal & ~(self.goat | catchers) or legal & ~self.goat or legal
        if not self.led:
            return self._lead(spare & ~self.poison or legal & ~self.poison or legal, out)
        if not legal & self.led:
            return self.worst(spare, out)
        losers = spare & ~self.beating
        if losers & self.poison:
            return losers & self.poison
        harmless = spare & ~self.poison or legal & ~self.poison or legal
        clean = not self.pot & (ALL_HEARTS | self.poison)
        if not self.behind:
            return highest(harmless if clean else losers or harmless)
        theirs = out & self.led
        if clean and theirs.bit_count() >= 2 * self.behind + 2 and not self.lacked & self.led:
            losers = harmless & ~self._catching(out) or losers
        if losers:
            return highest(losers)
        return lowest(harmless) if lowest(harmless) < theirs else highest(harmless)

    def _lead(self, held: int, out: int) -> int:
        """The low card least likely to win points, from a short suit."""
        catching = self._catching(out)
        thrown = _THROWN_HEARTS + _THROWN_QUEEN if out & QUEEN else _THROWN_HEARTS
        least, chosen = 1000.0, 0
        for suit in SUIT_SETS:
            if not (mine := held & suit):
                continue
            card, theirs = mine & -mine, out & suit
            remaining, lower = theirs.bit_count(), (theirs & card - 1).bit_count()
            cost = thrown if self.lacked & suit else thrown * _SOMEONE_VOID[remaining]
            risk = _EACH_CARD_HELD * mine.bit_count()
            if suit == ALL_HEARTS:
                cost += _OWN_HEARTS
            elif remaining >= _ALL_FOLLOW and not self.lacked & suit:
                # While all can still follow, a high card goes for nothing.
                card = highest(mine & ~catching) or card
            if suit == ALL_SPADES and self.unplayed & QUEEN:
                exposed = _TOP_SPADE_EXPOSED if self.hand & TOP_SPADES else _QUEEN_FLUSHED
                risk += _QUEEN_EXPOSED if self.hand & QUEEN else exposed
            elif self.goat & suit & self.unplayed:
                risk += _GOAT_GIVEN_AWAY
            if card & catching:
                risk += _CATCHES_A_BAD_CARD
            risk += _LEAD_WINS[lower][remaining - lower] * cost
            if risk < least:
                least, chosen = risk, card
        return chosen

    def _catching(self, out: int) -> int:
        """The cards on which a bad card of their own suit could still be dropped."""
        catching = TOP_SPADES if out & QUEEN else 0
        return catching | ALL_CLUBS & -self.doubler if out & self.doubler else catching

    def _catch_goat(self, legal: int, out: int) -> int:
        if not self.led:
            tops = 0 if self.lacked & self.goat else masters(legal & ALL_DIAMONDS, out)
            hunting = out & self.goat and (legal & TOP_DIAMONDS).bit_count() > 1
            return tops & self.goat or (highest(tops) if hunting else 0)
        winners = 0 if self.pot & QUEEN else legal & self.beating & ~QUEEN
        if self.pot & self.goat:
            return highest(winners)
        return 0 if self.behind and out & TOP_DIAMONDS else winners & self.goat

    def worst(self, held: int, out: int) -> int:
        """The card that is best thrown away."""
        if held & self.poison:
            return highest(held & self.poison)
        queen_out = out & QUEEN
        if queen_out and held & TOP_SPADES and (held & ALL_SPADES).bit_count() <= _SPADES_UNGUARDED:
            return highest(held & TOP_SPADES)
        most, chosen = -1000.0, 0
        for suit in SUIT_SETS:
            if not (mine := held & suit):
                continue
            card, theirs = 1 << mine.bit_length() - 1, out & suit
            # How much of the suit lies under the top card, and under the bottom one.
            lower = (theirs & card - 1).bit_count() + (theirs & (mine & -mine) - 1).bit_count()
            danger = lower / (theirs.bit_count() + 0.5) - _GUARD * mine.bit_count()
            if suit == ALL_HEARTS:
                danger += _HEART_THROWN
            elif queen_out and suit == ALL_SPADES:
                danger -= _SPADE_KEPT
            if danger > most:
                most, chosen = danger, card
        return chosen

    def _mind_the_sweep(self, legal: int, out: int) -> int:
        """A card that goes for a sweep or stops one, or none if neither is called for."""
        if self.collector == NOBODY_YET:
            return self._sweep(legal, out) if self.sweeper == self.seat else 0
        hearts_left = (self.unplayed & ALL_HEARTS).bit_count()
        if self.collector == self.seat:
            in_control = self.hand & ALL_HEARTS >= out & ALL_HEARTS
            going = self.sweeper == self.seat or (in_control and hearts_left <= _COMMITTED)
            return self._sweep(legal, out) if going else 0
        return self._stop_sweep(legal) if self.led and hearts_left <= self.alarm else 0

    def _sweep(self, legal: int, out: int) -> int:
        """Wins every trick that holds a point, and gives none away."""
        plain = legal & ~self.sweep
        if self.led:
            return highest(legal & self.beating) or lowest(plain or legal)
        tops = masters(legal, out)
        if plain & ~tops and self.collector == NOBODY_YET and not self.lacked:
            # Losers go early, before anyone can throw a heart on them.
            return lowest(plain & ~tops)
        return highest(tops & plain or tops or plain or legal)

    def _stop_sweep(self, legal: int) -> int:
        """Takes a heart, or gives one to anyone but the collector, and keeps the high cards."""
        to_come = (self.collector - self.seat) % self.players <= self.behind
        losing = not to_come and self.winner != self.collector
        if legal & self.led:
            wanted = self.pot & self.sweep and not losing
            return highest(legal & self.beating & ~QUEEN) if wanted else 0
        if losing and legal & self.sweep:
            return legal & QUEEN or highest(legal & self.sweep)
        return lowest(legal & ~self.sweep or legal)
