"""Fifty-One: swap with the table until your five cards are of one suit, and as high as can be."""

from collections.abc import Iterator, Sequence

from tablegui.core.messages import Message, Who, cmsg, msg, verbatim
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.moves import PASS, Move
from tablegui.core.options import choice, target_option
from tablegui.core.pieces import ACE, BIG_JOKER, DECK, Card
from tablegui.core.piles import Pile, private_piles
from tablegui.core.results import Feat, Line, itemised
from tablegui.core.round import Hold, Round, Start
from tablegui.core.state import EVERYONE

HAND_SIZE = 5
PERFECT = 51
HIGH_ACE = 11
MOST_ROUNDS = 40
# Calls stop without swapping.
STOP = Move("stop")

OPTIONS = (
    choice(
        "ace",
        msg("An ace is worth"),
        msg("With aces at 1, only the joker can make 51."),
        {value: verbatim(value) for value in (HIGH_ACE, 1)},
    ),
    target_option(150),
)

FIFTY_ONE = Feat("fifty-one", cmsg("feat", "Fifty-one"), msg("Show a hand worth 51."))
CALLED_STOP = Highlight(Deed.DARE, cmsg("fifty-one", "Stop!"), Size.SMALL)
PERFECT_HAND = Highlight(Deed.BULLSEYE, FIFTY_ONE.name, Size.GREAT)
OVERTAKEN = Highlight(Deed.BUST, msg("Stopped too soon"))
HIGHLIGHTS = (CALLED_STOP, PERFECT_HAND, OVERTAKEN)


def swap(given: Card, taken: Card, stop: bool = False) -> Move:
    return Move("swap", (given, "for", taken, "stop") if stop else (given, "for", taken))


def calls_stop(move: Move) -> bool:
    return move == STOP or "stop" in move.args


def total_of(cards: Sequence[Card], ace: int) -> int:
    """The cards' values added up, whatever their suits."""
    beside_high_ace = ace == HIGH_ACE and any(card.rank == ACE for card in cards)
    special = {ACE: ace, BIG_JOKER.rank: 10 if beside_high_ace else 11}
    return sum(special.get(card.rank, min(card.rank, 10)) for card in cards)


def worth_of(cards: Sequence[Card], ace: int) -> int:
    suits = {card.suit for card in cards if not card.joker}
    return total_of(cards, ace) if len(suits) == 1 else 0


