"""Page One (K機幫死動普)."""

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import msg
from tablegui.games.cards.page_one.hints import facts, move_name
from tablegui.games.cards.page_one.rules import CLEAN_RUN, HIGHLIGHTS, OPTIONS, PageOne
from tablegui.games.cards.page_one.strategy import STRATEGY
from tablegui.games.cards.page_one.table import table
from tablegui.games.mechanics.stacked_deals import stacked

LESSON = Lesson(
    intro=msg("Get rid of your cards first. Everyone must follow suit, or draw until they can."),
    players=3,
    deck=stacked("AH AS AC KC 4S", "9D 7D 3S 5C 2C", "JD TS 6S 8C 4C", then="2D AD 7S 3H 8D 5H"),
    steps=(
        Step(0, "draw", msg("The turned card asks for a diamond, and you have none. Draw.")),
        Step(0, "play AD", msg("A diamond at once! Play it: the highest card wins the lead.")),
        Step(1, "play 7D"),
        Step(2, "play JD"),
        Step(0, "play AH", msg("The leader chooses the suit. Anyone without a heart has to draw.")),
        Step(1, "draw"),
        Step(1, "play 3H"),
        Step(2, "draw"),
        Step(2, "play 5H"),
        Step(0, "play AS", msg("High cards keep the lead, and the leader never has to draw.")),
        Step(1, "play 3S"),
        Step(2, "play 6S"),
        Step(0, "play AC", msg("Once more. Then you will be down to two cards.")),
        Step(1, "play 2C"),
        Step(2, "play 4C"),
        Step(
            0,
            "play KC call",
            msg("Press “Page one!” before your last card but one. Forgetting costs 5 cards."),
        ),
        Step(1, "play 5C"),
        Step(2, "play 8C"),
    ),
    outro=msg("Now press “Stop!” and play your last card to win."),
)

DEFINITION = Definition(
    round=PageOne,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    lessons=(LESSON,),
    move_name=move_name,
    facts=facts,
    feats=(CLEAN_RUN,),
    highlights=HIGHLIGHTS,
)
