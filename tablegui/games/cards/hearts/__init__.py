"""Hearts (傷心小棧)."""

from tablegui.core.game import Definition
from tablegui.games.cards.hearts.hints import facts, move_name
from tablegui.games.cards.hearts.lessons import LESSONS
from tablegui.games.cards.hearts.options import OPTIONS, PRESETS, length
from tablegui.games.cards.hearts.rules import HIGHLIGHTS, MOON, Hearts
from tablegui.games.cards.hearts.strategy import STRATEGY
from tablegui.games.cards.hearts.table import table

DEFINITION = Definition(
    round=Hearts,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    presets=PRESETS,
    lessons=LESSONS,
    move_name=move_name,
    facts=facts,
    length=length,
    lowest_wins=True,
    feats=(MOON,),
    highlights=HIGHLIGHTS,
)
