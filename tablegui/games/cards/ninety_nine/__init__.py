"""Ninety-Nine (九九)."""

from tablegui.core.game import Definition
from tablegui.core.results import LastStanding
from tablegui.games.cards.ninety_nine.hints import facts, move_name
from tablegui.games.cards.ninety_nine.lessons import LESSONS
from tablegui.games.cards.ninety_nine.rules import HIGHLIGHTS, OPTIONS, PRESETS, NinetyNine
from tablegui.games.cards.ninety_nine.strategy import STRATEGY
from tablegui.games.cards.ninety_nine.table import table

DEFINITION = Definition(
    round=NinetyNine,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    presets=PRESETS,
    lessons=LESSONS,
    move_name=move_name,
    facts=facts,
    length=lambda rules: LastStanding(),
    starting_score=lambda rules: rules.number("tokens"),
    highlights=HIGHLIGHTS,
)
