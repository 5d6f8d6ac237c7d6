"""Dice Bomb (激爆骰子樂)."""

from tablegui.core.game import Definition, Lesson, Step
from tablegui.core.messages import msg
from tablegui.games.dice.dice_bomb.hints import facts, move_name
from tablegui.games.dice.dice_bomb.rules import HIGHLIGHTS, NARROW_ESCAPE, OPTIONS, DiceBomb
from tablegui.games.dice.dice_bomb.strategy import STRATEGY
from tablegui.games.dice.dice_bomb.table import table

LESSON = Lesson(
    intro=msg("The sum of the dealer's hidden dice is a bomb. Count upward, and don't say it."),
    players=3,
    dice=(2, 4, 6),
    steps=(
        Step(2, "throw"),
        Step(2, "count 1"),
        Step(0, "count 2", msg("Three dice seldom make so little. Say two numbers, 4 and 5.")),
        Step(1, "count 1"),
        Step(2, "count 1"),
        Step(0, "count 1", msg("The risk grows toward the middle. Say only 8.")),
        Step(1, "count 1"),
        Step(2, "count 2"),
        Step(0, "pass", msg("The dealer knows the sum, and stopped at 11. Use your one pass.")),
    ),
    outro=msg("You have one reverse or pass a round. Keep it for the dangerous numbers."),
)

DEFINITION = Definition(
    round=DiceBomb,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lesson=LESSON,
    move_name=move_name,
    facts=facts,
    feats=(NARROW_ESCAPE,),
    highlights=HIGHLIGHTS,
    short_rounds=True,
)
