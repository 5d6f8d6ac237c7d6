"""Gong Zhu (拱豬)."""

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import msg
from tablegui.games.cards.gong_zhu.hints import facts, move_name
from tablegui.games.cards.gong_zhu.options import OPTIONS, PRESETS, length
from tablegui.games.cards.gong_zhu.rules import ALL_HEARTS, EVERYTHING, HIGHLIGHTS, GongZhu
from tablegui.games.cards.gong_zhu.strategy import STRATEGY
from tablegui.games.cards.gong_zhu.table import table
from tablegui.games.mechanics.stacked_deals import stacked

LESSON = Lesson(
    intro=msg("The pig, ♠Q, costs 100 and the goat, ♦J, earns 100. Every heart costs points too."),
    deck=stacked(
        "3S 5S 7S AD KD 9D 5D 4D 3D 2H 6H KH TC",
        "QS 4S 2C 4C 7C JC 3H 7H 9H TH 2D 6D QD",
        "2S 8S TS KS 3C 5C 8C QC 4H 8H JH JD 7D",
        "6S 9S JS AS 6C 9C KC AC 5H QH AH TD 8D",
    ),
    steps=(
        Step(
            0,
            "play AD",
            msg(
                "Everyone plays a card of the suit led, and the highest takes all four. "
                "Lead your ♦A to hunt the goat."
            ),
        ),
        Step(1, "play 6D"),
        Step(2, "play 7D"),
        Step(3, "play TD"),
        Step(
            0,
            "play KD",
            msg("You won, so you lead again. Play the ♦K: the goat can't hide for long."),
        ),
        Step(1, "play 2D"),
        Step(2, "play JD"),
        Step(3, "play 8D"),
        Step(0, "play 7S", msg("You caught the goat! Now lead a low spade to drive out the pig.")),
        Step(1, "play 4S"),
        Step(2, "play TS"),
        Step(3, "play AS"),
        Step(3, "play 6S"),
        Step(0, "play 5S", msg("Stay under the 6. Whoever has only the pig left must play it.")),
        Step(1, "play QS"),
        Step(2, "play 8S"),
    ),
    outro=msg("Now stay clear of hearts. The ♣10 doubles the score of whoever wins it."),
)

DEFINITION = Definition(
    round=GongZhu,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    presets=PRESETS,
    lessons=(LESSON,),
    move_name=move_name,
    facts=facts,
    length=length,
    feats=(ALL_HEARTS, EVERYTHING),
    highlights=HIGHLIGHTS,
)
