"""What manner of player a seat is, by what it did with the dice that it has shown."""

from collections.abc import Iterable, Iterator
from functools import cache
from math import log
from typing import NamedTuple

from tablegui.core.files import fitted
from tablegui.games.dice.liars_dice.odds import Manner, Outlook, known_hand, responses
from tablegui.games.dice.liars_dice.rules import LiarsDice, PastRound

# Before any evidence, the usual manner is so many times as likely as any other.
_USUAL_ODDS = 4


class Manners(NamedTuple):
    usual: Manner
    # The other values that these two traits may be found to have.
    bluffing: list[float]
    suspicion: list[float]


class Choice(NamedTuple):
    outlook: Outlook
    faces: tuple[int, ...]
    # Its place among the `responses`.
    made: int


@cache
def fitted_manners() -> Manners:
    numbers = fitted("liars-dice")
    return Manners(Manner(**numbers["usual"]), numbers["bluffing"], numbers["suspicion"])


def choices_in(past: PastRound, seat: int) -> Iterator[Choice]:
    bidding, cups, claims, challenger = past
    for count, claim in enumerate(claims):
        if claim.seat == seat:
            outlook = Outlook.after(claims[:count], seat, bidding)
            yield Choice(outlook, cups[seat], outlook.response_index(claim.bid))
    if challenger == seat:
        yield Choice(Outlook.after(claims, seat, bidding), cups[seat], 0)


def log_likelihood(choices: Iterable[Choice], manner: Manner) -> float:
    chances = (responses(c.outlook, known_hand(c.faces), manner)[c.made][0] for c in choices)
    return sum(log(chance) for chance in chances if chance)


def manner_of(round: LiarsDice, seat: int, manners: Manners) -> Manner:
    """The two traits show in different choices, so each can be found by itself."""
    choices = [each for past in round.past for each in choices_in(past, seat)]

    def likeliest(usual: Manner, others: Iterable[Manner]) -> Manner:
        def fit(manner: Manner) -> float:
            return log_likelihood(choices, manner) + log(_USUAL_ODDS) * (manner is usual)

        return max([usual, *others], key=fit)

    found = manners.usual
    found = likeliest(found, (found._replace(bluffing=each) for each in manners.bluffing))
    return likeliest(found, (found._replace(suspicion=each) for each in manners.suspicion))
