"""Poker Dice (骰子梭哈)."""

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import msg
from tablegui.games.dice.poker_dice.hands import BY_KIND, LEOPARD
from tablegui.games.dice.poker_dice.hints import facts, move_name
from tablegui.games.dice.poker_dice.rules import OPTIONS, PokerDice
from tablegui.games.dice.poker_dice.strategy import STRATEGY
from tablegui.games.dice.poker_dice.table import draft_for, table
from tablegui.games.mechanics.showdown import betting
from tablegui.games.mechanics.showdown.rules import SHOWDOWN_HIGHLIGHTS

LESSON = Lesson(
    intro=msg(
        "Five dice make a poker hand. This lesson also allows the house rule of two rerolls."
    ),
    players=2,
    rules={"rerolls": 2},
    dice=(1, 4, 2, 1, 5, 6, 3, 6, 3, 6, 3, 1, 5, 2, 2),
    steps=(
        Step(0, "throw", msg("Shake your cup, and look for dice that match.")),
        Step(1, "throw"),
        Step(0, "reroll 2 4 5", msg("A pair of 1s, the best face. Throw the other three again.")),
        Step(0, "reroll 3 5", msg("Three 1s! Throw the last two again, for a full house or more.")),
        Step(1, "stand"),
    ),
    outro=msg("Both made a full house. The larger group is compared first, and 1s beat 6s."),
)

DEFINITION = Definition(
    round=PokerDice,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=(LESSON,),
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
