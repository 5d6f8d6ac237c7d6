"""Three-Fifty (三百五)."""

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import msg
from tablegui.games.dice.three_fifty.hints import facts, move_name
from tablegui.games.dice.three_fifty.rules import CLEAN_SWEEP, HIGHLIGHTS, OPTIONS, ThreeFifty
from tablegui.games.dice.three_fifty.strategy import STRATEGY
from tablegui.games.dice.three_fifty.table import draft_for, table

LESSON = Lesson(
    intro=msg("A 1 is worth 100 and a 5 is worth 50. Reach 350, or drink a cup of tea."),
    players=2,
    dice=(3, 1, 6, 5, 2, 1, 4, 1, 6, 2, 5, 3, 2, 4, 6, 1, 3, 3, 2, 6, 4, 4, 3, 2, 2),
    steps=(
        Step(0, "throw", msg("Throw all seven dice.")),
        Step(0, "keep 1 1", msg("Set aside both 1s. Leave the 5: more dice are safer to throw.")),
        Step(0, "throw", msg("Under 350 you must throw on. With no 1 or 5 you would end on 0.")),
        Step(0, "keep 1 5", msg("Set aside the 1 and the 5, which makes 350.")),
        Step(0, "stop", msg("Now you may stop. Do, and let the other player take the risks.")),
        Step(1, "throw"),
        Step(1, "keep 1"),
        Step(1, "throw"),
    ),
    outro=msg("Everyone short of 350 drinks. If all reach it, the lowest drinks."),
)

DEFINITION = Definition(
    round=ThreeFifty,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=(LESSON,),
    move_name=move_name,
    facts=facts,
    lowest_wins=True,
    scored_in_cups=True,
    feats=(CLEAN_SWEEP,),
    highlights=HIGHLIGHTS,
    short_rounds=True,
    draft_for=draft_for,
)
