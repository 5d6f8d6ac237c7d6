"""Unlucky Three (倒楣三)."""

from tablegui.core.game import Definition
from tablegui.core.options import rounds_option
from tablegui.games.dice.unlucky_three.hints import facts, move_name
from tablegui.games.dice.unlucky_three.lessons import LESSONS
from tablegui.games.dice.unlucky_three.rules import GENEROUS_HOST, HIGHLIGHTS, UnluckyThree
from tablegui.games.dice.unlucky_three.strategy import STRATEGY
from tablegui.games.dice.unlucky_three.table import table

DEFINITION = Definition(
    round=UnluckyThree,
    table=table,
    strategy=STRATEGY,
    options=(rounds_option(),),
    lessons=LESSONS,
    move_name=move_name,
    facts=facts,
    lowest_wins=True,
    scored_in_cups=True,
    feats=(GENEROUS_HOST,),
    highlights=HIGHLIGHTS,
    short_rounds=True,
)
