"""What the rules of thumb for exact bids weigh."""

from collections.abc import Mapping
from dataclasses import dataclass

from tablegui.core.files import fitted


@dataclass(frozen=True, slots=True)
class Leanings:
    """What counts against playing a card, beside the square of the miss that it leads to."""

    # Its chance of winning this trick, and how doubtful that is.
    wins_now: float
    doubt_now: float
    # How doubtful its winning a later trick would be.
    doubt_later: float
    # The share of its suit's other cards that it beats.
    height: float
    trump: float
    trump_led: float
    # Each card held in a plain suit, without and with trumps in hand.
    length: float
    length_with_trumps: float


@dataclass(frozen=True, slots=True)
class Chances:
    """Of winning tricks, once play has begun."""

    # How often one who need not overtake does, and less so for the share of tricks nobody wants.
    overtakes: float
    overtakes_less: float
    # The share of the tricks that nobody wants which falls to a hand.
    unwanted_share: float
    # The chance that the lowest trump wins: more for each trump held, less if others can draw it.
    low_trump: float
    each_trump: float
    drawn: float
    # How much each higher card that is out takes from the chance of a trump, and of a plain card.
    trump_covered: float
    covered: float
    # The chance that a given hand lacks a suit that someone lacks, and that it then ruffs.
    known_void: float
    ruffs: float
    # The chance that the best card of a plain suit wins, and more if the others hold the suit.
    suit_led: float
    suit_led_long: float
    # What is left of that chance for each next card held.
    next_round: float


@dataclass(frozen=True, slots=True)
class Counting:
    """Of a card's winning a trick, before the bids."""

    # The power of the hand's size by which a higher card grows likelier to fall on it.
    growth: float
    # How much likelier that is in a plain suit.
    plain_covered: float
    # The chance that any trump wins by a ruff, in a hand of thirteen.
    ruffing: float


@dataclass(frozen=True, slots=True)
class Numbers:
    # While short of the bid, and once it is reached.
    short: Leanings
    done: Leanings
    chances: Chances
    counting: Counting


def numbers_from(parts: Mapping[str, Mapping[str, float]]) -> Numbers:
    short, done = Leanings(**parts["short"]), Leanings(**parts["done"])
    return Numbers(short, done, Chances(**parts["chances"]), Counting(**parts["counting"]))


NUMBERS = numbers_from(fitted("exact-bids"))
