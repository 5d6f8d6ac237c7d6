"""Seven Add, Eight Less, Nine (七加八減九)."""

from tablegui.core.game import Definition
from tablegui.games.dice.seven_eight_nine.hints import facts, move_name
from tablegui.games.dice.seven_eight_nine.lessons import LESSONS
from tablegui.games.dice.seven_eight_nine.rules import FULL_CUP, HIGHLIGHTS, OPTIONS, SevenEightNine
from tablegui.games.dice.seven_eight_nine.strategy import STRATEGY
from tablegui.games.dice.seven_eight_nine.table import table

DEFINITION = Definition(
    round=SevenEightNine,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=LESSONS,
    move_name=move_name,
    facts=facts,
    lowest_wins=True,
    feats=(FULL_CUP,),
    highlights=HIGHLIGHTS,
    short_rounds=True,
)
