"""Honeymoon Bridge (蜜月橋牌)."""

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import msg
from tablegui.core.options import hands_option
from tablegui.games.cards.honeymoon_bridge.hints import facts, move_name
from tablegui.games.cards.honeymoon_bridge.rules import (
    GRAND_SLAM,
    HIGHLIGHTS,
    SMALL_SLAM,
    HoneymoonBridge,
)
from tablegui.games.cards.honeymoon_bridge.strategy import STRATEGY
from tablegui.games.cards.honeymoon_bridge.table import table
from tablegui.games.mechanics.stacked_deals import stacked

LESSON = Lesson(
    intro=msg("Bid to name trumps, improve your hand from the stock, then win what you promised."),
    deck=stacked(
        "AH KH QH 8H 5H AS 7S 3S KD 6D 2D 4C 2C",
        "JH 7H 2H KS QS 9S 4S QD 9D 5D AC JC 8C",
        then="TH 3C 3D 9C AD",
    ),
    steps=(
        Step(1, "bid 1 s"),
        Step(
            0, "bid 2 h", msg("Your hearts are strong. 2♥ makes them trumps and promises 8 tricks.")
        ),
        Step(1, "pass"),
        Step(
            0, "play KD", msg("The turned card is the prize, and it is a trump. Lead high for it.")
        ),
        Step(1, "play 5D"),
        Step(
            0, "play 2C", msg("This prize is worthless. Lose on purpose, and draw an unseen card.")
        ),
        Step(1, "play 3C"),
        Step(1, "play JH"),
        Step(0, "play QH", msg("An ace is worth having. Win with the cheapest card that will do.")),
    ),
    outro=msg("When the stock is gone, 13 more tricks are played. Only those count."),
)

DEFINITION = Definition(
    round=HoneymoonBridge,
    table=table,
    strategy=STRATEGY,
    options=(hands_option(),),
    lessons=(LESSON,),
    move_name=move_name,
    facts=facts,
    feats=(SMALL_SLAM, GRAND_SLAM),
    highlights=HIGHLIGHTS,
)
