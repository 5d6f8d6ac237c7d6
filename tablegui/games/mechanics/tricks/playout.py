"""Plays the rest of a hand on sets of cards, much faster than the rules do."""

from abc import ABC, abstractmethod
from typing import Self

from tablegui.core.pieces import Card, Suit
from tablegui.core.state import EVERYONE
from tablegui.games.mechanics.tricks.card_sets import (
    BIT,
    CARD_OF,
    JOKERS,
    SUIT_AT,
    SUIT_SET,
    set_of,
)
from tablegui.games.mechanics.tricks.round import TrickRound


class Playout(ABC):
    """The public state of a round. `dealt` gives a copy that can be played on.

    Rules of thumb may look at `hand`, the mover's, and at what is public, but never at `hands`.
    """

    def __init__(self, round: TrickRound) -> None:
        self.players = round.players
        self.seat = round.turn
        self.hand = 0
        self.hands: list[int] = []
        self.tricks = round.tricks_won.copy()
        self.tricks_left = len(round.hands[round.turn])
        self.trumps = SUIT_SET[round.trumps] | JOKERS
        self.unplayed = set_of(round.pack) & ~_played(round)
        # The suits that someone is known to lack.
        self.lacked = sum(SUIT_SET[suit] for suit in set[Suit]().union(*round.voids))
        # Whether a rule besides following suit may apply.
        self.restricted = False
        # The trick: its cards, its suit, who heads it, and the cards that would beat theirs.
        self.pot = set_of(round.trick)
        self.led = self.winner = self.beating = 0
        # How many play to it after the mover.
        self.behind = round.players - 1 - len(round.plays)
        if round.plays:
            self.led = self.trumps if round.led == round.trumps else SUIT_SET[round.led]
            self.winner, card = round.winning()
            best = BIT[card]
            self.beating = (
                self.trumps & -best if best & self.trumps else self.trumps | self.led & -best
            )

    @abstractmethod
    def choose(self, legal: int) -> int:
        """The card that the rules of thumb pick from several."""

    def restrict(self, legal: int) -> int:
        return legal

    def gather(self) -> None:
        """Ends a trick, after which `winner` leads."""
        self.tricks[self.winner] += 1

    def usual_card(self, round: TrickRound, seat: int) -> Card:
        self.hand = set_of(round.hands[seat])
        return CARD_OF[self.choose(set_of({move.card for move in round.legal(seat)}))]

    def dealt(self, hands: list[int]) -> Self:
        twin = object.__new__(type(self))
        # One by one, since attribute look-ups are slower once `__dict__` has been replaced.
        for name, value in vars(self).items():
            setattr(twin, name, value.copy() if type(value) is list else value)
        twin.hands = hands.copy()
        return twin

    def finish(self, card: int = 0) -> None:
        """Plays the card, if one is given, and then everyone's rules of thumb to the end."""
        hands, seat, last, choose = self.hands, self.seat, self.players - 1, self.choose
        led = self.led
        while self.tricks_left:
            hand = hands[seat]
            if not card:
                card = hand & led or hand
                if self.restricted:
                    card = self.restrict(card)
                if card.bit_count() > 1:
                    self.seat, self.hand = seat, hand
                    card = choose(card)
            hands[seat] = hand ^ card
            self.unplayed &= ~card
            self.pot |= card
            if not led:
                self.led = led = self.trumps if card & self.trumps else SUIT_AT[card.bit_length()]
                self.beating = -1
            elif not card & led:
                self.lacked |= led
            if card & self.beating:
                trumps = self.trumps
                self.beating = trumps & -card if card & trumps else trumps | led & -card
                self.winner = seat
            if self.behind:
                self.behind -= 1
                seat = seat + 1 if seat < last else 0
            else:
                self.tricks_left -= 1
                self.gather()
                seat, self.behind = self.winner, last
                self.pot = self.led = led = 0
            card = 0


def _played(round: TrickRound) -> int:
    hands = {hand.name for hand in round.hands}
    return set_of(
        card
        for pile in round.piles()
        if pile.name not in hands
        for card, known in zip(pile, pile.known, strict=True)
        if known == EVERYONE
    )
