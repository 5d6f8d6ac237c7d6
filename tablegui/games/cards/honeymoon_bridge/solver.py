"""Exact play once the stock is gone, when each player can work out the other's hand.

Only the order of the cards matters, so a suit is written from the top down as who holds each
card: "LFL" has the leader's two cards around the follower's one. The first suit is trumps, and
is empty at no trumps.
"""

from collections.abc import Iterator
from functools import cache

Suits = tuple[str, ...]

LEADER, FOLLOWER = "L", "F"
_SWAP = str.maketrans(LEADER + FOLLOWER, FOLLOWER + LEADER)


@cache
def _choices(suit: str, holder: str) -> tuple[int, ...]:
    """One card from each of the holder's runs, highest first."""
    return tuple(i for i, each in enumerate(suit) if each == holder and suit[i - 1 : i] != holder)


def _without(suit: str, position: int) -> str:
    return suit[:position] + suit[position + 1 :]


@cache
def _follows(suit: str, led: int) -> tuple[tuple[str, bool], ...]:
    """What each card that follows leaves of the suit, and whether the leader wins; cheap first."""
    cards = _choices(suit, FOLLOWER)[::-1]
    return tuple(
        (_without(_without(suit, max(led, card)), min(led, card)), led < card)
        for card in sorted(cards, key=lambda card: led < card)
    )


def _replaced(suits: Suits, index: int, suit: str) -> Suits:
    return (*suits[:index], suit, *suits[index + 1 :])


def _replies(suits: Suits, index: int, led: int) -> Iterator[tuple[Suits, bool]]:
    if follows := _follows(suits[index], led):
        for suit, leader_wins in follows:
            yield _replaced(suits, index, suit), leader_wins
        return
    suits = _replaced(suits, index, _without(suits[index], led))
    for other, suit in enumerate(suits):
        for card in _choices(suit, FOLLOWER)[::-1]:
            yield _replaced(suits, other, _without(suit, card)), other != 0


@cache
def _swapped(suit: str) -> str:
    return suit.translate(_SWAP)


@cache
def _cashable(suit: str) -> tuple[int, int]:
    """The leader's cards that win from the top, and those of them that the follower must follow."""
    tops, theirs = len(suit) - len(suit.lstrip(LEADER)), suit.count(FOLLOWER)
    return suit.count(LEADER) if tops >= theirs else tops, min(tops, theirs)


def _quick_tricks(suits: Suits) -> int:
    trumps = _cashable(suits[0])
    ruffs = trumps[1] < suits[0].count(FOLLOWER)
    return trumps[0] + sum([_cashable(suit)[ruffs] for suit in suits[1:]])


class TooDeep(Exception):
    """The solver has met more positions than it was allowed."""


class Solver:
    def __init__(self, most_positions: int) -> None:
        self.most_positions = most_positions
        self._bounds: dict[Suits, list[int]] = {}

    def tricks(self, suits: Suits) -> int:
        """How many the leader wins against the best defence."""
        left = sum(map(len, suits)) // 2
        won = left // 2
        while not self._reaches(suits, won, left):
            won -= 1
        while self._reaches(suits, won + 1, left):
            won += 1
        return won

    def _reaches(self, suits: Suits, target: int, left: int) -> bool:
        if target <= 0 or target > left:
            return target <= 0
        suits = (suits[0], *sorted(suits[1:], reverse=True))
        if (bounds := self._bounds.get(suits)) is None:
            if len(self._bounds) >= self.most_positions:
                raise TooDeep
            lost = len(suits[0]) - len(suits[0].lstrip(FOLLOWER))
            bounds = self._bounds[suits] = [_quick_tricks(suits), left - lost]
        if not bounds[0] < target <= bounds[1]:
            return target <= bounds[0]
        for index, suit in enumerate(suits):
            for led in _choices(suit, LEADER):
                if self._lead_reaches(suits, index, led, target, left):
                    bounds[0] = target
                    return True
        bounds[1] = target - 1
        return False

    def _lead_reaches(self, suits: Suits, index: int, led: int, target: int, left: int) -> bool:
        for rest, leader_wins in _replies(suits, index, led):
            if leader_wins:
                if not self._reaches(rest, target - 1, left - 1):
                    return False
            elif self._reaches(tuple(map(_swapped, rest)), left - target, left - 1):
                return False
        return True

    def tricks_after(self, suits: Suits, index: int, led: int) -> int:
        """How many the leader wins by leading that card."""
        left = sum(map(len, suits)) // 2
        won = self.tricks(suits)
        while not self._lead_reaches(suits, index, led, won, left):
            won -= 1
        return won
