"""Opponents for Crazy Eights: stay in a long suit, and keep the wild cards for last."""

from collections.abc import Hashable
from functools import cached_property
from random import Random

from tablegui.core.moves import Move
from tablegui.core.pieces import DECK, SUITS, Suit
from tablegui.core.strategy import Strategy
from tablegui.games.cards.crazy_eights.position import (
    EIGHTS,
    NO_CARD,
    SKIP,
    WILD,
    EightsPosition,
    Play,
    play_of,
)
from tablegui.games.cards.crazy_eights.rules import CrazyEights, step_for
from tablegui.games.mechanics.card_bits import CARD_OF, OF_RANK, OF_SUIT, bits_of
from tablegui.games.mechanics.stock import StockKnowledge, shuffler
from tablegui.search.position import OVER, after

_PLAYOUTS = 2000
_CARELESS = 0.6

_ACES = OF_RANK[SKIP]
# By suit, the cards that need it.
_NEEDING = {suit: OF_SUIT[suit] & ~EIGHTS for suit in SUITS}
# By the length of a card's bit.
_PLAIN_PLAY = [NO_CARD, *(play_of(card, card.suit) for card in CARD_OF.values() if card in DECK)]


def _longest_suit(hand: int, among: int) -> Suit:
    """Of those in which `among` has a card."""
    longest, most = SUITS[0], 0
    for suit, cards in _NEEDING.items():
        if among & cards and (length := (hand & cards).bit_count()) > most:
            longest, most = suit, length
    return longest


def _free_skips(hand: int, playable: int) -> int:
    """Between two players an ace costs no turn, if a card of its suit is there to follow it."""
    suits = (cards for cards in _NEEDING.values() if hand & cards & ~_ACES)
    return playable & _ACES & sum(suits)


def usual_play(position: EightsPosition, rng: Random | None = None) -> Play:
    hand = position.hands[position.to_act]
    playable = position.fitting(hand)
    if not playable:
        return NO_CARD
    if playable & (playable - 1):
        skips = len(position.hands) == 2 and playable & _ACES and _free_skips(hand, playable)
        playable = skips or playable & ~position.options.wild or playable & ~EIGHTS or playable
        if playable & (playable - 1) and not playable & EIGHTS:
            playable &= _NEEDING[_longest_suit(hand, playable)]
        playable &= -playable
    if playable & EIGHTS:
        return play_of(CARD_OF[playable], _longest_suit(hand, hand))
    return _PLAIN_PLAY[playable.bit_length()]


class EightsKnowledge(StockKnowledge[CrazyEights, EightsPosition, Play]):
    """The stock never stays empty, so no ending can be solved. Sure runs are proved instead."""

    policy = staticmethod(usual_play)

    def step_for(self, move: Move) -> Play:
        return step_for(move)

    def play_out(self, position: EightsPosition, move: Move, rng: Random) -> None:
        play = position.play
        play(self._steps[move])
        while position.to_act != OVER:
            play(usual_play(position))

    def playouts(self, choices: int) -> int:
        return _PLAYOUTS

    def contenders(self) -> list[Move]:
        usual = usual_play(self.known)
        return sorted(self.round.legal(self.seat), key=lambda move: step_for(move) != usual)

    def likeness(self, move: Move) -> Hashable:
        """One 8 does as well as another."""
        return (WILD, move.words) if move.words else move

    def sure_wins(self) -> list[Move]:
        return [move for move in self.round.legal(self.seat) if self.runs_out(move)]

    def runs_out(self, move: Move) -> bool:
        """Whether the seat can go on to play its last card before anyone else could play one."""
        if not move.cards:
            return False
        position = self.known.copy()
        position.stock.shuffled = shuffler(Random(0))
        position.play(step_for(move))
        if position.to_act not in (OVER, self.seat) and not position.to_draw:
            return False
        for other in self.round.others(self.seat):
            position.hands[other] = self.could_hold(other)
        return self._runs_on(position)

    def _runs_on(self, position: EightsPosition) -> bool:
        """Every other hand in the position has all the cards that it could hold."""
        seat, stock = position.to_act, position.stock
        if seat == OVER:
            return not position.hands[self.seat]
        steps = position.legal()
        if seat == self.seat:
            return any(self._runs_on(after(position, step)) for step in steps if step != NO_CARD)
        if steps != [NO_CARD] or not position.to_draw:
            return False
        refilled = stock.spent if len(stock.cards) < position.to_draw else 0
        position.hands[seat] |= bits_of(self.unseen) | sum(stock.cards) | refilled
        return self._runs_on(after(position, NO_CARD))

    @cached_property
    def _steps(self) -> dict[Move, Play]:
        return {move: step_for(move) for move in self.round.legal(self.seat)}


def _normal(round: CrazyEights, seat: int, rng: Random) -> Move:
    return EightsKnowledge(round, seat).contenders()[0]


def _easy(round: CrazyEights, seat: int, rng: Random) -> Move:
    """Often plays the first card to hand, though an 8 always names a suit that it wants."""
    if rng.random() > _CARELESS or not (playable := round.playable(seat)):
        return _normal(round, seat, rng)
    hand = bits_of(round.hands[seat])
    ways = round.ways_to_play(seat, rng.choice(playable))
    return ways[SUITS.index(_longest_suit(hand, hand))] if len(ways) > 1 else ways[0]


STRATEGY = Strategy(_normal, _easy, search=EightsKnowledge)
