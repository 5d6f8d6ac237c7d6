"""Tricks played for the cards of the stock, and then the tricks that count."""

from collections.abc import Iterable
from typing import Any

from tablegui.core.messages import Message, Who, msg, nmsg
from tablegui.core.pieces import DECK, QUEEN, Card
from tablegui.core.piles import Pile
from tablegui.core.round import Hold, Start
from tablegui.core.state import EVERYONE
from tablegui.core.table import Draft, Zone
from tablegui.core.view import View
from tablegui.core.zones import NO_LABEL, stock_zone
from tablegui.games.mechanics.tricks.hand import HandOfTricks
from tablegui.games.mechanics.tricks.holdings import Pick, pick_of
from tablegui.games.mechanics.tricks.prize_position import PrizePosition
from tablegui.games.mechanics.tricks.table import (
    BESIDE,
    play_prompt,
    trick_zone,
    tricks_won_zones,
    trumps_sign,
    turned_zone,
)


class PrizeRound(HandOfTricks[PrizePosition]):
    """The winner of a trick takes the turned card; the others draw unseen, clockwise."""

    # Whether each turned card sets trumps afresh.
    trumps_change = False

    def __init__(self, start: Start, pack: Iterable[Card] = DECK) -> None:
        super().__init__(start, pack)
        self.prize: Pile[Card] = Pile("prize", EVERYONE)
        self.spent: Pile[Card] = Pile("spent")
        self.counting = False

    @property
    def prizes_left(self) -> int:
        return (len(self.stock) + len(self.prize)) // self.players

    @property
    def prize_pick(self) -> Pick | None:
        return pick_of(self.prize.top) if self.prize else None

    @property
    def prize_is_good(self) -> bool:
        """Whether it is high, or of the trumps that will count."""
        trumps_stand = not (self.trumps_change and self.stock)
        return self.prize.top.rank >= QUEEN or (trumps_stand and self.prize.top.suit == self.trumps)

    def live_piles(self) -> list[Pile[Card]]:
        return [*super().live_piles(), self.prize]

    def turn_prize(self) -> None:
        self.draw(self.stock, self.prize)
        self.note(msg("The next prize is {card}", card=self.prize.top))

    def is_settled(self, seat: int) -> bool:
        return self.counting and super().is_settled(seat)

    def gather(self, winner: int) -> None:
        if self.counting:
            super().gather(winner)
        else:
            self.move_all(self.trick, self.spent)

    def after_trick(self, winner: int) -> None:
        if self.counting:
            super().after_trick(winner)
            return
        self.note(msg("{who} took the prize, {card}", who=Who(winner), card=self.prize.top))
        self.draw(self.prize, self.hands[winner])
        for seat in self.others(winner):
            self.draw(self.stock, self.hands[seat])
            self.voids[seat] = frozenset()
        self.beat(Hold.GLANCE)
        if self.stock:
            self.turn_prize()
            return
        self.counting = True
        self.turn = self.others(winner)[-1]
        self.say(self.turn, msg("Now they count!"))
        self.note(msg("The stock is gone: from here on, tricks count"))
        self.beat(Hold.STUDY)


def prize_zones(view: View[Any], draft: Draft) -> list[Zone]:
    """The stock and the prize give way to the tricks won, once those count."""
    round: PrizeRound = view.round
    if round.result:
        return tricks_won_zones(view)
    middle = [trick_zone(round, draft), trumps_sign(round.trumps)]
    if round.counting:
        return [*middle, *tricks_won_zones(view)]
    prize = turned_zone(round.prize, msg("Prize") if round.prize else NO_LABEL)
    return [stock_zone(view, round.stock, scale=BESIDE), prize, *middle]


def phase_notes(round: PrizeRound) -> tuple[Message, ...]:
    if round.counting:
        return () if round.result else (msg("These tricks count"),)
    left = round.prizes_left
    return (nmsg("For the stock: {n} trick left", "For the stock: {n} tricks left", left),)


def prize_prompt(view: View[Any], draft: Draft) -> Message | None:
    round: PrizeRound = view.round
    if view.may_act and round.prize and not round.plays and not draft.value("looking_at", ()):
        return msg("Your lead. Whoever wins this trick takes {card}", card=round.prize.top)
    return play_prompt(view, draft)
