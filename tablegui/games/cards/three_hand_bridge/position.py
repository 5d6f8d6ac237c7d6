"""The rules of Three-Hand Bridge: what the jokers may do, and the score."""

from collections.abc import Hashable, Iterable
from typing import Self

from tablegui.games.mechanics.tricks.holdings import (
    BIG,
    CLUBS,
    EACH_SUIT,
    JOKERS,
    LITTLE,
    NO_SUIT,
    Pick,
    cards_in,
)
from tablegui.games.mechanics.tricks.position import Layout
from tablegui.games.mechanics.tricks.prize_position import PrizePosition

CARDS_EACH = 9


class ThreeHandPosition(PrizePosition):
    """The jokers are the top trumps. At no trumps each goes as the top of the suit led."""

    def __init__(
        self, layout: Layout, prize: Pick | None, prizes_left: int, *, trumps_change: bool
    ) -> None:
        super().__init__(layout, prize, prizes_left)
        self._trumps_change = trumps_change
        # At no trumps: the jokers of each seat, and after them all that are unplayed.
        self.loose = [0] * (len(self.hands) + 1)
        # Whether the big joker was led at no trumps, which calls out the little one.
        self.calling = False
        self._file_jokers()

    def fill_hands(self, hidden: Iterable[int]) -> None:
        super().fill_hands(hidden)
        self._file_jokers()

    def may_lack_trumps(self) -> bool:
        """If so, only `play` knows what to do with a joker."""
        turns_up = self._trumps_change and any(card & JOKERS for _, card in self.stock)
        return self.trumps == NO_SUIT or turns_up

    def legal(self) -> list[Pick]:
        plain, jokers = super().legal(), self.loose[self.to_act]
        if not self.played:
            return plain + [(suit, joker) for joker in cards_in(jokers) for suit in EACH_SUIT]
        if self.calling and jokers & LITTLE:
            return [(self.led, LITTLE)]
        if self.hands[self.to_act][self.led]:
            jokers &= BIG
        return plain + [(self.led, joker) for joker in cards_in(jokers)]

    def play(self, pick: Pick) -> None:
        if self.trumps == NO_SUIT:
            suit, card = pick
            if not self.played:
                self.calling = card == BIG
            if card & JOKERS:
                self.loose[self.to_act] -= card
                self.loose[-1] -= card
                self.hands[self.to_act][suit] += card
                self.unplayed[suit] += card
        super().play(pick)

    def turn_prize(self, prize: Pick | None) -> None:
        if prize and self._trumps_change:
            suit, card = prize
            self.trumps = NO_SUIT if card & JOKERS else suit
        self.prize = prize
        if self._trumps_change or any(hand[CLUBS] & JOKERS for hand in self.hands):
            self._file_jokers()

    def _file_jokers(self) -> None:
        """Puts them with the trumps, wherever they were drawn to."""
        for holder, holdings in enumerate([*self.hands, self.unplayed]):
            clubs, diamonds, hearts, spades = holdings
            if jokers := self.loose[holder] | (clubs | diamonds | hearts | spades) & JOKERS:
                holdings[:] = [holding & ~JOKERS for holding in holdings]
                self.loose[holder] = jokers if self.trumps == NO_SUIT else 0
                holdings[self.trumps] += jokers - self.loose[holder]

    def copy(self) -> Self:
        twin = super().copy()
        twin._trumps_change, twin.loose = self._trumps_change, self.loose[:]
        twin.calling = self.calling
        return twin

    def returns(self) -> list[int]:
        return [2 * won if won == CARDS_EACH else won for won in self.tricks]

    def key(self) -> Hashable:
        return super().key(), self.calling, *self.loose
