"""Gin Rummy (金拉米)."""

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import msg
from tablegui.games.cards.gin_rummy.hints import facts, move_name
from tablegui.games.cards.gin_rummy.rules import GIN, HIGHLIGHTS, OPTIONS, UNDERCUT, GinRummy
from tablegui.games.cards.gin_rummy.strategy import STRATEGY
from tablegui.games.cards.gin_rummy.table import table

LESSON = Lesson(
    intro=msg("Group your ten cards into sets and runs, until very little is left over."),
    deck="5H 8H 6H 9S 9C TS 9D JS JC QC JD 4C JH 4D AS 6C 3D 2S KS KD 7H 5S 9H",
    steps=(
        Step(0, "take", msg("The 7♥ makes a run with your 5 and 6. Take it.")),
        Step(
            0, "discard KS", msg("Loose cards count against you, and a king counts 10. Throw it.")
        ),
        Step(1, "draw"),
        Step(1, "discard KD"),
        Step(0, "draw", msg("That discard is no use to you. Draw from the stock.")),
        Step(0, "knock 3D", msg("Three 9s! Without the 3 you have just 1 point loose, so knock.")),
    ),
    outro=msg("The defender lays off on your melds, and you score the difference. Gin earns 25."),
)

DEFINITION = Definition(
    round=GinRummy,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=(LESSON,),
    move_name=move_name,
    facts=facts,
    feats=(GIN, UNDERCUT),
    highlights=HIGHLIGHTS,
)
