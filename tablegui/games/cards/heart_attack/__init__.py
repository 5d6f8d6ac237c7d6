"""Heart Attack (心臟病)."""

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import msg
from tablegui.games.cards.heart_attack.hints import facts, move_name
from tablegui.games.cards.heart_attack.rules import HIGHLIGHTS, LIGHTNING_HAND, OPTIONS, HeartAttack
from tablegui.games.cards.heart_attack.strategy import STRATEGY
from tablegui.games.cards.heart_attack.table import table

LESSON = Lesson(
    intro=msg("Everyone flips in turn, counting 1 to 13. When card and count agree, slap!"),
    players=3,
    rules={"pace": "relaxed"},
    seed=17,
    steps=(
        Step(0, "flip", msg("Flip your top card. The count starts at 1.")),
        Step(
            0, "pass", msg("That is no ace, so keep your hands off. A wrong slap takes the pile.")
        ),
        Step(1, "pass"),
        Step(2, "pass"),
        Step(1, "flip"),
        Step(0, "slap 600", msg("A 2 on the count of 2! Press Space, or click the pile.")),
        Step(1, "slap 2600"),
        Step(2, "pass"),
    ),
    outro=msg("The last hand down takes the pile. J is 11, Q is 12 and K is 13."),
)

DEFINITION = Definition(
    round=HeartAttack,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=(LESSON,),
    move_name=move_name,
    facts=facts,
    feats=(LIGHTNING_HAND,),
    highlights=HIGHLIGHTS,
)
