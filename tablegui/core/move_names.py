"""The names of the moves that most games call alike."""

from tablegui.core.messages import Message, cmsg, msg
from tablegui.core.moves import Move
from tablegui.core.round import Round


def plain_name(round: Round, seat: int, move: Move) -> Message:
    pieces = (*move.cards, *move.tiles)
    match move.verb:
        case "play":
            return cmsg("move", "Play {pieces}", pieces=pieces)
        case "discard":
            return cmsg("move", "Discard {pieces}", pieces=pieces)
        case "pass":
            return cmsg("move", "Pass")
        case "draw":
            return cmsg("move", "Draw a card")
        case "throw":
            return msg("Throw")
    raise ValueError(f"{move} has no name")
