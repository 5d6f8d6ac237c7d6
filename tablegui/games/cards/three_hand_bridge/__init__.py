"""Three-Hand Bridge (小三橋牌)."""

from tablegui.core.game import Definition
from tablegui.games.cards.three_hand_bridge.hints import facts, move_name
from tablegui.games.cards.three_hand_bridge.lessons import LESSONS
from tablegui.games.cards.three_hand_bridge.rules import (
    ALL_NINE,
    HIGHLIGHTS,
    OPTIONS,
    ThreeHandBridge,
)
from tablegui.games.cards.three_hand_bridge.strategy import STRATEGY
from tablegui.games.cards.three_hand_bridge.table import table

DEFINITION = Definition(
    round=ThreeHandBridge,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=LESSONS,
    move_name=move_name,
    facts=facts,
    feats=(ALL_NINE,),
    highlights=HIGHLIGHTS,
)
