"""Opponents for Sevens: open the rows that you need, and shut those that the others need."""

from functools import cached_property
from random import Random

from tablegui.core.moves import Move
from tablegui.core.strategy import Strategy
from tablegui.games.cards.sevens.bits import BIT, road_to
from tablegui.games.cards.sevens.clues import clues_of
from tablegui.games.cards.sevens.policy import LATE, POLICY, features_of, worth_weighing
from tablegui.games.cards.sevens.position import SevensPosition
from tablegui.games.cards.sevens.rules import Sevens
from tablegui.search.knowledge import Knowledge
from tablegui.search.sampler import Clues, Deal

_TRIALS = 600
_MOST_MOVES = 6
# A card that is lost anyway goes down first, unless another clearly gains: so many points.
_LOST_FIRST = 1
# With no more cards than this in all the hands, the ending is solved.
HORIZON = 8


class SevensKnowledge(Knowledge[Sevens, SevensPosition, int]):
    policy = staticmethod(POLICY.choose)

    def clues(self) -> Clues:
        return clues_of(self.round, self.seat)

    def position(self, deal: Deal, rng: Random) -> SevensPosition:
        position, others = self._known.copy(), self.round.others(self.seat)
        for home, other in enumerate(others):
            position.hands[other] = sum(deal[home])
            position.down[other] = sum(deal[len(others) + home])
        return position

    def step_for(self, move: Move) -> int:
        return BIT[move.card]

    def playouts(self, choices: int) -> int:
        return _TRIALS * min(choices, 4)

    def contenders(self) -> list[Move]:
        position, lost = self._known, self.round.lost_cards(self.seat)
        stage = POLICY.stages[len(self.round.hands[self.seat]) <= LATE]

        def merit(move: Move) -> float:
            is_lost = road_to(move.card) & lost
            return (
                _LOST_FIRST if is_lost else stage.merit(features_of(BIT[move.card], position, lost))
            )

        cards = worth_weighing(position)
        moves = [move for move in self.round.legal(self.seat) if BIT[move.card] in cards]
        return sorted(moves, key=merit, reverse=True)[:_MOST_MOVES]

    def near_the_end(self) -> bool:
        return sum(map(len, self.round.hands)) <= HORIZON

    def seen(self, step: int) -> int:
        """A card that goes face down can't be told from one that is laid without the layout, so
        the seat is taken to see nothing. That proves less, and never too much.
        """
        return 0

    @cached_property
    def _known(self) -> SevensPosition:
        return self.round.position()


def _normal(round: Sevens, seat: int, rng: Random) -> Move:
    return SevensKnowledge(round, seat).contenders()[0]


def _easy(round: Sevens, seat: int, rng: Random) -> Move:
    """Plays whatever fits, and puts the lowest card down."""
    moves = round.legal(seat)
    if moves[0].verb == "play":
        return rng.choice(moves)
    return min(moves, key=lambda move: move.card.number)


STRATEGY = Strategy(_normal, _easy, search=SevensKnowledge)
