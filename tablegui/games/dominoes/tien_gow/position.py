"""A hand of Tien Gow with every tile in sight."""

from collections.abc import Hashable
from typing import Self

from tablegui.core.state import EXACT
from tablegui.games.dominoes.tien_gow.plays import TileSet
from tablegui.games.dominoes.tien_gow.tricks import Step, Tricks
from tablegui.search.position import OVER


class TienGowPosition(Tricks):
    def __init__(self, tricks: Tricks, hands: list[TileSet]) -> None:
        self.__dict__.update(vars(tricks), stacks=tricks.stacks.copy())
        self.hands = hands

    @property
    def to_act(self) -> int:
        return self.turn if self.left else OVER

    def legal(self) -> list[Step]:
        return self.steps(self.hands[self.turn])

    def play(self, step: Step) -> None:
        self.hands[self.turn] -= abs(step)
        self.advance(self.play_of(step))

    def returns(self) -> list[int]:
        return self.scores()

    def copy(self, viewer: int = EXACT) -> Self:
        return type(self)(self, self.hands.copy())

    def sight(self) -> Hashable:
        """All that the seat to play goes by, within one round."""
        turn, top = self.turn, self.top and self.top.tiles
        return self.hands[turn], self.seen, turn, self.leader, self.holder, top, *self.stacks

    def key(self) -> Hashable:
        trick = self.turn, self.holder, self.top, self.top and self.led
        return *self.hands, *self.stacks, *trick, self.bonuses
