"""Three-Hand Bridge (小三橋牌)."""

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import msg
from tablegui.games.cards.three_hand_bridge.hints import facts, move_name
from tablegui.games.cards.three_hand_bridge.rules import (
    ALL_NINE,
    HIGHLIGHTS,
    OPTIONS,
    ThreeHandBridge,
)
from tablegui.games.cards.three_hand_bridge.strategy import STRATEGY
from tablegui.games.cards.three_hand_bridge.table import table
from tablegui.games.mechanics.stacked_deals import stacked

LESSON = Lesson(
    intro=msg("The first nine tricks only win cards. The first turned card makes its suit trumps."),
    deck=stacked(
        "BJ KS 6S 4S AC 9C 3C 8H 5H",
        "QS 9S JC 7C TH 2H KD 8D 3D",
        "AD 7D 4D TS 2S QC 5C JH 3H",
        then="AH 6D 2C 4C 9D 5S LJ",
    ),
    steps=(
        Step(2, "play AD"),
        Step(0, "play 5H", msg("You have no diamond, so you may trump. The prize is the ♥A!")),
        Step(1, "play 3D"),
        Step(
            0, "play 3C", msg("This prize is worthless. Lose on purpose, and draw an unseen card.")
        ),
        Step(1, "play 7C"),
        Step(2, "play 2C"),
        Step(1, "play TH"),
        Step(2, "play JH"),
        Step(0, "play AH", msg("The jokers are the top trumps. Win this one with your ace.")),
    ),
    outro=msg("When the stock is gone, nine more tricks are played, for 1 point each."),
)

DEFINITION = Definition(
    round=ThreeHandBridge,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=(LESSON,),
    move_name=move_name,
    facts=facts,
    feats=(ALL_NINE,),
    highlights=HIGHLIGHTS,
)
