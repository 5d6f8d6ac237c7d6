"""A removal game, put together from its calls and the throws of its lesson."""

from functools import partial

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import msg
from tablegui.core.options import rounds_option
from tablegui.games.mechanics.dice import Faces
from tablegui.games.mechanics.removal.boards import Boarding, board_of_calls
from tablegui.games.mechanics.removal.hints import facts, move_name
from tablegui.games.mechanics.removal.rules import HIGHLIGHTS, UNTOUCHED, Removal
from tablegui.games.mechanics.removal.strategy import STRATEGY
from tablegui.games.mechanics.removal.table import table


def two_calls(dice: Faces, own_call: Step, reply: str) -> Lesson:
    """A lesson for two, in which the learner calls and then the other player does."""
    return Lesson(
        intro=msg("Every call takes dice out of all the cups. The first with no dice left loses."),
        players=2,
        dice=dice,
        steps=(
            Step(1, "throw"),
            Step(0, "throw", msg("Everyone starts with five dice. Shake yours.")),
            own_call,
            Step(1, "throw"),
            Step(0, "throw", msg("Shake what is left. The next player makes the next call.")),
            Step(1, reply),
        ),
        outro=msg("On your turn, make the call that takes the fewest of your own dice."),
    )


def removal_game(
    round: type[Removal], lesson: Lesson, boarding: Boarding = board_of_calls
) -> Definition[Removal]:
    return Definition(
        round=round,
        table=partial(table, boarding=boarding),
        strategy=STRATEGY,
        options=(rounds_option(),),
        lessons=(lesson,),
        move_name=move_name,
        facts=facts,
        feats=(UNTOUCHED,),
        highlights=HIGHLIGHTS,
        short_rounds=True,
    )
