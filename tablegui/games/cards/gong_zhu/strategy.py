"""How the opponents play Gong Zhu."""

from collections.abc import Collection
from random import Random

from tablegui.core.files import fitted
from tablegui.core.moves import Move
from tablegui.core.pieces import Card
from tablegui.core.strategy import Strategy
from tablegui.games.cards.gong_zhu.heuristics import SCORING, GongZhuPlayer
from tablegui.games.cards.gong_zhu.position import GOAT
from tablegui.games.cards.gong_zhu.rules import GongZhu
from tablegui.games.mechanics.penalties.casual import casual_play
from tablegui.games.mechanics.penalties.merits import Merits, weight_in
from tablegui.games.mechanics.penalties.search import PenaltyKnowledge

_FITTED = fitted("gong-zhu")
_MERITS = Merits(SCORING, weight_in(_FITTED["policy"]))


class GongZhuKnowledge(PenaltyKnowledge[GongZhu]):
    cards_searched = 170_000
    habits = _FITTED["habits"]

    def __init__(self, round: GongZhu, seat: int) -> None:
        super().__init__(round, seat, GongZhuPlayer(round.players, _MERITS))

    def special_cards(self) -> Collection[Card]:
        return self.round.scoring_cards


def _normal(round: GongZhu, seat: int, rng: Random) -> Move:
    return GongZhuKnowledge(round, seat).usual_move()


def _easy(round: GongZhu, seat: int, rng: Random) -> Move:
    legal = round.legal(seat)
    if GOAT in round.trick and round.would_head(legal[-1].card):
        return legal[-1]
    return casual_play(round, [move for move in legal if move.card != GOAT] or legal, rng)


STRATEGY = Strategy(_normal, _easy, search=GongZhuKnowledge)
