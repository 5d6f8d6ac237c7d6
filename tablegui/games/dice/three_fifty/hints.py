"""The names of Three-Fifty's moves, and what each gains and risks."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, drawback, merit
from tablegui.core.messages import Message, cmsg, msg, nmsg
from tablegui.core.move_names import plain_name
from tablegui.core.moves import Move
from tablegui.core.pieces import dice
from tablegui.games.dice.three_fifty.rules import GOAL, STOP, ThreeFifty, scoring_chance, worth
from tablegui.games.mechanics.dice import THROW, percent


def move_name(round: ThreeFifty, seat: int, move: Move) -> Message:
    if move == STOP:
        return msg("Stop on {total}", total=round.total)
    if move == THROW:
        return plain_name(round, seat, move)
    return cmsg("three-fifty", "Set aside {dice}", dice=dice(*move.numbers))


def facts(round: ThreeFifty, seat: int, move: Move) -> Iterator[Fact]:
    if move == THROW:
        yield from _throwing(round)
        return
    total, left = round.total + worth(move.numbers), len(round.bowl) - len(move.args)
    safe = total >= GOAL and round.lowest is not None and total > round.lowest
    if safe:
        yield merit(msg("{total} is safe: someone has already ended lower", total=total))
    if not safe and (move == STOP or not left):
        yield from _ending_on(round, total)
    if move == STOP:
        return
    if round.total < GOAL <= total and round.later:
        yield merit(msg("It reaches 350, so you may stop"))
    if left and not safe:
        words = nmsg(
            "It leaves {n} die, which scores {chance} of the time",
            "It leaves {n} dice, which score {chance} of the time",
            left,
            chance=percent(scoring_chance(left)),
        )
        yield merit(words, left)
    yield merit(msg("It brings you to {total}", total=total), total)


def _ending_on(round: ThreeFifty, total: int) -> Iterator[Fact]:
    if not round.later:
        yield drawback(msg("You end on {total} and drink, since nobody is lower", total=total))
        return
    yield merit(
        nmsg(
            "{n} player has yet to throw, and may well fall short of your {total}",
            "{n} players have yet to throw, and one may well fall short of your {total}",
            round.later,
            total=total,
        )
    )
    yield drawback(msg("If nobody ends below {total}, you drink", total=total))


def _throwing(round: ThreeFifty) -> Iterator[Fact]:
    chance = scoring_chance(len(round.bowl))
    yield merit(msg("The next throw scores {chance} of the time", chance=percent(chance)))
    yield drawback(
        msg(
            "{risk} of the time it throws away your {total}",
            total=round.total,
            risk=percent(1 - chance),
        )
    )
