"""How far back an undo goes."""

from tablegui.core import gestures
from tablegui.core.match import Match
from tablegui.core.table import Draft


def last_move_of(match: Match, seat: int) -> int | None:
    """How many moves came before it."""
    for log in reversed(match.logs):
        for index in reversed(range(len(log.turns))):
            if log.turns[index].seat == seat:
                return log.moves_before + index
    return None


def rewind_to_choice(match: Match, seat: int, plays_forced_moves: bool) -> None:
    """Goes back to the seat's last choice, past the moves that played themselves."""
    while (count := last_move_of(match, seat)) is not None:
        match.rewind(count)
        table = gestures.describe(match.view(seat), Draft())
        if not (table.automatic and plays_forced_moves) and not table.clock:
            break
