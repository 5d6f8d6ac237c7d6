"""Tricks without trumps in which only certain cards score. Those stay face up."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from tablegui.core.pieces import DECK, Card
from tablegui.core.piles import Pile, seat_piles
from tablegui.core.round import Start
from tablegui.core.state import EVERYONE
from tablegui.games.mechanics.penalties.position import pot_of
from tablegui.games.mechanics.tricks.hand import HandOfTricks
from tablegui.games.mechanics.tricks.player import P


class PenaltyRound(HandOfTricks[P]):
    scoring_cards: ClassVar[frozenset[Card]]

    def __init__(self, start: Start, pack: Iterable[Card] = DECK) -> None:
        super().__init__(start, pack)
        self.taken: list[Pile[Card]] = seat_piles("taken", self.players, EVERYONE, ordered=False)

    def scoring(self, cards: Iterable[Card]) -> Sequence[Card]:
        return [card for card in cards if card in self.scoring_cards]

    def pots(self) -> list[int]:
        return [pot_of(pile) for pile in self.taken]

    def is_settled(self, seat: int) -> bool:
        all_taken = sum(map(len, self.taken)) == len(self.scoring_cards)
        return all_taken or super().is_settled(seat)

    def must_lose_the_rest(self, seat: int, out: Sequence[Card]) -> bool:
        # Whoever loses with a scoring card still chooses who gets it.
        return not self.scoring(self.hands[seat]) and super().must_lose_the_rest(seat, out)

    def gather(self, winner: int) -> None:
        self.move(self.scoring(self.trick), self.trick, self.taken[winner])
        super().gather(winner)
