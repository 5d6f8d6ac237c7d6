"""Sic Bo (骰寶)."""

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import msg
from tablegui.games.dice.sic_bo.hints import facts, move_name
from tablegui.games.dice.sic_bo.rules import (
    CALLED_TRIPLE,
    HIGHLIGHTS,
    OPTIONS,
    STARTING_CHIPS,
    SicBo,
)
from tablegui.games.dice.sic_bo.strategy import STRATEGY
from tablegui.games.dice.sic_bo.table import table

LESSON = Lesson(
    intro=msg("Bet on what three dice will show. The most chips after the last round wins."),
    players=2,
    dice=(3, 5, 5),
    steps=(
        Step(1, "bet small 50"),
        Step(1, "throw"),
        Step(0, "bet big 50", msg("Big wins on a total from 11 to 17. Put a 50 chip on it.")),
        Step(0, "bet face-5 10", msg("A single face pays once for each die. Put 10 on the 5.")),
        Step(0, "bet triple-6 10", msg("Three 6s pay 150 times, but come once in 216. Try 10.")),
        Step(0, "throw", msg("No more bets! Shake, and watch the winning boxes light up.")),
    ),
    outro=msg("Point at any box to see its true chance. Big and Small cost the least."),
)

DEFINITION = Definition(
    round=SicBo,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=(LESSON,),
    move_name=move_name,
    facts=facts,
    starting_score=lambda rules: STARTING_CHIPS,
    feats=(CALLED_TRIPLE,),
    highlights=HIGHLIGHTS,
    short_rounds=True,
)
