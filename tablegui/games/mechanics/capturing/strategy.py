"""Opponents for the pairing games: take what could be lost, and leave what costs least."""

from collections.abc import Hashable
from functools import cache, cached_property, partial
from random import Random
from typing import Any

from tablegui.core.files import fitted
from tablegui.core.moves import Move
from tablegui.core.strategy import Strategy
from tablegui.games.mechanics.capturing.clues import odds_from, signs_of
from tablegui.games.mechanics.capturing.pairing import Pairing
from tablegui.games.mechanics.capturing.policy import PLAIN_WEIGHTS, Policy, outlook_of
from tablegui.games.mechanics.capturing.position import PairingPosition, Terms
from tablegui.games.mechanics.card_bits import BIT
from tablegui.search.knowledge import Knowledge
from tablegui.search.position import OVER
from tablegui.search.sampler import Clues, Deal

# With no more cards than this in all the hands, the ending is solved.
HORIZON = 4
# The turns of play that a search can afford, and what dealing for a playout costs in turns.
_TURNS = 130_000
_DEALING = 10
_EASY_OVERSIGHT = 0.25

_numbers = cache(fitted)


@cache
def _policy(fitted_as: str | None, terms: Terms, players: int) -> Policy:
    return Policy(_numbers(fitted_as)["policy"] if fitted_as else PLAIN_WEIGHTS, terms, players)


class PairingKnowledge(Knowledge[Pairing, PairingPosition, int]):
    # A move that pays only when one card lies well looks hopeless on the first few deals.
    first_cut = 96

    def __init__(self, fitted_as: str, round: Pairing, seat: int) -> None:
        super().__init__(round, seat)
        self._fitted_as = fitted_as
        self._others = round.others(seat)
        # The dealer plays last.
        self._later_turns = (round.dealer - seat) % round.players

    def clues(self) -> Clues:
        """The homes are the others' hands and the stock: near the end, each place in it."""
        round, known = self.round, self._known
        unseen = [BIT[card] for card in round.unseen(self.seat)]
        gaps = [len(round.hands[other]) for other in self._others]
        habits = _numbers(self._fitted_as)["habits"]
        odds: dict[int, dict[int, float]] = {card: {} for card in unseen}
        for home, other in enumerate(self._others):
            turns = [turn for turn in round.history if turn.seat == other]
            if turns and gaps[home]:
                signs = signs_of(unseen, turns, gaps[home], known.terms, self._policy)
                for card, each in zip(unseen, odds_from(signs, habits), strict=True):
                    odds[card][home] = each
        in_stock = known.stock.count(0)
        return Clues(unseen, gaps + ([1] * in_stock if self.near_the_end() else [in_stock]), odds)

    def position(self, deal: Deal, rng: Random) -> PairingPosition:
        position, others = self._known.copy(), self._others
        for other, share in zip(others, deal, strict=False):
            position.hands[other] = sum(share)
        stock, random = [card for card in position.stock[:1] if card], rng.random
        for share in deal[len(others) :]:
            stock += sorted(share, key=lambda card: random())
        position.stock = stock
        return position

    def step_for(self, move: Move) -> int:
        return self._steps[move]

    def policy(self, position: PairingPosition, rng: Random) -> int:
        return self._policy.choose(position)

    def play_out(self, position: PairingPosition, move: Move, rng: Random) -> None:
        """After the seat's last turn, only a prize can change its score."""
        choose, play, later = self._policy.choose, position.play, self._later_turns
        play(self._steps[move])
        while position.left > later or position.turned:
            play(choose(position))
        if position.terms.prized & ~sum(position.won):
            while position.to_act != OVER:
                play(choose(position))

    def worth(self, position: PairingPosition) -> float:
        """The others have the rest, or will have."""
        own = position.score(self.seat)
        return own - (position.terms.total - own) / (len(position.hands) - 1)

    def playouts(self, choices: int) -> int:
        """A large hand is slower to choose from."""
        return _TURNS // (len(self.round.stock) + 2 * len(self.round.hands[self.seat]) + _DEALING)

    def contenders(self) -> list[Move]:
        return _best_first(self.round, self._policy)

    def likeness(self, move: Move) -> Hashable:
        card, taken = self.round.read(move)
        return tuple(self.round.terms.likeness(BIT[each]) for each in (card, *taken))

    def near_the_end(self) -> bool:
        return sum(map(len, self.round.hands)) <= HORIZON

    @cached_property
    def _known(self) -> PairingPosition:
        return self.round.position()

    @cached_property
    def _steps(self) -> dict[Move, int]:
        return {self.round.move_for(step): step for step in self._known.legal()}

    @cached_property
    def _policy(self) -> Policy:
        return _policy(self._fitted_as, self.round.terms, self.round.players)


def _best_first(round: Pairing, policy: Policy) -> list[Move]:
    """Every card's richest catch comes before any poorer one."""
    position = round.position()
    outlook = outlook_of(position)

    def order(step: int) -> tuple[int, float]:
        ways = position.terms.steps(step & position.unplayed, position.table)
        return ways.index(step), -policy.merit(step, outlook, outlook.hand.bit_count())

    return [round.move_for(step) for step in sorted(position.legal(), key=order)]


def _normal(round: Pairing, seat: int, rng: Random) -> Move:
    return _best_first(round, _policy(None, round.terms, round.players))[0]


def _easy(round: Pairing, seat: int, rng: Random) -> Move:
    """Captures when it can, not always with the best card, and else leaves a cheap one."""
    options = round.turned or round.hands[seat]
    moves = [round.ways_to_play(card)[0] for card in options]
    rng.shuffle(moves)
    captures = [move for move in moves if round.read(move)[1]]
    if not captures:
        return min(moves, key=lambda move: round.worth(move.card))
    if rng.random() < _EASY_OVERSIGHT:
        return captures[0]
    return max(captures, key=lambda move: round.points(move.cards))


def pairing_strategy(fitted_as: str) -> Strategy[Any]:
    """`fitted_as` names the game's file of fitted numbers."""
    return Strategy(_normal, _easy, search=partial(PairingKnowledge, fitted_as))
