"""Sevens (排七)."""

from tablegui.core.game import Definition
from tablegui.games.cards.sevens.hints import facts, move_name
from tablegui.games.cards.sevens.lessons import LESSONS
from tablegui.games.cards.sevens.options import OPTIONS
from tablegui.games.cards.sevens.rules import GRAND_WIN, HIGHLIGHTS, Sevens
from tablegui.games.cards.sevens.strategy import STRATEGY
from tablegui.games.cards.sevens.table import table

DEFINITION = Definition(
    round=Sevens,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=LESSONS,
    move_name=move_name,
    facts=facts,
    lowest_wins=True,
    feats=(GRAND_WIN,),
    highlights=HIGHLIGHTS,
)
