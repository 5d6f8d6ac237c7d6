"""Russian Roulette (俄羅斯輪盤): a die picks one of six glasses, to drink or to fill."""

from collections.abc import Iterator
from dataclasses import replace

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Say, Step, moves
from tablegui.core.messages import Message, Who, cmsg, msg
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.moves import Move
from tablegui.core.options import Topic, choice, rounds_option
from tablegui.core.pieces import FACES
from tablegui.core.results import Feat
from tablegui.core.round import Hold, Start
from tablegui.core.strategy import Strategy, first_legal
from tablegui.core.table import Draft, Style, Table, Zone
from tablegui.core.view import View
from tablegui.games.mechanics.dice import THROW, THROW_PROMPT, bowl_zone, throw_action
from tablegui.games.mechanics.forfeits import Forfeits, Glasses, Serving, serving_zone, tea_plates

FULL_AT_FIRST = {"odd": frozenset({1, 3, 5}), "even": frozenset({2, 4, 6})}

OPTIONS = (
    choice(
        "full",
        msg("Glasses full at the start"),
        msg("The other three start empty."),
        {"odd": msg("1, 3 and 5"), "even": msg("2, 4 and 6")},
        topic=Topic.DEAL,
    ),
    rounds_option(),
)
LAST_EMPTY_GLASS = Feat(
    "roulette-dodge", msg("Dodged the Bullet"), msg("Throw the only empty glass of the six")
)
HIT = Highlight(Deed.DRINK, cmsg("roulette", "Bang!"), Size.SMALL)
HAT_TRICK = Highlight(Deed.DRINK, cmsg("roulette", "Three in a row"))
EVERY_GLASS = Highlight(Deed.DRINK, cmsg("roulette", "All six!"), Size.GREAT)
DODGED = Highlight(Deed.ESCAPE, LAST_EMPTY_GLASS.name)
# By how many glasses the thrower has drunk in this turn.
_BY_RUN = {1: HIT, 3: HAT_TRICK, len(FACES): EVERY_GLASS}


class Roulette(Forfeits):
    notation = ("throw",)

    def __init__(self, start: Start) -> None:
        super().__init__(start, dice=1)
        carried = start.carry if isinstance(start.carry, frozenset) else None
        self.full = FULL_AT_FIRST[str(self.rules["full"])] if carried is None else carried

    def candidates(self, seat: int) -> Iterator[Move]:
        yield THROW

    def refusal(self, seat: int, move: Move) -> Message | None:
        return None

    def apply(self, seat: int, move: Move) -> None:
        self.throw_into_bowl(seat, 1)
        (glass,) = self.thrown
        self.full ^= {glass}
        if glass not in self.full:
            if highlight := _BY_RUN.get(self.drunk(seat) + 1):
                self.report(highlight, seat)
            self.drink(seat, 1, msg("Full glasses"))
            return
        self.say(seat, msg("Empty!"), sound="pour")
        self.note(msg("{who} filled glass {glass}", who=Who(seat), glass=glass))
        if len(self.full) == len(FACES):
            self.achieve(seat, LAST_EMPTY_GLASS)
            self.report(DODGED, seat)
        self.beat(Hold.READ)
        self.turn = self.after(seat)
        if self.turn == self.eldest:
            self.result = replace(self.tally(), carry=self.full)


def table(view: View[Roulette], draft: Draft) -> Table:
    round = view.round
    lit = round.thrown[0] if round.thrown else None

    def glasses(faces: tuple[int, ...], on_the_left: bool) -> Zone:
        side = Glasses(faces, round.full & set(faces), on_the_left, lit if lit in faces else None)
        return Zone(f"glasses:from-{faces[0]}", Style.PROP, span=2.3, lines=4.4, prop=side)

    zones = (
        glasses((1, 2, 3), on_the_left=True),
        bowl_zone(view, round.bowl, pivot=True),
        glasses((4, 5, 6), on_the_left=False),
        *(
            serving_zone(view, seat, Serving(round.drunk(seat)), 0.7)
            for seat in range(round.players)
        ),
    )
    notes = (msg("{count} of 6 glasses full", count=len(round.full)),)
    if not view.may_act:
        return Table(zones, plates=tea_plates(round), notes=notes)
    prompt = THROW_PROMPT
    if lit and round.drunk(view.seat):
        prompt = msg("You drank glass {glass}, so throw again", glass=lit)
    return Table(zones, prompt, (throw_action(round.bowl.name),), tea_plates(round), notes)


_GLASSES = ("glasses:from-1", "glasses:from-4")

LESSON = Lesson(
    intro=msg(
        "Six glasses stand on the table, some full of tea. Each that you drink is 1 cup against "
        "you. The fewest cups after the last round wins the match."
    ),
    about=_GLASSES,
    players=2,
    dice=(3, 2, 2, 5, 1, 4),
    steps=(
        Step(
            0,
            "throw",
            msg("On your turn, throw the die. It picks the glass with that number."),
            about=_GLASSES,
        ),
        Step(
            0,
            "throw",
            msg("Glass 3 was full, so you drank it. After a drink you must throw again."),
            about=("glasses:from-1",),
        ),
        Say(
            msg("Glass 2 was empty, so you filled it. That ends your turn."),
            about=("glasses:from-1",),
        ),
        Step(1, "throw"),
        Say(
            msg(
                "{who} drank the glass that you filled, and must throw on until the die picks an "
                "empty one.",
                who=Who(1),
            ),
            about=("glasses:from-1",),
        ),
        *moves("1 throw, 1 throw, 1 throw"),
    ),
    outro=msg(
        "Everyone has had a turn, which ends the round. {who} drank glasses 2, 5 and 1: 3 cups. "
        "You drank only 1, so you lead.",
        who=Who(1),
    ),
)

DEFINITION = Definition(
    round=Roulette,
    table=table,
    strategy=Strategy(first_legal),
    options=OPTIONS,
    lessons=(LESSON,),
    lowest_wins=True,
    scored_in_cups=True,
    feats=(LAST_EMPTY_GLASS,),
    highlights=(*_BY_RUN.values(), DODGED),
    short_rounds=True,
)
