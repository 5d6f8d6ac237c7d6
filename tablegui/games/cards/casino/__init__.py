"""Casino (賭場)."""

from tablegui.core.game import Definition
from tablegui.games.cards.casino.hints import facts, move_name
from tablegui.games.cards.casino.lessons import LESSONS
from tablegui.games.cards.casino.rules import BIG_HAUL, ELEVEN, HIGHLIGHTS, OPTIONS, Casino
from tablegui.games.cards.casino.strategy import STRATEGY
from tablegui.games.cards.casino.table import table

DEFINITION = Definition(
    round=Casino,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=LESSONS,
    move_name=move_name,
    facts=facts,
    feats=(BIG_HAUL, ELEVEN),
    highlights=HIGHLIGHTS,
)
