"""Why to name one player rather than another."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, drawback
from tablegui.core.messages import Message, Who, msg
from tablegui.core.move_names import plain_name
from tablegui.core.moves import Move
from tablegui.games.dice.unlucky_three.rules import UnluckyThree
from tablegui.games.mechanics.naming import naming_facts, naming_name


def move_name(round: UnluckyThree, seat: int, move: Move) -> Message:
    return naming_name(move) if round.must_name else plain_name(round, seat, move)


def facts(round: UnluckyThree, seat: int, move: Move) -> Iterator[Fact]:
    if move.number == round.dealer:
        yield drawback(msg("As dealer, {who} must drink for every 3 anyway", who=Who(move.number)))
    yield from naming_facts(round, seat, move.number)
