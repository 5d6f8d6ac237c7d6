"""What the table has heard and seen: claims, how piles were settled, and each player's habits."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from tablegui.core.messages import Message, msg
from tablegui.core.pieces import ACE, Card, rank_label
from tablegui.core.table import Prop

# Ranks are claimed by number, from the ace, 1, to the king, 13.
NUMBERS = range(1, 14)
COPIES = 4


def label(number: int) -> str:
    return rank_label(ACE if number == 1 else number)


def natural_number(cards: Iterable[Card]) -> int:
    """The rank of the first that is no joker. Jokers alone may as well be aces."""
    return next((card.number for card in cards if not card.joker), NUMBERS[0])


class Claim(NamedTuple):
    """A turn in the pile's history. A pass is a claim of no cards."""

    seat: int
    number: int
    cards: int
    # The player had to play, and had no choice of rank.
    forced: bool = False


def claim_words(claim: Claim) -> Message:
    rank = label(claim.number)
    by_count = {
        1: msg("one {rank}", rank=rank),
        2: msg("two {rank}s", rank=rank),
        3: msg("three {rank}s", rank=rank),
        4: msg("four {rank}s", rank=rank),
    }
    return by_count[claim.cards]


class Settled(NamedTuple):
    """A pile that has gone. A dead one has no taker, and showed no cards."""

    claims: tuple[Claim, ...]
    taker: int | None = None
    shown: tuple[Card, ...] = ()


class Habit(NamedTuple):
    """What a player has done so far in the match, in plain sight."""

    plays: int = 0
    passes: int = 0
    challenges: int = 0
    # The turns on which a challenge was open to them.
    openings: int = 0
    caught: int = 0
    cleared: int = 0
    # The piles on which they claimed more of a rank than the pack holds.
    overclaims: int = 0
    # Their leads with a rank of their own choice that have proved false, and true.
    false_leads: int = 0
    true_leads: int = 0

    def plus(self, **more: int) -> "Habit":
        return self._replace(**{name: getattr(self, name) + more[name] for name in more})


@dataclass(frozen=True)
class CalledRank(Prop):
    """The rank that is called for, or None while the leader has yet to choose."""

    kind = "called_rank"
    number: int | None
    # It is the rank of a claim that is being tested, and not the next to be called.
    tested: bool
