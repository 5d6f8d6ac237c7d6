"""A hand of Gin Rummy played out quickly, on cards held as bits."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from tablegui.games.cards.gin_rummy.rules import DEAD_STOCK, KNOCK_LIMIT, GinRummy, best_knock
from tablegui.games.mechanics.melding.judgement import heaviest, least_missed
from tablegui.games.mechanics.melding.meld_table import meld_table_for


class Player(Protocol):
    def takes(self, hand: int, top: int) -> bool: ...

    def ends_turn(self, hand: int, taken: int, live: int) -> tuple[int, bool]:
        """The card to part with, and whether to knock with it."""


class RulesOfThumb:
    """Takes what melds, throws the heaviest card, and knocks with `knock_at` points or fewer."""

    def __init__(self, table: Sequence[int], out_worth: float, knock_at: int = KNOCK_LIMIT) -> None:
        self.meld_table = meld_table = meld_table_for()
        self.table = table
        self.loose = partial(meld_table.loose_beside, table=table) if table else meld_table.loose
        self.out_worth = out_worth
        self.knock_at = knock_at

    def takes(self, hand: int, top: int) -> bool:
        meld_table = self.meld_table
        loose = self.loose(hand | top)
        if not loose & top:
            return meld_table.points(loose) <= meld_table.points(self.loose(hand))
        points = meld_table.points(loose)
        if points > self.knock_at + 10:
            return False
        dearest = heaviest(meld_table, loose, 0, 0, 0)
        return dearest != top and points - meld_table.cost[dearest] <= self.knock_at

    def ends_turn(self, hand: int, taken: int, live: int) -> tuple[int, bool]:
        meld_table = self.meld_table
        loose = self.loose(hand)
        if not loose & ~taken:
            card = loose or least_missed(meld_table, hand, hand, self.table)
            return card, True
        points = meld_table.points(loose)
        if points <= KNOCK_LIMIT + 10:
            dearest = heaviest(meld_table, loose, 0, 0, 0)
            if points - meld_table.cost[dearest] <= self.knock_at:
                return dearest, True
        return heaviest(meld_table, loose & ~taken, loose, live & ~hand, self.out_worth), False


def play_out(
    players: Sequence[Player],
    hands: list[int],
    stock: list[int],
    top: int,
    turns: int,
    table: Sequence[int] = (),
) -> int:
    """The first player's score less the second's, from the start of the second's turn.

    `hands` and `stock` are used up. The cards beneath `top` can never be taken.
    """
    seat = 0
    live = sum(stock) | hands[0] | hands[1]
    while len(stock) > DEAD_STOCK and turns < GinRummy.most_turns:
        seat = 1 - seat
        player, hand = players[seat], hands[seat]
        taken = top if player.takes(hand, top) else 0
        hand |= taken or stock.pop()
        top, knocks = player.ends_turn(hand, taken, live)
        hands[seat] = hand ^ top
        if knocks:
            score = best_knock(meld_table_for(), hands[seat], hands[1 - seat], table).score
            return -score if seat else score
        live &= ~top
        turns += 1
    return 0
