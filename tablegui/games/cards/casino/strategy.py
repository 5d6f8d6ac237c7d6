"""Opponents for Casino: take the most worth, build what is safe, and trail what gives least."""

from collections.abc import Hashable
from functools import cached_property
from random import Random

from tablegui.core.files import fitted
from tablegui.core.moves import Move
from tablegui.core.pieces import SPADES
from tablegui.core.strategy import Strategy, lead
from tablegui.games.cards.casino.policy import Policy, expected_points
from tablegui.games.cards.casino.position import CARD_POINTS, CasinoPosition, Step
from tablegui.games.cards.casino.rules import Casino, step_for
from tablegui.games.mechanics.card_bits import BIT
from tablegui.search.knowledge import Knowledge
from tablegui.search.sampler import Clues, Deal

_NUMBERS = fitted("casino")
POLICY = Policy(**_NUMBERS["policy"])
# With no more cards than this in all the hands, the last deal is solved.
HORIZON = 6
# The playouts that a search can afford with one card in each hand. Larger hands cost more.
_PLAYOUTS = 4800
_MOST_MOVES = 10


class CasinoKnowledge(Knowledge[Casino, CasinoPosition, Step]):
    def clues(self) -> Clues:
        """The homes are the others' hands, the stock, and the card that a builder must hold."""
        round, others = self.round, self.round.others(self.seat)
        unseen = round.unseen(self.seat)
        gaps = [*(len(round.hands[other]) for other in others), len(round.stock), 0]
        odds: dict[int, dict[int, float]] = {BIT[card]: {} for card in unseen}
        if round.claim and round.claim.owner != self.seat:
            gaps[others.index(round.claim.owner)] -= 1
            gaps[-1] = 1
        for card in unseen:
            for home, other in enumerate(others):
                if card.number in round.passed_over[other]:
                    odds[BIT[card]][home] = _NUMBERS["passed over"]
            odds[BIT[card]][len(gaps) - 1] = round.takes_build(card)
        return Clues(list(odds), gaps, odds)

    def position(self, deal: Deal, rng: Random) -> CasinoPosition:
        position = self._known.copy()
        for other, share in zip(self.round.others(self.seat), deal, strict=False):
            position.hands[other] = sum(share) + (sum(deal[-1]) if other == position.owner else 0)
        return position

    def step_for(self, move: Move) -> Step:
        return self._steps[move]

    def policy(self, position: CasinoPosition, rng: Random) -> Step:
        return POLICY.choose(position)

    def worth(self, position: CasinoPosition) -> float:
        if position.last_deal:
            return super().worth(position)
        return lead(expected_points(position, _NUMBERS["sharpness"]), self.seat)

    def playouts(self, choices: int) -> int:
        return _PLAYOUTS // len(self.round.hands[self.seat])

    def contenders(self) -> list[Move]:
        """The best few, with each card's best way of each kind before any second best."""
        moves = sorted(self._steps, key=lambda move: -POLICY.merit(self._known, self._steps[move]))
        firsts: dict[Hashable, Move] = {}
        for move in moves:
            firsts.setdefault((move.card, move.numbers), move)
        kinds = list(dict.fromkeys(map(self.likeness, [*firsts.values(), *moves])))[:_MOST_MOVES]
        return [move for move in moves if self.likeness(move) in kinds]

    def likeness(self, move: Move) -> Hashable:
        card, *named = [(c.rank, c.suit == SPADES, c in CARD_POINTS) for c in move.cards]
        with_build = bool(self._steps[move][1] & self._known.build)
        return move.numbers, with_build, card, *sorted(named)

    def near_the_end(self) -> bool:
        return not self.round.stock and sum(map(len, self.round.hands)) <= HORIZON

    @cached_property
    def _known(self) -> CasinoPosition:
        return self.round.position()

    @cached_property
    def _steps(self) -> dict[Move, Step]:
        return {move: step_for(move) for move in self.round.legal(self.seat)}


def _normal(round: Casino, seat: int, rng: Random) -> Move:
    return round.move_for(POLICY.choose(round.position()))


def _easy(round: Casino, seat: int, rng: Random) -> Move:
    """Captures all it can with the first card that it notices, and never builds."""
    plays = [move for move in round.legal(seat) if move.verb == "play"]
    captures = [move for move in plays if move.words]
    if not captures:
        return rng.choice([move for move in plays if move.card not in CARD_POINTS] or plays)
    noticed = rng.choice(captures).card
    return next(move for move in captures if move.card == noticed)


STRATEGY = Strategy(_normal, _easy, search=CasinoKnowledge)
