"""Old Maid (捉烏龜)."""

from random import Random

from tablegui.core.game import Definition
from tablegui.core.messages import Message, msg
from tablegui.core.moves import Move
from tablegui.core.strategy import Strategy
from tablegui.games.cards.old_maid.lessons import LESSONS
from tablegui.games.cards.old_maid.rules import DEALT_OUT, HIGHLIGHTS, OPTIONS, PRESETS, OldMaid
from tablegui.games.cards.old_maid.table import table


def _any_card(round: OldMaid, seat: int, rng: Random) -> Move:
    return rng.choice(round.legal(seat))


def _move_name(round: OldMaid, seat: int, move: Move) -> Message:
    return msg("Draw card {place} of the fan", place=move.number)


DEFINITION = Definition(
    round=OldMaid,
    table=table,
    strategy=Strategy(_any_card, _any_card),
    options=OPTIONS,
    presets=PRESETS,
    lessons=LESSONS,
    move_name=_move_name,
    feats=(DEALT_OUT,),
    highlights=HIGHLIGHTS,
)
