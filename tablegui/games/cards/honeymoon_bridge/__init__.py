"""Honeymoon Bridge (蜜月橋牌)."""

from tablegui.core.game import Definition
from tablegui.core.options import hands_option
from tablegui.games.cards.honeymoon_bridge.hints import facts, move_name
from tablegui.games.cards.honeymoon_bridge.lessons import LESSONS
from tablegui.games.cards.honeymoon_bridge.rules import (
    GRAND_SLAM,
    HIGHLIGHTS,
    SMALL_SLAM,
    HoneymoonBridge,
)
from tablegui.games.cards.honeymoon_bridge.strategy import STRATEGY
from tablegui.games.cards.honeymoon_bridge.table import table

DEFINITION = Definition(
    round=HoneymoonBridge,
    table=table,
    strategy=STRATEGY,
    options=(hands_option(),),
    lessons=LESSONS,
    move_name=move_name,
    facts=facts,
    feats=(SMALL_SLAM, GRAND_SLAM),
    highlights=HIGHLIGHTS,
)
