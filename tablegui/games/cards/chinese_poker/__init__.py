"""Chinese Poker (十三支)."""

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import msg
from tablegui.games.cards.chinese_poker.hints import facts, move_name
from tablegui.games.cards.chinese_poker.options import OPTIONS, PRESETS
from tablegui.games.cards.chinese_poker.rules import (
    DRAGON_FEAT,
    HIGHLIGHTS,
    HOME_RUN,
    ChinesePoker,
)
from tablegui.games.cards.chinese_poker.strategy import STRATEGY
from tablegui.games.cards.chinese_poker.table import draft_for, table

LESSON = Lesson(
    intro=msg(
        "Split 13 cards into rows of 3, 5 and 5. The back must be the strongest poker hand and "
        "the front the weakest. Each row then meets the same row of every opponent."
    ),
    players=3,
    seed=1210,
    deck="QC AC KD QS KC TC 2C 3D 6D 5D 9D AD 6C 9S AS 7S 4C 8D 8C 4H 5S "
    "9C 2D 3C 3H JC 2S 7H JD 4S TH JS 6S JH 7D 8S AH 7C KS",
    steps=(
        Step(1, "arrange AC KC 3D 9D 9S 4C 4H 2D JC JD JS 7D 7C"),
        Step(2, "arrange KD TC 6D AD AS 8D 5S 3C 2S 4S 6S 8S KS"),
        Step(
            0,
            "arrange QC QS 2C 5D 6C 7S 8C 9C 3H 7H TH JH AH",
            msg(
                "Put your five hearts at the back: a flush. 5 6 7 8 9 is a straight for the "
                "middle, which leaves a pair of queens in front. Then press Done."
            ),
        ),
        Step(1, "arrange 2S 3C 5H 6S 8C JS QD KD 3D 3S 4D 4H 4S"),
        Step(2, "arrange 2D 2H 6D 5D 5S 7C AC AD 8H 9H TS JH QC"),
        Step(
            0,
            "arrange 6C 6H QS 4C 8S JC JD KC 3H 7D TH AH AS",
            msg("Three pairs: give each row one. The lowest must go in front, or it is a foul."),
        ),
        Step(1, "arrange 3D 5D JC 2H 2S 6C 6S KS 7D 7H 7S 8D 8H"),
        Step(2, "arrange 2C TC JD 3H 3S 4C 4D AC TS JS QH KH AD"),
        Step(
            0,
            "arrange 9H 9S KD 4S 8S TD TH QC 5C 5H 5S 6D 6H",
            msg(
                "A full house needs only your lowest pair. Save the 9s and 10s for the other rows."
            ),
        ),
    ),
    outro=msg("Each row won is a point. Win all three against a player and they count double."),
)

DEFINITION = Definition(
    round=ChinesePoker,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    presets=PRESETS,
    lessons=(LESSON,),
    move_name=move_name,
    facts=facts,
    feats=(DRAGON_FEAT, HOME_RUN),
    highlights=HIGHLIGHTS,
    draft_for=draft_for,
)
