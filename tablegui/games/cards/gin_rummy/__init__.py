"""Gin Rummy (金拉米)."""

from tablegui.core.game import Definition
from tablegui.games.cards.gin_rummy.hints import facts, move_name
from tablegui.games.cards.gin_rummy.lessons import LESSONS
from tablegui.games.cards.gin_rummy.rules import GIN, HIGHLIGHTS, OPTIONS, UNDERCUT, GinRummy
from tablegui.games.cards.gin_rummy.strategy import STRATEGY
from tablegui.games.cards.gin_rummy.table import table

DEFINITION = Definition(
    round=GinRummy,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=LESSONS,
    move_name=move_name,
    facts=facts,
    feats=(GIN, UNDERCUT),
    highlights=HIGHLIGHTS,
)
