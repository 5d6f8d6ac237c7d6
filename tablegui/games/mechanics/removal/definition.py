"""A removal game, put together from its calls and its lesson."""

from functools import partial

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson
from tablegui.core.options import rounds_option
from tablegui.games.mechanics.removal.boards import Boarding, board_of_calls
from tablegui.games.mechanics.removal.hints import facts, move_name
from tablegui.games.mechanics.removal.rules import HIGHLIGHTS, UNTOUCHED, Removal
from tablegui.games.mechanics.removal.strategy import STRATEGY
from tablegui.games.mechanics.removal.table import table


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
