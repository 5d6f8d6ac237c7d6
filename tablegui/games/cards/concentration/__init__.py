"""Concentration (海底撈月)."""

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import msg
from tablegui.games.cards.concentration.hints import facts, move_name
from tablegui.games.cards.concentration.rules import HIGHLIGHTS, OPTIONS, RUN_OF_FIVE, Concentration
from tablegui.games.cards.concentration.strategy import STRATEGY
from tablegui.games.cards.concentration.table import table

LESSON = Lesson(
    intro=msg("Turn two cards at a time, and remember where they lie. Pairs are yours to keep."),
    players=2,
    deck="7H 7S KC 3D 7D",
    steps=(
        Step(0, "turn 1", msg("Turn the first card.")),
        Step(
            0, "turn 2", msg("A red 7. Try the next card: a pair needs the same rank and colour.")
        ),
        Step(1, "turn 3"),
        Step(1, "turn 4"),
        Step(
            0, "turn 5", msg("Your two 7s differed in colour, so they went back. Try a new card.")
        ),
        Step(0, "turn 1", msg("The other red 7! You saw its mate in the corner.")),
    ),
    outro=msg("A pair earns another go. Turn a new card first, then look for its mate."),
)

DEFINITION = Definition(
    round=Concentration,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=(LESSON,),
    move_name=move_name,
    facts=facts,
    feats=(RUN_OF_FIVE,),
    highlights=HIGHLIGHTS,
)
