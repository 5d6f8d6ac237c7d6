"""Rummy (拉米): lay down sets and runs, and be the first with no cards."""

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import msg
from tablegui.core.moments import Deed, Highlight
from tablegui.core.options import choice, target_option
from tablegui.core.pieces import Card
from tablegui.core.round import Start
from tablegui.core.strategy import Strategy
from tablegui.games.mechanics.melding.going_out import ALL_AT_ONCE, OUT_AT_ONCE, GoingOut
from tablegui.games.mechanics.melding.going_out_appraiser import GoingOutAppraiser
from tablegui.games.mechanics.melding.going_out_hints import facts
from tablegui.games.mechanics.melding.hints import move_name
from tablegui.games.mechanics.melding.meld_table import MeldTable, meld_table_for
from tablegui.games.mechanics.melding.strategy import easy, normal
from tablegui.games.mechanics.melding.table import going_out_table
from tablegui.games.mechanics.shedding import ONE_CARD_LEFT, WENT_OUT

HAND_SIZES = {2: 10, 3: 7, 4: 7, 5: 6, 6: 6}

OPTIONS = (
    target_option(100),
    choice(
        "ace",
        msg("Aces in runs"),
        msg("A high ace allows Q K A, but never K A 2. It still counts 1."),
        {"low": msg("Low only"), "high_or_low": msg("High or low")},
    ),
)

FISTFUL = Highlight(Deed.STUCK, msg("Caught with a fistful"))
_FISTFUL_POINTS = 40


class Rummy(GoingOut):
    def __init__(self, start: Start) -> None:
        super().__init__(start)
        # Who has called their last card. It may be many turns before they are rid of it.
        self.warned: set[int] = set()

    @property
    def meld_table(self) -> MeldTable:
        return meld_table_for(high_aces=self.rules["ace"] == "high_or_low")

    def begin(self) -> None:
        self.deal_hands(HAND_SIZES[self.players])

    def discard(self, seat: int, card: Card) -> None:
        super().discard(seat, card)
        if len(self.hands[seat]) == 1 and seat not in self.warned:
            self.warned.add(seat)
            self.say(seat, ONE_CARD_LEFT.name)
            self.report(ONE_CARD_LEFT, seat)

    def hands_shown(self) -> None:
        points = [self.meld_table.points(self.held(seat)) for seat in range(self.players)]
        if max(points) >= _FISTFUL_POINTS:
            self.report(FISTFUL, points.index(max(points)))


class RummyAppraiser(GoingOutAppraiser):
    fitted = "rummy"


LESSON = Lesson(
    intro=msg("Get rid of your cards by laying them down in melds: sets of a rank, or runs."),
    players=3,
    deck="4H 9C 2C 5H 9D 5D QC 9H 8S QD 2S JH 9S 6C AD KS TD 3S 7H KH 4C 6H JC AS QS",
    steps=(
        Step(0, "take", msg("The 6♥ joins your 4, 5 and 7 of hearts. Take it.")),
        Step(0, "meld 4H 5H 6H 7H", msg("Cards in a row of one suit are a run. Lay it down.")),
        Step(0, "discard KS", msg("A turn ends with a discard. The king fits nothing.")),
        Step(1, "draw"),
        Step(1, "meld 9C 9D 9H"),
        Step(1, "discard KH"),
        Step(2, "draw"),
        Step(2, "discard JH"),
        Step(0, "draw", msg("That discard is no use to you. Draw from the stock.")),
        Step(0, "add 9S to 2", msg("You may add to anybody's meld. Put your 9 on the other 9s.")),
        Step(0, "meld QC QD QS", msg("Three of a rank are a set. Lay down the queens to go out.")),
    ),
    outro=msg("You score every card that the others still hold. All in one turn scores double."),
)

DEFINITION = Definition(
    round=Rummy,
    table=going_out_table,
    strategy=Strategy(normal, easy, search=RummyAppraiser),
    options=OPTIONS,
    lessons=(LESSON,),
    move_name=move_name,
    facts=facts,
    feats=(ALL_AT_ONCE,),
    highlights=(ONE_CARD_LEFT, WENT_OUT, FISTFUL, OUT_AT_ONCE),
)
