"""Liar's Dice (吹牛大王)."""

from tablegui.core.game import Definition, usual_length
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import msg
from tablegui.core.results import LastThrowing
from tablegui.games.dice.liars_dice.hints import facts, move_name
from tablegui.games.dice.liars_dice.options import OPTIONS, PRESETS
from tablegui.games.dice.liars_dice.picker import draft_for
from tablegui.games.dice.liars_dice.rules import HIGHLIGHTS, ON_THE_NOSE, LiarsDice
from tablegui.games.dice.liars_dice.strategy import STRATEGY
from tablegui.games.dice.liars_dice.table import table

LESSON = Lesson(
    intro=msg("You see only your own dice, but you bid on what all the cups hold together."),
    players=3,
    dice=(4, 1, 6, 4, 2, 5, 3, 5, 4, 2, 3, 6, 5, 2, 1),
    steps=(
        Step(0, "throw", msg("Shake your cup, and peek under it.")),
        Step(1, "throw"),
        Step(2, "throw"),
        Step(
            0, "bid 3 4", msg("A 1 is wild, so you hold three 4s. Bid three 4s: it must be true.")
        ),
        Step(1, "bid 3 5"),
        Step(2, "bid 4 5"),
        Step(
            0,
            "bid 5 4",
            msg("Raise with a higher face or more dice. Five 4s needs only two of the other ten."),
        ),
        Step(1, "bid 6 5"),
        Step(2, "bid 7 5"),
        Step(
            0,
            "challenge",
            msg("Seven 5s? You hold just one, so six of their ten must match. Challenge!"),
        ),
    ),
    outro=msg("With ones wild, about a third of the dice that you can't see match any other face."),
)

DEFINITION = Definition(
    round=LiarsDice,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    presets=PRESETS,
    lessons=(LESSON,),
    move_name=move_name,
    facts=facts,
    length=lambda rules: LastThrowing() if rules.flag("lose_dice") else usual_length(rules),
    feats=(ON_THE_NOSE,),
    highlights=HIGHLIGHTS,
    draft_for=draft_for,
)
