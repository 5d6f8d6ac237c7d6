"""Run Fast (跑得快)."""

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import msg
from tablegui.games.cards.run_fast.rules import FEATS, HIGHLIGHTS, OPTIONS, RunFast
from tablegui.games.mechanics.climbing.hints import facts, move_name
from tablegui.games.mechanics.climbing.round import Climbing
from tablegui.games.mechanics.climbing.strategy import STRATEGY
from tablegui.games.mechanics.climbing.table import table

_ALL_PASS = tuple(Step(seat, "pass") for seat in (1, 2, 3))

LESSON = Lesson(
    intro=msg("Be the first to empty your hand. 3s are lowest, and 2s are highest."),
    deck=(
        "3S 3C 3H 5S 4D 3D 4S 6H 5H 4C 5D 7S 6S 4H 7D 8S 7C 5C 7H 9S 8D 6C 8H TS TC 6D 9H JD "
        "TD 8C 9D QD JH 9C TH QS JS QC JC KH KC QH KS AH KD AC AD AS 2S 2C 2D 2H"
    ),
    steps=(
        Step(
            0,
            "play TC TD JH JS",
            msg("You hold 3♠, so you lead. Consecutive pairs go together: play 10 10 J J."),
        ),
        *_ALL_PASS,
        Step(0, "play KC KD", msg("Everyone passed, so you lead again. Try the pair of kings.")),
        Step(1, "pass"),
        Step(2, "pass"),
        Step(3, "play AH AS"),
        Step(0, "pass", msg("Only a higher pair or a bomb beats the aces. Pass.")),
        Step(1, "pass"),
        Step(2, "pass"),
        Step(3, "play 5S"),
        Step(0, "play 2S", msg("Play your 2. Suits don't count, so no single can beat it.")),
        *_ALL_PASS,
        Step(
            0,
            "play 3S 4D 5H 6S 7C 8D",
            msg("A straight is five cards or more. Sweep across all six, and go out."),
        ),
    ),
    outro=msg("The fewer cards a loser has played, the more each card left costs."),
)

DEFINITION: Definition[Climbing] = Definition(
    round=RunFast,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=(LESSON,),
    move_name=move_name,
    facts=facts,
    feats=FEATS,
    highlights=HIGHLIGHTS,
)
