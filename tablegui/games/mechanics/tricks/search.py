"""What the search needs to know of any hand of tricks."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Sequence
from functools import cached_property
from random import Random
from typing import Any, ClassVar, NamedTuple, TypeVar

from tablegui.core.moves import Move
from tablegui.core.pieces import Card
from tablegui.games.mechanics.tricks.hand import HandOfTricks
from tablegui.games.mechanics.tricks.holdings import PACKED, Holdings, Pick, hand_of, pick_of
from tablegui.games.mechanics.tricks.player import P, Player
from tablegui.search.knowledge import Knowledge
from tablegui.search.sampler import Clues, Deal

H = TypeVar("H", bound=HandOfTricks[Any])

# An ending is solved with no more cards in the hands. Undealt cards make far more deals to solve.
HORIZON, HORIZON_WITH_A_STOCK = 9, 8


class Doubt(NamedTuple):
    """A sign that a seat lacks a card, which multiplies the odds of its holding it."""

    seat: int
    card: Card
    odds: float


class TrickKnowledge(Knowledge[H, P, Pick]):
    """A deal has a share for each hand, and a last one for the cards in nobody's."""

    # How many cards a search plays out in all.
    cards_searched: ClassVar[int]
    # More deals than this seldom change the choice.
    most_deals: ClassVar[int] = 320
    flukes = 2

    def __init__(self, round: H, seat: int, player: Player[P]) -> None:
        super().__init__(round, seat)
        self.player = player
        self._picks: dict[Move, Pick] = {}

    def doubts(self) -> Iterable[Doubt]:
        return ()

    def special_cards(self) -> Collection[Card]:
        """Those that aren't like their neighbours in a suit."""
        return ()

    def gaps(self) -> list[int]:
        gaps = [sum(card.hidden for card in hand) for hand in self.round.hands]
        return [*gaps, len(self.unseen) - sum(gaps)]

    def usual_move(self) -> Move:
        return self.round.move_for(self.player.choose(self.known))

    def clues(self) -> Clues:
        round, unseen = self.round, self.unseen
        odds: dict[int, dict[int, float]] = defaultdict(dict)
        for card in unseen:
            for home, hand in enumerate(round.hands):
                if not round.could_hold(hand, card):
                    odds[PACKED[card]][home] = 0
        for doubt in self.doubts():
            homes = odds[PACKED[doubt.card]]
            homes[doubt.seat] = homes.get(doubt.seat, 1) * doubt.odds
        return Clues([PACKED[card] for card in unseen], self.gaps(), dict(odds))

    def position(self, deal: Deal, rng: Random) -> P:
        position = self.known.copy()
        position.fill_hands(map(sum, deal))
        return position

    def step_for(self, move: Move) -> Pick:
        if (pick := self._picks.get(move)) is None:
            pick = self._picks[move] = self.round.pick_for(move)
        return pick

    def policy(self, position: P, rng: Random) -> Pick:
        return self.player.choose(position)

    def play_out(self, position: P, move: Move, rng: Random) -> None:
        self.player.finish(position, self.step_for(move))

    def playouts(self, choices: int) -> int:
        return min(self.cards_searched // self.cards_left, self.most_deals * choices)

    def contenders(self) -> Sequence[Move]:
        return list(dict.fromkeys([self.usual_move(), *self.round.legal(self.seat)]))

    def likeness(self, move: Move) -> Hashable:
        if not self.round.in_play or move.card.joker:
            return move
        return move.verb, self.run_of(move.card)

    def run_of(self, card: Card) -> Hashable:
        """Cards of a suit are alike unless one that is still to fall lies between them."""
        suit, bit = pick_of(card)
        return str(card) if card in self.special_cards() else (suit, self._dividers[suit] & -bit)

    def near_the_end(self) -> bool:
        horizon = HORIZON_WITH_A_STOCK if self.round.stock else HORIZON
        return self.round.in_play and self.cards_left <= horizon

    @property
    def cards_left(self) -> int:
        return sum(map(len, self.round.hands))

    @cached_property
    def unseen(self) -> list[Card]:
        return self.round.unseen(self.seat)

    @cached_property
    def known(self) -> P:
        """The position as far as the seat knows it. Play only on a copy."""
        position: P = self.round.position()
        return position

    @cached_property
    def _dividers(self) -> Holdings:
        round = self.round
        return hand_of({*round.still_out(self.seat), *round.trick, *self.special_cards()})
