"""Gin Rummy: the worth of playing on, and of a knock.

Every knock that could be made is scored against the real hand, whether it is made or not.
"""

from collections.abc import Sequence
from random import Random

import numpy as np

from tablegui.core.moves import Move
from tablegui.games.cards.gin_rummy.appraiser import KNOCKING, GinAppraiser
from tablegui.games.cards.gin_rummy.rules import GinRummy, best_knock
from tablegui.games.mechanics.melding.bits import BIT
from tablegui.games.mechanics.melding.judgement import melds_with
from tablegui.games.mechanics.melding.turns import DRAW, TAKE
from training.outlooks import School

HANDS = 20_000
BREADTH = 3
KNOCK_UNITS, KNOCK_EPOCHS = 8, 10


def source(round: GinRummy, seat: int, rng: Random) -> Move:
    return TAKE if melds_with(round.meld_table, round.held(seat), BIT[round.discards.top]) else DRAW


def fit(scale: float) -> dict:
    rows, scores = [], []

    def watch(appraiser: GinAppraiser, moves: Sequence[Move]) -> None:
        round, seat = appraiser.round, appraiser.seat
        if moves[0].verb == "knock":
            kept, other = round.held(seat) ^ BIT[moves[0].card], round.held(round.after(seat))
            rows.append(appraiser.knock_outlook(moves[0]))
            scores.append(best_knock(round.meld_table, kept, other).score)

    school = School("gin-rummy", [(2, {})], source, BREADTH, watch)
    knocking = school.learner(KNOCKING, KNOCK_UNITS)

    def fit_knocks() -> None:
        knocking.fit(np.float32(rows), np.array(scores), KNOCK_EPOCHS)

    return school.teach(HANDS * scale, between=fit_knocks)
