"""What a card does in a trick that may hold penalties, in a sentence for a hint."""

from typing import Any

from tablegui.core.messages import Message, msg
from tablegui.core.pieces import Card
from tablegui.games.mechanics.penalties.round import PenaltyRound
from tablegui.games.mechanics.tricks.reasons import is_last, plain_reason


def dodging_reason(round: PenaltyRound[Any], seat: int, card: Card) -> Message:
    scoring = round.scoring([*round.trick, card])
    if round.plays and not round.would_head(card):
        if card in scoring:
            return msg("Leaves {card} to whoever wins this trick", card=card)
    elif is_last(round) and not scoring:
        return msg("There are no points in this trick, so winning it costs nothing")
    elif round.plays and all(map(round.would_head, round.holding(seat, round.led))):
        if is_last(round):
            return msg("You must win this trick anyway, so be rid of {card}", card=card)
        return msg("You can't stay under, but someone after you may still go higher")
    return plain_reason(round, seat, card)
