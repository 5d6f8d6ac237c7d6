"""What to pass in Hearts: the cards that leave the best hand, suit by suit."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial

from tablegui.games.cards.hearts.rules import CARDS_PASSED
from tablegui.games.mechanics.penalties.merits import Lazy, Weight
from tablegui.games.mechanics.penalties.position import QUEEN
from tablegui.games.mechanics.tricks.holdings import (
    COUNT,
    DIAMONDS,
    EACH_SUIT,
    HEARTS,
    SPADES,
    Holdings,
    Pick,
    cards_in,
    picks_in,
)

# Lengths are told apart up to so many cards. Some features take clubs for diamonds.
_LONG = 5


def of_keeping(suit: int, kept: int) -> list[str]:
    names = [f"length: {suit} {min(COUNT[kept], _LONG)}"]
    for under, card in enumerate(cards_in(kept)):
        rank = card.bit_length()
        names.append(f"card: {suit} {rank}")
        names.append(f"place: {max(suit, DIAMONDS)} {min(under, _LONG)} {rank // 3}")
    if suit == SPADES:
        guards, high = min(COUNT[kept & QUEEN - 1], _LONG), COUNT[kept & -2 * QUEEN]
        names.append(f"spades: {guards} {bool(kept & QUEEN):d} {high}")
    return names


def without(hand: Holdings, gift: Iterable[Pick]) -> Holdings:
    kept = hand.copy()
    for suit, card in gift:
        kept[suit] -= card
    return kept


class Passer:
    def __init__(self, weight: Weight) -> None:
        def merit(suit: int, kept: int) -> float:
            return sum(map(weight, of_keeping(suit, kept)))

        self._merits: list[Lazy[int, float]] = [Lazy(partial(merit, suit)) for suit in EACH_SUIT]
        self._worst = [Lazy(partial(self._find_worst, suit)) for suit in EACH_SUIT]

    def merit(self, hand: Holdings, gift: Iterable[Pick]) -> float:
        return sum(
            [each[kept] for each, kept in zip(self._merits, without(hand, gift), strict=True)]
        )

    def quick_gift(self, hand: Holdings) -> list[Pick]:
        """A card at a time."""
        kept, gift = hand.copy(), []
        for _ in range(CARDS_PASSED):
            _, suit, card = max([self._worst[suit][kept[suit]] for suit in EACH_SUIT if kept[suit]])
            gift.append((suit, card))
            kept[suit] -= card
        return gift

    def _find_worst(self, suit: int, held: int) -> tuple[float, int, int]:
        merits = self._merits[suit]
        return max([(merits[held - card] - merits[held], suit, card) for card in cards_in(held)])


def gifts_for_the_moon(hand: Holdings) -> list[Sequence[Pick]]:
    """The lowest cards: of any suit, of the short suits first, and with the low hearts first."""
    low = sorted(picks_in(hand), key=lambda pick: pick[1])
    short = sorted(low, key=lambda pick: pick[1].bit_length() + 2 * COUNT[hand[pick[0]]])
    hearts = sorted(short, key=lambda pick: not (pick[0] == HEARTS and pick[1] < QUEEN))
    return [cards[:CARDS_PASSED] for cards in (low, short, hearts)]


def signs_of_passing(pick: Pick, seats_on: int, steps: int, players: int) -> Counter[str]:
    """That a card is with the player so many seats on, where gifts went so many steps."""
    suit, card = pick
    rank = card.bit_length()
    kind = f"{max(suit, DIAMONDS)} {rank if card >= QUEEN else rank // 4}"
    parts = {"taker": seats_on - steps, "giver": seats_on + steps}
    return Counter(f"{part}: {kind}" for part, apart in parts.items() if apart % players == 0)
