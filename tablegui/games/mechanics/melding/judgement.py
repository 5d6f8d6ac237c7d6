"""The rules of thumb that the melding games share."""

from collections.abc import Sequence
from functools import partial

from tablegui.core.moves import Move, make
from tablegui.games.mechanics.card_bits import each_bit
from tablegui.games.mechanics.melding.bits import ALL_CARDS, BIT, CARD, bits_of
from tablegui.games.mechanics.melding.meld_table import MeldTable
from tablegui.games.mechanics.melding.turns import DrawAndDiscard


def known_cards(round: DrawAndDiscard, seat: int, holder: int) -> int:
    return bits_of(round.hands[holder].known_to(seat))


def live_cards(round: DrawAndDiscard, seat: int) -> int:
    """Those that lie in the stock or in another's hand, and the seat doesn't know which."""
    known = sum(known_cards(round, seat, holder) for holder in range(round.players))
    return ALL_CARDS & ~(known | bits_of(round.discards) | round.cards_laid())


def barred_card(round: DrawAndDiscard) -> int:
    return BIT[round.taken] if round.taken else 0


def discarding(card: int) -> Move:
    return make("discard", CARD[card])


def outs_for(meld_table: MeldTable, card: int, loose: int) -> int:
    """The cards that would meld this one with another loose card."""
    return meld_table.outs(card, loose & meld_table.near[card])


def burden(meld_table: MeldTable, loose: int, live: int, out_worth: float, card: int) -> float:
    """A loose card's points, less something for each live card that would meld it."""
    outs = outs_for(meld_table, card, loose) & live
    return meld_table.cost[card] - out_worth * outs.bit_count()


def heaviest_first(
    meld_table: MeldTable, cards: int, loose: int, live: int, out_worth: float
) -> list[int]:
    weight = partial(burden, meld_table, loose, live, out_worth)
    return sorted(each_bit(cards), key=weight, reverse=True)


def least_missed(meld_table: MeldTable, hand: int, table: Sequence[int]) -> tuple[int, int]:
    """The fewest points that one discard can leave unmelded, and that card."""
    return min((meld_table.unmelded(hand ^ card, table), card) for card in each_bit(hand))


def melds_with(meld_table: MeldTable, hand: int, card: int, table: Sequence[int] = ()) -> bool:
    """Whether the card would be melded, and leave the hand no worse than it was."""
    after = meld_table.loose_beside(hand | card, table)
    return not after & card and meld_table.points(after) <= meld_table.unmelded(hand, table)
