"""Where the unseen cards of Sevens lie, by who was stuck and what each seat chose to play."""

from collections.abc import Mapping
from functools import cache
from math import exp
from typing import NamedTuple

from tablegui.core.files import fitted
from tablegui.games.cards.sevens.bits import BIT, CARD_OF, each_bit
from tablegui.games.cards.sevens.policy import POLICY, Policy
from tablegui.games.cards.sevens.rules import Sevens
from tablegui.search.sampler import Clues

_FIRST_EXCHANGES = 1500
_EXCHANGES = 60


class Habits(NamedTuple):
    # How strongly a player prefers a play for each point of merit, and how often they just guess.
    sharpness: float
    guessing: float
    # By number from the ace, the odds of a card's being the one put face down.
    put_down: list[float]


HABITS = Habits(**fitted("sevens")["habits"])


class Choice(NamedTuple):
    """A turn on which a seat played."""

    card: int
    fitting: int
    # That card, and those that the seat has played since.
    played_since: int


def choices_of(round: Sevens, seat: int) -> list[Choice]:
    choices, since = [], 0
    for turn in reversed(round.history):
        if turn.seat == seat and turn.played:
            since |= turn.played
            choices.append(Choice(turn.played, turn.openings, since))
    return choices


def chance_of(choice: Choice, still_held: int, habits: Habits, policy: Policy) -> float:
    hand = still_held | choice.played_since
    passed_over = each_bit(hand & choice.fitting ^ choice.card)
    if not passed_over:
        return 1
    merit = policy.stage(hand).play_merit
    own = merit(choice.card, hand, 0)
    rivals = sum(exp(habits.sharpness * (merit(card, hand, 0) - own)) for card in passed_over)
    return (1 - habits.guessing) / (1 + rivals) + habits.guessing / (1 + len(passed_over))


def clues_of(round: Sevens, seat: int) -> Clues:
    """The homes are the others' hands, and then their face-down piles."""
    others, unseen = round.others(seat), round.unseen(seat)
    piles = [each[other] for each in (round.hands, round.face_down) for other in others]
    choices = [choices_of(round, other) for other in others]

    def odds(bit: int) -> Mapping[int, float]:
        card = CARD_OF[bit]
        weights = [1.0] * len(others) + [HABITS.put_down[card.number - 1]] * len(others)
        return {
            home: weights[home] * round.could_hold(pile, card) for home, pile in enumerate(piles)
        }

    @cache
    def fit(home: int, hand: int) -> float:
        chance = 1.0
        for choice in choices[home]:
            chance *= chance_of(choice, hand, HABITS, POLICY)
        return chance

    def likelihood(home: int, hand: int, least: float) -> float:
        return fit(home, hand) if home < len(others) else 1

    bits = [BIT[card] for card in unseen]
    all_odds = {bit: odds(bit) for bit in bits}
    return Clues(bits, [*map(len, piles)], all_odds, likelihood, _FIRST_EXCHANGES, _EXCHANGES)
