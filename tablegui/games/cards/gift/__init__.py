"""Gift (送禮)."""

from tablegui.core.game import Definition
from tablegui.games.cards.gift.hints import facts, move_name
from tablegui.games.cards.gift.lessons import LESSONS
from tablegui.games.cards.gift.rules import HIGHLIGHTS, OPEN_HANDED, OPTIONS, Gift
from tablegui.games.cards.gift.strategy import STRATEGY
from tablegui.games.cards.gift.table import table

DEFINITION = Definition(
    round=Gift,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=LESSONS,
    move_name=move_name,
    facts=facts,
    feats=(OPEN_HANDED,),
    highlights=HIGHLIGHTS,
)
