"""The turn that the whole family shares: draw or take, then discard, which others may claim."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import ClassVar

from tablegui.core.messages import Message, Who, msg
from tablegui.core.moves import PASS, Move, make
from tablegui.core.pieces import DECK, Card
from tablegui.core.piles import Pile, private_piles
from tablegui.core.results import itemised
from tablegui.core.round import Round, Start
from tablegui.core.state import EVERYONE, Answers

DRAW = Move("draw")
TAKE = Move("take")
TURN_NOTATION = ("draw", "take", "discard CARD")
STOCK_ONLY = msg("Nothing was discarded after the call, so draw from the stock")


class DrawAndDiscard(Round):
    most_turns: ClassVar[int]

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.stock = self.new_pack("stock", DECK)
        self.discards: Pile[Card] = Pile("discards", EVERYONE)
        self.hands: list[Pile[Card]] = private_piles("hand", self.players)
        self.claims = Answers()
        # Whether the seat whose turn it is has had its card.
        self.drawn = False
        self.taken: Card | None = None
        # Whether the last turn ended with no discard, so that there is none to take.
        self.passed_on = False
        self.turns = 0
        # By seat, the cards that it discarded, and the discards that it could have taken.
        self.thrown: list[tuple[Card, ...]] = [()] * self.players
        self.declined: list[tuple[Card, ...]] = [()] * self.players

    @property
    def claimable(self) -> bool:
        """Whether a discard is first offered to every other seat.

        Those with no claim can only pass, so who could have claimed it stays secret.
        """
        return False

    @property
    def call_ends_turn(self) -> bool:
        """Whether a seat that claims a discard lays its set and does no more."""
        return False

    @property
    def claiming(self) -> bool:
        return bool(self.claims.asked)

    def to_act(self) -> tuple[int, ...]:
        return self.claims.waiting if self.claiming else (self.turn,)

    def candidates(self, seat: int) -> Iterator[Move]:
        if self.claiming:
            yield from self.possible_claims(seat)
            yield PASS
        elif self.drawn:
            yield from (make("discard", card) for card in self.hands[seat])
        else:
            yield from (DRAW, TAKE)

    def refusal(self, seat: int, move: Move) -> Message | None:
        if self.claiming:
            if move == PASS or move in self.possible_claims(seat):
                return None
            return msg("You can't do that with {card} now", card=self.discards.top)
        if move == TAKE and self.passed_on:
            return STOCK_ONLY
        if move in (DRAW, TAKE):
            return msg("You have had your card; now discard one") if self.drawn else None
        if not self.drawn:
            return STOCK_ONLY if self.passed_on else msg("First draw a card, or take the discard")
        if move == PASS:
            return msg("You must discard a card")
        return self.hands[seat].lacks(move.cards) or self.refusal_after_draw(seat, move)

    def refusal_after_draw(self, seat: int, move: Move) -> Message | None:
        if move.verb != "discard":
            return msg("Only another player's discard can be called")
        if move.card == self.taken and not self.may_return_taken(seat):
            return msg("You just took {card}, so it can't go straight back", card=move.card)
        return None

    def apply(self, seat: int, move: Move) -> None:
        if self.claiming:
            self._answer(seat, move)
        elif move == DRAW:
            self.draw_card(seat)
        elif move == TAKE:
            self.take_discard(seat)
        else:
            self.discard(seat, move.card)

    def draw_card(self, seat: int) -> None:
        if not self.passed_on:
            self.declined[seat] += tuple(self.discards.pieces[-1:])
        self.drawn, self.passed_on = True, False
        self.draw(self.stock, self.hands[seat])
        self.note(msg("{who} drew from the stock", who=Who(seat)))

    def take_discard(self, seat: int) -> None:
        self.drawn, self.taken = True, self.discards.top
        self.draw(self.discards, self.hands[seat])
        self.note(msg("{who} took the discard, {card}", who=Who(seat), card=self.taken))

    def discard(self, seat: int, card: Card) -> None:
        self.move([card], self.hands[seat], self.discards)
        self.note(msg("{who} discarded {card}", who=Who(seat), card=card))
        self.thrown[seat] += (card,)
        self.drawn, self.taken = False, None
        if not self.hands[seat]:
            self.go_out(seat)
            return
        self.turns += 1
        if self.claimable:
            self.claims.ask(self.others(seat))
        else:
            self._next_turn()

    def pass_on(self) -> None:
        """Ends the turn with no discard."""
        self.drawn, self.passed_on = False, True
        self.turns += 1
        self._next_turn()

    def void(self, why: Message) -> None:
        self.result = itemised(self.players, why, ())

    def cards_laid(self) -> int:
        return 0

    def may_return_taken(self, seat: int) -> bool:
        return False

    def possible_claims(self, seat: int) -> list[Move]:
        return []

    def grant_claim(self, seat: int, move: Move) -> None:
        raise NotImplementedError

    @abstractmethod
    def go_out(self, seat: int) -> None:
        """Ends the hand in the seat's favour."""

    def why_play_stops(self) -> Message | None:
        """Why no further turn may start, if none may."""
        if self.turns >= self.most_turns:
            return msg("Nobody won in {turns} turns, so the hand is void", turns=self.turns)
        return None

    def _answer(self, seat: int, move: Move) -> None:
        self.claims.give(seat, move)
        if self.claims.waiting:
            return
        for claimant, claim in self.claims.collect().items():
            if claim != PASS:
                self.grant_claim(claimant, claim)
                return
        self._next_turn()

    def _next_turn(self) -> None:
        if why := self.why_play_stops():
            self.void(why)
        else:
            self.turn = self.after(self.turn)
