"""Tricks: follow suit if you can; the best trump, else the best card of the suit led, wins."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, NamedTuple

from tablegui.core.messages import Message, Who, msg
from tablegui.core.moves import Move, make
from tablegui.core.pieces import CLUBS, DECK, DIAMONDS, HEARTS, SPADES, Card, Suit
from tablegui.core.piles import Pile, private_piles, seat_piles
from tablegui.core.results import Result
from tablegui.core.round import Hold, Round, Start
from tablegui.core.state import EVERYONE, NOBODY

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

    def refusal(self, seat: int, move: Move) -> Message | None:
        return self.hands[seat].lacks(move.cards) or self.revoke(seat, move.card)

    def apply(self, seat: int, move: Move) -> None:
        self.play_card(seat, move.card)

    def could_hold(self, pile: Pile[Any], piece: Any) -> bool:
        for hand, voids in zip(self.hands, self.voids, strict=True):
            if hand.name == pile.name:
                return self.suit_of(piece) not in voids
        return True

    def nothing_at_stake(self, seat: int) -> bool:
        return len(self.hands[seat]) > 1 and self.is_settled(seat)

    def is_settled(self, seat: int) -> bool:
        """Whether the order in which the seat plays its cards can change no score."""
        out = self.unseen(seat)
        for other in self.others(seat):
            out += self.hands[other].known_to(seat)
        if not self.trumps and any(card.joker for card in (*out, *self.hands[seat])):
            return False
        return self.must_lose_the_rest(seat, out) or self.must_win_the_rest(seat, out)

    def must_lose_the_rest(self, seat: int, out: Sequence[Card]) -> bool:
        """`out` holds every card that another seat may still play."""
        hand = self.hands[seat]
        if self._in_charge() == seat or any(self.suit_of(card) == self.trumps for card in hand):
            return False
        yet_to_play = self.plays and all(play.seat != seat for play in self.plays)
        if yet_to_play and any(map(self.would_head, hand)):
            return False
        return not any(self._outranks(card, other) for card in hand for other in out)

    def must_win_the_rest(self, seat: int, out: Sequence[Card]) -> bool:
        if self.plays or self.turn != seat:
            return False
        hand = self.hands[seat]
        trumps_out = any(self.suit_of(card) == self.trumps for card in out)
        if trumps_out and len(self.holding(seat, self.trumps)) < len(hand):
            return False
        return not any(self._outranks(other, card) for card in hand for other in out)

    def _in_charge(self) -> int:
        """The seat that is to lead, or that heads the trick."""
        return self.winning().seat if self.plays else self.turn

    def _outranks(self, card: Card, other: Card) -> bool:
        return self.suit_of(card) == self.suit_of(other) and card.rank > other.rank

    def suit_of(self, card: Card) -> Suit:
        return self.trumps if card.joker else card.suit

    def holding(self, seat: int, suit: Suit) -> list[Card]:
        return [card for card in self.hands[seat] if self.suit_of(card) == suit]

    def revoke(self, seat: int, card: Card) -> Message | None:
        """The objection to a card that fails to follow suit."""
        if self.led and self.suit_of(card) != self.led and self.holding(seat, self.led):
            return _MUST_FOLLOW[self.led]
        return None

    def power(self, card: Card) -> tuple[bool, int]:
        """Orders the cards of this trick. Jokers, which have no suit, are always trumps."""
        suit = self.suit_of(card)
        return suit == self.trumps, card.rank if suit in (self.trumps, self.led) else 0

    def winning(self) -> Play:
        return max(self.plays, key=lambda play: self.power(play.card))

    def played_by(self, card: Card) -> set[int]:
        """Whoever played the card to this trick, if anyone."""
        return {seat for seat, played in self.plays if played == card}

    def would_head(self, card: Card) -> bool:
        return not self.plays or self.power(card) > self.power(self.winning().card)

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


class PenaltyRound(TrickRound):
    """Tricks without trumps in which only certain cards score. Those stay face up."""

    scoring_cards: ClassVar[frozenset[Card]]

    def __init__(self, start: Start, pack: Iterable[Card] = DECK) -> None:
        super().__init__(start, pack)
        self.taken: list[Pile[Card]] = seat_piles("taken", self.players, EVERYONE, ordered=False)

    def scoring(self, cards: Iterable[Card]) -> Sequence[Card]:
        return [card for card in cards if card in self.scoring_cards]

    def is_settled(self, seat: int) -> bool:
        all_taken = sum(map(len, self.taken)) == len(self.scoring_cards)
        return all_taken or super().is_settled(seat)

    def must_lose_the_rest(self, seat: int, out: Sequence[Card]) -> bool:
        # Whoever loses with a scoring card still chooses who gets it.
        return not self.scoring(self.hands[seat]) and super().must_lose_the_rest(seat, out)

    def gather(self, winner: int) -> None:
        self.move(self.scoring(self.trick), self.trick, self.taken[winner])
        super().gather(winner)
