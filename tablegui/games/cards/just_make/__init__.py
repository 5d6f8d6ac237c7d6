"""Just Make (個人橋牌)."""

from tablegui.core.game import Definition
from tablegui.games.cards.just_make.lessons import LESSONS
from tablegui.games.cards.just_make.rules import OPTIONS, JustMake
from tablegui.games.mechanics.exact_bids.hints import facts, move_name
from tablegui.games.mechanics.exact_bids.round import BOLD_BID, HIGHLIGHTS
from tablegui.games.mechanics.exact_bids.strategy import STRATEGY
from tablegui.games.mechanics.exact_bids.table import table

DEFINITION = Definition(
    round=JustMake,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=LESSONS,
    move_name=move_name,
    facts=facts,
    feats=(BOLD_BID,),
    highlights=HIGHLIGHTS,
)
