"""Opponents for Gift: they differ in how often they spot a gift, and in who gets it."""

from collections.abc import Sequence
from random import Random

from tablegui.core.moves import Move, make
from tablegui.core.strategy import Effort, Rated, Strategy, Unit
from tablegui.games.cards.gift.rules import FLIP, KEEP, PLAY, Gift
from tablegui.search.reckoner import Reckoner

# With so few cards left besides the one flipped, `normal` overlooks nothing.
ENDING_CARDS = 3
_EASY_OVERLOOKS, _EASY_ERRS = 0.4, 0.1
_NORMAL_OVERLOOKS = 0.12
# In cards.
_LOST_FLIP = 0.5
# Who gets a gift matters only where one of them is much nearer to going out.
_ERROR = 0.03


def _sensible(round: Gift, seat: int) -> list[Move]:
    """Gifts come first, and first of all to whoever is nearest to going out."""
    if not round.flipped:
        return [FLIP]
    if round.belongs_in_middle():
        return [PLAY]
    receivers = sorted(filter(round.suits, round.others(seat)), key=round.held)
    return [*(make("give", other) for other in receivers), KEEP]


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


class GiftReckoner(Reckoner[Gift]):
    """A move is worth the card that it sheds, and more for setting back a short pile."""

    def value(self, move: Move) -> float:
        round = self.round
        if move in (FLIP, KEEP):
            return 0
        wins = round.sheds(move) and not round.held(self.seat)
        if wins or move == PLAY:
            return 1
        if round.suits(move.number):
            return 1 + 1 / round.held(move.number)
        return round.sheds(move) - _LOST_FLIP

    def contenders(self) -> list[Move]:
        return _sensible(self.round, self.seat)

    def sound_moves(self) -> list[Move] | None:
        if self.round.held(self.seat) > ENDING_CARDS:
            return None
        return [move for move in self.contenders() if self.round.sheds(move)] or None

    def compare(self, moves: Sequence[Move], effort: Effort) -> list[Rated]:
        return [Rated(move, self.value(move), _ERROR) for move in moves]


STRATEGY = Strategy(_normal, _easy, search=GiftReckoner, unit=Unit.ORDER)
