"""Crazy Eights on integers as sets of cards, played out by the rules of thumb."""

from random import Random

from tablegui.core.pieces import DECK, RANKS, SUITS, Card, Suit
from tablegui.games.cards.crazy_eights.rules import (
    ACTION_RANKS,
    BIT,
    MOST_TURNS,
    REVERSE,
    SKIP,
    TWO,
    WILD,
    CrazyEights,
)

_CARD = {bit: card for card, bit in BIT.items()}
_OF_SUIT = {suit: sum(BIT[card] for card in DECK if card.suit == suit) for suit in SUITS}
_OF_RANK = {rank: sum(BIT[card] for card in DECK if card.rank == rank) for rank in RANKS}
_EIGHTS = _OF_RANK[WILD]
_ACTIONS = sum(_OF_RANK[rank] for rank in ACTION_RANKS)

# Weights against one more card of the suit left in hand.
_KEEP_EIGHT = 20
_KEEP_ACTION = 6
_PLAY_AGAIN = 8


def bits_of(cards: list[Card]) -> int:
    return sum(BIT[card] for card in cards)


def longest_suit(hand: int) -> Suit:
    """The suit to name: where most of the cards that need it lie."""
    return max(SUITS, key=lambda suit: (hand & _OF_SUIT[suit] & ~_EIGHTS).bit_count())


def merit(card: Card, hand: int, round: CrazyEights) -> int:
    """Stay in a long suit, and keep the cards that fit anything for the end."""
    if card.rank == WILD:
        return -_KEEP_EIGHT
    worth = (hand & _OF_SUIT[card.suit] & ~_EIGHTS).bit_count()
    if round.actions_wild and card.rank in ACTION_RANKS:
        worth -= _KEEP_ACTION
    elif card.rank == SKIP and round.players == 2 and worth > 1:
        worth += _PLAY_AGAIN
    return worth


class Playout:
    """One imagined hand, from the position of `round` with these hands and this stock."""

    def __init__(self, round: CrazyEights, hands: list[int], stock: list[int], rng: Random):
        self.round = round
        self.hands = hands.copy()
        self.stock = stock.copy()
        self.played = [BIT[card] for card in round.played]
        self.rng = rng

    def winner(self, card: Card, suit: Suit) -> int | None:
        """Who goes out, after the player in turn plays `card` and leaves `suit`."""
        round, hands = self.round, self.hands
        seat, direction, players = round.turn, round.direction, round.players
        to_play, to_draw = round.to_play, round.to_draw
        rank, bit = card.rank, BIT[card]
        for _ in range(MOST_TURNS - round.turns):
            steps = 1
            if not bit:
                to_play = to_draw = 0
            else:
                hands[seat] ^= bit
                if not hands[seat]:
                    return seat
                self.played.append(bit)
                if to_play > 1:
                    to_play, steps = 1, 0
                else:
                    to_play = 2 if rank == TWO and not round.twos_stack else 0
                    to_draw = to_draw + 2 if rank == TWO and round.twos_stack else 0
                    steps = 2 if rank == SKIP else 1
                    direction = -direction if rank == REVERSE else direction
            seat = (seat + steps * direction) % players
            bit = self._answer(seat, to_draw) if to_draw else self._choose(seat, rank, suit)
            if bit:
                rank, suit = _CARD[bit]
                suit = longest_suit(hands[seat]) if rank == WILD else suit
        return None

    def _answer(self, seat: int, to_draw: int) -> int:
        if twos := self.hands[seat] & _OF_RANK[TWO]:
            return self._best(twos, self.hands[seat])
        for _ in range(to_draw):
            self._draw(seat)
        return 0

    def _choose(self, seat: int, rank: int, suit: Suit) -> int:
        hand = self.hands[seat]
        matching = _OF_RANK[rank] | _OF_SUIT[suit]
        wild = _ACTIONS if self.round.actions_wild and not hand & matching else _EIGHTS
        if playable := hand & (matching | wild):
            return self._best(playable, hand) if playable & (playable - 1) else playable
        while bit := self._draw(seat):
            if bit & (matching | wild):
                return bit
            if self.round.draws_one:
                break
        return 0

    def _best(self, playable: int, hand: int) -> int:
        best, best_merit = 0, -_KEEP_EIGHT - 1
        while playable:
            bit = playable & -playable
            playable ^= bit
            if (worth := merit(_CARD[bit], hand, self.round)) > best_merit:
                best, best_merit = bit, worth
        return best

    def _draw(self, seat: int) -> int:
        if not self.stock:
            self.stock, self.played = self.played[:-1], self.played[-1:]
            self.rng.shuffle(self.stock)
        bit = self.stock.pop() if self.stock else 0
        self.hands[seat] |= bit
        return bit
