"""The meld solver against a brute-force search."""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from benchmarks.strength.measure import REPORT_SEED, Row
from tablegui.core.pieces import ACE, DECK, Card
from tablegui.games.cards.gin_rummy.rules import HAND_SIZE
from tablegui.games.cards.seven_bridge import SEVENS
from tablegui.games.mechanics.melding.bits import bits_of
from tablegui.games.mechanics.melding.meld_table import meld_table_for

GIN = "gin-rummy"


def crowded_hand(rng: Random, size: int) -> list[Card]:
    """Cards from a few neighbouring ranks, or from any number, so that melds often compete."""
    first, count = rng.randrange(13), rng.randint(4, 13)
    return rng.sample([card for card in DECK if (card.number - first) % 13 < count], size)


def brute_force_unmelded(
    hand: Sequence[Card], high_aces: bool = False, sevens: bool = False
) -> int:
    """Tries every subset of the cards as a meld, sharing nothing with the solver."""

    def is_meld(cards: Sequence[Card]) -> bool:
        if len(cards) < 3 and not (sevens and any(card.rank == 7 for card in cards)):
            return False
        if len({card.rank for card in cards}) == 1:
            return True
        orders = [[card.number for card in cards]] + high_aces * [[card.rank for card in cards]]
        in_a_row = any(max(ranks) - min(ranks) == len(cards) - 1 for ranks in orders)
        return in_a_row and len({card.suit for card in cards}) == 1

    def cost(card: Card) -> int:
        if sevens and card.rank == 7:
            return 20
        return 1 if card.rank == ACE else min(card.rank, 10)

    def least(cards: tuple[Card, ...]) -> int:
        if not cards:
            return 0
        first, rest = cards[0], cards[1:]
        kin = [card for card in rest if card.rank == first.rank or card.suit == first.suit]
        best = cost(first) + least(rest)
        for size in range(len(kin) + 1):
            for others in combinations(kin, size):
                if is_meld((first, *others)):
                    best = min(best, least(tuple(card for card in rest if card not in others)))
        return best

    return least(tuple(hand))


def brute_force_row(hands: int) -> Row:
    rng = Random(REPORT_SEED)
    variants = ((False, False), (True, False), (False, True))
    agreeing = 0
    for number in range(hands):
        hand, variant = crowded_hand(rng, HAND_SIZE), variants[number % len(variants)]
        high_aces, sevens = variant
        meld_table = meld_table_for(high_aces, SEVENS if sevens else None)
        bits = bits_of(hand)
        ours = {meld_table.unmelded(bits), meld_table.points(meld_table.arrange(bits).loose)}
        agreeing += ours == {brute_force_unmelded(hand, *variant)}
    measure = "Best melds equal a brute-force search (low aces, high aces, sevens)"
    return Row(GIN, measure, f"{agreeing} of {hands} hands", "all", agreeing == hands)
