"""Liar's Dice (吹牛大王)."""

from tablegui.core.game import Definition, usual_length
from tablegui.core.results import LastThrowing
from tablegui.games.dice.liars_dice.hints import facts, move_name
from tablegui.games.dice.liars_dice.lessons import LESSONS
from tablegui.games.dice.liars_dice.options import OPTIONS, PRESETS
from tablegui.games.dice.liars_dice.picker import draft_for
from tablegui.games.dice.liars_dice.rules import HIGHLIGHTS, ON_THE_NOSE, LiarsDice
from tablegui.games.dice.liars_dice.strategy import STRATEGY
from tablegui.games.dice.liars_dice.table import table

DEFINITION = Definition(
    round=LiarsDice,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    presets=PRESETS,
    lessons=LESSONS,
    move_name=move_name,
    facts=facts,
    length=lambda rules: LastThrowing() if rules.flag("lose_dice") else usual_length(rules),
    feats=(ON_THE_NOSE,),
    highlights=HIGHLIGHTS,
    draft_for=draft_for,
)
