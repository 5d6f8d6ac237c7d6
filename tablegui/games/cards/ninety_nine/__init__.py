"""Ninety-Nine (九九)."""

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import msg
from tablegui.core.results import LastStanding
from tablegui.games.cards.ninety_nine.hints import facts, move_name
from tablegui.games.cards.ninety_nine.rules import HIGHLIGHTS, OPTIONS, PRESETS, NinetyNine
from tablegui.games.cards.ninety_nine.strategy import STRATEGY
from tablegui.games.cards.ninety_nine.table import table

LESSON = Lesson(
    intro=msg("Everyone adds to one total. Whoever can't play without passing 99 loses a token."),
    players=3,
    deck="8H 7C KD 9S 4C TH TC 6D 2S 3D",
    steps=(
        Step(0, "play 8H", msg("A number card adds its number. Play the 8, and a new card comes.")),
        Step(1, "play 7C"),
        Step(2, "play KD"),
        Step(0, "play 9S", msg("A king made it 99! A 9 adds nothing, so it gets you past.")),
        Step(1, "play 4C"),
        Step(0, "play TC", msg("The 4 turned play back to you. A 10 takes ten off.")),
    ),
    outro=msg("Spend number cards while they fit, and save 4, 9, 10 and K for the end."),
)

DEFINITION = Definition(
    round=NinetyNine,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    presets=PRESETS,
    lessons=(LESSON,),
    move_name=move_name,
    facts=facts,
    length=lambda rules: LastStanding(),
    starting_score=lambda rules: rules.number("tokens"),
    highlights=HIGHLIGHTS,
)
