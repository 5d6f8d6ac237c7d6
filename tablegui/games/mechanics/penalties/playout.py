"""Plays the rest of a hand of a game of penalties on holdings, much faster than the rules do."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar

from tablegui.core.pieces import RANKS, SUITS, Card, card
from tablegui.games.mechanics.penalties.holdings import (
    COUNT,
    WHOLE_SUIT,
    Holdings,
    Pick,
    card_of,
    hand_of,
    pick_of,
)
from tablegui.games.mechanics.tricks.round import PenaltyRound

# A pot is a set of scoring cards in one number: the hearts, shifted above the others, which all
# differ in rank and so keep the bits that they have in their own suits.
HEARTS_SHIFT = len(RANKS)
POT_SCALE = (1, 1, 1 << HEARTS_SHIFT, 1)
ALL_HEARTS = WHOLE_SUIT << HEARTS_SHIFT
_, QUEEN = pick_of(card("QS"))
# Who has taken the cards of a sweep, where it isn't one seat.
NOBODY_YET, SEVERAL = -1, -2


def pot_of(scoring: Iterable[Card]) -> int:
    return sum(bit * POT_SCALE[suit] for suit, bit in map(pick_of, scoring))


def _followers(leader: int, players: int) -> list[tuple[int, int]]:
    """Each seat that follows, with the seats that play after it as bits."""
    seats = [(leader + step) % players for step in range(1, players)]
    return [(seat, sum(1 << each for each in seats[i + 1 :])) for i, seat in enumerate(seats)]


class Position:
    """What everyone knows of a round, which each playout starts from."""

    def __init__(self, round: PenaltyRound, sweep: int) -> None:
        gone = {each for pile in (*round.won, *round.taken) for each in pile}
        thrown = [each for each in round.trick if each.suit != round.led]
        self.unplayed = hand_of(set(round.pack) - gone - set(thrown))
        self.lacking = [
            sum(1 << seat for seat, voids in enumerate(round.voids) if suit in voids)
            for suit in SUITS
        ]
        self.taken = [pot_of(pile) for pile in round.taken]
        self.at_stake = pot_of(round.scoring_cards) - sum(self.taken)
        takers = [seat for seat, pot in enumerate(self.taken) if pot & sweep]
        self.collector = SEVERAL if len(takers) > 1 else max(takers, default=NOBODY_YET)
        self.tricks_left = len(round.hands[round.turn])
        self.thrown = pot_of(round.scoring(thrown))
        self.winner, self.led, self.played = round.turn, 0, 0
        self.waiting: Sequence[tuple[int, int]] = ()
        if round.plays:
            self.winner, self.led = round.winning().seat, SUITS.index(round.led)
            self.played = hand_of(round.trick)[self.led]
            self.waiting = _followers(round.plays[0].seat, round.players)[len(round.plays) - 1 :]


class PenaltyPlayout(ABC):
    """`deal` starts a playout afresh, and `finish` plays it out.

    Rules of thumb may look at the mover's hand and at what is public, but at no other hand.
    """

    # The pot that makes a sweep, which turns the score in the taker's favour.
    sweep: ClassVar[int]

    def __init__(self, round: PenaltyRound) -> None:
        self.start = Position(round, self.sweep)
        self.scoring = hand_of(round.scoring_cards)
        self.followers = [_followers(seat, round.players) for seat in range(round.players)]
        self.deal([hand_of(hand) for hand in round.hands])

    def deal(self, hands: list[Holdings], sweeper: int = NOBODY_YET) -> None:
        """The hands are used up. `sweeper` plays for a sweep from the start."""
        start = self.start
        self.hands, self.sweeper = hands, sweeper
        # By suit: the cards in the hands or played to the suit now led, and the seats without any.
        self.unplayed, self.lacking = start.unplayed.copy(), start.lacking.copy()
        self.taken = start.taken.copy()
        self.collector, self.tricks_left = start.collector, start.tricks_left
        # The trick: its suit, the cards of that suit, the pot of the others, and who is to follow.
        self.led, self.played, self.thrown = start.led, start.played, start.thrown
        self.winner, self.waiting = start.winner, start.waiting
        # Whether `restrict` may still have something to say.
        self.restricted = True

    @abstractmethod
    def lead(self, seat: int, legal: Holdings) -> Pick: ...

    @abstractmethod
    def follow(self, seat: int, held: int, played: int, behind: int) -> int:
        """One of several cards held in the suit led. `behind` has a bit for each seat to come."""

    @abstractmethod
    def discard(self, seat: int, legal: Holdings, behind: int) -> Pick: ...

    @abstractmethod
    def scores(self) -> list[int]:
        """By seat, with more always better."""

    def restrict(self, hand: Holdings, leading: bool) -> Holdings:
        """What the hand may lead, or discard."""
        self.restricted = False
        return hand

    def usual_card(self, seat: int) -> Card:
        """What the rules of thumb play now."""
        hand = self.hands[seat]
        if not self.played:
            return card_of(self.lead(seat, self.restrict(hand, True)))
        (_, behind), held = self.waiting[0], hand[self.led]
        if not held:
            return card_of(self.discard(seat, self.restrict(hand, False), behind))
        chosen = self.follow(seat, held, self.played, behind) if COUNT[held] > 1 else held
        return card_of((self.led, chosen))

    def play(self, seat: int, suit: int, card: int) -> None:
        """Plays the next card, whatever the rules of thumb say."""
        self.waiting = self.waiting[1:] if self.played else self.followers[seat]
        self.hands[seat][suit] -= card
        if self.played and suit != self.led:
            self.unplayed[suit] -= card
            self.lacking[self.led] |= 1 << seat
            self.thrown += (card & self.scoring[suit]) * POT_SCALE[suit]
            return
        if card > self.played:
            self.winner = seat
        self.led = suit
        self.played += card

    def finish(self) -> None:
        """Plays everyone's rules of thumb until no scoring card is left.

        Nearly all of a search is spent here, which is why `play` is written out again.
        """
        hands, unplayed, lacking = self.hands, self.unplayed, self.lacking
        scoring, followers, at_stake = self.scoring, self.followers, self.start.at_stake
        suit, played, waiting = self.led, self.played, self.waiting
        for tricks_left in reversed(range(self.tricks_left)):
            if not played:
                seat = self.winner
                hand = hands[seat]
                legal = self.restrict(hand, True) if self.restricted else hand
                suit, played = self.lead(seat, legal)
                hand[suit] -= played
                self.led = suit
                waiting = followers[seat]
            for seat, behind in waiting:
                hand = hands[seat]
                if held := hand[suit]:
                    card = self.follow(seat, held, played, behind) if COUNT[held] > 1 else held
                    hand[suit] = held - card
                    if card > played:
                        self.winner = seat
                    played += card
                else:
                    legal = self.restrict(hand, False) if self.restricted else hand
                    other, card = self.discard(seat, legal, behind)
                    hand[other] -= card
                    unplayed[other] -= card
                    lacking[suit] |= 1 << seat
                    if card & scoring[other]:
                        self.thrown += card * POT_SCALE[other]
            unplayed[suit] -= played
            self.tricks_left = tricks_left
            if pot := self.thrown + (played & scoring[suit]) * POT_SCALE[suit]:
                self.taken[self.winner] += pot
                self.thrown = 0
                if self.collector != SEVERAL and self.collector != self.winner and pot & self.sweep:
                    self.collector = self.winner if self.collector == NOBODY_YET else SEVERAL
                if not (at_stake := at_stake - pot):
                    break
            played = 0
