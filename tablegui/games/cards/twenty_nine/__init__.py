"""Twenty-Nine (二十九)."""

from tablegui.core.game import Definition
from tablegui.core.options import hands_option
from tablegui.games.cards.twenty_nine.hints import facts, move_name
from tablegui.games.cards.twenty_nine.lessons import LESSONS
from tablegui.games.cards.twenty_nine.rules import FIVE_TRICKS, HIGHLIGHTS, TwentyNine
from tablegui.games.cards.twenty_nine.strategy import STRATEGY
from tablegui.games.cards.twenty_nine.table import table

DEFINITION = Definition(
    round=TwentyNine,
    table=table,
    strategy=STRATEGY,
    options=(hands_option(),),
    lessons=LESSONS,
    move_name=move_name,
    facts=facts,
    feats=(FIVE_TRICKS,),
    highlights=HIGHLIGHTS,
)
