"""Honeymoon Bridge: an auction, thirteen tricks for the stock and thirteen for the contract."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple, Self

from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.moves import PASS, Move, make
from tablegui.core.pieces import CLUBS, DIAMONDS, HEARTS, SPADES, Suit
from tablegui.core.results import Feat, Line, Result, itemised
from tablegui.core.round import Hold, Start
from tablegui.games.mechanics.tricks.position import Layout
from tablegui.games.mechanics.tricks.prize_position import PrizePosition
from tablegui.games.mechanics.tricks.prizes import PrizeRound

CARDS_EACH = 13
BOOK = 6
LEVELS = range(1, 8)
STRAINS = {"c": CLUBS, "d": DIAMONDS, "h": HEARTS, "s": SPADES, "nt": Suit.NONE}
MINOR_TRICK, MAJOR_TRICK, NO_TRUMPS_EXTRA = 20, 30, 10
GAME_FROM, GAME_BONUS, PART_BONUS = 100, 300, 50
UNDERTRICK = 50
MOST_REDEALS = 3

SMALL_SLAM = Feat("small-slam", msg("Small slam"), msg("Make your contract with 12 tricks."))
GRAND_SLAM = Feat("grand-slam", msg("Grand slam"), msg("Make your contract with all 13 tricks."))
_SLAMS = {12: (SMALL_SLAM, 500), 13: (GRAND_SLAM, 1000)}

MADE_IT = Highlight(Deed.HAUL, cmsg("contract", "Made it!"), Size.SMALL)
WENT_DOWN = Highlight(Deed.BUST, cmsg("contract", "Down!"))
TOOK_TWELVE = Highlight(Deed.HAUL, SMALL_SLAM.name)
TOOK_THIRTEEN = Highlight(Deed.SWEEP, GRAND_SLAM.name, Size.GREAT)
HIGHLIGHTS = (MADE_IT, WENT_DOWN, TOOK_TWELVE, TOOK_THIRTEEN)
_SLAM_HIGHLIGHTS = {12: TOOK_TWELVE, 13: TOOK_THIRTEEN}


class Contract(NamedTuple):
    level: int
    strain: str

    @classmethod
    def of(cls, move: Move) -> "Contract":
        return cls(move.number, move.words[0])

    @property
    def move(self) -> Move:
        return make("bid", *self)

    @property
    def trumps(self) -> Suit:
        return STRAINS[self.strain]

    @property
    def tricks(self) -> int:
        return BOOK + self.level

    @property
    def name(self) -> Message:
        if self.trumps:
            return cmsg("contract", "{level}{suit}", level=self.level, suit=self.trumps)
        return msg("{level}NT", level=self.level)

    @property
    def is_game(self) -> bool:
        return self.worth(self.tricks) >= GAME_FROM

    def worth(self, tricks: int) -> int:
        each = MINOR_TRICK if self.trumps in (CLUBS, DIAMONDS) else MAJOR_TRICK
        return (tricks - BOOK) * each + (0 if self.trumps else NO_TRUMPS_EXTRA)

    def items(self, tricks: int) -> list[tuple[Message, int]]:
        """The declarer's score for winning so many tricks."""
        if (short := self.tricks - tricks) > 0:
            return [(nmsg("{n} trick short", "{n} tricks short", short), -UNDERTRICK * short)]
        found = [
            (nmsg("{n} trick over six", "{n} tricks over six", tricks - BOOK), self.worth(tricks))
        ]
        if self.is_game:
            found.append((msg("Game bid and made"), GAME_BONUS))
        else:
            found.append((msg("Part score made"), PART_BONUS))
        if tricks in _SLAMS:
            slam, bonus = _SLAMS[tricks]
            found.append((slam.name, bonus))
        return found

    def points(self, tricks: int) -> int:
        return sum(points for _, points in self.items(tricks))


# From the lowest to the highest.
CONTRACTS = tuple(Contract(level, strain) for level in LEVELS for strain in STRAINS)


@cache
def points_by_tricks(contract: Contract) -> tuple[int, ...]:
    return tuple(contract.points(tricks) for tricks in range(CARDS_EACH + 1))


class ContractPosition(PrizePosition):
    # Until the auction is over, these mean nothing.
    declarer = 0
    contract = CONTRACTS[0]

    def copy(self) -> Self:
        twin = super().copy()
        twin.declarer, twin.contract = self.declarer, self.contract
        return twin

    def returns(self) -> list[int]:
        points = points_by_tricks(self.contract)[self.tricks[self.declarer]]
        return [points if seat == self.declarer else -points for seat in range(len(self.hands))]


