"""Rules of thumb for winning tricks where there are trumps."""

from tablegui.games.mechanics.tricks.holdings import (
    COUNT,
    EACH_SUIT,
    LOW,
    NO_SUIT,
    TOP,
    Holdings,
    Pick,
    above,
)
from tablegui.games.mechanics.tricks.player import P, Player
from tablegui.games.mechanics.tricks.position import TrickPosition


def cheapest(position: TrickPosition, legal: Holdings) -> Pick:
    """The lowest card, and a trump only for want of another."""
    trumps, lowest, its_suit = position.trumps, 0, NO_SUIT
    for suit in EACH_SUIT:
        if (card := LOW[legal[suit]]) and suit != trumps and (card < lowest or not lowest):
            lowest, its_suit = card, suit
    return (its_suit, lowest) if lowest else (trumps, LOW[legal[trumps]])


def winners_among(position: TrickPosition, held: int) -> int:
    """The cards of the suit led that would head the trick."""
    return 0 if position.ruff else held & above(position.played)


def ruffs_among(position: TrickPosition, legal: Holdings) -> int:
    trumps = position.trumps
    return 0 if trumps == NO_SUIT else legal[trumps] & above(position.ruff)


class Winning(Player[P]):
    def lead(self, position: P, legal: Holdings) -> Pick:
        """A card that is sure to win, else the lowest of a suit."""
        trumps, unplayed = position.trumps, position.unplayed
        mine = their_trumps = 0
        if trumps != NO_SUIT:
            mine, their_trumps = legal[trumps], unplayed[trumps] - legal[trumps]
        best = its_suit = 0
        plain = []
        for suit in EACH_SUIT:
            if (card := TOP[legal[suit]]) and suit != trumps:
                plain.append(suit)
                is_ruffed = their_trumps and position.lacking[suit]
                if card >= best and card > unplayed[suit] - legal[suit] and not is_ruffed:
                    best, its_suit = card, suit
        if best:
            return its_suit, best
        if mine > their_trumps or not plain:
            return trumps, TOP[mine]
        # With trumps to ruff with, shorten a suit; without, set up the longest.
        suit = (min if mine else max)(plain, key=lambda suit: COUNT[legal[suit]])
        return suit, LOW[legal[suit]]

    def follow(self, position: P, held: int) -> int:
        winners = winners_among(position, held)
        if not winners or not position.behind:
            return LOW[winners or held]
        theirs = position.unplayed[position.led] - held - position.played
        if unbeatable := winners & above(theirs):
            return LOW[unbeatable]
        # The last but one plays high, to leave the last hand little chance.
        return TOP[winners] if COUNT[position.behind] == 1 else LOW[held]

    def discard(self, position: P, legal: Holdings) -> Pick:
        if ruffs := ruffs_among(position, legal):
            return position.trumps, LOW[ruffs]
        return cheapest(position, legal)
