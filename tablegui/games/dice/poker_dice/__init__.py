"""Poker Dice (骰子梭哈)."""

from tablegui.core.game import Definition
from tablegui.games.dice.poker_dice.hands import BY_KIND, LEOPARD
from tablegui.games.dice.poker_dice.hints import facts, move_name
from tablegui.games.dice.poker_dice.lessons import LESSONS
from tablegui.games.dice.poker_dice.rules import OPTIONS, PokerDice
from tablegui.games.dice.poker_dice.strategy import STRATEGY
from tablegui.games.dice.poker_dice.table import draft_for, table
from tablegui.games.mechanics.showdown import betting
from tablegui.games.mechanics.showdown.rules import SHOWDOWN_HIGHLIGHTS

DEFINITION = Definition(
    round=PokerDice,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=LESSONS,
    move_name=move_name,
    facts=facts,
    presets=betting.PRESETS,
    starting_score=betting.starting_score,
    feats=(LEOPARD,),
    highlights=(*BY_KIND.values(), *SHOWDOWN_HIGHLIGHTS),
    all_luck=lambda rules: not rules.number("rerolls"),
    short_rounds=True,
    draft_for=draft_for,
)
