"""Pai Gow (牌九)."""

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import msg
from tablegui.games.dominoes.pai_gow.hints import facts, move_name
from tablegui.games.dominoes.pai_gow.rules import FEATS, HIGHLIGHTS, OPTIONS, PaiGow
from tablegui.games.dominoes.pai_gow.strategy import STRATEGY
from tablegui.games.dominoes.pai_gow.table import table
from tablegui.games.dominoes.pai_gow.trays import draft_for
from tablegui.games.mechanics.stakes.rules import STARTING_CHIPS

LESSON = Lesson(
    intro=msg("Set four tiles as two hands. Beat both of the banker's to win your bet."),
    players=2,
    deck="6-6 4-5 5-5 3-5 4-6 2-5 3-3 5-6",
    dice=(2, 4),
    steps=(
        Step(0, "bet 30", msg("You bet before you see any tile. Bet 30 chips.")),
        Step(1, "throw"),
        Step(1, "arrange 2-5 5-6 3-3 4-6"),
        Step(
            0,
            "arrange 6-6 4-5 5-5 3-5",
            msg(
                "Put 6-6 with 4-5: a Heaven King, above any count of pips. "
                "The other two have 18 pips, and only the last digit counts: 8."
            ),
        ),
        Step(1, "bet 20"),
        Step(0, "throw", msg("Both hands won! Now you are the banker, who wins ties. Throw.")),
    ),
    outro=msg("Keep pairs together. Otherwise, make the low hand as good as you can."),
)

DEFINITION = Definition(
    round=PaiGow,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=(LESSON,),
    move_name=move_name,
    facts=facts,
    starting_score=lambda rules: STARTING_CHIPS,
    all_luck=lambda rules: rules["game"] == "small",
    feats=FEATS,
    highlights=HIGHLIGHTS,
    draft_for=draft_for,
)
