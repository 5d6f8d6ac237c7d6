"""How the three levels choose dice to throw again."""

from random import Random

from tablegui.core.messages import Message, msg
from tablegui.core.moves import Move
from tablegui.core.strategy import Effort, Rated, Strategy, Unit
from tablegui.games.dice.poker_dice.exact import winning_chances
from tablegui.games.dice.poker_dice.hands import Kind, kind_of, poker_hand
from tablegui.games.dice.poker_dice.rules import STAND, PokerDice, reroll, selections, without
from tablegui.games.mechanics.dice import SHAKE_FIRST, THROW, percent
from tablegui.games.mechanics.showdown.rules import DiceHand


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
    if round.cups.waiting:
        return THROW
    hand = poker_hand(round.cups.faces(seat))
    kind, best = kind_of(hand), round.best
    if best and len(round.to_show) == 1 and hand.rank > best.rank:
        return STAND
    if kind in (Kind.STRAIGHT, Kind.FULL_HOUSE, Kind.FIVE_ALIKE) and not _is_behind(round, hand):
        return STAND
    if kind in (Kind.NOTHING, Kind.STRAIGHT):
        return reroll(face for face in hand.faces if face != 1)
    full_house_will_do = best is None or kind_of(best) <= Kind.FULL_HOUSE
    if kind is Kind.TWO_PAIR and full_house_will_do:
        return reroll(hand.groups[-1])
    return reroll(without(hand.faces, hand.groups[0]) or hand.faces)


def _hard(round: PokerDice, seat: int, effort: Effort) -> list[Rated]:
    if round.cups.waiting:
        return [Rated(THROW, 0.0)]
    faces, chances = round.cups.faces(seat), winning_chances(round)
    best_first = sorted(selections(faces), key=chances.__getitem__, reverse=True)
    return [Rated(reroll(without(faces, kept)), chances[kept]) for kept in best_first]


def _reason(round: PokerDice, seat: int, move: Move) -> Message:
    if move == THROW:
        return SHAKE_FIRST
    faces, chances = round.cups.faces(seat), winning_chances(round)
    standing = percent(chances[without(faces, ())])
    if move == STAND:
        return msg("As it stands, this hand wins the round {chance} of the time", chance=standing)
    return msg(
        "Throwing these again wins the round {chance} of the time; standing, {standing}",
        chance=percent(chances[without(faces, move.numbers)]),
        standing=standing,
    )


STRATEGY = Strategy(_normal, easy=_easy, hard=_hard, reason=_reason, unit=Unit.CHANCE)
