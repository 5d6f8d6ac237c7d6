"""Liar (說謊): one card a turn, each called as the next rank."""

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Step
from tablegui.core.messages import msg
from tablegui.core.options import Preset, Topic, choice, hands_option, standard
from tablegui.core.round import Start
from tablegui.games.mechanics.bluffing.claims import NUMBERS, Claim
from tablegui.games.mechanics.bluffing.hints import facts, move_name
from tablegui.games.mechanics.bluffing.moments import CAUGHT_AT_THE_DOOR, HIGHLIGHTS
from tablegui.games.mechanics.bluffing.rules import Bluffing
from tablegui.games.mechanics.bluffing.strategy import STRATEGY
from tablegui.games.mechanics.bluffing.table import table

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
    intro=msg("Each card goes face down and is called as the next rank: A, 2, 3… true or not."),
    deck="AH 2C 3D 4S KC 6D JH 8S 8C 5S 9C TC 8D 7H 9D TD 8H QS",
    steps=(
        Step(0, "play AH", msg("The first card is called an ace. You have one, so play it.")),
        Step(1, "play 2C"),
        Step(2, "play 3D"),
        Step(3, "play 4S"),
        Step(0, "play KC", msg("Next comes 5. You could pass, but try calling your king a 5.")),
        Step(1, "play 6D"),
        Step(2, "play JH"),
        Step(3, "play TC"),
        Step(0, "challenge", msg("That was called an 8, and you hold three of them. Challenge!")),
        Step(0, "play 8C", msg("The liar took the pile. You lead with the rank lied about.")),
    ),
    outro=msg("Lie with the cards whose turn is furthest off, and keep a true one for last."),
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
