"""German Bridge (德國橋牌)."""

from tablegui.core.game import Definition
from tablegui.games.cards.german_bridge.lessons import LESSONS
from tablegui.games.cards.german_bridge.rules import OPTIONS, GermanBridge
from tablegui.games.mechanics.exact_bids.hints import facts, move_name
from tablegui.games.mechanics.exact_bids.round import BOLD_BID, HIGHLIGHTS
from tablegui.games.mechanics.exact_bids.strategy import STRATEGY
from tablegui.games.mechanics.exact_bids.table import table

DEFINITION = Definition(
    round=GermanBridge,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=LESSONS,
    move_name=move_name,
    facts=facts,
    feats=(BOLD_BID,),
    highlights=HIGHLIGHTS,
)