class FiftyOne(Round):
    notation = ("swap CARD for CARD stop?", "pass", "stop")

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.ace = self.rules.number("ace")
        self.stock = self.new_pack("stock", (*DECK, BIG_JOKER))
        self.market: Pile[Card] = Pile("market", EVERYONE)
        self.discards: Pile[Card] = Pile("discards")
        self.hands: list[Pile[Card]] = private_piles("hand", self.players)
        self.passes = 0
        self.turns_left = MOST_ROUNDS * self.players
        self.caller: int | None = None
        # What everyone has seen each seat give up.
        self.given: list[tuple[Card, ...]] = [()] * self.players

    def begin(self) -> None:
        self.shuffle(self.stock)
        self.deal(self.stock, self.from_eldest(self.hands), HAND_SIZE)
        self.draw(self.stock, self.market, HAND_SIZE)

    def hand_after(self, seat: int, move: Move) -> list[Card]:
        if not move.cards:
            return list(self.hands[seat])
        given, taken = move.cards
        return [taken if card == given else card for card in self.hands[seat]]

    def worth(self, seat: int, move: Move = PASS) -> int:
        return worth_of(self.hand_after(seat, move), self.ace)

    def candidates(self, seat: int) -> Iterator[Move]:
        yield from (PASS, STOP)
        for given in self.hands[seat]:
            kept_suits = {card.suit for card in self.hands[seat] if card != given and card.suit}
            for taken in self.market:
                yield swap(given, taken)
                if len(kept_suits) == 1:
                    yield swap(given, taken, stop=True)

    def legal(self, seat: int) -> list[Move]:
        # Only a call can be refused.
        moves = self.candidates(seat)
        return [move for move in moves if not (calls_stop(move) and self.refusal(seat, move))]

    def refusal(self, seat: int, move: Move) -> Message | None:
        if move.cards:
            given, taken = move.cards
            if reason := self.hands[seat].lacks([given]):
                return reason
            if taken not in self.market:
                return msg("{card} isn't among the five on the table", card=taken)
        if calls_stop(move):
            if self.caller is not None:
                return msg("Stop has already been called")
            if not self.worth(seat, move):
                return msg("You need five cards of one suit to call stop")
        return None

    def apply(self, seat: int, move: Move) -> None:
        if move.cards:
            self._swap(seat, *move.cards)
        else:
            self.passes += 1
            self.note(msg("{who} kept the same cards", who=Who(seat)))
        self.turns_left -= 1
        if calls_stop(move):
            self.caller, self.turns_left = seat, self.players - 1
            self.say(seat, CALLED_STOP.name)
            self.report(CALLED_STOP, seat)
            self.note(msg("{who} called stop: one more turn for the others", who=Who(seat)))
        elif move == PASS:
            self.say(seat, cmsg("fifty-one", "Pass"))
        self.turn = self.after(seat)
        if not self.turns_left:
            self._show_all()
        elif self.passes == self.players:
            self._turn_new_cards()

    def _swap(self, seat: int, given: Card, taken: Card) -> None:
        place = self.market.pieces.index(taken)
        self.move([taken], self.market, self.hands[seat])
        self.move([given], self.hands[seat], self.market)
        # The card given lies where the one taken did.
        self.market.pieces.insert(place, self.market.pieces.pop())
        self.passes = 0
        self.given[seat] += (given,)
        self.note(msg("{who} swapped {given} for {taken}", who=Who(seat), given=given, taken=taken))

    def _turn_new_cards(self) -> None:
        self.passes = 0
        self.beat(Hold.GLANCE)
        self.note(msg("Everyone passed, so five new cards were turned"))
        self.move_all(self.market, self.discards)
        self.beat()
        self.draw(self.stock, self.market, HAND_SIZE)
        if len(self.market) < HAND_SIZE:
            self.move_all(self.discards, self.stock)
            self.note(msg("The discards were shuffled into a new stock"))
            self.shuffle(self.stock)
            self.draw(self.stock, self.market, HAND_SIZE - len(self.market))

    def _show_all(self) -> None:
        self.beat(Hold.GLANCE)
        worths = [self.worth(seat) for seat in range(self.players)]
        for seat in self.clockwise(self.turn):
            self.turn_up(self.hands[seat])
            if worths[seat] == PERFECT:
                self.report(PERFECT_HAND, seat)
                self.achieve(seat, FIFTY_ONE)
            self.say(seat, verbatim(worths[seat]))
            self.beat(Hold.GLANCE)
        scores = scores_for(worths, self.caller)
        if self.caller is not None and not scores[self.caller]:
            self.report(OVERTAKEN, self.caller)
        self.beat(Hold.READ)
        lines = [self._line(seat, worths[seat], scores[seat]) for seat in range(self.players)]
        self.result = itemised(self.players, self._headline(scores), lines)

    def _line(self, seat: int, worth: int, score: int) -> Line:
        if score < worth:
            return Line(seat, msg("Called stop with {worth}, and was caught", worth=worth), 0)
        if not worth:
            return Line(seat, msg("Mixed suits"), 0)
        return Line(seat, verbatim(tuple(reversed(self.hands[seat].pieces))), score)

    def _headline(self, scores: Sequence[int]) -> Message:
        best = max(scores)
        if not best:
            return msg("Nobody held five of one suit")
        winners = [seat for seat, score in enumerate(scores) if score == best]
        if self.caller in winners:
            winners = [seat for seat in winners if seat == self.caller]
        winners = [seat for seat in winners if BIG_JOKER not in self.hands[seat]] or winners
        return msg("{who} won the hand with {worth}", who=tuple(map(Who, winners)), worth=best)


def scores_for(worths: Sequence[int], caller: int | None) -> list[int]:
    """Every hand scores its worth, but for a caller short of 51 who is equalled or beaten."""
    scores = list(worths)
    if caller is not None and worths[caller] < PERFECT:
        others = scores[:caller] + scores[caller + 1 :]
        if max(others) >= worths[caller]:
            scores[caller] = 0
    return scores
