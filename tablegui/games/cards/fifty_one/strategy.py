"""Opponents for Fifty-One."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from random import Random

from tablegui.core.files import fitted
from tablegui.core.moves import PASS, Move
from tablegui.core.pieces import Card, Suit
from tablegui.core.strategy import Strategy
from tablegui.games.cards.fifty_one.policy import policy_for
from tablegui.games.cards.fifty_one.position import (
    HAND_SIZE,
    JOKER,
    PERFECT,
    FiftyOnePosition,
    Turn,
    total_of,
    worth_of,
)
from tablegui.games.cards.fifty_one.rules import STOP, FiftyOne, calls_stop, swap, turn_for
from tablegui.games.mechanics.card_bits import BIT, CARD_OF, OF_SUIT, bits_of, each_bit
from tablegui.games.mechanics.stock import StockKnowledge
from tablegui.search.position import OVER

_PLAYOUTS = 900
_MOST_SWAPS = 4
_LAPSES = 0.3
# How much more than `normal` the other levels want before they call, unless a search convinces.
_HASTY, _WARY = -8, 4
# How much less the boldest will call on, and how much more the most careful wait for.
_RASHEST, _WARIEST = -7, 6
# By `reading`: the odds that a hidden card is of another suit than its holder has been taking.
_STRAY_ODDS: dict[str, float] = fitted("fifty-one")["stray odds"]


def reading(round: FiftyOne, seat: int, suit: Suit) -> str:
    """Whoever gives up a card of their own suit seldom holds any other."""
    return "trading up" if round.given[seat][-1].suit == suit else "collecting"


class FiftyOneKnowledge(StockKnowledge[FiftyOne, FiftyOnePosition, Turn]):
    def __init__(self, round: FiftyOne, seat: int) -> None:
        super().__init__(round, seat)
        self._policy = policy_for(round.terms)

    def odds(self, seat: int, card: Card) -> float:
        suit = self._suits[seat]
        if not suit or card.joker or card.suit == suit:
            return 1
        return 0 if seat == self.round.caller else _STRAY_ODDS[reading(self.round, seat, suit)]

    def step_for(self, move: Move) -> Turn:
        return turn_for(move)

    def policy(self, position: FiftyOnePosition, rng: Random) -> Turn:
        return self._policy.choose(position)

    def play_out(self, position: FiftyOnePosition, move: Move, rng: Random) -> None:
        play, choose = position.play, self._policy.choose
        play(turn_for(move))
        while position.to_act != OVER:
            play(choose(position))

    def playouts(self, choices: int) -> int:
        return _PLAYOUTS

    def contenders(self) -> list[Move]:
        """The usual move, the swaps that gain most, keeping the hand, and stopping on the best."""
        round, usual, now = self.round, self.usual_swap(), self._strength(PASS)
        gains: dict[Hashable, Move] = {}
        for move in sorted(self._quiet_moves, key=self._strength, reverse=True):
            if self._strength(move) > now:
                gains.setdefault(self.likeness(move), move)
        moves = [usual, *list(gains.values())[:_MOST_SWAPS], PASS]
        best = max(moves, key=self.worth_after)
        if round.caller is None and self.worth_after(best):
            moves.append(_with_stop(best))
        return list(dict.fromkeys([self.calling_if_good(usual, _WARY), *moves]))

    def likeness(self, move: Move) -> Hashable:
        """Tens and court cards of a suit are alike."""
        cards = ((card.suit, total_of(BIT[card], self.round.ace)) for card in move.cards)
        return *cards, calls_stop(move)

    def sure_wins(self) -> Sequence[Move]:
        """On the very last turn, the greatest worth. Before it, 51 or a hand out of all reach."""
        round = self.round
        if round.turns_left == 1:
            most = max(map(self._standing, self._quiet_moves))
            return [move for move in self._quiet_moves if self._standing(move) == most]
        moves = [move for move in self._quiet_moves if self.worth_after(move)]
        moves.sort(key=self.worth_after, reverse=True)
        perfect = [move for move in moves if self.worth_after(move) == PERFECT]
        wins = perfect or [move for move in moves if self._is_out_of_reach(move)]
        return list(map(_with_stop, wins)) if round.caller is None else wins

    def usual_swap(self) -> Move:
        if self.round.turns_left < self.round.players:
            # On a last turn, only what the hand is worth at once counts.
            best = max(self._quiet_moves, key=self.worth_after)
            if self.worth_after(best):
                return best
        given, taken = self._policy.best_swap(self.known.hands[self.seat], self.known.market)
        return swap(CARD_OF[given], CARD_OF[taken]) if given else PASS

    def calling_if_good(self, move: Move, margin: float = 0) -> Move:
        enough = self.worth_after(move) >= self._policy.enough(self.known) + margin
        return _with_stop(move) if enough and self.known.may_stop(self._hand_after(move)) else move

    def worth_after(self, move: Move) -> int:
        return worth_of(self._hand_after(move), self.round.ace)

    def _standing(self, move: Move) -> tuple[int, bool]:
        """Where only the winner scores, it matters that the joker loses a tie."""
        worth, hand = self.worth_after(move), self._hand_after(move)
        return worth, bool(self.round.terms.only_winner_scores and worth and not hand & JOKER)

    def _hand_after(self, move: Move) -> int:
        return self.known.hands[self.seat] ^ bits_of(move.cards)

    def _strength(self, move: Move) -> list[float]:
        hand = self._hand_after(move)
        suits = (self._policy.strength(hand & (suit | JOKER)) for suit in OF_SUIT.values())
        return [self.worth_after(move), *sorted(suits, reverse=True)]

    def _is_out_of_reach(self, move: Move) -> bool:
        """Whether no other hand could equal it, whatever card a last turn brought it."""
        round, stock = self.round, self.known.stock
        gone = self._hand_after(move) | (stock.spent if len(stock.cards) >= HAND_SIZE else 0)
        to_play = self.known.turns_after_call() if round.caller is None else round.turns_left - 1
        return all(
            self._most_for(other, sum(BIT.values()) ^ gone, place < to_play)
            < self.worth_after(move)
            for place, other in enumerate(round.others(self.seat))
        )

    def _most_for(self, other: int, in_play: int, swaps: bool) -> int:
        ace, shown, most = self.round.ace, self.known.hands[other], 0

        def best(cards: int, count: int) -> int:
            return sum(sorted(each_bit(cards), key=lambda card: -total_of(card, ace))[:count])

        for suit in OF_SUIT.values():
            cards = in_play & (suit | JOKER)
            gained = best(cards & ~shown, HAND_SIZE - shown.bit_count() + swaps)
            hand = best(cards & shown | gained, HAND_SIZE)
            most = max(most, total_of(hand, ace) if hand.bit_count() == HAND_SIZE else 0)
        return most

    @cached_property
    def _quiet_moves(self) -> list[Move]:
        """All that don't call stop, with keeping the hand first."""
        hand, market = self.round.hands[self.seat], self.round.market
        return [PASS, *(swap(given, taken) for given in hand for taken in market)]

    @cached_property
    def _suits(self) -> list[Suit]:
        return [self.round.collected_by(seat) for seat in range(self.round.players)]


def _with_stop(move: Move) -> Move:
    return swap(move.cards[0], move.cards[1], stop=True) if move.cards else STOP


def _normal(round: FiftyOne, seat: int, rng: Random) -> Move:
    knowledge = FiftyOneKnowledge(round, seat)
    return knowledge.calling_if_good(knowledge.usual_swap())


def _easy(round: FiftyOne, seat: int, rng: Random) -> Move:
    knowledge = FiftyOneKnowledge(round, seat)
    move = PASS if rng.random() < _LAPSES and round.caller is None else knowledge.usual_swap()
    return knowledge.calling_if_good(move, _HASTY)


def _tempered(round: FiftyOne, seat: int, move: Move, boldness: float, rng: Random) -> Move:
    knowledge = FiftyOneKnowledge(round, seat)
    if boldness > 0:
        return knowledge.calling_if_good(move, _RASHEST * boldness)
    if not calls_stop(move) or knowledge.worth_after(move) == PERFECT:
        return move
    quiet = swap(move.cards[0], move.cards[1]) if move.cards else PASS
    return knowledge.calling_if_good(quiet, _WARIEST * -boldness)


STRATEGY = Strategy(_normal, _easy, tempered=_tempered, search=FiftyOneKnowledge)
