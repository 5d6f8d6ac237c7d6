"""Exact play with rerolls against a banker, who throws first. Values are shares of a stake."""

from functools import cache, lru_cache

from tablegui.games.dice.poker_dice.exact import HANDS, Chances, chances_by_rerolls
from tablegui.games.dice.poker_dice.hands import poker_hand
from tablegui.games.dice.poker_dice.rules import PokerDice
from tablegui.games.mechanics.dice import Faces
from tablegui.games.mechanics.showdown import betting
from tablegui.games.mechanics.showdown.rules import against

_NO_DICE: Faces = ()


@lru_cache(maxsize=16)
def _players_gains(bankers: Faces, rerolls: int, double_pay: bool) -> list[Chances]:
    """By the rerolls left. The first shake counts as one more, of all five dice."""
    mark = poker_hand(bankers)
    standing = {hand: float(against(poker_hand(hand), mark, double_pay)) for hand in HANDS}
    return chances_by_rerolls(standing, rerolls + 1)


@cache
def _bankers_gains(rerolls: int, double_pay: bool) -> list[Chances]:
    standing = {hand: -_players_gains(hand, rerolls, double_pay)[-1][_NO_DICE] for hand in HANDS}
    return chances_by_rerolls(standing, rerolls + 1)


def chips_gained(round: PokerDice, seat: int, kept: Faces) -> float:
    """On average, by the seat whose cup is open."""
    allowed = round.rules.number("rerolls")
    if round.best:
        stake, gains = round.bets[seat], _players_gains(round.best.faces, allowed, round.double_pay)
    else:
        stake, gains = sum(round.bets.values()), _bankers_gains(allowed, round.double_pay)
    return _rounded(stake * gains[round.rerolls][kept])


def _rounded(chips: float) -> float:
    """So that equal choices come out equal."""
    return round(chips, 9)


def edge(round: PokerDice) -> float:
    """The share of a stake that a player gains on average. It pays to know the mark."""
    if allowed := round.rules.number("rerolls"):
        return -_bankers_gains(allowed, round.double_pay)[-1][_NO_DICE]
    return betting.edge(round)
