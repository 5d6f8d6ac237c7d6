"""Crazy Eights (瘋狂8)."""

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import msg
from tablegui.games.cards.crazy_eights.hints import facts, move_name
from tablegui.games.cards.crazy_eights.rules import (
    COMEBACK,
    HIGHLIGHTS,
    OPTIONS,
    PRESETS,
    CrazyEights,
)
from tablegui.games.cards.crazy_eights.strategy import STRATEGY
from tablegui.games.cards.crazy_eights.table import table

LESSON = Lesson(
    intro=msg("Match the top card's suit or rank. The first to run out of cards wins."),
    players=3,
    deck="5H 9H JH JC 4C 7C 8D 3S 2S 6S 4D TD KS 9D 3D KH",
    steps=(
        Step(0, "play 5H", msg("The top card is a heart, so any heart will do.")),
        Step(1, "play 9H"),
        Step(2, "play JH"),
        Step(0, "play JC", msg("The same rank fits too, and it changes the suit.")),
        Step(1, "play 4C"),
        Step(2, "play 7C"),
        Step(0, "play 8D s", msg("An 8 fits anything. Play it and name spades, which you hold.")),
        Step(1, "play 3S"),
        Step(2, "play 2S"),
        Step(0, "play 6S", msg("After a 2 you must play two cards. This time that suits you!")),
        Step(0, "play KS", msg("Play your last card, and win.")),
    ),
    outro=msg("An ace skips the next player and a queen turns the play. Save your 8s for last."),
)

DEFINITION = Definition(
    round=CrazyEights,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    presets=PRESETS,
    lessons=(LESSON,),
    move_name=move_name,
    facts=facts,
    feats=(COMEBACK,),
    highlights=HIGHLIGHTS,
)
