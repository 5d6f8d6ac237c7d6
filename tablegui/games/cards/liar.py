"""Liar (說謊): one card a turn, each called as the next rank."""

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step, moves
from tablegui.core.messages import Who, msg
from tablegui.core.options import Preset, Topic, choice, hands_option, standard
from tablegui.core.round import Start
from tablegui.games.mechanics.bluffing.claims import NUMBERS, Claim
from tablegui.games.mechanics.bluffing.hints import facts, move_name
from tablegui.games.mechanics.bluffing.moments import CAUGHT_AT_THE_DOOR, HIGHLIGHTS
from tablegui.games.mechanics.bluffing.rules import Bluffing
from tablegui.games.mechanics.bluffing.strategy import STRATEGY
from tablegui.games.mechanics.bluffing.table import table
from tablegui.games.mechanics.shedding_lessons import ONE_HAND, first_out_and_most_cards
from tablegui.games.mechanics.stacked_deals import stacked

_SHORT_HAND = 5


class Liar(Bluffing):
    notation = ("play CARD+", "challenge", "pass")
    most_turns = 400
    heap = 16
    fitted_as = "liar"

    def __init__(self, start: Start) -> None:
        super().__init__(start, most_cards=1)

    def begin(self) -> None:
        self.number = NUMBERS[0]
        self.shuffle(self.stock)
        each = _SHORT_HAND if self.rules["deal"] == "five" else None
        self.deal(self.stock, self.from_eldest(self.hands), each)

    def following(self, number: int) -> int:
        return number % len(NUMBERS) + 1

    def led_after(self, claim: Claim, lied: bool) -> int:
        return claim.number if lied else self.following(claim.number)


OPTIONS = (
    choice(
        "deal",
        msg("Cards dealt"),
        msg("With five each the rest are not used, so some ranks may be missing altogether."),
        {"all": msg("The whole deck"), "five": msg("Five each")},
        topic=Topic.DEAL,
    ),
    hands_option(1),
)

LESSON = Lesson(
    intro=msg(
        "Your aim is to be the first with no cards. Each goes face down and is called as the next "
        "rank, true or not: A, 2, 3 up to K, and round again. This lesson deals only five each."
    ),
    rules={"deal": "five"},
    deck=stacked("AH 3C 8C 8D KS", "2C 4H 6D TC JS", "3D 7H 8H 8S JH", "2D 4S 5S 6C QC"),
    steps=(
        Step(
            0,
            "play AH",
            msg(
                "Whoever starts must say that their card is an ace. You really have one, so play "
                "it."
            ),
        ),
        *moves("1 play 2C, 2 play 3D, 3 play 4S"),
        Step(
            0,
            "play 3C",
            msg(
                "On your turn, add a card, pass, or challenge the last card as a lie. A 5 is due, "
                "and you have none. Lie with your 3: it will be longest before a 3 is due again."
            ),
            about=("called",),
        ),
        *moves("1 play 6D, 2 play 7H, 3 play 2D"),
        Step(
            0,
            "challenge",
            msg(
                "That was called an 8, but you hold two of the four, so it may well be a lie. "
                "Challenge, and it is turned over. A liar who is caught takes the whole pile."
            ),
            about=("latest", "pile"),
        ),
        Step(
            0,
            "play 8?",
            msg(
                "You caught {who} lying! Now you start a new pile, from the rank that was lied "
                "about. Play an 8.",
                who=Who(3),
            ),
        ),
        *moves("1 pass, 2 challenge"),
        Step(
            0,
            "play 8?",
            msg(
                "{who} challenged your 8, but it was true, and a wrong challenger takes the pile. "
                "You go on with 9. Lie with your other 8: the king will be due on your next turn.",
                who=Who(2),
            ),
        ),
        *moves("1 play TC, 2 play JH, 3 play QC"),
        Step(
            0,
            "play KS",
            msg("A last card is nearly always challenged, but your king is true. Play it!"),
        ),
        Step(1, "challenge"),
    ),
    outro=first_out_and_most_cards(loser=3, held=10, match=ONE_HAND),
)

DEFINITION: Definition[Bluffing] = Definition(
    round=Liar,
    table=table,
    strategy=STRATEGY,
    options=OPTIONS,
    presets=(
        standard(msg("The whole deck is dealt, for one long hand")),
        Preset(
            "quick",
            msg("Quick game"),
            {"deal": "five", "hands": 4},
            msg("Five cards each, for four short hands"),
            picture="AS 2H ?? ?? ??",
        ),
    ),
    lessons=(LESSON,),
    move_name=move_name,
    facts=facts,
    feats=(CAUGHT_AT_THE_DOOR,),
    highlights=HIGHLIGHTS,
)
