"""Page One: follow suit or draw until you can, and remember to call your last two cards."""

from collections.abc import Iterator
from functools import partial

from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.moves import Move, make
from tablegui.core.options import hands_option, yes_no
from tablegui.core.pieces import SUITS, Card
from tablegui.core.piles import Pile
from tablegui.core.results import Feat, Result
from tablegui.core.round import Hold, Start
from tablegui.core.state import EVERYONE
from tablegui.games.cards.page_one.position import NO_CARD, PageOnePosition
from tablegui.games.mechanics.card_bits import BIT, OF_SUIT, bits_of
from tablegui.games.mechanics.shedding import fewest_cards, first_out
from tablegui.games.mechanics.stock import StockRound, TableStock
from tablegui.games.mechanics.tricks.round import TrickRound
from tablegui.search.position import OVER

CARDS_EACH = 5
MOST_TRICKS = 200
HANDFUL = 10
DRAW = Move("draw")
DRAW_WORD = cmsg("page one", "Draw")
PICK_UP_WORD = cmsg("page one", "Pick up")
# By the number of cards held before the play.
CALLS = {2: msg("Page one!"), 1: msg("Stop!")}

CLEAN_RUN = Feat("clean-run", msg("Clean run"), msg("Go out without ever taking a card."))
PAGE_ONE = Highlight(Deed.NEARLY_OUT, CALLS[2], Size.SMALL)
STOP = Highlight(Deed.OUT, CALLS[1], Size.SMALL)
FORGOT = Highlight(Deed.BUST, msg("Forgot to call!"))
LONG_DRAW = Highlight(Deed.STUCK, msg("What a handful!"))
HIGHLIGHTS = (PAGE_ONE, STOP, FORGOT, LONG_DRAW)

OPTIONS = (
    yes_no(
        "restock",
        msg("Refill the stock once"),
        msg("If on, the finished tricks refill the stock the first time that it runs out."),
    ),
    yes_no(
        "auto_call",
        msg("Calls are made for you"),
        msg("If on, nobody can forget to call, and so nobody draws 5 cards for it."),
    ),
    hands_option(),
)


class _Stock(TableStock):
    def __init__(self, round: "PageOne") -> None:
        self._round, self._hand = round, round.hands[round.turn]
        deal = partial(round.deal_one, round.turn)
        super().__init__(round.stock, round.finished, round.restock, deal, round.may_restock)

    def salvage(self, count: int) -> int:
        round = self._round
        if not (count and round.finished):
            return 0
        round.shuffle(round.finished)
        return bits_of(round.draw(round.finished, self._hand, count))


