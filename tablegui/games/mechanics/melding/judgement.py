"""What the opponents of the melding games share: judging loose cards, and guessing hidden ones."""

from collections.abc import Callable, Sequence
from random import Random

from tablegui.core.messages import Message, msg, nmsg
from tablegui.core.moves import Move
from tablegui.core.pieces import DECK
from tablegui.core.strategy import Effort, Rated
from tablegui.games.mechanics.card_bits import each_bit
from tablegui.games.mechanics.melding.bits import BIT, bits_of, cards_of
from tablegui.games.mechanics.melding.laying import Laying, group_of
from tablegui.games.mechanics.melding.meld_table import MeldTable, in_order
from tablegui.games.mechanics.melding.turns import DRAW, TAKE
from tablegui.search.race import race

ALL_CARDS = bits_of(DECK)


def live_cards(round: Laying, seat: int) -> int:
    """The cards that the seat could still draw, as far as it knows."""
    seen = bits_of(round.discards) | sum(round.melds) | round.held(seat)
    for other in round.others(seat):
        seen |= bits_of(round.hands[other].known_to(seat))
    return ALL_CARDS & ~seen


def barred_card(round: Laying) -> int:
    return BIT[round.taken] if round.taken else 0


def burden(meld_table: MeldTable, card: int, loose: int, live: int, out_worth: float) -> float:
    """A loose card's points, less something for each live card that would meld it."""
    if partners := loose & meld_table.near[card]:
        return (
            meld_table.cost[card] - out_worth * (meld_table.outs(card, partners) & live).bit_count()
        )
    return meld_table.cost[card]


def heaviest(meld_table: MeldTable, choices: int, loose: int, live: int, out_worth: float) -> int:
    """The choice with the greatest `burden`, which is written out here for speed."""
    worst, worst_burden = 0, -1000.0
    while choices:
        card = choices & -choices
        choices ^= card
        weight: float = meld_table.cost[card]
        if weight > worst_burden:
            if partners := loose & meld_table.near[card]:
                weight -= out_worth * (meld_table.outs(card, partners) & live).bit_count()
            if weight > worst_burden:
                worst, worst_burden = card, weight
    return worst


def least_missed(meld_table: MeldTable, hand: int, choices: int, table: Sequence[int] = ()) -> int:
    """The choice whose loss leaves the fewest points unmelded."""
    return min(each_bit(choices), key=lambda card: meld_table.unmelded(hand ^ card, table))


def melds_with(meld_table: MeldTable, hand: int, card: int, table: Sequence[int] = ()) -> bool:
    """Whether the card would be melded, and leave the hand better than it was."""
    after = meld_table.loose_beside(hand | card, table) if table else meld_table.loose(hand | card)
    if after & card:
        return False
    return meld_table.points(after) <= meld_table.unmelded(hand, table)


def dealer_of_guesses(
    round: Laying, seat: int, rng: Random, too_good: Callable[[int], bool]
) -> Callable[[], tuple[list[int], list[int]]]:
    """Makes a function that guesses every hand, and the stock, top last.

    A random hand would be far worse than a real one, whose owner has kept the best of many
    draws. So each guess draws as often as that seat has, and never gets so good that the seat
    would have ended the hand.
    """
    meld_table = round.meld_table
    unseen = list(each_bit(live_cards(round, seat)))
    known = [bits_of(hand.known_to(seat)) for hand in round.hands]
    unwanted = [bits_of(set(cards)) for cards in round.unwanted]

    def guess_hand(other: int, pool: list[int]) -> int:
        hidden = len(round.hands[other]) - known[other].bit_count()
        hand = known[other] + sum([pool.pop() for _ in range(hidden)])
        returned = []
        for _ in range(min(round.stock_draws[other], len(pool)) if hidden else 0):
            card = pool.pop()
            loose = meld_table.loose(hand | card)
            worst = heaviest(meld_table, loose & ~known[other], loose, ALL_CARDS, 1) or card
            better = (hand | card) ^ worst
            refused = meld_table.outs(card, hand & meld_table.near[card]) & unwanted[other]
            if refused or too_good(better):
                returned.append(card)
            else:
                hand = better
                returned.append(worst)
        pool += returned
        rng.shuffle(pool)
        return hand

    def guess() -> tuple[list[int], list[int]]:
        pool = rng.sample(unseen, len(unseen))
        hands = known.copy()
        for other in round.others(seat):
            hands[other] = guess_hand(other, pool)
        return hands, pool

    return guess


def race_from_habit(
    moves: Sequence[Move],
    trial: Callable[[Sequence[Move]], Sequence[float]],
    playouts: int,
    effort: Effort,
    doubt: float,
) -> list[Rated]:
    """As `race`, with `doubt` points against all but the first move.

    One hand's luck is far greater than the gaps between sensible moves, so a short race alone
    would often overrule a rule of thumb that is right.
    """

    def doubting(contenders: Sequence[Move]) -> list[float]:
        values = zip(contenders, trial(contenders), strict=True)
        return [value - doubt * (move != moves[0]) for move, value in values]

    return race(moves, doubting, playouts, effort)


def explain(round: Laying, seat: int, move: Move) -> Message:
    """Why one might draw, take, lay or discard so."""
    if move in (DRAW, TAKE) or not round.drawn:
        return _explain_drawing(round, seat, move == TAKE)
    if move.verb == "discard":
        return _explain_discard(round, seat, move)
    points = round.meld_table.points(group_of(move).cards)
    if len(move.cards) == len(round.hands[seat]):
        return msg("Lays your last cards, and wins the hand")
    return nmsg("Takes {n} point out of your hand", "Takes {n} points out of your hand", points)


def _explain_drawing(round: Laying, seat: int, taking: bool) -> Message:
    top = round.discards.top
    way = round.meld_table.arrange(round.held(seat) | BIT[top], round.melds_open_to(seat))
    home = next((group for group in way.groups if group.cards & BIT[top]), None)
    if home is None and taking:
        return msg("{card} makes no meld yet, but you can throw a worse card instead", card=top)
    if home is None:
        return msg("{card} would make no meld in your hand", card=top)
    if not taking:
        return msg("{card} would fit, but a hidden card may do more for you", card=top)
    if home.onto is None:
        return msg("{card} gives you the meld {meld}", card=top, meld=in_order(home.cards))
    return msg("{card} can be added to {meld}", card=top, meld=in_order(round.melds[home.onto]))


def _explain_discard(round: Laying, seat: int, move: Move) -> Message:
    meld_table, hand, card = round.meld_table, round.held(seat), BIT[move.card]
    if hand == card:
        return msg("Lays your last cards, and wins the hand")
    loose = meld_table.loose_beside(hand, round.melds_open_to(seat))
    if not card & loose:
        points = meld_table.unmelded(hand ^ card, round.melds_open_to(seat))
        return msg("Gives up a card that fits, leaving {points} unmelded", points=points)
    if outs := meld_table.outs(card, loose & meld_table.near[card]) & live_cards(round, seat):
        return msg("{card} is waiting only for {outs}", card=move.card, outs=cards_of(outs))
    return msg(
        "No single draw would meld {card} with your other loose cards, and it counts {points}",
        card=move.card,
        points=meld_table.cost[card],
    )
