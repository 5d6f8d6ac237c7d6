"""Games in which a card from the hand, then one from the stock, each capture a mate."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tablegui.core.messages import Message, Who, msg
from tablegui.core.moves import Move, make_set
from tablegui.core.pieces import Card, rank_label
from tablegui.core.piles import Pile
from tablegui.core.results import Result, itemised
from tablegui.core.round import Hold, Start
from tablegui.core.state import EVERYONE
from tablegui.games.mechanics.capturing.rules import PLAY_FORMS, Capturing, playing

CARDS_IN_HANDS = 24
MOST_DEALS = 3
# So many of a rank that pairs with itself go together to the last of that rank.
TRIPLE = 3

Catch = tuple[Card, ...]


class Prize(NamedTuple):
    """Points from each other player for capturing both of two cards."""

    cards: frozenset[Card] = frozenset()
    points: int = 0
    # Only when one of them captures the other.
    together: bool = False


class Choice(NamedTuple):
    """A card played from a hand, and what lay on the table then."""

    seat: int
    card: Card
    taken: Catch
    table: tuple[Card, ...]


class Pairing(Capturing):
    # "take" chooses for the card turned from the stock.
    notation = (*PLAY_FORMS, "take CARD+")

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.turned: Pile[Card] = Pile("turned", EVERYONE)
        self.prize_winner: int | None = None
        self.choices: tuple[Choice, ...] = ()

    @property
    def prize(self) -> Prize:
        return Prize()

    @abstractmethod
    def mate(self, card: Card) -> int:
        """The number of the cards that this one captures."""

    @abstractmethod
    def worth(self, card: Card) -> float:
        """What a captured card adds to the score."""

    @abstractmethod
    def settle(self) -> Result:
        """Scores the hand once every card is captured."""

    def mismatch(self, card: Card) -> Message:
        """Says what the card captures, to someone who tried another."""
        return msg("{card} takes only another {rank}", card=card, rank=rank_label(card.rank))

    def celebrate(self, seat: int, card: Card, taken: Catch) -> None:
        """Reports a capture that has just been made, if it is one to remember."""

    def by_the_flip(self, card: Card) -> bool:
        """Whether a card that captures came from the stock, and not from the hand."""
        return card != self.choices[-1].card

    def took_own_bait(self, taken: Catch) -> bool:
        """Whether the flip caught the very card that its player had just left on the table."""
        return self.choices[-1].card in taken

    def begin(self) -> None:
        for _ in range(MOST_DEALS):
            self.deal_opening(CARDS_IN_HANDS // self.players)
            first = self.table[0]
            if Counter(card.number for card in self.table)[self.mate(first)] <= TRIPLE:
                return
            self.note(msg("Nothing could capture the four table cards, so the deal was void"))
            self.beat(Hold.STUDY)
            for pile in (*self.hands, self.table):
                self.move_all(pile, self.stock)
            self.places = {}
        self.result = itemised(self.players, msg("Three void deals in a row: nobody scores"), ())

    def points(self, cards: Iterable[Card]) -> int:
        return round(sum(map(self.worth, cards)))

    def catches(self, card: Card) -> list[Catch]:
        """What the card may capture now, the richest first."""
        mate = self.mate(card)
        mates = sorted(each for each in self.table if each.number == mate)
        if len(mates) == TRIPLE and mate == card.number:
            return [tuple(mates)]
        return [(each,) for each in sorted(mates, key=self.worth, reverse=True)]

    def ways_to_play(self, card: Card) -> list[Move]:
        if card in self.turned:
            return [make_set("take", catch) for catch in self.catches(card)]
        return [playing(card, catch) for catch in self.catches(card) or [()]]

    def read(self, move: Move) -> tuple[Card, Catch]:
        """The card that a move plays, and those that it takes."""
        if move.verb == "take":
            return self.turned.top, move.cards
        return move.card, move.cards[1:]

    def candidates(self, seat: int) -> Iterator[Move]:
        for card in self.turned or self.hands[seat]:
            yield from self.ways_to_play(card)

    def refusal(self, seat: int, move: Move) -> Message | None:
        if move.verb == "take" and not self.turned:
            return msg("Play a card from your hand first")
        if move.verb == "play" and self.turned:
            return msg("First choose what the turned {card} takes", card=self.turned.top)
        card, taken = self.read(move)
        if move.verb == "play" and (reason := self.hands[seat].lacks([card])):
            return reason
        catches = self.catches(card)
        if taken in (catches or [()]):
            return None
        for each in taken:
            if each not in self.table:
                return msg("{card} isn't on the table", card=each)
            if each.number != self.mate(card):
                return self.mismatch(card)
        if len(catches[0]) == TRIPLE:
            return msg("{card} takes all three together", card=card)
        if taken:
            return msg("{card} takes only one card", card=card)
        return msg("{card} can capture, so choose what it takes", card=card)

    def apply(self, seat: int, move: Move) -> None:
        card, taken = self.read(move)
        if self.turned:
            self._resolve(seat, card, self.turned, taken)
        else:
            self.choices += (Choice(seat, card, taken, tuple(self.table)),)
            self._resolve(seat, card, self.hands[seat], taken)
            self.beat()
            self._turn_stock(seat)
        if self.turned:
            return
        self.turn = self.after(seat)
        if not self.stock:
            self.beat(Hold.GLANCE)
            self.result = self.settle()

    def _turn_stock(self, seat: int) -> None:
        (card,) = self.draw(self.stock, self.turned)
        self.note(msg("{who} turned {card}", who=Who(seat), card=card))
        self.beat(Hold.READ)
        catches = self.catches(card) or [()]
        if len(catches) == 1:
            self._resolve(seat, card, self.turned, catches[0])

    def _resolve(self, seat: int, card: Card, source: Pile[Card], taken: Catch) -> None:
        if not taken:
            self.trail(seat, card, source)
            return
        self.capture(seat, card, source, taken)
        if self._wins_prize(seat, card, taken):
            self.prize_winner = seat
        self.celebrate(seat, card, taken)

    def _wins_prize(self, seat: int, card: Card, taken: Catch) -> bool:
        prize = self.prize
        if prize.together:
            return card in prize.cards and prize.cards <= {card, *taken}
        return bool(prize.cards) and prize.cards <= set(self.won[seat])
