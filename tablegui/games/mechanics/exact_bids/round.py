"""Everyone bids a number of tricks, the last bidder under a restriction, and tries to hit it."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple, cast

from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.moves import Move, make
from tablegui.core.pieces import Card
from tablegui.core.piles import Pile
from tablegui.core.results import Feat, Line, Result, itemised
from tablegui.core.round import Start
from tablegui.core.state import EVERYONE
from tablegui.games.mechanics.exact_bids.position import BidPosition
from tablegui.games.mechanics.tricks.hand import HandOfTricks
from tablegui.games.mechanics.tricks.position import Layout

BOLD = 6
# The table takes notice of a bid of so many tricks, and so many times a fair share.
_LEAST_BIG_BID, _BIG_BID_SHARES = 4, 1.75
BOLD_BID = Feat("bold-bid", msg("Dead on"), msg("Bid 6 or more, and win exactly that many."))
BID_HIGH = Highlight(Deed.DARE, cmsg("exact bids", "A big bid!"), Size.SMALL)
ONE_TOO_MANY = Highlight(Deed.BUST, cmsg("exact bids", "One too many!"), Size.SMALL)
ONLY_ONE_RIGHT = Highlight(Deed.BULLSEYE, cmsg("exact bids", "The only one!"))
DEAD_ON = Highlight(Deed.BULLSEYE, BOLD_BID.name)
HIGHLIGHTS = (BID_HIGH, ONE_TOO_MANY, ONLY_ONE_RIGHT, DEAD_ON)


class SheetRow(NamedTuple):
    """A finished hand on the score sheet, by seat."""

    bids: tuple[int, ...]
    tricks: tuple[int, ...]
    scores: tuple[int, ...]


class ExactBids(HandOfTricks[BidPosition]):
    notation = ("play CARD", "bid N")

    def __init__(self, start: Start, size: int) -> None:
        super().__init__(start)
        self.size = size
        self.bids: dict[int, int] = {}
        # The card that shows trumps, where one is turned.
        self.turned: Pile[Card] = Pile("turned", EVERYONE)
        self.sheet = cast(tuple[SheetRow, ...], start.carry or ())

    @abstractmethod
    def total_refusal(self, total: int) -> Message | None:
        """Why the bids may not add up to this, if they may not."""

    @abstractmethod
    def points(self, bid: int, tricks: int) -> int: ...

    @abstractmethod
    def working(self, bid: int, tricks: int) -> str:
        """The arithmetic behind `points`."""

    @property
    def bidding(self) -> bool:
        return len(self.bids) < self.players

    @property
    def in_play(self) -> bool:
        return not self.bidding

    def position_of(self, layout: Layout) -> BidPosition:
        bids = [self.bids.get(seat, 0) for seat in range(self.players)]
        return BidPosition(layout, bids, self.points)

    def needs(self, seat: int) -> int:
        return self.bids[seat] - self.tricks_won[seat]

    def candidates(self, seat: int) -> Iterable[Move]:
        if self.bidding:
            return [make("bid", number) for number in range(self.size + 1)]
        return super().candidates(seat)

    def refusal(self, seat: int, move: Move) -> Message | None:
        if move.verb == "play":
            return msg("Make your bid first") if self.bidding else super().refusal(seat, move)
        if not self.bidding:
            return msg("The bidding is over")
        if not 0 <= move.number <= self.size:
            return msg("Bid from 0 to {most}", most=self.size)
        if seat == self.dealer:
            return self.total_refusal(sum(self.bids.values()) + move.number)
        return None

    def apply(self, seat: int, move: Move) -> None:
        if move.verb == "play":
            self.play_card(seat, move.card)
            return
        self.bids[seat] = move.number
        self.say(seat, nmsg("{n} trick", "{n} tricks", move.number))
        self.note(nmsg("{who} bid {n} trick", "{who} bid {n} tricks", move.number, who=Who(seat)))
        if self._is_bold(move.number):
            self.report(BID_HIGH, seat)
        self.turn = self.after(seat)

    def _is_bold(self, bid: int) -> bool:
        fair_share = self.size / self.players
        return bid >= max(_LEAST_BIG_BID, _BIG_BID_SHARES * fair_share)

    def gather(self, winner: int) -> None:
        super().gather(winner)
        if self.needs(winner) == -1:
            self.report(ONE_TOO_MANY, winner)

    def score(self) -> Result:
        seats = range(self.players)
        exact = [seat for seat in seats if not self.needs(seat)]
        for seat in exact:
            if self.bids[seat] >= BOLD:
                self.achieve(seat, BOLD_BID)
            if self._is_bold(self.bids[seat]):
                self.report(DEAD_ON, seat)
            elif len(exact) == 1 and self.players > 2:
                self.report(ONLY_ONE_RIGHT, seat)
        if len(exact) == 1:
            headline = msg("Only {who} made the bid", who=Who(exact[0]))
        elif exact:
            headline = msg("{count} players made their bids", count=len(exact))
        else:
            headline = msg("Everyone missed")
        result = itemised(self.players, headline, map(self._line, seats))
        bids = tuple(self.bids[seat] for seat in seats)
        row = SheetRow(bids, tuple(self.tricks_won), result.scores)
        return replace(result, carry=(*self.sheet, row))

    def _line(self, seat: int) -> Line:
        bid, tricks = self.bids[seat], self.tricks_won[seat]
        working, points = self.working(bid, tricks), self.points(bid, tricks)
        if working == str(points):
            return Line(seat, msg("Bid {bid}, won {won}", bid=bid, won=tricks), points)
        text = cmsg(
            "tricks", "Bid {bid}, won {won}: {working}", bid=bid, won=tricks, working=working
        )
        return Line(seat, text, points)
