"""Tien Gow (天九)."""

from tablegui.core.game import Definition, Lesson, Step
from tablegui.core.messages import msg
from tablegui.games.dominoes.tien_gow.hints import facts, move_name
from tablegui.games.dominoes.tien_gow.moments import FEATS, HIGHLIGHTS
from tablegui.games.dominoes.tien_gow.options import OPTIONS, PRESETS
from tablegui.games.dominoes.tien_gow.rules import TienGow
from tablegui.games.dominoes.tien_gow.strategy import STRATEGY
from tablegui.games.dominoes.tien_gow.table import table

LESSON = Lesson(
    intro=msg("The best play wins the trick and scores stacks. The last trick wins the hand."),
    deck=(
        "6-6 6-6 1-1 2-6 4-5 5-5 4-6 1-2 4-4 3-3 2-2 5-6 1-6 1-5 2-5 2-3 "
        "4-4 1-3 5-5 2-2 4-6 1-5 3-4 2-4 1-1 1-3 3-3 5-6 1-6 3-6 3-5 1-4"
    ),
    dice=(2, 4),
    steps=(
        Step(3, "throw"),
        Step(3, "play 3-6"),
        Step(
            0,
            "discard 1-2",
            msg(
                "Tiles come in two suits, civil and military, and only beat their own. "
                "Nothing beats this military Nine, so give up a tile face down: discard 1-2."
            ),
        ),
        Step(1, "discard 1-5"),
        Step(2, "discard 1-5"),
        Step(3, "play 3-3"),
        Step(
            0,
            "play 5-5",
            msg(
                "Civil tiles rank by name, not by pips: R shows the chart. "
                "Plum, 5-5, beats Long Three: play it."
            ),
        ),
        Step(1, "discard 1-6"),
        Step(2, "discard 4-6"),
        Step(
            0,
            "play 1-1 2-6",
            msg(
                "You won a stack, so you lead. Some tiles go together, like Earth and an Eight: "
                "play both, for a stack each."
            ),
        ),
        Step(1, "discard 5-6 2-3"),
        Step(2, "discard 2-2 2-4"),
        Step(3, "discard 5-6 1-4"),
        Step(
            0, "play 4-6", msg("Lead your weak Red Head, 4-6, now, and save the best for the end.")
        ),
        Step(1, "play 4-4"),
        Step(2, "discard 3-4"),
        Step(3, "discard 3-5"),
        Step(1, "play 3-3"),
        Step(2, "discard 5-5"),
        Step(3, "play 1-3"),
        Step(0, "play 6-6", msg("Heaven is the top civil tile. Take the lead back with one.")),
        Step(0, "play 6-6 4-5", msg("Heaven with a nine can't be beaten. Take the last trick!")),
    ),
    outro=msg("Get a stack early, and keep a way to win the last trick. R shows the ranks."),
)

DEFINITION = Definition(
    round=TienGow,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    presets=PRESETS,
    lesson=LESSON,
    move_name=move_name,
    facts=facts,
    feats=FEATS,
    highlights=HIGHLIGHTS,
)
