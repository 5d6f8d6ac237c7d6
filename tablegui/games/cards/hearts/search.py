"""What the search needs to know of Hearts, from the pass on."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations
from random import Random
from typing import cast

from tablegui.core.moves import Move, make_set
from tablegui.core.pieces import ACE, DECK, JACK, KING, QUEEN, SPADES, SUITS, Card
from tablegui.games.cards.hearts.heuristics import HeartsPlayer
from tablegui.games.cards.hearts.noisy_policy import NoisyPlayer
from tablegui.games.cards.hearts.position import HeartsPosition
from tablegui.games.cards.hearts.rules import CARDS_PASSED, Hearts
from tablegui.games.mechanics.penalties.clues import doubts
from tablegui.games.mechanics.penalties.position import BLACK_QUEEN, PenaltyPosition
from tablegui.games.mechanics.penalties.search import PenaltyKnowledge
from tablegui.games.mechanics.tricks.holdings import card_of, hand_of, pick_of
from tablegui.games.mechanics.tricks.search import Doubt
from tablegui.search.sampler import Deal

_RISKY_CARDS = 5
_PASSES_SEARCHED = 2400
# How keen each pass for a moon is to be rid of low hearts.
_MOON_HEART_BIASES = (0, 5, 12)
# How likely a high card is to have been kept rather than passed, by rank; and a top spade.
_KEPT = {ACE: 0.35, KING: 0.5, QUEEN: 0.7, JACK: 0.7, 10: 0.7, 9: 0.7}
_SPADE_KEPT = 0.4
# The power to which the odds of a clue are raised, since good players often keep a high card back.
_CLUES_TRUSTED = 0.6


class HeartsKnowledge(PenaltyKnowledge[Hearts]):
    player: HeartsPlayer

    def __init__(self, round: Hearts, seat: int) -> None:
        super().__init__(round, seat, NoisyPlayer(round.players))

    def special_cards(self) -> list[Card]:
        return [BLACK_QUEEN]

    def doubts(self) -> Iterator[Doubt]:
        round = self.round
        for doubt in doubts(round):
            yield doubt._replace(odds=doubt.odds**_CLUES_TRUSTED)
        if round.pass_steps:
            # All that is unseen in the hand that we passed to is what its holder chose to keep.
            receiver = round.after(self.seat, round.pass_steps)
            for card in DECK:
                if card.suit == SPADES:
                    if card.rank >= QUEEN:
                        yield Doubt(receiver, card, _SPADE_KEPT)
                elif card.rank in _KEPT:
                    yield Doubt(receiver, card, _KEPT[card.rank])


class PassKnowledge(HeartsKnowledge):
    """Every hand is imagined as it was dealt, even if its holder has passed already."""

    def doubts(self) -> Iterator[Doubt]:
        return iter(())

    def usual_move(self) -> Move:
        return make_set("give", self._riskiest(CARDS_PASSED))

    def usual_gifts(self) -> list[Move]:
        """Any three of the risky cards, or a whole short suit."""
        risky = self._riskiest(_RISKY_CARDS)
        gifts: list[Sequence[Card]] = list(combinations(risky, CARDS_PASSED))
        for suit in SUITS:
            if len(short := self.round.holding(self.seat, suit)) <= CARDS_PASSED:
                gifts.append(list(dict.fromkeys(short + risky))[:CARDS_PASSED])
        return list(dict.fromkeys(make_set("give", gift) for gift in gifts))

    @cached_property
    def _moon_gifts(self) -> list[Move]:
        hand = hand_of(self.round.hands[self.seat])
        gifts = (self.player.weakest(hand, CARDS_PASSED, bias) for bias in _MOON_HEART_BIASES)
        return list(dict.fromkeys(make_set("give", map(card_of, gift)) for gift in gifts))

    def contenders(self) -> list[Move]:
        return list(dict.fromkeys([*self.usual_gifts(), *self._moon_gifts]))

    def may_sweep(self, move: Move) -> bool:
        return move in self._moon_gifts

    def playouts(self, choices: int) -> int:
        return _PASSES_SEARCHED

    def gaps(self) -> list[int]:
        size = len(self.round.hands[self.seat])
        return [0 if seat == self.seat else size for seat in range(self.round.players)]

    def position(self, deal: Deal, rng: Random) -> PenaltyPosition:
        position = super().position(deal, rng)
        riskiest = self.player.riskiest
        self._gifts = [riskiest(hand, CARDS_PASSED) for hand in position.hands]
        return position

    def begin(self, position: PenaltyPosition, move: Move) -> None:
        self._gifts[self.seat] = [pick_of(card) for card in move.cards]
        cast(HeartsPosition, position).exchange(self._gifts, self.round.pass_steps)

    def _riskiest(self, how_many: int) -> list[Card]:
        hand = hand_of(self.round.hands[self.seat])
        return list(map(card_of, self.player.riskiest(hand, how_many)))


def knowledge(round: Hearts, seat: int) -> HeartsKnowledge:
    return PassKnowledge(round, seat) if round.passing else HeartsKnowledge(round, seat)
