"""Seven Add, Eight Less, Nine (七加八減九)."""

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import msg
from tablegui.games.dice.seven_eight_nine.hints import facts, move_name
from tablegui.games.dice.seven_eight_nine.rules import FULL_CUP, HIGHLIGHTS, OPTIONS, SevenEightNine
from tablegui.games.dice.seven_eight_nine.strategy import STRATEGY
from tablegui.games.dice.seven_eight_nine.table import table

LESSON = Lesson(
    intro=msg("One cup of tea is shared by all. Whoever drinks the fewest measures wins."),
    players=3,
    dice=(3, 4, 2, 4, 3, 5, 4, 5),
    steps=(
        Step(0, "throw", msg("The cup holds two measures. Throw the dice.")),
        Step(0, "pour 6", msg("On a 7 you pour in as much as you like. Pour six measures.")),
        Step(1, "throw"),
        Step(0, "throw", msg("A 6 reversed the direction, so it is your throw again.")),
        Step(0, "take 1", msg("On an 8 you take some out and drink it. One measure is enough.")),
    ),
    outro=msg("Whoever throws a 9 drinks the whole cup, and two 1s let you choose who does."),
)

DEFINITION = Definition(
    round=SevenEightNine,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=(LESSON,),
    move_name=move_name,
    facts=facts,
    lowest_wins=True,
    feats=(FULL_CUP,),
    highlights=HIGHLIGHTS,
    short_rounds=True,
)
