"""Twenty-Nine (二十九)."""

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import msg
from tablegui.core.options import hands_option
from tablegui.games.cards.twenty_nine.hints import facts, move_name
from tablegui.games.cards.twenty_nine.rules import FIVE_TRICKS, HIGHLIGHTS, TwentyNine
from tablegui.games.cards.twenty_nine.strategy import STRATEGY
from tablegui.games.cards.twenty_nine.table import table

LESSON = Lesson(
    intro=msg("Everyone adds to one count. Whoever makes exactly 29 wins the trick."),
    deck="9H 5C KD 8S 6D 7C 4H 6S QS",
    steps=(
        Step(0, "play 9H", msg("A number card adds its number. Start the count with the 9.")),
        Step(1, "play 5C"),
        Step(2, "play KD"),
        Step(3, "play 8S"),
        Step(0, "play 6D", msg("The count is 23, so your 6 makes exactly 29. Take the trick!")),
        Step(1, "play 7C"),
        Step(2, "play 4H"),
        Step(3, "play 6S"),
        Step(0, "play QS", msg("A, J, Q and K count 1. From 18, no single card can reach 29.")),
    ),
    outro=msg("Keep cards of many values, and never leave 28: sixteen cards count 1."),
)

DEFINITION = Definition(
    round=TwentyNine,
    table=table,
    strategy=STRATEGY,
    options=(hands_option(),),
    lessons=(LESSON,),
    move_name=move_name,
    facts=facts,
    feats=(FIVE_TRICKS,),
    highlights=HIGHLIGHTS,
)
