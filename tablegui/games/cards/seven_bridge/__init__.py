"""Seven Bridge (七橋)."""

from tablegui.core.game import Definition
from tablegui.core.strategy import Strategy
from tablegui.games.cards.seven_bridge.lessons import LESSONS
from tablegui.games.cards.seven_bridge.rules import (
    CALLED_KONG,
    CALLED_PUNG,
    KONG,
    OPTIONS,
    SevenBridge,
    SevenBridgeAppraiser,
)
from tablegui.games.mechanics.melding.going_out import ALL_AT_ONCE, OUT_AT_ONCE
from tablegui.games.mechanics.melding.going_out_hints import facts
from tablegui.games.mechanics.melding.hints import move_name
from tablegui.games.mechanics.melding.strategy import easy, normal
from tablegui.games.mechanics.melding.table import going_out_table
from tablegui.games.mechanics.shedding import WENT_OUT

DEFINITION = Definition(
    round=SevenBridge,
    table=going_out_table,
    strategy=Strategy(normal, easy, search=SevenBridgeAppraiser),
    options=OPTIONS,
    lessons=LESSONS,
    move_name=move_name,
    facts=facts,
    feats=(ALL_AT_ONCE, KONG),
    highlights=(CALLED_PUNG, CALLED_KONG, WENT_OUT, OUT_AT_ONCE),
)
