"""Fifty-One: swap with the table until your five cards are of one suit, and as high as can be."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tablegui.core.messages import Message, Who, cmsg, msg, verbatim
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.moves import PASS, Move
from tablegui.core.options import Topic, choice, target_option
from tablegui.core.pieces import BIG_JOKER, DECK, SUITS, Card, Suit
from tablegui.core.piles import Pile, private_piles
from tablegui.core.results import Feat, Line, itemised
from tablegui.core.round import Hold, Start
from tablegui.core.state import EVERYONE
from tablegui.games.cards.fifty_one.position import (
    HAND_SIZE,
    HIGH_ACE,
    JOKER,
    MOST_ROUNDS,
    PERFECT,
    FiftyOnePosition,
    Terms,
    Turn,
    total_of,
    worth_of,
)
from tablegui.games.mechanics.card_bits import BIT, OF_SUIT, bits_of
from tablegui.games.mechanics.stock import StockRound, TableStock
from tablegui.search.position import OVER

# Calls stop without swapping.
STOP = Move("stop")
STOP_WORD = msg("Call stop")
PASS_WORD = cmsg("fifty-one", "Pass")

OPTIONS = (
    choice(
        "ace",
        msg("An ace is worth"),
        msg("With aces at 1, only the joker can make 51."),
        {value: verbatim(value) for value in (HIGH_ACE, 1)},
        topic=Topic.SCORING,
    ),
    target_option(150),
    choice(
        "last_turns",
        msg("After a call of stop"),
        msg("A last turn goes to all the others, or only to those from the caller to the dealer."),
        {"everyone": msg("One more turn each"), "round": msg("Play up to the dealer")},
        added=True,
    ),
    choice(
        "banks",
        msg("Who scores"),
        msg("Every hand of one suit scores its worth, or only the hand that wins."),
        {"everyone": msg("Every hand of one suit"), "winner": msg("Only the winner")},
        topic=Topic.SCORING,
        added=True,
    ),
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


def turn_for(move: Move) -> Turn:
    given, taken = (BIT[card] for card in move.cards) if move.cards else (0, 0)
    return given, taken, calls_stop(move)


def longest_suit(cards: Sequence[Card], ace: int) -> tuple[Suit, int]:
    """Or of two as long the higher, and how many cards count for it."""
    held = {suit: bits_of(cards) & (OF_SUIT[suit] | JOKER) for suit in SUITS}
    suit = max(SUITS, key=lambda each: (held[each].bit_count(), total_of(held[each], ace)))
    return suit, held[suit].bit_count()


class FiftyOne(StockRound):
    notation = ("swap CARD for CARD stop?", "pass", "stop")

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.ace = self.rules.number("ace")
        self.terms = Terms(
            self.ace, self.rules["last_turns"] == "round", self.rules["banks"] == "winner"
        )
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

    def position(self) -> FiftyOnePosition:
        return FiftyOnePosition(
            hands=[*map(bits_of, self.hands)],
            stock=TableStock(self.stock, self.discards, self._refill, self._turn_one),
            to_act=self.turn,
            market=bits_of(self.market),
            terms=self.terms,
            turns_left=self.turns_left,
            passes=self.passes,
            caller=self.caller,
        )

    def _refill(self) -> None:
        self.move_all(self.discards, self.stock)
        self.note(msg("The discards were shuffled into a new stock"))
        self.shuffle(self.stock)

    def _turn_one(self) -> None:
        self.draw(self.stock, self.market)

    def taken_by(self, seat: int) -> list[Card]:
        """The cards of its hand that everyone saw it take."""
        hand = self.hands[seat]
        return [card for card, known in zip(hand, hand.known, strict=True) if known == EVERYONE]

    def collected_by(self, seat: int) -> Suit:
        """The suit of more of those cards than any other, if there is one."""
        counts = Counter(card.suit for card in self.taken_by(seat) if card.suit)
        leading = [suit for suit, count in counts.items() if count == max(counts.values())]
        return leading[0] if len(leading) == 1 else Suit.NONE

    def hand_after(self, seat: int, move: Move) -> list[Card]:
        if not move.cards:
            return list(self.hands[seat])
        given, taken = move.cards
        return [taken if card == given else card for card in self.hands[seat]]

    def worth(self, seat: int, move: Move = PASS) -> int:
        return worth_of(bits_of(self.hand_after(seat, move)), self.ace)

    def still_to_play(self, seat: int, move: Move) -> tuple[int, ...]:
        """The others who have a turn to come, once the seat has made its move."""
        position = self.position()
        position.take_turn(turn_for(move))
        return self.others(seat)[: position.turns_left]

    def candidates(self, seat: int) -> Iterator[Move]:
        position = self.position()
        position.to_act = seat
        allowed = set(position.legal())
        yield from (move for move in (PASS, STOP) if turn_for(move) in allowed)
        for given in self.hands[seat]:
            for taken in self.market:
                yield swap(given, taken)
                if (BIT[given], BIT[taken], True) in allowed:
                    yield swap(given, taken, stop=True)

    def legal(self, seat: int) -> list[Move]:
        return list(self.candidates(seat))

    def refusal(self, seat: int, move: Move) -> Message | None:
        if move.cards:
            given, taken = move.cards
            if reason := self.hands[seat].lacks([given]):
                return reason
            if taken not in self.market:
                return msg("{card} isn't among the five on the table", card=taken)
        if calls_stop(move) and not self.position().may_stop(bits_of(self.hand_after(seat, move))):
            if self.caller is not None:
                return msg("Stop has already been called")
            return msg("You need five cards of one suit to call stop")
        return None

    def apply(self, seat: int, move: Move) -> None:
        position = self.position()
        all_passed = position.take_turn(turn_for(move))
        if move.cards:
            self._swap(seat, *move.cards)
        else:
            self.note(msg("{who} kept the same cards", who=Who(seat)))
        if calls_stop(move):
            self.say(seat, CALLED_STOP.name)
            self.report(CALLED_STOP, seat)
            self.note(self._call_told(seat, self.others(seat)[: position.turns_left]))
        elif move == PASS:
            self.say(seat, PASS_WORD)
        self.caller, self.turns_left = position.caller, position.turns_left
        self.turn = self.after(seat)
        if position.to_act == OVER:
            self._show_all(position.returns(), position.winners())
        elif all_passed:
            self._clear_market()
            position.turn_new_cards()
        self.passes = position.passes

    def _call_told(self, seat: int, to_play: Sequence[int]) -> Message:
        if not to_play:
            return msg("{who} called stop as the dealer, so everyone shows", who=Who(seat))
        if len(to_play) == self.players - 1:
            return msg("{who} called stop: one more turn for the others", who=Who(seat))
        others = tuple(map(Who, to_play))
        return msg("{who} called stop: one more turn for {others}", who=Who(seat), others=others)

    def _swap(self, seat: int, given: Card, taken: Card) -> None:
        place = self.market.pieces.index(taken)
        self.move([taken], self.market, self.hands[seat])
        self.move([given], self.hands[seat], self.market)
        # The card given lies where the one taken did.
        self.market.pieces.insert(place, self.market.pieces.pop())
        self.given[seat] += (given,)
        self.note(msg("{who} swapped {given} for {taken}", who=Who(seat), given=given, taken=taken))

    def _clear_market(self) -> None:
        self.beat(Hold.GLANCE)
        self.note(msg("Everyone passed, so five new cards were turned"))
        self.move_all(self.market, self.discards)
        self.beat()

    def _show_all(self, scores: Sequence[int], winners: Sequence[int]) -> None:
        self.beat(Hold.GLANCE)
        worths = [self.worth(seat) for seat in range(self.players)]
        for seat in self.clockwise(self.turn):
            self.turn_up(self.hands[seat])
            if worths[seat] == PERFECT:
                self.report(PERFECT_HAND, seat)
                self.achieve(seat, FIFTY_ONE)
            self.say(seat, verbatim(worths[seat]))
            self.beat(Hold.GLANCE)
        if self.caller is not None and not scores[self.caller]:
            self.report(OVERTAKEN, self.caller)
        self.beat(Hold.READ)
        lines = [self._line(seat, worths[seat], scores[seat]) for seat in range(self.players)]
        if winners:
            who = tuple(map(Who, winners))
            headline = msg("{who} won the hand with {worth}", who=who, worth=max(scores))
        else:
            headline = msg("Nobody held five of one suit")
        self.result = itemised(self.players, headline, lines)

    def _line(self, seat: int, worth: int, score: int) -> Line:
        if not worth:
            return Line(seat, msg("Mixed suits"), 0)
        if score:
            return Line(seat, verbatim(tuple(reversed(self.hands[seat].pieces))), score)
        if seat == self.caller:
            return Line(seat, msg("Called stop with {worth}, and was caught", worth=worth), 0)
        return Line(seat, msg("Worth {worth}, but only the winner scores", worth=worth), 0)
