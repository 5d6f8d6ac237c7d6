"""Hands of tricks for self-play, on positions alone."""

from collections.abc import Sequence
from random import Random

from tablegui.core.pieces import DECK, Card
from tablegui.games.mechanics.tricks.holdings import NO_SUIT, hand_of
from tablegui.games.mechanics.tricks.player import Player
from tablegui.games.mechanics.tricks.position import Layout


def dealt(cards: Sequence[Card], players: int, size: int, trumps: int = NO_SUIT) -> Layout:
    """The first cards go to the hands, and seat 0 leads."""
    hands = [hand_of(cards[seat * size : (seat + 1) * size]) for seat in range(players)]
    return Layout(hands, 0, trumps, size, [0] * players, hand_of(cards), [0, 0, 0, 0])


def shuffled(rng: Random, pack: Sequence[Card] = DECK) -> list[Card]:
    return sorted(pack, key=lambda card: rng.random())


class Seated(Player):
    """A player of its own for each seat."""

    def __init__(self, players: Sequence[Player]) -> None:
        self.players = players

    def lead(self, position, legal):
        return self.players[position.to_act].lead(position, legal)

    def follow(self, position, held):
        return self.players[position.to_act].follow(position, held)

    def discard(self, position, legal):
        return self.players[position.to_act].discard(position, legal)
