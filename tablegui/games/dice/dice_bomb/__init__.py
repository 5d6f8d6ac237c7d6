"""Dice Bomb (激爆骰子樂)."""

from tablegui.core.game import Definition
from tablegui.games.dice.dice_bomb.hints import facts, move_name
from tablegui.games.dice.dice_bomb.lessons import LESSONS
from tablegui.games.dice.dice_bomb.rules import HIGHLIGHTS, NARROW_ESCAPE, OPTIONS, DiceBomb
from tablegui.games.dice.dice_bomb.strategy import STRATEGY
from tablegui.games.dice.dice_bomb.table import table

DEFINITION = Definition(
    round=DiceBomb,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=LESSONS,
    move_name=move_name,
    facts=facts,
    feats=(NARROW_ESCAPE,),
    highlights=HIGHLIGHTS,
    short_rounds=True,
)
