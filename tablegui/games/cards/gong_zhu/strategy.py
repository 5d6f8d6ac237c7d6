"""How the opponents play Gong Zhu."""

from collections.abc import Collection, Iterable
from random import Random

from tablegui.core.messages import Message, msg
from tablegui.core.moves import Move
from tablegui.core.pieces import SPADES, Card
from tablegui.core.strategy import Strategy
from tablegui.games.cards.gong_zhu.heuristics import GongZhuPlayer
from tablegui.games.cards.gong_zhu.position import GOAT, PIG
from tablegui.games.cards.gong_zhu.rules import GongZhu
from tablegui.games.mechanics.penalties.casual import casual_play
from tablegui.games.mechanics.penalties.clues import doubts
from tablegui.games.mechanics.penalties.reasons import dodging_reason
from tablegui.games.mechanics.penalties.search import PenaltyKnowledge
from tablegui.games.mechanics.tricks.search import Doubt


class GongZhuKnowledge(PenaltyKnowledge[GongZhu]):
    def __init__(self, round: GongZhu, seat: int) -> None:
        super().__init__(round, seat, GongZhuPlayer(round.players))

    def special_cards(self) -> Collection[Card]:
        return self.round.scoring_cards

    def doubts(self) -> Iterable[Doubt]:
        return doubts(self.round, wanted=[GOAT])


def _normal(round: GongZhu, seat: int, rng: Random) -> Move:
    return GongZhuKnowledge(round, seat).usual_move()


def _easy(round: GongZhu, seat: int, rng: Random) -> Move:
    legal = round.legal(seat)
    if GOAT in round.trick and round.would_head(legal[-1].card):
        return legal[-1]
    return casual_play(round, [move for move in legal if move.card != GOAT] or legal, rng)


def _reason(round: GongZhu, seat: int, move: Move) -> Message:
    card = move.card
    if round.would_head(card) and GOAT in (*round.trick, card):
        return msg("Tries for the goat, which is worth 100")
    if not round.plays and card.suit == SPADES and card < PIG and PIG in round.unseen(seat):
        return msg("A low spade can't win the pig, and may drive it out")
    return dodging_reason(round, seat, card)


STRATEGY = Strategy(_normal, _easy, reason=_reason, search=GongZhuKnowledge)
