"""Chinese Poker (十三支)."""

from tablegui.core.game import Definition
from tablegui.games.cards.chinese_poker.hints import facts, move_name
from tablegui.games.cards.chinese_poker.lessons import LESSONS
from tablegui.games.cards.chinese_poker.options import OPTIONS, PRESETS
from tablegui.games.cards.chinese_poker.rules import (
    DRAGON_FEAT,
    HIGHLIGHTS,
    HOME_RUN,
    ChinesePoker,
)
from tablegui.games.cards.chinese_poker.strategy import STRATEGY
from tablegui.games.cards.chinese_poker.table import draft_for, table

DEFINITION = Definition(
    round=ChinesePoker,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    presets=PRESETS,
    lessons=LESSONS,
    move_name=move_name,
    facts=facts,
    feats=(DRAGON_FEAT, HOME_RUN),
    highlights=HIGHLIGHTS,
    draft_for=draft_for,
)
