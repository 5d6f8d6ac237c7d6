"""Three-Fifty (三百五)."""

from tablegui.core.game import Definition
from tablegui.games.dice.three_fifty.hints import facts, move_name
from tablegui.games.dice.three_fifty.lessons import LESSONS
from tablegui.games.dice.three_fifty.rules import CLEAN_SWEEP, HIGHLIGHTS, OPTIONS, ThreeFifty
from tablegui.games.dice.three_fifty.strategy import STRATEGY
from tablegui.games.dice.three_fifty.table import draft_for, table

DEFINITION = Definition(
    round=ThreeFifty,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=LESSONS,
    move_name=move_name,
    facts=facts,
    lowest_wins=True,
    scored_in_cups=True,
    feats=(CLEAN_SWEEP,),
    highlights=HIGHLIGHTS,
    short_rounds=True,
    draft_for=draft_for,
)
