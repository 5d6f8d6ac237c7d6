"""What the search needs to know of Hearts, from the pass on."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from random import Random
from typing import cast

from tablegui.core.files import fitted
from tablegui.core.moves import Move, make_set
from tablegui.core.pieces import Card
from tablegui.games.cards.hearts.noisy_policy import NoisyPlayer
from tablegui.games.cards.hearts.omnibus import OmnibusPlayer, spare_cards
from tablegui.games.cards.hearts.passing import Passer, gifts_for_the_moon, signs_of_passing
from tablegui.games.cards.hearts.position import QUEEN_POINTS, HeartsPosition
from tablegui.games.cards.hearts.rules import Hearts
from tablegui.games.mechanics.penalties.merits import Merits, Scoring, weight_in
from tablegui.games.mechanics.penalties.nerve import Nerve
from tablegui.games.mechanics.penalties.position import BLACK_QUEEN, PRIZE, QUEEN, PenaltyPosition
from tablegui.games.mechanics.penalties.search import PenaltyKnowledge
from tablegui.games.mechanics.tricks.holdings import Holdings, Pick, card_of, pick_of
from tablegui.games.mechanics.tricks.search import Doubt
from tablegui.search.sampler import Deal

_GIFTS_WEIGHED = 10
_PASSES_SEARCHED = 2400

# Points already taken change nothing that a later one costs.
SCORING = Scoring([0, 0, 0, QUEEN], QUEEN_POINTS, lambda pot: "any")
_FITTED = fitted("hearts")
_MERITS = Merits(SCORING, weight_in(_FITTED["policy"]))
_NERVE = Nerve(_FITTED["sweeps"])
_PASSER = Passer(weight_in(_FITTED["pass"]))


class HeartsKnowledge(PenaltyKnowledge[Hearts]):
    cards_searched = 170_000
    habits = _FITTED["habits"]

    def __init__(self, round: Hearts, seat: int) -> None:
        player = OmnibusPlayer if round.omnibus else NoisyPlayer
        super().__init__(round, seat, player(round.players, _MERITS, _NERVE))

    def special_cards(self) -> list[Card]:
        return [BLACK_QUEEN, PRIZE] if self.round.omnibus else [BLACK_QUEEN]

    def more_signs(self, seat: int, pick: Pick) -> Counter[str]:
        round = self.round
        return signs_of_passing(pick, seat - self.seat, round.pass_steps, round.players)


class PassKnowledge(HeartsKnowledge):
    """Every hand is imagined as it was dealt, even if its holder has passed already."""

    def doubts(self) -> Iterator[Doubt]:
        return iter(())

    def usual_move(self) -> Move:
        return max(self.round.legal(self.seat), key=self._merit)

    def contenders(self) -> list[Move]:
        usual = sorted(self.round.legal(self.seat), key=self._merit, reverse=True)
        bold = self._moon_gifts if self.could_sweep else []
        return list(dict.fromkeys([*usual[:_GIFTS_WEIGHED], *bold]))

    def may_sweep(self, move: Move) -> bool:
        return self.likeness(move) in map(self.likeness, self._moon_gifts)

    def move_of(self, plan: Move) -> Move:
        return Move("give", plan.args)

    def likeness(self, move: Move) -> Hashable:
        return move.verb, frozenset(Counter(map(self.run_of, move.cards)).items())

    def playouts(self, choices: int) -> int:
        return _PASSES_SEARCHED

    def gaps(self) -> list[int]:
        size = len(self.round.hands[self.seat])
        return [0 if seat == self.seat else size for seat in range(self.round.players)]

    def position(self, deal: Deal, rng: Random) -> PenaltyPosition:
        position = super().position(deal, rng)
        self._gifts: list[Sequence[Pick]] = [
            _PASSER.quick_gift(self._givable(hand)) for hand in position.hands
        ]
        return position

    def begin(self, position: PenaltyPosition, move: Move) -> None:
        self._gifts[self.seat] = [pick_of(card) for card in move.cards]
        cast(HeartsPosition, position).exchange(self._gifts, self.round.pass_steps)

    @cached_property
    def _moon_gifts(self) -> list[Move]:
        gifts = gifts_for_the_moon(self._givable(self.known.hands[self.seat]))
        return [make_set("give", map(card_of, gift)) for gift in gifts]

    def _givable(self, hand: Holdings) -> Holdings:
        return spare_cards(hand) if self.round.omnibus else hand

    def _merit(self, move: Move) -> tuple[bool, float]:
        hand, gift = self.known.hands[self.seat], list(map(pick_of, move.cards))
        givable = self._givable(hand)
        return all(card & givable[suit] for suit, card in gift), _PASSER.merit(hand, gift)


def knowledge(round: Hearts, seat: int) -> HeartsKnowledge:
    return PassKnowledge(round, seat) if round.passing else HeartsKnowledge(round, seat)
