"""How the opponents play Gong Zhu."""

from collections.abc import Sequence
from functools import cache
from random import Random

from tablegui.core.messages import Message, msg
from tablegui.core.moves import Move, make
from tablegui.core.pieces import HEARTS, SPADES, Card
from tablegui.core.strategy import Effort, Rated, Strategy
from tablegui.games.cards.gong_zhu.rules import (
    ALL_HEARTS_POINTS,
    ANIMAL_POINTS,
    DOUBLER,
    FULL_SET_POINTS,
    GOAT,
    HEART_POINTS,
    LONE_DOUBLER_POINTS,
    PIG,
    GongZhu,
)
from tablegui.games.cards.tricks.card_sets import BIT
from tablegui.games.cards.tricks.dodging import ALL_HEARTS, QUEEN, Dodging
from tablegui.games.cards.tricks.dodging_play import casual_play, rate_plays
from tablegui.games.cards.tricks.reasons import dodging_reason


@cache
def _hearts_cost(hearts: int, scale: str) -> int:
    return sum(
        cost for rank, cost in HEART_POINTS[scale].items() if hearts & BIT[Card(rank, HEARTS)]
    )


class GongZhuPlayout(Dodging):
    sweep = ALL_HEARTS
    alarm = 5

    def __init__(self, round: GongZhu) -> None:
        super().__init__(round, BIT[GOAT], BIT[DOUBLER])
        self.scale = str(round.rules["hearts"])

    def scores(self) -> list[int]:
        sign = -1 if self.collector >= 0 else 1
        return [self._score(taken, sign) if taken else 0 for taken in self.taken]

    def _score(self, taken: int, sign: int) -> int:
        if taken == self.doubler:
            return sign * LONE_DOUBLER_POINTS
        pig, goat = bool(taken & QUEEN), bool(taken & self.goat)
        points = sign * ANIMAL_POINTS * (goat - pig)
        if taken & ALL_HEARTS != ALL_HEARTS:
            points += _hearts_cost(taken & ALL_HEARTS, self.scale)
        else:
            points = FULL_SET_POINTS if pig and goat else points + ALL_HEARTS_POINTS
        return 2 * points if taken & self.doubler else points


def _normal(round: GongZhu, seat: int, rng: Random) -> Move:
    return make("play", GongZhuPlayout(round).usual_card(round, seat))


def _easy(round: GongZhu, seat: int, rng: Random) -> Move:
    legal = round.legal(seat)
    if GOAT in round.trick and round.would_head(legal[-1].card):
        return legal[-1]
    return casual_play(round, [move for move in legal if move.card != GOAT] or legal, rng)


def _hard(round: GongZhu, seat: int, effort: Effort) -> Sequence[Rated]:
    return rate_plays(GongZhuPlayout(round), round, seat, effort, special=round.scoring_cards)


def _reason(round: GongZhu, seat: int, move: Move) -> Message:
    card = move.card
    if round.would_head(card) and GOAT in (*round.trick, card):
        return msg("Tries for the goat, which is worth 100")
    if not round.plays and card.suit == SPADES and card < PIG and PIG in round.unseen(seat):
        return msg("A low spade can't win the pig, and may drive it out")
    return dodging_reason(round, seat, card)


STRATEGY = Strategy(_normal, _easy, _hard, _reason, playouts=30)
