"""Run Fast (跑得快)."""

from tablegui.core.game import Definition
from tablegui.games.cards.run_fast.lessons import LESSONS
from tablegui.games.cards.run_fast.rules import FEATS, HIGHLIGHTS, OPTIONS, RunFast
from tablegui.games.mechanics.climbing.hints import facts, move_name
from tablegui.games.mechanics.climbing.round import Climbing
from tablegui.games.mechanics.climbing.strategy import STRATEGY
from tablegui.games.mechanics.climbing.table import table

DEFINITION: Definition[Climbing] = Definition(
    round=RunFast,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=LESSONS,
    move_name=move_name,
    facts=facts,
    feats=FEATS,
    highlights=HIGHLIGHTS,
)
