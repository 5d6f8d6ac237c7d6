"""A bet's name, and what the standing and the odds say for a large one or a small."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, drawback, merit
from tablegui.core.messages import Message, cmsg, msg
from tablegui.games.mechanics.stakes.rules import BETS, Staking

# A share of the stake that is too small an edge to speak of.
_SLIGHT = 0.005


def bet_name(chips: int) -> Message:
    return cmsg("stakes", "Bet {chips}", chips=chips)


def bet_facts(round: Staking, seat: int, chips: int, edge: float) -> Iterator[Fact]:
    """`edge` is the share of a stake that a player gains on average."""
    behind, bets_left = round.behind(seat), round.bets_left(seat)
    if round.last_deficit(seat):
        words = msg("This is your last bet, and you are {chips} behind the leader", chips=behind)
        yield merit(words, min(chips, behind + BETS.step))
    elif behind > 0:
        words = msg(
            "You are {chips} behind with {bets} bets left, and a larger bet catches up sooner",
            chips=behind,
            bets=bets_left,
        )
        yield merit(words, chips)
    elif behind < 0:
        words = msg("You lead by {chips}, and a smaller bet puts less at risk", chips=-behind)
        yield merit(words, 1 / chips)
    if edge > _SLIGHT:
        words = msg("The odds are against the banker here, so a larger bet wins more on average")
        yield merit(words, chips)
    elif edge < -_SLIGHT and chips == BETS[0]:
        yield merit(msg("The odds favour the banker, so the smallest bet loses least on average"))
    elif edge < -_SLIGHT:
        words = msg("It risks {chips}, at odds a little in the banker's favour", chips=chips)
        yield drawback(words, chips)
    if round.players > 2:
        words = msg(
            "Only first place counts, and a larger bet can take you clear of all {rivals} rivals",
            rivals=round.players - 1,
        )
        yield merit(words, chips)
