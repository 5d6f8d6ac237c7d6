"""Fifty-One (51點)."""

from tablegui.core.game import Definition
from tablegui.games.cards.fifty_one.hints import facts, move_name
from tablegui.games.cards.fifty_one.lessons import LESSONS
from tablegui.games.cards.fifty_one.rules import FIFTY_ONE, HIGHLIGHTS, OPTIONS, FiftyOne
from tablegui.games.cards.fifty_one.strategy import STRATEGY
from tablegui.games.cards.fifty_one.table import table

DEFINITION = Definition(
    round=FiftyOne,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=LESSONS,
    move_name=move_name,
    facts=facts,
    feats=(FIFTY_ONE,),
    highlights=HIGHLIGHTS,
)
