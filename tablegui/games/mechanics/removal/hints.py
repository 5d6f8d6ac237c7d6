"""A call's name, and what there is to say for and against it."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, drawback, merit
from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.moves import Move
from tablegui.games.mechanics.dice import SHAKE, THROW
from tablegui.games.mechanics.removal.rules import Removal


def move_name(round: Removal, seat: int, move: Move) -> Message:
    if move == THROW:
        return SHAKE
    return cmsg("removal", "Call {call}", call=round.call_of(move).name)


def facts(round: Removal, seat: int, move: Move) -> Iterator[Fact]:
    call, faces = round.call_of(move), round.cups.faces(seat)
    cost, width = call.takes(faces), len(call.faces)
    if cost == len(faces):
        yield drawback(msg("It takes all your dice, and you lose the round"))
    if cost:
        yield drawback(nmsg("It costs you {n} die", "It costs you {n} dice", cost), cost)
    else:
        yield merit(msg("It takes none of your own dice"))
    for other in round.others(seat):
        if len(round.cups[other]) == 1:
            words = msg(
                "One die is left to {who}, and this takes it {faces} times in 6",
                who=Who(other),
                faces=width,
            )
            yield merit(words, width)
    yield merit(msg("It takes {faces} faces of the 6 from the other cups", faces=width), width)
