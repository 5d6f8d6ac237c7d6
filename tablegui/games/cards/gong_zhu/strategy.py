"""How the opponents expose and play in Gong Zhu."""

from collections.abc import Collection, Iterator
from random import Random
from typing import cast

from tablegui.core.files import fitted
from tablegui.core.moves import PASS, Move
from tablegui.core.pieces import Card
from tablegui.core.strategy import Strategy
from tablegui.games.cards.gong_zhu.exposure import usual_exposure
from tablegui.games.cards.gong_zhu.heuristics import (
    SCORING,
    BarredPlayer,
    GongZhuPlayer,
)
from tablegui.games.cards.gong_zhu.position import OPENING, BarredPosition
from tablegui.games.cards.gong_zhu.rules import GongZhu, exposing
from tablegui.games.cards.gong_zhu.scoring import tariff_of
from tablegui.games.mechanics.penalties.casual import casual_play
from tablegui.games.mechanics.penalties.merits import Merits, weight_in
from tablegui.games.mechanics.penalties.nerve import Nerve
from tablegui.games.mechanics.penalties.position import PenaltyPosition, pot_of
from tablegui.games.mechanics.penalties.search import PenaltyKnowledge
from tablegui.games.mechanics.tricks.holdings import SPADES, hand_of
from tablegui.games.mechanics.tricks.search import Doubt
from tablegui.search.sampler import Deal

_FITTED = fitted("gong-zhu")
_MERITS = Merits(SCORING, weight_in(_FITTED["policy"]))
_NERVE = Nerve(_FITTED["sweeps"])


class GongZhuKnowledge(PenaltyKnowledge[GongZhu]):
    cards_searched = 210_000
    most_deals = 1500
    habits = _FITTED["habits"]

    def __init__(self, round: GongZhu, seat: int) -> None:
        player = BarredPlayer if round.has_bars else GongZhuPlayer
        super().__init__(round, seat, player(round.players, _MERITS, _NERVE))

    def special_cards(self) -> Collection[Card]:
        return self.round.scoring_cards

    def doubts(self) -> Iterator[Doubt]:
        """Whoever exposes a card is taken to have twice anyone else's share of its suit."""
        yield from super().doubts()
        for exposed, holder in self.round.exposed.items():
            for card in self.unseen:
                if card.suit == exposed.suit and holder != self.seat:
                    yield Doubt(holder, card, 2)


class ExposureKnowledge(GongZhuKnowledge):
    """The others are taken to expose by the rules of thumb."""

    def usual_move(self) -> Move:
        return exposing(usual_exposure(self.known.hands[self.seat], self.round.players))

    def may_sweep(self, move: Move) -> bool:
        return True

    def move_of(self, plan: Move) -> Move:
        return exposing(plan.cards)

    def position(self, deal: Deal, rng: Random) -> PenaltyPosition:
        position = cast(BarredPosition, super().position(deal, rng))
        hands = position.hands
        theirs = (
            usual_exposure(hands[other], len(hands)) for other in self.round.others(self.seat)
        )
        self._theirs = [card for cards in theirs for card in cards]
        if position.opening:
            position.give_lead(next(at for at, hand in enumerate(hands) if hand[SPADES] & OPENING))
        return position

    def begin(self, position: PenaltyPosition, move: Move) -> None:
        strict, exposed = cast(BarredPosition, position), [*self._theirs, *move.cards]
        strict.tariff = tariff_of(strict.tariff.scale, pot_of(exposed))
        strict.barred = hand_of(exposed)


def _knowledge(round: GongZhu, seat: int) -> GongZhuKnowledge:
    return GongZhuKnowledge(round, seat) if round.in_play else ExposureKnowledge(round, seat)


def _normal(round: GongZhu, seat: int, rng: Random) -> Move:
    return _knowledge(round, seat).usual_move()


def _easy(round: GongZhu, seat: int, rng: Random) -> Move:
    if not round.in_play:
        return rng.choice([PASS, _normal(round, seat, rng)])
    return casual_play(round, seat, rng)


STRATEGY = Strategy(_normal, _easy, search=_knowledge)
