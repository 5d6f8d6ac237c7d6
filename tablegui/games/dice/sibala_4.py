"""Four-Dice Sibala (四顆習巴喇)."""

from functools import partial

from tablegui.core.game import Definition, Lesson, Step
from tablegui.core.messages import msg
from tablegui.core.moments import Deed, Emblem, Highlight, Size
from tablegui.core.options import rounds_option
from tablegui.core.results import Feat
from tablegui.core.strategy import Strategy, first_legal
from tablegui.games.mechanics.dice import Faces
from tablegui.games.mechanics.showdown.rules import LAST_WORD, BowlShowdown, DiceHand, point_name
from tablegui.games.mechanics.showdown.table import Ladder, bowl_table

LEAST, MOST = 3, 12

LEOPARD = Feat("leopard-of-four", msg("Leopard"), msg("Throw four alike."))
SIBALA = Feat("sibala", msg("Sibala"), msg("Throw two 6s and another pair, for 12."))
THREW_LEOPARD = Highlight(Deed.JACKPOT, LEOPARD.name, Size.GREAT, Emblem.LEOPARD)
BY_POINT = {MOST: Highlight(Deed.JACKPOT, SIBALA.name), LEAST: Highlight(Deed.BUST, msg("Bee-gee"))}


class FourDiceSibala(BowlShowdown):
    dice_each = 4

    def judge(self, faces: Faces) -> DiceHand | None:
        if len(set(faces)) == 1:
            name = msg("Leopard of {face}s", face=faces[0])
            rank = (MOST + faces[0],)
            return DiceHand(rank, name, (faces,), feat=LEOPARD, highlight=THREW_LEOPARD)
        paired = [face for face in faces if faces.count(face) == 2]
        if not paired:
            return None
        pair = min(paired)
        others = tuple(sorted(face for face in faces if face != pair))
        point = sum(others)
        names = {LEAST: msg("Bee-gee: point 3"), MOST: msg("Sibala: point 12")}
        name = names.get(point, point_name(point))
        feat = SIBALA if point == MOST else None
        return DiceHand((point,), name, ((pair, pair), others), (1,), feat, BY_POINT.get(point))


LADDER: Ladder = {
    (6, 6, 6, 6): LEOPARD.name,
    (2, 2, 6, 6): SIBALA.name,
    (3, 3, 4, 5): point_name(9),
    (4, 4, 1, 2): BY_POINT[LEAST].name,
}

LESSON = Lesson(
    intro=msg("Everyone throws four dice into the bowl, and the best throw wins a point."),
    players=2,
    dice=(5, 2, 5, 5, 2, 6, 2, 4, 3, 5, 3, 5, 6, 1, 1, 6, 4, 4, 1, 2),
    steps=(
        Step(0, "throw", msg("Throw the dice. You need a pair; the other two are your point.")),
        Step(0, "throw", msg("Three alike makes nothing, and so does no pair. Throw again.")),
        Step(1, "throw"),
        Step(0, "throw", msg("Your 4 and 6 made 10. So did their higher pair, 5 and 5: a tie!")),
        Step(1, "throw"),
    ),
    outro=msg("Points run from 3 to 12, and four alike beats them all."),
)

DEFINITION = Definition(
    round=FourDiceSibala,
    table=partial(bowl_table, ladder=LADDER),
    strategy=Strategy(first_legal),
    options=(rounds_option(),),
    lesson=LESSON,
    feats=(LEOPARD, SIBALA),
    highlights=(THREW_LEOPARD, *BY_POINT.values(), LAST_WORD),
    short_rounds=True,
)
