"""Old Maid (捉烏龜)."""

from random import Random

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import Message, msg
from tablegui.core.moves import Move
from tablegui.core.strategy import Strategy
from tablegui.games.cards.old_maid.rules import DEALT_OUT, HIGHLIGHTS, OPTIONS, PRESETS, OldMaid
from tablegui.games.cards.old_maid.table import table


def _any_card(round: OldMaid, seat: int, rng: Random) -> Move:
    return rng.choice(round.legal(seat))


def _move_name(round: OldMaid, seat: int, move: Move) -> Message:
    return msg("Draw card {place} of the fan", place=move.number)


LESSON = Lesson(
    intro=msg("One card is hidden, so one card can never be paired. Don't be left holding it."),
    players=3,
    steps=(
        Step(1, "draw 1"),
        Step(2, "draw 1"),
        Step(0, "draw 1", msg("Pull a card from your neighbour. A pair is thrown out at once.")),
        Step(1, "draw 2"),
        Step(2, "draw 2"),
        Step(0, "draw 2", msg("The next player draws from you too. Pull another.")),
        Step(1, "draw 1"),
        Step(2, "draw 1"),
        Step(0, "draw 1", msg("Nobody knows the odd rank until the end. Pull one more.")),
    ),
    outro=msg("The first out wins, and whoever holds the last card loses."),
)

DEFINITION = Definition(
    round=OldMaid,
    table=table,
    strategy=Strategy(_any_card, _any_card),
    options=OPTIONS,
    presets=PRESETS,
    lessons=(LESSON,),
    move_name=_move_name,
    feats=(DEALT_OUT,),
    highlights=HIGHLIGHTS,
)
