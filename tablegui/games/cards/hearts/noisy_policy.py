"""The playout of `hard`, in which the other seats don't always keep to our rules of thumb.

A search that is sure of what everyone will play finds safety in lines that real players spoil.
"""

from functools import cache
from random import Random

from tablegui.games.cards.hearts.playout import HAND_SIZE, HeartsPlayout
from tablegui.games.cards.hearts.rules import Hearts
from tablegui.games.mechanics.penalties.holdings import (
    CARDS,
    COUNT,
    EACH_SUIT,
    SPADES,
    Holdings,
    Pick,
)
from tablegui.games.mechanics.penalties.playout import QUEEN

# How often another seat plays any harmless card, where it has no points to duck or queen to drop.
_NOISE = 0.5
_NO_NOISE = (1.0,) * (HAND_SIZE + 1)


@cache
def _cards_in(holding: int) -> tuple[int, ...]:
    return tuple(card for card in CARDS if card & holding)


class NoisyPlayout(HeartsPlayout):
    def __init__(self, round: Hearts) -> None:
        super().__init__(round)
        # By seat and tricks left. A draw below 1 says how far through the legal cards to pick.
        # They are drawn once for a deal, so that every move tried on it meets the same ones.
        self.draws: list[tuple[float, ...]] = [_NO_NOISE] * round.players

    def imagine_others(self, seat: int, rng: Random) -> None:
        super().imagine_others(seat, rng)
        for other in range(len(self.draws)):
            if other != seat:
                self.draws[other] = tuple([rng.random() / _NOISE for _ in _NO_NOISE])

    def lead(self, seat: int, legal: Holdings) -> Pick:
        draw = self.draws[seat][self.tricks_left]
        if draw < 1 and (pick := self._at_random(legal, draw)):
            return pick
        return HeartsPlayout.lead(self, seat, legal)

    def follow(self, seat: int, held: int, played: int, behind: int) -> int:
        draw = self.draws[seat][self.tricks_left]
        if draw < 1 and not (self.thrown or (played | held) & self.scoring[self.led]):
            card = _cards_in(held)[int(draw * COUNT[held])]
            if self._is_harmless(self.led, card):
                return card
        return HeartsPlayout.follow(self, seat, held, played, behind)

    def discard(self, seat: int, legal: Holdings, behind: int) -> Pick:
        draw = self.draws[seat][self.tricks_left]
        if draw < 1 and not legal[SPADES] & QUEEN and (pick := self._at_random(legal, draw)):
            return pick
        return HeartsPlayout.discard(self, seat, legal, behind)

    def _at_random(self, legal: Holdings, draw: float) -> Pick | None:
        clubs, diamonds, hearts, spades = legal
        place = int(draw * (COUNT[clubs] + COUNT[diamonds] + COUNT[hearts] + COUNT[spades]))
        for suit in EACH_SUIT:
            if place < COUNT[legal[suit]]:
                break
            place -= COUNT[legal[suit]]
        card = _cards_in(legal[suit])[place]
        return (suit, card) if self._is_harmless(suit, card) else None

    def _is_harmless(self, suit: int, card: int) -> bool:
        """Neither the queen nor a spade that could catch her."""
        return suit != SPADES or card < QUEEN or not self.unplayed[SPADES] & QUEEN
