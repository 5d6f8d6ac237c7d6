"""Unlucky Three (倒楣三)."""

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import msg
from tablegui.core.options import rounds_option
from tablegui.games.dice.unlucky_three.hints import facts, move_name
from tablegui.games.dice.unlucky_three.rules import GENEROUS_HOST, HIGHLIGHTS, UnluckyThree
from tablegui.games.dice.unlucky_three.strategy import STRATEGY
from tablegui.games.dice.unlucky_three.table import table

LESSON = Lesson(
    intro=msg("The dice say who drinks a cup of tea. Whoever drinks the fewest cups wins."),
    players=3,
    dice=(5, 1, 3, 2, 6, 5, 5, 1, 4),
    steps=(
        Step(0, "throw", msg("First find the dealer: whoever throws a 3. Throw one die.")),
        Step(1, "throw"),
        Step(2, "throw"),
        Step(0, "throw", msg("The dealer will drink for every 3 this round. Now throw two dice.")),
        Step(0, "throw", msg("An 8 made the next player drink. While anyone drinks, throw on.")),
        Step(0, "name 1", msg("A double lets you name anyone else. Click the next player.")),
        Step(0, "throw", msg("Throw again. A throw that makes nobody drink ends your turn.")),
    ),
    outro=msg("When everyone has had a turn, the dealer last, a new dealer is found."),
)

DEFINITION = Definition(
    round=UnluckyThree,
    table=table,
    strategy=STRATEGY,
    options=(rounds_option(),),
    lessons=(LESSON,),
    move_name=move_name,
    facts=facts,
    lowest_wins=True,
    scored_in_cups=True,
    feats=(GENEROUS_HOST,),
    highlights=HIGHLIGHTS,
    short_rounds=True,
)
