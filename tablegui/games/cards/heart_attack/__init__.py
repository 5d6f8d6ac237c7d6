"""Heart Attack (心臟病)."""

from tablegui.core.game import Definition
from tablegui.games.cards.heart_attack.hints import facts, move_name
from tablegui.games.cards.heart_attack.lessons import LESSONS
from tablegui.games.cards.heart_attack.rules import HIGHLIGHTS, LIGHTNING_HAND, OPTIONS, HeartAttack
from tablegui.games.cards.heart_attack.strategy import STRATEGY
from tablegui.games.cards.heart_attack.table import table

DEFINITION = Definition(
    round=HeartAttack,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=LESSONS,
    move_name=move_name,
    facts=facts,
    feats=(LIGHTNING_HAND,),
    highlights=HIGHLIGHTS,
)
