"""Crazy Eights (瘋狂8)."""

from tablegui.core.game import Definition
from tablegui.games.cards.crazy_eights.hints import facts, move_name
from tablegui.games.cards.crazy_eights.lessons import LESSONS
from tablegui.games.cards.crazy_eights.rules import (
    COMEBACK,
    HIGHLIGHTS,
    OPTIONS,
    PRESETS,
    CrazyEights,
)
from tablegui.games.cards.crazy_eights.strategy import STRATEGY
from tablegui.games.cards.crazy_eights.table import table

DEFINITION = Definition(
    round=CrazyEights,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    presets=PRESETS,
    lessons=LESSONS,
    move_name=move_name,
    facts=facts,
    feats=(COMEBACK,),
    highlights=HIGHLIGHTS,
)
