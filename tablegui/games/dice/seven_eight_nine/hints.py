"""A pour's name, and why to leave the cup fuller or name one player rather than another."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, drawback, merit
from tablegui.core.messages import Message, cmsg, msg
from tablegui.core.move_names import plain_name
from tablegui.core.moves import Move
from tablegui.games.dice.seven_eight_nine.rules import Effect, SevenEightNine
from tablegui.games.mechanics.naming import naming_facts, naming_name


def move_name(round: SevenEightNine, seat: int, move: Move) -> Message:
    match round.choosing:
        case Effect.POUR:
            return cmsg("forfeits", "Pour in {amount}", amount=round.amount(move.number))
        case Effect.TAKE if round.drinks_eight:
            return cmsg("forfeits", "Drink {amount}", amount=round.amount(move.number))
        case Effect.TAKE:
            return cmsg("forfeits", "Pour away {amount}", amount=round.amount(move.number))
        case Effect.NAME:
            return naming_name(move)
    return plain_name(round, seat, move)


def facts(round: SevenEightNine, seat: int, move: Move) -> Iterator[Fact]:
    if round.choosing is Effect.NAME:
        yield from naming_facts(round, seat, move.number)
        return
    if sip := round.sip(move):
        yield drawback(msg("You have to drink {amount} yourself", amount=round.amount(sip)), sip)
    if (level := round.level_after(move)) and not round.last_throw:
        words = msg(
            "It leaves {amount} for whoever throws a 9, and you don't throw next",
            amount=round.amount(level),
        )
        yield merit(words, level)
