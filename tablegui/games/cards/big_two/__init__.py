"""Big Two (大老二)."""

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import msg
from tablegui.games.cards.big_two.options import OPTIONS, PRESETS
from tablegui.games.cards.big_two.rules import FEATS, HIGHLIGHTS, BigTwo
from tablegui.games.mechanics.climbing.hints import facts, move_name
from tablegui.games.mechanics.climbing.round import Climbing
from tablegui.games.mechanics.climbing.strategy import STRATEGY
from tablegui.games.mechanics.climbing.table import table

LESSON = Lesson(
    intro=msg("Be the first to empty your hand. 3s are lowest, and 2s are highest."),
    deck=(
        "3C 3D 3H 3S 4D 4C 4H 4S 5H 5C 5D 6H 6S 6C 5S 7H 7C 8C 6D 8H 8D 8S 7D 9H 9C TC 7S TH "
        "9S TD 9D JH JD QC TS QH KD QD JC QS KH KC JS AH AC AD KS AS 2S 2C 2D 2H"
    ),
    steps=(
        Step(
            0,
            "play 3C 4D 5H 6S 7C",
            msg("You hold 3♣, so you lead, and must include it. Play the straight from 3 to 7."),
        ),
        *(Step(seat, "pass") for seat in (1, 2, 3)),
        Step(0, "play 9C 9S", msg("Everyone passed, so you lead anything. Play your pair of 9s.")),
        Step(1, "play TC TD"),
        Step(2, "play JC JS"),
        Step(3, "pass"),
        Step(0, "play KD KH", msg("Only a higher pair answers a pair. Beat the jacks with kings.")),
        Step(1, "pass"),
        Step(2, "pass"),
        Step(0, "play 8D", msg("Your lead again. Get rid of a weak card: the 8.")),
        Step(1, "play KC"),
        Step(2, "play 2D"),
        Step(3, "pass"),
        Step(0, "play 2S", msg("Suits break ties: ♣ ♦ ♥ ♠, low to high. 2♠ is the top card.")),
    ),
    outro=msg("Win the lead with high cards, then shed low ones. A 2 left over doubles your loss."),
)

DEFINITION: Definition[Climbing] = Definition(
    round=BigTwo,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    presets=PRESETS,
    lessons=(LESSON,),
    move_name=move_name,
    facts=facts,
    feats=FEATS,
    highlights=HIGHLIGHTS,
)
