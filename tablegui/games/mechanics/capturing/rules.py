"""What all capturing games share: the open table, and taking cards from it."""

from collections.abc import Sequence
from itertools import count
from typing import ClassVar

from tablegui.core.messages import Message, Who, cmsg, msg
from tablegui.core.moves import Move, make
from tablegui.core.pieces import DECK, Card
from tablegui.core.piles import Pile, private_piles, seat_piles
from tablegui.core.round import Hold, Round, Start
from tablegui.core.state import EVERYONE

OPENING_CARDS = 4
PLAY_FORMS = ("play CARD", "play CARD takes CARD+")


def playing(card: Card, taken: Sequence[Card] = ()) -> Move:
    """The move that plays a card and captures some, or leaves it on the table."""
    return make("play", card, "takes", *sorted(taken)) if taken else make("play", card)


def play_name(card: Card, taken: Sequence[Card], field: Message) -> Message:
    if taken:
        return cmsg("move", "Take {cards} with {card}", cards=tuple(taken), card=card)
    return cmsg("move", "Leave {card} on {field}", card=card, field=field)


class Capturing(Round):
    # What players call the open cards' place.
    field: ClassVar[Message] = cmsg("field", "the table")

    def __init__(self, start: Start, pack: Sequence[Card] = DECK) -> None:
        super().__init__(start)
        self.stock = self.new_pack("stock", pack)
        self.table: Pile[Card] = Pile("table", EVERYONE)
        self.hands: list[Pile[Card]] = private_piles("hand", self.players)
        self.won: list[Pile[Card]] = seat_piles("won", self.players, EVERYONE)
        # A card keeps its place while it lies on the table. A captor shares its catch's place.
        self.places: dict[Card, int] = {}
        # The cards that are about to be gathered.
        self.catch: tuple[Card, ...] = ()

    def deal_opening(self, hand_size: int) -> None:
        self.shuffle(self.stock)
        self.cut()
        self.deal(self.stock, self.from_eldest(self.hands), hand_size)
        opening = self.draw(self.stock, self.table, OPENING_CARDS)
        self.places = {card: place for place, card in enumerate(opening)}

    def cut(self) -> None:
        """Between the shuffle and the deal, in a game where the cut shows something."""

    def trail(self, seat: int, card: Card, source: Pile[Card]) -> None:
        """Leaves a card in the first free place on the table."""
        used = {self.places[each] for each in self.table}
        self.places[card] = next(place for place in count() if place not in used)
        self.move([card], source, self.table)
        self.note(msg("{who} left {card} on {field}", who=Who(seat), card=card, field=self.field))

    def capture(self, seat: int, card: Card, source: Pile[Card], taken: Sequence[Card]) -> None:
        """Lays the card on its catch for all to see, then gathers them."""
        self.places[card] = self.places[taken[0]]
        self.move([card], source, self.table)
        self.show_catch(seat, card, taken)
        self.move(self.catch, self.table, self.won[seat])
        self.catch = ()

    def show_catch(self, seat: int, card: Card, taken: Sequence[Card]) -> None:
        self.catch = (*taken, card)
        self.note(
            msg("{who} took {cards} with {card}", who=Who(seat), cards=tuple(taken), card=card),
            sound="chip",
        )
        self.beat(Hold.GLANCE if len(taken) == 1 else Hold.READ)
