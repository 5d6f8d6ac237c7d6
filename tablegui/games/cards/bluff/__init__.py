"""Bluff (吹牛)."""

from tablegui.core.game import Definition
from tablegui.games.cards.bluff.lessons import LESSONS
from tablegui.games.cards.bluff.rules import OPTIONS, Bluff
from tablegui.games.mechanics.bluffing.hints import facts, move_name
from tablegui.games.mechanics.bluffing.moments import A_JOKER, CAUGHT_AT_THE_DOOR, HIGHLIGHTS
from tablegui.games.mechanics.bluffing.rules import Bluffing
from tablegui.games.mechanics.bluffing.strategy import STRATEGY
from tablegui.games.mechanics.bluffing.table import table

DEFINITION: Definition[Bluffing] = Definition(
    round=Bluff,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=LESSONS,
    move_name=move_name,
    facts=facts,
    feats=(CAUGHT_AT_THE_DOOR,),
    highlights=(*HIGHLIGHTS, A_JOKER),
)
