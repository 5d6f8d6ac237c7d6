"""Tricks: follow suit if you can; the best trump, else the best card of the suit led, wins."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Protocol, Self, cast

from tablegui.games.mechanics.tricks.holdings import (
    COUNT,
    EACH_SUIT,
    NO_SUIT,
    Holdings,
    Pick,
    cards_in,
    picks_in,
    unpacked,
)
from tablegui.search.position import OVER

# Looking a seat's bit up is quicker than shifting.
_SEAT = [1 << seat for seat in range(8)]


@dataclass(frozen=True)
class Layout:
    """A hand as it stands when a trick is to be led. Each part is the position's to use up."""

    hands: list[Holdings]
    leader: int
    trumps: int
    tricks_left: int
    tricks: list[int]
    unplayed: Holdings
    lacking: list[int]


class Chooser(Protocol):
    def lead(self, position: Any, legal: Holdings) -> Pick: ...

    def follow(self, position: Any, held: int) -> int: ...

    def discard(self, position: Any, legal: Holdings) -> Pick: ...


@cache
def _seats_beside(players: int) -> tuple[int, ...]:
    return tuple((1 << players) - 1 - (1 << seat) for seat in range(players))


@cache
def _next_seats(players: int) -> tuple[int, ...]:
    return (*range(1, players), 0)


class TrickPosition:
    """A step is a pick. Sets of seats are held as bits."""

    def __init__(self, layout: Layout) -> None:
        self.hands = layout.hands
        self.trumps = layout.trumps
        self.tricks_left, self.tricks = layout.tricks_left, layout.tricks
        # By suit: the cards not yet played, with those played to the suit now led.
        self.unplayed = layout.unplayed
        # By suit: the seats that have shown that they have none.
        self.lacking = layout.lacking
        # The trick: its suit, the cards of that suit, and the best trump thrown on it.
        self.led = NO_SUIT
        self.played = self.ruff = 0
        self._others, self._next = _seats_beside(len(self.hands)), _next_seats(len(self.hands))
        # Whether `free_choice` may still have something to forbid.
        self.restricted = False
        self.give_lead(layout.leader)

    def give_lead(self, seat: int) -> None:
        self.to_act = self.winner = seat
        # Who plays to the trick after the seat to act.
        self.behind = self._others[seat]

    def fill_hands(self, hidden: Iterable[int]) -> None:
        """Adds packed cards to each hand."""
        for hand, more in zip(self.hands, hidden, strict=False):
            if more:
                clubs, diamonds, hearts, spades = unpacked(more)
                hand[:] = hand[0] + clubs, hand[1] + diamonds, hand[2] + hearts, hand[3] + spades

    def legal(self) -> list[Pick]:
        if self.played and (held := self.hands[self.to_act][self.led]):
            return [(self.led, card) for card in cards_in(held)]
        return picks_in(self.free_choice())

    def free_choice(self) -> Holdings:
        """What the seat may lead, or throw when it can't follow."""
        return self.hands[self.to_act]

    def play(self, pick: Pick) -> None:
        self.play_on(pick, None)

    def play_on(self, pick: Pick | None, player: Chooser | None) -> None:
        """Plays the pick, if there is one, and then the player's choice for every seat.

        Nearly all of a search is spent here, which is why it is one loop.
        """
        hands, unplayed, next_seat = self.hands, self.unplayed, self._next
        seat, led, played, behind = self.to_act, self.led, self.played, self.behind
        chooser = cast(Chooser, player)
        while True:
            hand = hands[seat]
            if not played:
                free = self.free_choice() if self.restricted else hand
                led, played = pick or chooser.lead(self, free)
                hand[led] -= played
                self.led, self.played = led, played
            elif held := hand[led]:
                if pick:
                    _, card = pick
                else:
                    card = chooser.follow(self, held) if COUNT[held] > 1 else held
                hand[led] = held - card
                if card > played and not self.ruff:
                    self.winner = seat
                self.played = played = played + card
            else:
                free = self.free_choice() if self.restricted else hand
                suit, card = pick or chooser.discard(self, free)
                hand[suit] -= card
                unplayed[suit] -= card
                self.lacking[led] |= _SEAT[seat]
                self.throw(suit, card)
            if behind:
                self.to_act = seat = next_seat[seat]
                self.behind = behind = behind - _SEAT[seat]
            else:
                unplayed[led] -= played
                self.tricks_left -= 1
                self.gather()
                self.played = self.ruff = played = 0
                if not self.tricks_left:
                    self.to_act = OVER
                    return
                self.to_act = seat = self.winner
                self.behind = behind = self._others[seat]
            if pick:
                if not player:
                    return
                pick = None

    def throw(self, suit: int, card: int) -> None:
        """What a card of another suit does to the trick."""
        if suit == self.trumps and card > self.ruff:
            self.ruff, self.winner = card, self.to_act

    def gather(self) -> None:
        """Ends a trick, after which `winner` leads."""
        self.tricks[self.winner] += 1

    def returns(self) -> Sequence[float]:
        return self.tricks

    def copy(self) -> Self:
        """A subclass adds its own fields. This is several times faster than `copy.copy`."""
        twin = object.__new__(type(self))
        twin.hands, twin.tricks = [*map(list.copy, self.hands)], self.tricks.copy()
        twin.unplayed, twin.lacking = self.unplayed.copy(), self.lacking.copy()
        twin.trumps, twin.tricks_left = self.trumps, self.tricks_left
        twin.led, twin.played, twin.ruff = self.led, self.played, self.ruff
        twin.to_act, twin.winner, twin.behind = self.to_act, self.winner, self.behind
        twin._others, twin._next, twin.restricted = self._others, self._next, self.restricted
        return twin

    def key(self) -> Hashable:
        trick = self.led if self.played else NO_SUIT, self.played, self.ruff, self.winner
        return *map(tuple, self.hands), *self.tricks, self.to_act, trick


def heading(picks: Iterable[Pick], trumps: int) -> int:
    """Which of the cards of a trick, counted from the lead, is winning it."""
    picks = list(picks)
    seats = range(len(picks))
    hands = [[card * (suit == each) for each in EACH_SUIT] for suit, card in picks]
    trick = TrickPosition(Layout(hands, 0, trumps, 1, [0 for _ in seats], [0] * 4, [0] * 4))
    for pick in picks:
        trick.play(pick)
    return trick.winner
