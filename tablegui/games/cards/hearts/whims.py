"""The playout of `hard`, in which the other seats don't always keep to our rules of thumb.

A search that is sure of what everyone will play finds safety in lines that real players spoil.
"""

from functools import cache
from random import Random

from tablegui.games.cards.hearts.playout import HAND_SIZE, HeartsPlayout
from tablegui.games.cards.hearts.rules import Hearts
from tablegui.games.cards.tricks.holdings import CARDS, COUNT, EACH_SUIT, SPADES, Hand, Pick
from tablegui.games.cards.tricks.penalty_playout import QUEEN

# How often another seat plays any harmless card, where it has no points to duck or queen to drop.
_WHIM_CHANCE = 0.5
_NO_WHIMS = (1.0,) * (HAND_SIZE + 1)


@cache
def _cards_in(holding: int) -> tuple[int, ...]:
    return tuple(card for card in CARDS if card & holding)


class WhimsicalPlayout(HeartsPlayout):
    def __init__(self, round: Hearts) -> None:
        super().__init__(round)
        # By seat and tricks left. A whim below 1 says how far through the legal cards to pick.
        # They are drawn once for a deal, so that every move tried on it meets the same ones.
        self.whims: list[tuple[float, ...]] = [_NO_WHIMS] * round.players

    def imagine_others(self, seat: int, rng: Random) -> None:
        super().imagine_others(seat, rng)
        for other in range(len(self.whims)):
            if other != seat:
                self.whims[other] = tuple([rng.random() / _WHIM_CHANCE for _ in _NO_WHIMS])

    def lead(self, seat: int, legal: Hand) -> Pick:
        whim = self.whims[seat][self.tricks_left]
        if whim < 1 and (pick := self._on_a_whim(legal, whim)):
            return pick
        return HeartsPlayout.lead(self, seat, legal)

    def follow(self, seat: int, held: int, played: int, behind: int) -> int:
        whim = self.whims[seat][self.tricks_left]
        if whim < 1 and not (self.thrown or (played | held) & self.scoring[self.led]):
            card = _cards_in(held)[int(whim * COUNT[held])]
            if self._is_harmless(self.led, card):
                return card
        return HeartsPlayout.follow(self, seat, held, played, behind)

    def discard(self, seat: int, legal: Hand, behind: int) -> Pick:
        whim = self.whims[seat][self.tricks_left]
        if whim < 1 and not legal[SPADES] & QUEEN and (pick := self._on_a_whim(legal, whim)):
            return pick
        return HeartsPlayout.discard(self, seat, legal, behind)

    def _on_a_whim(self, legal: Hand, whim: float) -> Pick | None:
        clubs, diamonds, hearts, spades = legal
        place = int(whim * (COUNT[clubs] + COUNT[diamonds] + COUNT[hearts] + COUNT[spades]))
        for suit in EACH_SUIT:
            if place < COUNT[legal[suit]]:
                break
            place -= COUNT[legal[suit]]
        card = _cards_in(legal[suit])[place]
        return (suit, card) if self._is_harmless(suit, card) else None

    def _is_harmless(self, suit: int, card: int) -> bool:
        """Neither the queen nor a spade that could catch her."""
        return suit != SPADES or card < QUEEN or not self.unplayed[SPADES] & QUEEN
