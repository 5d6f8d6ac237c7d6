"""Rummy (拉米): lay down sets and runs, and be the first with no cards."""

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step, moves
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
from tablegui.games.mechanics.melding.lessons import DRAW_AGAIN, LAY_THEM_ALL, TAKE_FOR_A_RUN
from tablegui.games.mechanics.melding.meld_table import MeldTable, meld_table_for
from tablegui.games.mechanics.melding.strategy import easy, normal
from tablegui.games.mechanics.melding.table import going_out_table
from tablegui.games.mechanics.shedding import ONE_CARD_LEFT, WENT_OUT
from tablegui.games.mechanics.shedding_lessons import FIRST_TO_100
from tablegui.games.mechanics.stacked_deals import stacked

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
    intro=LAY_THEM_ALL,
    players=3,
    deck=stacked(
        "5H 6H 9S TH QC QD KS", "2S 3D 6C 9C 9D 9H KD", "AD 2C 4D 4S 8C 8S JC", then="7H 5C AS QS"
    ),
    steps=(
        TAKE_FOR_A_RUN,
        Step(0, "meld 5H 6H 7H", msg("Next, you may lay down melds. Lay down your run.")),
        Step(
            0,
            "discard KS",
            msg(
                "End your turn by discarding one card. High cards cost most if you are caught "
                "with them, so let the king or the 10 go. Keep the pair of queens."
            ),
            also=("discard TH",),
        ),
        *moves("1 draw, 1 meld 9C 9D 9H, 1 discard KD, 2 draw, 2 discard JC"),
        DRAW_AGAIN,
        Step(0, "meld QC QD QS", msg("A third queen! That makes a set. Lay it down.")),
        Step(
            0,
            "add 9S to 2",
            msg("You may also lay off: add a card to anybody's meld. Put your 9 on the other 9s."),
            about=("melds",),
        ),
        Step(0, "discard *", msg("Discard your last card, and you are out.")),
    ),
    outro=msg(
        "You score the cards that the others still hold. An ace counts 1, a picture card 10, and "
        "the rest their number: 16 + 28 = 44. {match}",
        match=FIRST_TO_100,
    ),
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
