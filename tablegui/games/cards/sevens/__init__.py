"""Sevens (排七)."""

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import msg
from tablegui.games.cards.sevens.hints import facts, move_name
from tablegui.games.cards.sevens.options import OPTIONS
from tablegui.games.cards.sevens.rules import GRAND_WIN, HIGHLIGHTS, Sevens
from tablegui.games.cards.sevens.strategy import STRATEGY
from tablegui.games.cards.sevens.table import table

LESSON = Lesson(
    intro=msg("Each suit grows from its seven. Cards that you can't play go face down, and cost."),
    deck=(
        "7S 8S 7H 6S 9S 8H 6H 5S AD 7D 7C 9H 2C 8D 6C 4S QS TS 8C 6D KS JS 9C 5D "
        "3H 5H TH 4H QH 9D JH 5C 3D TD TC 4D QD JD JC 4C KC 3S 2S 3C AS 2H 2D QC AH KH KD AC"
    ),
    steps=(
        Step(0, "play 7S", msg("Whoever holds the seven of spades starts with it.")),
        Step(1, "play 8S"),
        Step(2, "play 7H"),
        Step(3, "play 6S"),
        Step(0, "play 9S", msg("Rows grow a card at a time. The 9 follows the 8 of its suit.")),
        Step(1, "play 8H"),
        Step(2, "play 6H"),
        Step(3, "play 5S"),
        Step(
            0,
            "discard AD",
            msg("Nothing fits, so a card must go face down. An ace costs just 1, a king 13."),
        ),
    ),
    outro=msg("Open the rows where your high cards wait, and hold back what the others need."),
)

DEFINITION = Definition(
    round=Sevens,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=(LESSON,),
    move_name=move_name,
    facts=facts,
    lowest_wins=True,
    feats=(GRAND_WIN,),
    highlights=HIGHLIGHTS,
)
