"""Tricks without trumps in which only certain cards score. Those stay face up."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence

from tablegui.core.pieces import DECK, Card
from tablegui.core.piles import Pile, seat_piles
from tablegui.core.round import Start
from tablegui.core.state import EVERYONE
from tablegui.games.mechanics.penalties.position import pot_of
from tablegui.games.mechanics.tricks.hand import HandOfTricks
from tablegui.games.mechanics.tricks.player import P


class PenaltyRound(HandOfTricks[P]):
    def __init__(self, start: Start, pack: Iterable[Card] = DECK) -> None:
        super().__init__(start, pack)
        self.taken: list[Pile[Card]] = seat_piles("taken", self.players, EVERYONE, ordered=False)

    @property
    @abstractmethod
    def scoring_cards(self) -> frozenset[Card]: ...

    @abstractmethod
    def worth(self, cards: Iterable[Card]) -> int:
        """To a seat that has taken these scoring cards so far: more is better."""

    @property
    def barred(self) -> Sequence[Card]:
        """Cards that may follow to their suit's next trick only for want of another."""
        return ()

    def scoring(self, cards: Iterable[Card]) -> Sequence[Card]:
        return [card for card in cards if card in self.scoring_cards]

    def pots(self) -> list[int]:
        return [pot_of(pile) for pile in self.taken]

    def lead_with(self, card: Card) -> None:
        """Gives its holder the lead, which tells everyone where it is."""
        self.turn = next(seat for seat, hand in enumerate(self.hands) if card in hand)
        hand = self.hands[self.turn]
        self.show(hand, [hand.pieces.index(card)])

    def is_settled(self, seat: int) -> bool:
        all_taken = sum(map(len, self.taken)) == len(self.scoring_cards)
        return all_taken or super().is_settled(seat)

    def must_lose_the_rest(self, seat: int, out: Sequence[Card]) -> bool:
        # Whoever loses with a scoring card still chooses who gets it.
        return not self.scoring(self.hands[seat]) and super().must_lose_the_rest(seat, out)

    def gather(self, winner: int) -> None:
        self.move(self.scoring(self.trick), self.trick, self.taken[winner])
        super().gather(winner)
