"""A reroll's name, what it keeps and what it may make."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, drawback, merit
from tablegui.core.messages import Message, Who, cmsg, msg
from tablegui.core.moves import Move
from tablegui.core.pieces import dice
from tablegui.games.dice.poker_dice.bank import edge
from tablegui.games.dice.poker_dice.hands import Kind, kind_of, poker_hand, strength
from tablegui.games.dice.poker_dice.prospects import chance_above, gives_up, has_won
from tablegui.games.dice.poker_dice.rules import STAND, PokerDice
from tablegui.games.mechanics.dice import Faces, percent
from tablegui.games.mechanics.showdown import betting
from tablegui.games.mechanics.showdown.rules import DiceHand
from tablegui.games.mechanics.stakes.hints import bet_facts


def move_name(round: PokerDice, seat: int, move: Move) -> Message:
    if not round.rerolls:
        return betting.move_name(round, seat, move)
    if move == STAND:
        return cmsg("dice", "Stand")
    return cmsg("dice", "Throw {dice} again", dice=dice(*move.numbers))


def facts(round: PokerDice, seat: int, move: Move) -> Iterator[Fact]:
    if round.betting:
        yield from bet_facts(round, seat, move.number, edge(round))
        return
    best, hand = round.best, poker_hand(round.cups.faces(seat))
    if best and gives_up(round, seat, move):
        who = Who(round.leaders[0])
        yield drawback(msg("It can't match what {who} threw: {hand}", who=who, hand=best.name))
    if round.banked:
        yield from _against_the_bank(round, seat, move, hand)
        return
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


def _against_the_bank(round: PokerDice, seat: int, move: Move, hand: DiceHand) -> Iterator[Fact]:
    bankers, kept = round.best, round.kept(seat, move)
    if move == STAND:
        if has_won(round, seat):
            yield merit(msg("{hand} already beats the banker", hand=hand.name))
        elif bankers and hand.rank == bankers.rank:
            yield merit(msg("A tie with the banker keeps your stake"))
        elif not bankers and kind_of(hand) >= Kind.STRAIGHT:
            yield merit(msg("{hand} sets the players a high mark to beat", hand=hand.name))
        return
    if bankers:
        beating, doubling = chance_above(kept, bankers.rank), _doubling(round, kept, bankers)
        if doubling and has_won(round, seat):
            words = msg(
                "You have won already, and five alike would pay double: {chance} on this throw",
                chance=percent(doubling),
            )
            yield merit(words, doubling)
        if beating:
            words = msg(
                "This throw beats the banker ({hand}) {chance} of the time",
                hand=bankers.name,
                chance=percent(beating),
            )
            yield merit(words, beating)
    yield from _prospects(kept, hand.rank)


def _doubling(round: PokerDice, kept: Faces, bankers: DiceHand) -> float:
    return chance_above(kept, max(bankers.rank, (Kind.FIVE_ALIKE,))) if round.double_pay else 0


def _prospects(kept: Faces, rank: tuple[int, ...]) -> Iterator[Fact]:
    if rank < (Kind.FOUR_ALIKE,) and (chance := chance_above(kept, (Kind.FOUR_ALIKE,))):
        words = msg("It makes four alike or better {chance} of the time", chance=percent(chance))
        yield merit(words, chance)
    if rank < (Kind.STRAIGHT,) and (chance := chance_above(kept, (Kind.STRAIGHT,))):
        words = msg("It makes a straight or better {chance} of the time", chance=percent(chance))
        yield merit(words, chance)
    if rank >= (Kind.STRAIGHT,) and (chance := chance_above(kept, (Kind.FIVE_ALIKE,))):
        yield merit(msg("It makes five alike {chance} of the time", chance=percent(chance)), chance)
    if kept:
        face = max(kept, key=lambda each: (kept.count(each), strength(each)))
        words = msg("It builds on your {face}s: 1s rank highest, then 6 down to 2", face=face)
        yield merit(words, strength(face))
    if chance := chance_above(kept, rank):
        words = msg("It betters your hand {chance} of the time", chance=percent(chance))
        yield merit(words, chance)
