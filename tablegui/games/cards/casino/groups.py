"""Which cards can be gathered into groups that each add up to one number."""

from collections.abc import Sequence
from functools import lru_cache

from tablegui.core.pieces import TEN, Card

Positions = tuple[int, ...]


def is_face(card: Card) -> bool:
    return card.number > TEN


def total(cards: Sequence[Card]) -> int:
    return sum(card.number for card in cards)


@lru_cache(maxsize=20_000)
def gatherings(numbers: tuple[int, ...], value: int) -> tuple[Positions, ...]:
    """Every choice of the numbers that splits into groups worth `value`, the largest first."""
    # Choices are held as bits while they are combined.
    partial = [(0, 0)]
    for position, number in enumerate(numbers):
        partial += [
            (bits | 1 << position, worth + number)
            for bits, worth in partial
            if worth + number <= value
        ]
    unions = {0}
    for group in (bits for bits, worth in partial if worth == value):
        unions |= {union | group for union in unions if not union & group}
    choices = [
        tuple([position for position in range(len(numbers)) if union >> position & 1])
        for union in sorted(unions - {0})
    ]
    return tuple(sorted(choices, key=len, reverse=True))


def gather(cards: Sequence[Card], value: int) -> list[tuple[Card, ...]]:
    """Every choice of the cards that splits into groups worth `value`."""
    usable = sorted(card for card in cards if card.number <= value)
    numbers = tuple([card.number for card in usable])
    return [tuple([usable[at] for at in choice]) for choice in gatherings(numbers, value)]


def splits(cards: Sequence[Card], value: int) -> bool:
    """Whether all the cards, or none, form groups worth `value`."""
    if not cards:
        return True
    choices = gatherings(tuple(sorted(card.number for card in cards)), value)
    return bool(choices) and len(choices[0]) == len(cards)
