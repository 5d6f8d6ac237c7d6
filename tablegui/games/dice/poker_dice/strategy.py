"""How the three levels choose dice to throw again."""

from collections.abc import Sequence
from random import Random

from tablegui.core.moves import Move
from tablegui.core.strategy import Effort, Rated, Strategy, Unit
from tablegui.games.dice.poker_dice.bank import chips_gained, edge
from tablegui.games.dice.poker_dice.exact import winning_chances
from tablegui.games.dice.poker_dice.hands import Kind, kind_of, poker_hand
from tablegui.games.dice.poker_dice.prospects import gives_up, has_won, is_free_shot
from tablegui.games.dice.poker_dice.rules import STAND, PokerDice, reroll, without
from tablegui.games.mechanics.dice import THROW
from tablegui.games.mechanics.showdown.rules import DiceHand
from tablegui.games.mechanics.stakes.strategy import by_the_standing, with_bets
from tablegui.search.reckoner import Reckoner


def _is_behind(round: PokerDice, hand: DiceHand) -> bool:
    return round.best is not None and hand.rank < round.best.rank


def _easy(round: PokerDice, seat: int, rng: Random) -> Move:
    """Throws the odd dice again, but is content with two pair or better unless it is beaten."""
    if round.cups.waiting:
        return THROW
    hand = poker_hand(round.cups.faces(seat))
    content = kind_of(hand) >= Kind.TWO_PAIR and not _is_behind(round, hand)
    if content or (round.banked and has_won(round, seat)):
        return STAND
    return reroll(hand.groups[-1])


def _normal(round: PokerDice, seat: int, rng: Random) -> Move:
    """Throws the odd dice again until the hand is whole, but can't bear to part with a 1."""
    if round.cups.waiting:
        return THROW
    hand = poker_hand(round.cups.faces(seat))
    if round.banked and has_won(round, seat):
        shot = reroll(without(hand.faces, hand.groups[0]))
        return shot if is_free_shot(round, seat, shot) else STAND
    if kind_of(hand) in (Kind.STRAIGHT, Kind.FULL_HOUSE, Kind.FIVE_ALIKE):
        lesser = without(hand.faces, hand.groups[0]) or hand.faces
        return reroll(lesser) if _is_behind(round, hand) else STAND
    odd = hand.groups[-1]
    return reroll(without(odd, (1,)) or odd)


class RerollReckoner(Reckoner[PokerDice]):
    def value(self, move: Move) -> float:
        round, kept = self.round, self.round.kept(self.seat, move)
        return (
            chips_gained(round, self.seat, kept) if round.banked else winning_chances(round)[kept]
        )

    def rate(self, effort: Effort) -> list[Rated]:
        """Against a banker, a hand that has won stands unless a throw gains something."""
        rated = super().rate(effort)
        if self.round.banked and self.value(STAND) == rated[0].value:
            rated.sort(key=lambda each: each.move != STAND)
        return rated

    def sound_moves(self) -> Sequence[Move]:
        """A sure win stands, unless it could be doubled. Else the dice must be able to match."""
        round, seat = self.round, self.seat
        if has_won(round, seat) and not round.double_pay:
            return [STAND]
        return [move for move in self.contenders() if not gives_up(round, seat, move)]


def _unit(round: PokerDice) -> Unit:
    return Unit.POINTS if round.banked else Unit.CHANCE


STRATEGY = with_bets(by_the_standing(edge), Strategy(_normal, _easy, _unit, search=RerollReckoner))
