"""Page One (K機幫死動普)."""

from tablegui.core.game import Definition
from tablegui.games.cards.page_one.hints import facts, move_name
from tablegui.games.cards.page_one.lessons import LESSONS
from tablegui.games.cards.page_one.rules import CLEAN_RUN, HIGHLIGHTS, OPTIONS, PageOne
from tablegui.games.cards.page_one.strategy import STRATEGY
from tablegui.games.cards.page_one.table import table

DEFINITION = Definition(
    round=PageOne,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=LESSONS,
    move_name=move_name,
    facts=facts,
    feats=(CLEAN_RUN,),
    highlights=HIGHLIGHTS,
)
