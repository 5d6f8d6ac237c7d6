"""A reroll's name, what it keeps and what it may make."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, drawback, merit
from tablegui.core.messages import Message, Who, cmsg, msg
from tablegui.core.moves import Move
from tablegui.core.pieces import dice
from tablegui.games.dice.poker_dice.hands import Kind, poker_hand, strength
from tablegui.games.dice.poker_dice.prospects import chance_above, gives_up, has_won
from tablegui.games.dice.poker_dice.rules import STAND, PokerDice
from tablegui.games.mechanics.dice import SHAKE, THROW, Faces, percent


def move_name(round: PokerDice, seat: int, move: Move) -> Message:
    if move == THROW:
        return SHAKE
    if move == STAND:
        return cmsg("dice", "Stand")
    return cmsg("dice", "Throw {dice} again", dice=dice(*move.numbers))


def facts(round: PokerDice, seat: int, move: Move) -> Iterator[Fact]:
    best, hand = round.best, poker_hand(round.cups.faces(seat))
    if best and gives_up(round, seat, move):
        who = Who(round.leaders[0])
        yield drawback(msg("It can't match what {who} threw: {hand}", who=who, hand=best.name))
    if move == STAND:
        if has_won(round, seat):
            yield merit(msg("Everyone else has shown, and your hand beats them all"))
        if not best or hand.rank >= best.rank:
            yield merit(msg("{hand} is the best hand so far", hand=hand.name))
        return
    kept = round.kept(seat, move)
    if best and (chance := chance_above(kept, best.rank)):
        words = msg(
            "This throw beats the best so far ({hand}) {chance} of the time",
            hand=best.name,
            chance=percent(chance),
        )
        yield merit(words, chance)
    yield from _prospects(kept, hand.rank)


def _prospects(kept: Faces, rank: tuple[int, ...]) -> Iterator[Fact]:
    if chance := chance_above(kept, (Kind.FOUR_ALIKE,)):
        words = msg("It makes four alike or better {chance} of the time", chance=percent(chance))
        yield merit(words, chance)
    if chance := chance_above(kept, (Kind.STRAIGHT,)):
        words = msg("It makes a straight or better {chance} of the time", chance=percent(chance))
        yield merit(words, chance)
    if kept:
        face = max(kept, key=lambda each: (kept.count(each), strength(each)))
        words = msg("It builds on your {face}s: 1s rank highest, then 6 down to 2", face=face)
        yield merit(words, strength(face))
    if chance := chance_above(kept, rank):
        words = msg("It betters your hand {chance} of the time", chance=percent(chance))
        yield merit(words, chance)