class HoneymoonBridge(PrizeRound):
    notation = ("play CARD", "bid N c|d|h|s|nt", "pass")

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.turn = self.declarer = self.dealer
        self.bidding = True
        self.dealer_passed = False
        self.bids: tuple[Contract, ...] = ()
        self.redeals = 0

    def begin(self) -> None:
        self.shuffle(self.stock)
        self.deal(self.stock, self.from_eldest(self.hands), CARDS_EACH)

    @property
    def contract(self) -> Contract:
        return self.bids[-1]

    @property
    def in_play(self) -> bool:
        return not self.bidding

    def position_of(self, layout: Layout) -> ContractPosition:
        position = ContractPosition(layout, self.prize_pick, self.prizes_left)
        if self.bids:
            position.declarer, position.contract = self.declarer, self.contract
        return position

    def candidates(self, seat: int) -> Iterable[Move]:
        if self.bidding:
            return [PASS, *(contract.move for contract in CONTRACTS)]
        return super().candidates(seat)

    def refusal(self, seat: int, move: Move) -> Message | None:
        if move.verb == "play":
            return msg("Bid or pass first") if self.bidding else super().refusal(seat, move)
        if not self.bidding:
            return msg("The bidding is over")
        if move == PASS:
            return None
        if move.number not in LEVELS:
            return msg("A bid has a level from 1 to 7")
        if self.bids and CONTRACTS.index(Contract.of(move)) <= CONTRACTS.index(self.contract):
            return msg("You must bid higher than {contract}", contract=self.contract.name)
        return None

    def apply(self, seat: int, move: Move) -> None:
        if move.verb == "play":
            self.play_card(seat, move.card)
            return
        self.turn = self.after(seat)
        if move == PASS:
            self._pass(seat)
            return
        self.bids += (Contract.of(move),)
        self.declarer = seat
        self.say(seat, self.contract.name)
        self.note(msg("{who} bid {contract}", who=Who(seat), contract=self.contract.name))
        if self.dealer_passed:
            self._start_play()

    def _pass(self, seat: int) -> None:
        self.say(seat, cmsg("auction", "Pass"))
        self.note(cmsg("auction", "{who} passed", who=Who(seat)))
        if self.bids:
            self._start_play()
        elif self.dealer_passed:
            self._redeal()
        else:
            self.dealer_passed = True

    def _redeal(self) -> None:
        self.redeals += 1
        self.beat(Hold.READ)
        if self.redeals == MOST_REDEALS:
            self.result = itemised(
                self.players, msg("Passed out three times: the hand is void"), ()
            )
            return
        self.note(msg("Both passed, so the cards are dealt again"))
        self.dealer_passed = False
        for hand in self.hands:
            self.move_all(hand, self.stock)
        self.begin()

    def _start_play(self) -> None:
        self.bidding = False
        self.trumps = self.contract.trumps
        self.turn = self.declarer
        self.turn_prize()

    def gather(self, winner: int) -> None:
        super().gather(winner)
        if self.counting and self.tricks_won[winner] == self.goal(winner):
            self.report(MADE_IT if winner == self.declarer else WENT_DOWN, self.declarer)

    def goal(self, seat: int) -> int:
        """The tricks that make the contract, or that beat it."""
        needed = self.contract.tricks
        return needed if seat == self.declarer else CARDS_EACH + 1 - needed

    def score(self) -> Result:
        tricks, who, name = self.tricks_won[self.declarer], Who(self.declarer), self.contract.name
        if tricks < self.contract.tricks:
            headline = msg("{who} went down in {contract}", who=who, contract=name)
            defence = msg("Beat the contract")
        else:
            headline = msg("{who} made {contract}", who=who, contract=name)
            defence = msg("Didn't stop the contract")
            if tricks in _SLAMS:
                self.achieve(self.declarer, _SLAMS[tricks][0])
                self.report(_SLAM_HIGHLIGHTS[tricks], self.declarer, self.others(self.declarer))
        lines = [Line(self.declarer, *item) for item in self.contract.items(tricks)]
        lines.append(Line(self.after(self.declarer), defence, -self.contract.points(tricks)))
        return itemised(self.players, headline, lines)
