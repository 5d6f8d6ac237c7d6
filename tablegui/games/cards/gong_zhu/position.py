"""A hand of Gong Zhu, and what may not be played to its first tricks."""

from collections.abc import Hashable
from typing import Self

from tablegui.core.pieces import card
from tablegui.games.cards.gong_zhu.scoring import SCORING_CARDS, Tariff
from tablegui.games.mechanics.penalties.position import ALL_HEARTS, PenaltyPosition
from tablegui.games.mechanics.tricks.holdings import (
    EACH_SUIT,
    Holdings,
    Pick,
    cards_in,
    hand_of,
    pick_of,
    picks_in,
)
from tablegui.games.mechanics.tricks.position import Layout

OPENING_CARD = card("2S")
_, OPENING = pick_of(OPENING_CARD)


class GongZhuPosition(PenaltyPosition):
    sweep = ALL_HEARTS

    def __init__(self, layout: Layout, taken: list[int], tariff: Tariff) -> None:
        super().__init__(layout, hand_of(SCORING_CARDS), taken)
        self.tariff = tariff

    def copy(self) -> Self:
        twin = super().copy()
        twin.tariff = self.tariff
        return twin

    def returns(self) -> list[int]:
        # All the hearts are gone by the end, so one collector has them all.
        return self.tariff.scores(self.taken, self.collector >= 0)


class BarredPosition(GongZhuPosition):
    """Under the house rules, which the usual game's playouts are spared from checking."""

    def __init__(
        self, layout: Layout, taken: list[int], tariff: Tariff, barred: Holdings, opening: bool
    ) -> None:
        """`barred` are the exposed cards of suits that no earlier trick was led in.

        With `opening`, this trick must be led with the opening card.
        """
        super().__init__(layout, taken, tariff)
        self.barred, self.opening, self.restricted = barred, opening, True

    def playable(self, suit: int) -> int:
        """What the seat may play of a suit, to a trick that is led in it."""
        held = self.hands[self.to_act][suit]
        return held & ~self.barred[suit] or held

    def legal(self) -> list[Pick]:
        if self.played and (held := self.playable(self.led)):
            return [(self.led, each) for each in cards_in(held)]
        return picks_in(self.free_choice())

    def free_choice(self) -> Holdings:
        if self.played:
            return self.hands[self.to_act]
        return [0, 0, 0, OPENING] if self.opening else list(map(self.playable, EACH_SUIT))

    def gather(self) -> None:
        if self.restricted:
            self.barred[self.led] = 0
            self.opening, self.restricted = False, any(self.barred)
        super().gather()

    def copy(self) -> Self:
        twin = super().copy()
        twin.barred, twin.opening = self.barred[:], self.opening
        return twin

    def key(self) -> Hashable:
        return super().key(), *self.barred
