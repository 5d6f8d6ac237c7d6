"""Four-Dice Sibala (四顆習巴喇)."""

from functools import partial

from tablegui.core.game import Definition
from tablegui.core.lessons import Lesson, Say, Step
from tablegui.core.messages import Who, msg
from tablegui.core.moments import Deed, Emblem, Highlight, Size
from tablegui.core.results import Feat
from tablegui.games.mechanics.dice import Faces
from tablegui.games.mechanics.showdown import betting
from tablegui.games.mechanics.showdown.lessons import BOWL, CHART, bowl_aim, won
from tablegui.games.mechanics.showdown.rules import (
    SHOWDOWN_HIGHLIGHTS,
    BowlShowdown,
    DiceHand,
    point_name,
)
from tablegui.games.mechanics.showdown.table import Ladder, bowl_table
from tablegui.games.mechanics.stakes.rules import Outcome

LEAST, MOST = 3, 12

LEOPARD = Feat("leopard-of-four", msg("Leopard"), msg("Throw four alike."))
SIBALA = Feat("sibala", msg("Sibala"), msg("Throw two 6s and another pair, for 12."))
THREW_LEOPARD = Highlight(Deed.JACKPOT, LEOPARD.name, Size.GREAT, Emblem.LEOPARD)
BY_POINT = {MOST: Highlight(Deed.JACKPOT, SIBALA.name), LEAST: Highlight(Deed.BUST, msg("Bee-gee"))}
_OUTRIGHT = {MOST: Outcome.LOST, LEAST: Outcome.WON}


class FourDiceSibala(BowlShowdown):
    dice_each = 4

    def judge(self, faces: Faces) -> DiceHand | None:
        if len(set(faces)) == 1:
            name = msg("Leopard of {face}s", face=faces[0])
            rank = (MOST + faces[0],)
            return DiceHand(
                rank,
                name,
                (faces,),
                feat=LEOPARD,
                highlight=THREW_LEOPARD,
                prized=True,
                outright=Outcome.LOST,
            )
        paired = [face for face in faces if faces.count(face) == 2]
        if not paired:
            return None
        pair = min(paired)
        others = tuple(sorted(face for face in faces if face != pair))
        point = sum(others)
        names = {LEAST: msg("Bee-gee: point 3"), MOST: msg("Sibala: point 12")}
        name = names.get(point, point_name(point))
        return DiceHand(
            (point,),
            name,
            ((pair, pair), others),
            deciding=(1,),
            feat=SIBALA if point == MOST else None,
            highlight=BY_POINT.get(point),
            prized=point == MOST,
            outright=_OUTRIGHT.get(point),
        )


OPTIONS = betting.showdown_options(
    msg("If on, a player who beats the banker with 12 or with four alike is paid double.")
)

LADDER: Ladder = {
    (6, 6, 6, 6): LEOPARD.name,
    (2, 2, 6, 6): SIBALA.name,
    (3, 3, 4, 5): point_name(9),
    (4, 4, 1, 2): BY_POINT[LEAST].name,
}

LESSON = Lesson(
    intro=bowl_aim(4),
    players=3,
    dice=(*(5, 2, 5, 5), *(2, 6, 2, 4), *(4, 1, 4, 2), *(3, 5, 3, 5), *(6, 1, 1, 6), *(3, 4, 3, 5)),
    steps=(
        Step(0, "throw", msg("On your turn, throw until you have a pair: two dice alike.")),
        Step(0, "throw", msg("Three alike don't count as a pair. Throw again.")),
        Say(
            msg("Leave out the pair of 2s, and add the other two dice: 4 + 6 = 10 is your point."),
            about=(BOWL,),
        ),
        Step(1, "throw"),
        Say(
            msg("Without the 4s, {who} has 1 + 2 = 3: the lowest point, bee-gee.", who=Who(1)),
            about=(BOWL,),
        ),
        Step(2, "throw"),
        Step(
            0,
            "throw",
            msg(
                "With two pairs, add up the higher one. So {who} has 5 + 5 = 10, like you. After "
                "a tie for first place, you both throw again.",
                who=Who(2),
            ),
        ),
        Say(
            msg("6 + 6 = 12 is the top point: sibala! Only four alike, a leopard, beats it."),
            about=(BOWL, CHART),
        ),
        Step(2, "throw"),
    ),
    outro=won(msg("In the tie-break, your 6 + 6 = 12 beat {who}'s 4 + 5 = 9.", who=Who(2))),
)

DEFINITION = Definition(
    round=FourDiceSibala,
    table=partial(bowl_table, ladder=LADDER),
    strategy=betting.STRATEGY,
    options=OPTIONS,
    lessons=(LESSON,),
    move_name=betting.move_name,
    facts=betting.facts,
    presets=betting.PRESETS,
    starting_score=betting.starting_score,
    feats=(LEOPARD, SIBALA),
    highlights=(THREW_LEOPARD, *BY_POINT.values(), *SHOWDOWN_HIGHLIGHTS),
    short_rounds=True,
)
