"""Big Two (大老二)."""

from tablegui.core.game import Definition
from tablegui.games.cards.big_two.lessons import LESSONS
from tablegui.games.cards.big_two.options import OPTIONS, PRESETS
from tablegui.games.cards.big_two.rules import FEATS, HIGHLIGHTS, BigTwo
from tablegui.games.mechanics.climbing.hints import facts, move_name
from tablegui.games.mechanics.climbing.round import Climbing
from tablegui.games.mechanics.climbing.strategy import STRATEGY
from tablegui.games.mechanics.climbing.table import table

DEFINITION: Definition[Climbing] = Definition(
    round=BigTwo,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    presets=PRESETS,
    lessons=LESSONS,
    move_name=move_name,
    facts=facts,
    feats=FEATS,
    highlights=HIGHLIGHTS,
)
