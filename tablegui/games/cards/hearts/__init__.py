"""Hearts (傷心小棧)."""

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import msg
from tablegui.games.cards.hearts.hints import facts, move_name
from tablegui.games.cards.hearts.options import OPTIONS, PRESETS, length
from tablegui.games.cards.hearts.rules import HIGHLIGHTS, MOON, Hearts
from tablegui.games.cards.hearts.strategy import STRATEGY
from tablegui.games.cards.hearts.table import table
from tablegui.games.mechanics.stacked_deals import stacked

LESSON = Lesson(
    intro=msg("Points are bad here: each heart that you win costs 1, and the queen of spades 13."),
    deck=stacked(
        "2C 9C KC AH KH 3H 5H QS 4S 6S 8S KD 2S",
        "3C 7C JC 2D 6D 9D 2H 7H 9H 3S 7S TS AS",
        "4C 8C QC 3D 7D TD 4H 8H JH 5S 9S JS KS",
        "5C 6C TC AC 4D 5D 8D JD QD AD 6H TH QH",
    ),
    steps=(
        Step(0, "give KD KH AH", msg("Pass three risky cards: two high hearts and your only ♦.")),
        Step(1, "give 9H TS AS"),
        Step(2, "give JH QC KS"),
        Step(3, "give TC TH QH"),
        Step(
            0, "play 2C", msg("The 2 of clubs always leads. The highest club will win the trick.")
        ),
        Step(1, "play JC"),
        Step(2, "play 8C"),
        Step(3, "play AC"),
        Step(3, "play QC"),
        Step(0, "play TC", msg("You must follow suit. Play your highest club that still loses.")),
        Step(1, "play 7C"),
        Step(2, "play 4C"),
        Step(3, "play 8D"),
        Step(0, "play QS", msg("You have no diamond, so any card will do. Get rid of the queen!")),
        Step(1, "play 6D"),
        Step(2, "play 7D"),
    ),
    outro=msg("Stay under the winning card, and empty a suit so that you can throw points away."),
)

DEFINITION = Definition(
    round=Hearts,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    presets=PRESETS,
    lessons=(LESSON,),
    move_name=move_name,
    facts=facts,
    length=length,
    lowest_wins=True,
    feats=(MOON,),
    highlights=HIGHLIGHTS,
)
