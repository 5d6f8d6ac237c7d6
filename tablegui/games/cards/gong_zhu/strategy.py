"""How the opponents play Gong Zhu."""

from collections.abc import Sequence
from random import Random

from tablegui.core.messages import Message, msg
from tablegui.core.moves import Move, make
from tablegui.core.pieces import SPADES
from tablegui.core.strategy import Effort, Rated, Strategy
from tablegui.games.cards.gong_zhu.playout import GongZhuPlayout
from tablegui.games.cards.gong_zhu.rules import GOAT, PIG, GongZhu
from tablegui.games.mechanics.penalties.clues import doubts
from tablegui.games.mechanics.penalties.players import casual_play, rate_plays
from tablegui.games.mechanics.tricks.reasons import dodging_reason


def _normal(round: GongZhu, seat: int, rng: Random) -> Move:
    return make("play", GongZhuPlayout(round).usual_card(seat))


def _easy(round: GongZhu, seat: int, rng: Random) -> Move:
    legal = round.legal(seat)
    if GOAT in round.trick and round.would_head(legal[-1].card):
        return legal[-1]
    return casual_play(round, [move for move in legal if move.card != GOAT] or legal, rng)


def _hard(round: GongZhu, seat: int, effort: Effort) -> Sequence[Rated]:
    clues = doubts(round, wanted=[GOAT])
    return rate_plays(GongZhuPlayout(round), round, seat, effort, round.scoring_cards, clues)


def _reason(round: GongZhu, seat: int, move: Move) -> Message:
    card = move.card
    if round.would_head(card) and GOAT in (*round.trick, card):
        return msg("Tries for the goat, which is worth 100")
    if not round.plays and card.suit == SPADES and card < PIG and PIG in round.unseen(seat):
        return msg("A low spade can't win the pig, and may drive it out")
    return dodging_reason(round, seat, card)


STRATEGY = Strategy(_normal, _easy, _hard, _reason, playouts=30)
