"""Page One: follow suit or draw until you can, and remember to call your last two cards."""

from collections.abc import Iterator

from tablegui.core.messages import Message, Who, msg, nmsg
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.moves import Move, make
from tablegui.core.options import hands_option, yes_no
from tablegui.core.pieces import Card
from tablegui.core.piles import Pile
from tablegui.core.results import Feat, Result
from tablegui.core.round import Hold, Start
from tablegui.core.state import EVERYONE
from tablegui.games.mechanics.shedding import fewest_cards, first_out
from tablegui.games.mechanics.tricks.round import TrickRound

CARDS_EACH = 5
PENALTY = 5
MOST_TRICKS = 200
HANDFUL = 10
DRAW = Move("draw")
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
        msg("The first time that it runs out, the finished tricks are shuffled into it."),
    ),
    yes_no("auto_call", msg("Calls are made for you"), msg("Nobody can forget to call.")),
    hands_option(),
)


class PageOne(TrickRound):
    # One `draw` goes on until a card follows suit, or the stock is gone and the trick is picked up.
    notation = ("play CARD call?", "draw")

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.turned: Pile[Card] = Pile("turned", EVERYONE)
        self.finished: Pile[Card] = Pile("finished")
        self.may_restock = self.rules.flag("restock")
        self.just_drew = False
        self.took_cards: set[int] = set()

    def begin(self) -> None:
        self.shuffle(self.stock)
        self.deal(self.stock, self.from_eldest(self.hands), CARDS_EACH)
        self.draw(self.stock, self.turned)
        self.led = self.turned.top.suit

    def must_call(self, seat: int) -> bool:
        return len(self.hands[seat]) in CALLS and not self.rules.flag("auto_call")

    def must_draw(self, seat: int) -> bool:
        return bool(self.led) and not self.holding(seat, self.led)

    def candidates(self, seat: int) -> Iterator[Move]:
        yield DRAW
        for card in self.hands[seat]:
            yield make("play", card)
            if self.must_call(seat):
                yield make("play", card, "call")

    def refusal(self, seat: int, move: Move) -> Message | None:
        if move == DRAW:
            return (
                None if self.must_draw(seat) else msg("You have a card to play, so you can't draw")
            )
        if move.words and not self.must_call(seat):
            return msg("There is no call to make now")
        if self.must_draw(seat):
            return msg("You have no {suit}: draw until you get one", suit=self.led)
        strays = self.led and move.card.suit != self.led
        return self.hands[seat].lacks(move.cards) or (self.must_follow() if strays else None)

    def apply(self, seat: int, move: Move) -> None:
        if move == DRAW:
            self._draw_to_follow(seat)
            return
        hand = self.hands[seat]
        forgot = self.must_call(seat) and not move.words
        if len(hand) in CALLS and not forgot:
            self.say(seat, CALLS[len(hand)])
        if self.just_drew:
            self.voids[seat], self.just_drew = frozenset({self.led}), False
        self.lay_card(seat, move.card)
        if forgot:
            self._penalise(seat)
        elif len(hand) <= 1:
            self.report(PAGE_ONE if hand else STOP, seat)
        if not hand:
            self.beat(Hold.READ)
            if seat not in self.took_cards:
                self.achieve(seat, CLEAN_RUN)
            self.result = first_out(seat, [len(each) for each in self.hands])
        elif len(self.plays) == self.players:
            self.award_trick()

    def _draw_to_follow(self, seat: int) -> None:
        self.took_cards.add(seat)
        drawn = 0
        while self.must_draw(seat) and self._stock_has_cards():
            self.draw(self.stock, self.hands[seat])
            self.voids[seat] = frozenset()
            drawn += 1
            self.beat()
        if drawn:
            self.note(nmsg("{who} drew {n} card", "{who} drew {n} cards", drawn, who=Who(seat)))
        if drawn >= HANDFUL:
            self.report(LONG_DRAW, seat, [lead.seat for lead in self.plays[:1]])
        if self.must_draw(seat):
            self._pick_up(seat)
        else:
            self.just_drew = True

    def _stock_has_cards(self) -> bool:
        if not self.stock and self.may_restock and self.finished:
            self.may_restock = False
            self.move_all(self.finished, self.stock)
            self.note(msg("The played cards were shuffled into a new stock"))
            self.shuffle(self.stock)
        return bool(self.stock)

    def _pick_up(self, seat: int) -> None:
        leader = self.winning().seat if self.plays else self.after(seat)
        self.voids[seat] |= {self.led}
        self.note(msg("{who} picked up the trick", who=Who(seat)))
        self.beat(Hold.GLANCE)
        self.move_all(self.turned, self.hands[seat])
        self.move_all(self.trick, self.hands[seat])
        self.close_trick(leader)
        self.after_trick(leader)

    def _penalise(self, seat: int) -> None:
        self.report(FORGOT, seat)
        self.beat(Hold.READ)
        self.took_cards.add(seat)
        self.voids[seat] = frozenset()
        drawn = len(self.draw(self.stock, self.hands[seat], PENALTY))
        if drawn < PENALTY and self.finished:
            self.shuffle(self.finished)
            drawn += len(self.draw(self.finished, self.hands[seat], PENALTY - drawn))
        self.note(msg("{who} forgot to call, and drew {count}", who=Who(seat), count=drawn))

    def gather(self, winner: int) -> None:
        self.move_all(self.turned, self.finished)
        self.move_all(self.trick, self.finished)

    def after_trick(self, winner: int) -> None:
        if len(self.history) >= MOST_TRICKS:
            self.result = self.score()

    def score(self) -> Result:
        return fewest_cards([len(hand) for hand in self.hands])
