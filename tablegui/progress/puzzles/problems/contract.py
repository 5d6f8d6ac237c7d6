"""Honeymoon Bridge: make the contract, or beat it."""

from collections.abc import Hashable

from tablegui.core.messages import Message, msg
from tablegui.games.cards.honeymoon_bridge.rules import HoneymoonBridge
from tablegui.games.mechanics.tricks.prize_position import PrizePosition
from tablegui.progress.puzzles.problems.tricks import TrickProblem


class Contract(TrickProblem[HoneymoonBridge, PrizePosition]):
    """Once the stock is gone, every card that is out is the opponent's."""

    goals = ("contract",)

    def can_be_set(self) -> bool:
        round = self.round
        return round.counting and super().can_be_set() and self.outcome(round.position()) is None

    def wording(self) -> Message:
        round = self.round
        tricks = msg(
            "win {needed} of the last {left} tricks",
            needed=round.goal(self.seat) - round.tricks_won[self.seat],
            left=len(round.hands[self.seat]),
        )
        if self.seat == round.declarer:
            return msg("Make {contract}: {tricks}.", contract=round.contract.name, tricks=tricks)
        return msg("Beat {contract}: {tricks}.", contract=round.contract.name, tricks=tricks)

    def outcome(self, position: PrizePosition) -> bool | None:
        for seat, won in enumerate(position.tricks):
            if won >= self.round.goal(seat):
                return seat == self.seat
        return None

    def stake(self, position: PrizePosition) -> Hashable:
        return position.tricks[self.seat]
