"""The piles and the record of a game of tricks."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Any, ClassVar, NamedTuple

from tablegui.core.messages import Message, Who, msg
from tablegui.core.moves import Move, make
from tablegui.core.pieces import CLUBS, DECK, DIAMONDS, HEARTS, SPADES, Card, Suit
from tablegui.core.piles import Pile, private_piles, seat_piles
from tablegui.core.results import Result
from tablegui.core.round import Hold, Round, Start
from tablegui.core.state import EVERYONE, NOBODY
from tablegui.games.mechanics.tricks.holdings import Pick, pick_of, suit_index
from tablegui.games.mechanics.tricks.position import heading

_MUST_FOLLOW = {
    CLUBS: msg("You still hold a club, and must follow suit"),
    DIAMONDS: msg("You still hold a diamond, and must follow suit"),
    HEARTS: msg("You still hold a heart, and must follow suit"),
    SPADES: msg("You still hold a spade, and must follow suit"),
}


class Play(NamedTuple):
    seat: int
    card: Card


class Trick(NamedTuple):
    plays: tuple[Play, ...]
    winner: int


class TrickRound(Round):
    notation: ClassVar[tuple[str, ...]] = ("play CARD",)

    def __init__(self, start: Start, pack: Iterable[Card] = DECK) -> None:
        super().__init__(start)
        self.stock = self.new_pack("stock", pack)
        self.hands: list[Pile[Card]] = private_piles("hand", self.players)
        self.trick: Pile[Card] = Pile("trick", EVERYONE)
        self.won: list[Pile[Card]] = seat_piles("won", self.players, NOBODY)
        self.plays: tuple[Play, ...] = ()
        self.history: tuple[Trick, ...] = ()
        self.tricks_won = [0] * self.players
        self.led = Suit.NONE
        self.trumps = Suit.NONE
        # The suits that each seat has shown it lacks.
        self.voids: list[frozenset[Suit]] = [frozenset()] * self.players

    @abstractmethod
    def score(self) -> Result:
        """The result of a hand that has been played out."""

    def candidates(self, seat: int) -> Iterable[Move]:
        return [make("play", card) for card in self.hands[seat]]

    def apply(self, seat: int, move: Move) -> None:
        self.play_card(seat, move.card)

    def could_hold(self, pile: Pile[Any], piece: Any) -> bool:
        for hand, voids in zip(self.hands, self.voids, strict=True):
            if hand.name == pile.name:
                return self.suit_of(piece) not in voids
        return True

    def suit_of(self, card: Card) -> Suit:
        return self.trumps if card.joker else card.suit

    def holding(self, seat: int, suit: Suit) -> list[Card]:
        return [card for card in self.hands[seat] if self.suit_of(card) == suit]

    def still_out(self, seat: int) -> list[Card]:
        """Every card that another seat may yet play, for all that this one knows."""
        shown = (card for other in self.others(seat) for card in self.hands[other].known_to(seat))
        return [*self.unseen(seat), *shown]

    def must_follow(self) -> Message:
        return _MUST_FOLLOW[self.led]

    def pick_of(self, card: Card) -> Pick:
        """A joker goes as a trump or, at no trumps, as the suit led."""
        suit, bit = pick_of(card)
        return suit_index(self.trumps or self.led) if card.joker else suit, bit

    def power(self, card: Card) -> tuple[bool, int]:
        """Sorts cards from those that are least likely to win this trick."""
        suit = self.suit_of(card)
        return suit == self.trumps, card.rank if suit in (self.trumps, self.led) else 0

    def winning(self) -> Play:
        return self.plays[self._heading(play.card for play in self.plays)]

    def _heading(self, cards: Iterable[Card]) -> int:
        return heading(map(self.pick_of, cards), suit_index(self.trumps))

    def played_by(self, card: Card) -> set[int]:
        """Whoever played the card to this trick, if anyone."""
        return {seat for seat, played in self.plays if played == card}

    def would_head(self, card: Card) -> bool:
        cards = [*(play.card for play in self.plays), card]
        return self._heading(cards) == len(self.plays)

    def play_card(self, seat: int, card: Card) -> None:
        self.lay_card(seat, card)
        if len(self.plays) == self.players:
            self.award_trick()

    def lay_card(self, seat: int, card: Card) -> None:
        if not self.led:
            self.led = self.suit_of(card)
        elif self.suit_of(card) not in (self.led, Suit.NONE):
            self.voids[seat] |= {self.led}
        self.move([card], self.hands[seat], self.trick)
        self.plays += (Play(seat, card),)
        self.note(msg("{who} played {card}", who=Who(seat), card=card))
        self.turn = self.after(seat)

    def award_trick(self) -> None:
        winner = self.winning().seat
        self.beat(Hold.READ)
        self.note(msg("{who} won the trick", who=Who(winner)))
        self.gather(winner)
        self.close_trick(winner)
        self.after_trick(winner)

    def gather(self, winner: int) -> None:
        self.tricks_won[winner] += 1
        self.move_all(self.trick, self.won[winner])

    def close_trick(self, next_leader: int) -> None:
        self.history += (Trick(self.plays, next_leader),)
        self.plays, self.led, self.turn = (), Suit.NONE, next_leader

    def after_trick(self, winner: int) -> None:
        if not self.hands[winner]:
            self.beat(Hold.GLANCE)
            self.result = self.score()