class PageOne(TrickRound, StockRound):
    # One `draw` goes on until a card follows suit, or the stock is gone and the trick is picked up.
    notation = ("play CARD call?", "draw")

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.turned: Pile[Card] = Pile("turned", EVERYONE)
        self.finished: Pile[Card] = Pile("finished")
        self.may_restock = self.rules.flag("restock")
        self.just_drew = False
        # Whose card is winning the trick.
        self.heading = self.turn
        self.took_cards: set[int] = set()

    def begin(self) -> None:
        self.shuffle(self.stock)
        self.deal(self.stock, self.from_eldest(self.hands), CARDS_EACH)
        self.draw(self.stock, self.turned)
        self.led = self.turned.top.suit

    def position(self) -> PageOnePosition:
        suit = OF_SUIT.get(self.led, 0)
        voids = [sum(OF_SUIT[each] for each in suits) for suits in self.voids]
        if self.just_drew:
            voids[self.turn] = suit
        return PageOnePosition(
            hands=[*map(bits_of, self.hands)],
            stock=_Stock(self),
            to_act=self.turn,
            suit=suit,
            lying=bits_of([*self.turned, *self.trick]),
            best=bits_of(card for seat, card in self.plays if seat == self.heading),
            winner=self.heading,
            to_play=self.players - len(self.plays),
            tricks_left=MOST_TRICKS - len(self.history),
            voids=voids,
        )

    def deal_one(self, seat: int) -> None:
        self.draw(self.stock, self.hands[seat])
        self.voids[seat] = frozenset()
        self.beat()

    def restock(self) -> None:
        self.may_restock = False
        self.move_all(self.finished, self.stock)
        self.note(msg("The played cards were shuffled into a new stock"))
        self.shuffle(self.stock)

    def step_for(self, move: Move) -> int:
        if move == DRAW:
            return NO_CARD
        return -BIT[move.card] if self.forgets(move) else BIT[move.card]

    def forgets(self, move: Move) -> bool:
        return bool(move.cards) and self.must_call(self.turn) and not move.words

    def playable(self, seat: int) -> list[Card]:
        allowed = self.position().playable(bits_of(self.hands[seat]))
        return [card for card in self.hands[seat] if BIT.get(card, 0) & allowed]

    def picks_up(self) -> bool:
        """Whether there is nothing left to draw."""
        return not self.position().stock.has_cards()

    def must_call(self, seat: int) -> bool:
        return len(self.hands[seat]) in CALLS and not self.rules.flag("auto_call")

    def must_draw(self, seat: int) -> bool:
        return bool(self.led) and not self.playable(seat)

    def candidates(self, seat: int) -> Iterator[Move]:
        playable = self.playable(seat)
        if not playable:
            yield DRAW
        for card in playable:
            yield make("play", card)
            if self.must_call(seat):
                yield make("play", card, "call")

    def legal(self, seat: int) -> list[Move]:
        return list(self.candidates(seat))

    def refusal(self, seat: int, move: Move) -> Message | None:
        if move == DRAW:
            return (
                None if self.must_draw(seat) else msg("You have a card to play, so you can't draw")
            )
        if move.words and not self.must_call(seat):
            return msg("There is no call to make now")
        if self.must_draw(seat):
            return msg("You have no {suit}: draw until you get one", suit=self.led)
        strays = move.card not in self.playable(seat)
        return self.hands[seat].lacks(move.cards) or (self.must_follow() if strays else None)

    def apply(self, seat: int, move: Move) -> None:
        position, tricks_left = self.position(), MOST_TRICKS - len(self.history)
        if move == DRAW:
            self._draw_to_follow(seat, position)
        else:
            self._play(seat, move, position)
        self.heading = position.winner
        self.just_drew = move == DRAW and position.tricks_left == tricks_left
        if not self.just_drew:
            self.voids[seat] = frozenset(s for s in SUITS if OF_SUIT[s] & position.voids[seat])
        if position.tricks_left < tricks_left:
            self._clear_trick(seat if move == DRAW else None)
        if position.to_act == OVER:
            self.result = self.score() if self.hands[seat] else self._go_out(seat)

    def _play(self, seat: int, move: Move, position: PageOnePosition) -> None:
        hand, step, forgot = self.hands[seat], self.step_for(move), self.forgets(move)
        if len(hand) in CALLS and not forgot:
            self.say(seat, CALLS[len(hand)])
        self.lay_card(seat, move.card)
        held = len(hand)
        if forgot:
            self.report(FORGOT, seat)
            self.beat(Hold.READ)
        position.play(step)
        if forgot:
            self.took_cards.add(seat)
            drawn = len(hand) - held
            self.note(msg("{who} forgot to call, and drew {count}", who=Who(seat), count=drawn))
        elif held <= 1:
            self.report(PAGE_ONE if hand else STOP, seat)

    def _draw_to_follow(self, seat: int, position: PageOnePosition) -> None:
        self.took_cards.add(seat)
        held = len(self.hands[seat])
        position.play(NO_CARD)
        if drawn := len(self.hands[seat]) - held:
            self.note(nmsg("{who} drew {n} card", "{who} drew {n} cards", drawn, who=Who(seat)))
        if drawn >= HANDFUL:
            self.report(LONG_DRAW, seat, [lead.seat for lead in self.plays[:1]])

    def _clear_trick(self, picker: int | None) -> None:
        if picker is None:
            self.beat(Hold.READ)
            self.note(msg("{who} won the trick", who=Who(self.heading)))
        else:
            self.note(msg("{who} picked up the trick", who=Who(picker)))
            self.beat(Hold.GLANCE)
        for pile in (self.turned, self.trick):
            self.move_all(pile, self.finished if picker is None else self.hands[picker])
        self.close_trick(self.heading)

    def _go_out(self, seat: int) -> Result:
        self.beat(Hold.READ)
        if seat not in self.took_cards:
            self.achieve(seat, CLEAN_RUN)
        return first_out(seat, [len(hand) for hand in self.hands])

    def score(self) -> Result:
        return fewest_cards([len(hand) for hand in self.hands])
