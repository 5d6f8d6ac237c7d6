"""How the three levels choose dice to throw again."""

from collections.abc import Sequence
from random import Random

from tablegui.core.moves import Move
from tablegui.core.strategy import Strategy, Unit
from tablegui.games.dice.poker_dice.exact import winning_chances
from tablegui.games.dice.poker_dice.hands import Kind, kind_of, poker_hand
from tablegui.games.dice.poker_dice.prospects import gives_up, has_won
from tablegui.games.dice.poker_dice.rules import STAND, PokerDice, reroll, without
from tablegui.games.mechanics.dice import THROW
from tablegui.games.mechanics.showdown.rules import DiceHand
from tablegui.search.reckoner import Reckoner


def _is_behind(round: PokerDice, hand: DiceHand) -> bool:
    return round.best is not None and hand.rank < round.best.rank


def _easy(round: PokerDice, seat: int, rng: Random) -> Move:
    """Throws the odd dice again, but is content with two pair or better unless it is beaten."""
    if round.cups.waiting:
        return THROW
    hand = poker_hand(round.cups.faces(seat))
    if kind_of(hand) >= Kind.TWO_PAIR and not _is_behind(round, hand):
        return STAND
    return reroll(hand.groups[-1])


def _normal(round: PokerDice, seat: int, rng: Random) -> Move:
    """Throws the odd dice again until the hand is whole, but can't bear to part with a 1."""
    if round.cups.waiting:
        return THROW
    hand = poker_hand(round.cups.faces(seat))
    if kind_of(hand) in (Kind.STRAIGHT, Kind.FULL_HOUSE, Kind.FIVE_ALIKE):
        lesser = without(hand.faces, hand.groups[0]) or hand.faces
        return reroll(lesser) if _is_behind(round, hand) else STAND
    odd = hand.groups[-1]
    return reroll(without(odd, (1,)) or odd)


class RerollReckoner(Reckoner[PokerDice]):
    def value(self, move: Move) -> float:
        return winning_chances(self.round)[self.round.kept(self.seat, move)]

    def sound_moves(self) -> Sequence[Move]:
        """A sure win stands. Otherwise, the dice kept must be able to match the best hand."""
        round, seat = self.round, self.seat
        if has_won(round, seat):
            return [STAND]
        return [move for move in self.contenders() if not gives_up(round, seat, move)]


STRATEGY = Strategy(_normal, _easy, search=RerollReckoner, unit=Unit.CHANCE)
