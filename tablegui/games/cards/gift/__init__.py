"""Gift (送禮)."""

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import msg
from tablegui.games.cards.gift.hints import facts, move_name
from tablegui.games.cards.gift.rules import HIGHLIGHTS, OPEN_HANDED, OPTIONS, Gift
from tablegui.games.cards.gift.strategy import STRATEGY
from tablegui.games.cards.gift.table import table

LESSON = Lesson(
    intro=msg("Flip a card and find it a home. The first player with no cards left wins."),
    players=3,
    seed=287,
    steps=(
        Step(2, "flip"),
        Step(2, "keep"),
        Step(0, "flip", msg("Flip the top card of your face-down pile.")),
        Step(0, "play", msg("An ace goes to the middle. Its 2 will follow it, then its 3.")),
        Step(1, "flip"),
        Step(1, "keep"),
        Step(2, "flip"),
        Step(2, "keep"),
        Step(0, "flip", msg("Flip again.")),
        Step(0, "give 1", msg("It is one rank from the top of another pile. Give it to them!")),
        Step(1, "flip"),
        Step(1, "keep"),
        Step(2, "flip"),
        Step(2, "keep"),
        Step(0, "flip", msg("Flip again.")),
        Step(0, "keep", msg("This one fits nowhere, so it goes on your own face-up pile.")),
    ),
    outro=msg("Look at the middle first. A wrong gift comes back, and costs your next flip."),
)

DEFINITION = Definition(
    round=Gift,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=(LESSON,),
    move_name=move_name,
    facts=facts,
    feats=(OPEN_HANDED,),
    highlights=HIGHLIGHTS,
)
