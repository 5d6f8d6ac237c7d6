"""Opponents for Gift: they differ in how often they spot a gift, and in who gets it."""

from random import Random

from tablegui.core.messages import Message, Who, msg, nmsg
from tablegui.core.moves import Move, make
from tablegui.core.strategy import Effort, Rated, Strategy, Unit, lead
from tablegui.games.cards.gift.rules import FLIP, KEEP, PLAY, Gift

_EASY_OVERLOOKS, _EASY_ERRS = 0.4, 0.1
_NORMAL_OVERLOOKS = 0.12
# What one card is worth, in hands won.
_CARD = 0.04


def _receivers(round: Gift, seat: int) -> list[int]:
    """Those whom the card suits, the nearest to going out first."""
    return sorted(filter(round.suits, round.others(seat)), key=round.held)


def _sensible(round: Gift, seat: int) -> list[Move]:
    if not round.flipped:
        return [FLIP]
    if round.belongs_in_middle():
        return [PLAY]
    return [*(make("give", other) for other in _receivers(round, seat)), KEEP]


def _easy(round: Gift, seat: int, rng: Random) -> Move:
    """Overlooks many gifts, and now and then takes an equal rank for a neighbouring one."""
    *gifts, otherwise = _sensible(round, seat)
    if gifts:
        return KEEP if rng.random() < _EASY_OVERLOOKS else rng.choice(gifts)
    if otherwise == KEEP and rng.random() < _EASY_ERRS:
        for other in round.others(seat):
            if round.face_up[other] and round.face_up[other].top.rank == round.flipped.top.rank:
                return make("give", other)
    return otherwise


def _normal(round: Gift, seat: int, rng: Random) -> Move:
    moves = _sensible(round, seat)
    return moves[-1] if rng.random() < _NORMAL_OVERLOOKS else moves[0]


def _hard(round: Gift, seat: int, effort: Effort) -> list[Rated]:
    def worth(move: Move) -> float:
        if move.verb == "give":
            return _CARD * (1 + 1 / round.held(move.number))
        return _CARD if move == PLAY else 0.0

    return [Rated(move, worth(move)) for move in _sensible(round, seat)]


def _estimate(round: Gift, seat: int) -> float:
    return _CARD * lead([round.held(each) for each in range(round.players)], seat, lowest_wins=True)


def _reason(round: Gift, seat: int, move: Move) -> Message:
    card = round.flipped.top
    if move == PLAY:
        return msg("{card} is the next card that its suit needs in the middle", card=card)
    if move == KEEP:
        if _receivers(round, seat):
            return msg("Keeping is allowed, though {card} could be given away", card=card)
        return msg("{card} fits neither the middle nor anybody's pile", card=card)
    if not round.suits(move.number):
        return msg("That is a wrong gift, and costs your next flip")
    return nmsg(
        "It is one rank from {top}, and sets back {who}, with {n} card left",
        "It is one rank from {top}, and sets back {who}, with {n} cards left",
        round.held(move.number),
        top=round.face_up[move.number].top,
        who=Who(move.number),
    )


STRATEGY = Strategy(
    _normal,
    _easy,
    _hard,
    _reason,
    playouts=40,
    sensible=_sensible,
    estimate=_estimate,
    horizon=16,
    unit=Unit.ORDER,
)
