"""Liar's Dice: bid on what all the cups hold, until somebody calls the bluff."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from tablegui.core.messages import Message, Who, cmsg, msg, nmsg, verbatim
from tablegui.core.moments import Deed, Emblem, Highlight, Size
from tablegui.core.moves import Move, make
from tablegui.core.options import choice, count, rounds_option, yes_no
from tablegui.core.pieces import FACES
from tablegui.core.results import Feat, Line, itemised
from tablegui.core.round import Hold, Round, Start
from tablegui.games.mechanics.dice import SHAKE_FIRST, THROW, Cups, started_by

CHALLENGE = Move("challenge")
WILD = 1
_ROUNDS_REMEMBERED = 10

ONES = choice(
    "ones",
    msg("Ones are wild"),
    msg("A wild 1 counts as whichever face was bid."),
    {
        "wild_until_bid": msg("Until someone bids ones"),
        "always_wild": cmsg("wild ones", "Always"),
        "never_wild": cmsg("wild ones", "Never"),
    },
)
OPTIONS = (
    rounds_option(),
    ONES,
    yes_no(
        "lose_dice",
        msg("The loser gives up a die"),
        msg("The last player with dice wins, however many rounds it takes."),
    ),
    count("dice", msg("Dice each"), 5, range(1, 7), most=6),
)

ON_THE_NOSE = Feat(
    "on-the-nose",
    msg("On the nose"),
    msg("Be challenged on a bid of six or more that is exactly right."),
)
_FEWEST_ON_THE_NOSE = 6

CAUGHT = Highlight(Deed.CATCH, cmsg("liars-dice", "Caught!"), Size.SMALL)
WHOPPER = Highlight(Deed.CATCH, cmsg("liars-dice", "What a whopper"), emblem=Emblem.OX)
WRONGLY_ACCUSED = Highlight(Deed.FALSE_ALARM, cmsg("liars-dice", "It was true!"), Size.SMALL)
EXACTLY = Highlight(Deed.BULLSEYE, ON_THE_NOSE.name)
HIGHLIGHTS = (CAUGHT, WHOPPER, WRONGLY_ACCUSED, EXACTLY)
# A bid that is so many dice short is a whopper.
_FAR_SHORT = 3


class Bid(NamedTuple):
    """At least `number` dice show `face`. A higher bid compares greater."""

    number: int
    face: int

    @classmethod
    def of(cls, move: Move) -> "Bid":
        return cls(*move.numbers)

    @property
    def move(self) -> Move:
        return make("bid", self.number, self.face)

    @property
    def name(self) -> Message:
        return nmsg("one {face}", "{n} × {face}s", self.number, face=self.face)


class Claim(NamedTuple):
    seat: int
    bid: Bid


class PastRound(NamedTuple):
    """An earlier round as everyone saw it, once the cups had lifted."""

    cups: tuple[tuple[int, ...], ...]
    claims: tuple[Claim, ...]
    challenger: int


class Carry(NamedTuple):
    counts: tuple[int, ...]
    past: tuple[PastRound, ...]


def matching(faces: Sequence[int], face: int, wild: bool) -> int:
    """How many of the dice count toward a bid on that face."""
    return faces.count(face) + (faces.count(WILD) if wild and face != WILD else 0)


def ones_wild(ones_rule: object, bids: Iterable[Bid]) -> bool:
    """Whether ones are wild after these bids, by the option `ones`."""
    if ones_rule == "wild_until_bid":
        return all(bid.face != WILD for bid in bids)
    return ones_rule == "always_wild"


def raises(last: Bid | None, total: int) -> list[Bid]:
    """Every bid that may follow `last` with so many dice on the table, lowest first."""
    numbers = range(last.number if last else 1, total + 1)
    bids = [Bid(number, face) for number in numbers for face in FACES]
    return bids[last.face :] if last else bids


class LiarsDice(Round):
    notation = ("throw", "bid N N", "challenge")

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        full_cups = (self.rules.number("dice"),) * self.players
        carry = start.carry if isinstance(start.carry, Carry) else Carry(full_cups, ())
        self.counts, self.past = carry
        self.total = sum(self.counts)
        self.cups = Cups(self.players)
        self.claims: tuple[Claim, ...] = ()
        self.challenger: int | None = None
        # The dice that match the challenged bid, as far as each cup has been counted.
        self.counted = [0] * self.players

    def begin(self) -> None:
        self.cups.cover(self, self.counts)

    @property
    def bid(self) -> Bid | None:
        """The bid that stands."""
        return self.claims[-1].bid if self.claims else None

    @property
    def found(self) -> int:
        return sum(self.counted)

    def wild(self, *further: Bid) -> bool:
        """Whether ones are wild now, or would be after further bids."""
        return ones_wild(self.rules["ones"], [*(claim.bid for claim in self.claims), *further])

    def possible_counts(self, seat: int, bid: Bid) -> range:
        """How many dice may match the bid, going by the seat's own."""
        held = matching(self.cups.faces(seat), bid.face, self.wild())
        return range(held, held + self.total - self.counts[seat] + 1)

    def next_with_dice(self, seat: int) -> int:
        return next(other for other in self.others(seat) if self.counts[other])

    def to_act(self) -> tuple[int, ...]:
        return self.cups.waiting or (self.turn,)

    def candidates(self, seat: int) -> list[Move]:
        if self.cups.waiting:
            return [THROW]
        return [CHALLENGE, *(bid.move for bid in raises(self.bid, self.total))]

    def refusal(self, seat: int, move: Move) -> Message | None:
        if self.cups.waiting:
            return None if move == THROW else SHAKE_FIRST
        if move == THROW:
            return msg("The dice stay as they are until someone challenges")
        if move == CHALLENGE:
            return None if self.bid else msg("There is no bid to challenge yet")
        bid = Bid.of(move)
        if bid.face not in FACES:
            return msg("A die shows 1 to 6")
        if not 1 <= bid.number <= self.total:
            return msg("Bid on 1 to {total} dice, as many as are on the table", total=self.total)
        if self.bid and bid <= self.bid:
            return msg("To raise {bid}, bid more dice or a higher face", bid=self.bid.name)
        return None

    def apply(self, seat: int, move: Move) -> None:
        if move == THROW:
            self.cups.shake(self, seat)
            self.beat()
            self.cups[seat].sort()
        elif move == CHALLENGE:
            self._challenge(seat)
        else:
            self._raise(seat, Bid.of(move))

    def _raise(self, seat: int, bid: Bid) -> None:
        self.say(seat, bid.name)
        self.note(msg("{who} bid {bid}", who=Who(seat), bid=bid.name))
        if self.wild() and not self.wild(bid):
            self.note(msg("Ones were bid, so they are no longer wild"))
        self.claims += (Claim(seat, bid),)
        self.turn = self.next_with_dice(seat)

    def _challenge(self, challenger: int) -> None:
        bidder, bid = self.claims[-1]
        self.challenger = challenger
        self.say(challenger, cmsg("liars-dice", "Liar!"), sound="slap")
        self.note(msg("{who} challenged {bid}", who=Who(challenger), bid=bid.name))
        self.beat(Hold.READ)
        # The bidder's cup comes last, since the count so often hangs on it.
        for seat in self.cups.lift(self, self.clockwise(challenger), Hold.GLANCE):
            self.note(msg("{who} showed {dice}", who=Who(seat), dice=tuple(self.cups[seat])))
            self._count(seat, bid)
        self._report_verdict(bidder, challenger, bid)
        self.beat(Hold.READ)
        self._settle(bidder, challenger, bid)

    def _count(self, seat: int, bid: Bid) -> None:
        """Counts aloud, die by die, what a lifted cup adds."""
        here = matching(self.cups.faces(seat), bid.face, self.wild())
        if not here:
            self.say(seat, msg("None here"), sound="tick")
        for _ in range(here):
            self.beat(Hold.GLANCE)
            self.counted[seat] += 1
            self.say(seat, verbatim(self.found), sound="tick")

    def _report_verdict(self, bidder: int, challenger: int, bid: Bid) -> None:
        short = bid.number - self.found
        if short > 0:
            self.report(WHOPPER if short >= _FAR_SHORT else CAUGHT, challenger, [bidder])
        elif self.found == bid.number >= _FEWEST_ON_THE_NOSE:
            self.achieve(bidder, ON_THE_NOSE)
            self.report(EXACTLY, bidder)
        else:
            self.report(WRONGLY_ACCUSED, challenger, [bidder])

    def _held(self, seat: int, bid: Bid) -> Line:
        here = matching(self.cups.faces(seat), bid.face, self.wild())
        return Line(seat, msg("Had {here} ({dice})", here=here, dice=tuple(self.cups[seat])))

    def _settle(self, bidder: int, challenger: int, bid: Bid) -> None:
        if self.found >= bid.number:
            loser = challenger
            headline = msg("{bid} was true: the cups held {found}", bid=bid.name, found=self.found)
            lines = [
                Line(bidder, msg("Made a true bid"), 1),
                Line(challenger, msg("Challenged a true bid"), -1),
            ]
        else:
            loser = bidder
            headline = msg("{bid} was false: the cups held {found}", bid=bid.name, found=self.found)
            lines = [
                Line(challenger, msg("Caught a false bid"), 1),
                Line(bidder, msg("Made a false bid"), -1),
            ]
        lines += [self._held(seat, bid) for seat in range(self.players) if self.counts[seat]]
        counts = list(self.counts)
        if self.rules.flag("lose_dice"):
            counts[loser] -= 1
            kept = msg("Gave up a die, leaving {left}", left=counts[loser])
            lines.append(Line(loser, kept if counts[loser] else msg("Gave up the last die")))
        left = tuple(seat for seat in self.clockwise(loser) if counts[seat])
        result = started_by(self, itemised(self.players, headline, lines), left[0])
        winners = left if len(left) == 1 else ()
        cups = tuple(self.cups.faces(seat) for seat in range(self.players))
        past = (*self.past, PastRound(cups, self.claims, challenger))[-_ROUNDS_REMEMBERED:]
        self.result = replace(result, carry=Carry(tuple(counts), past), match_winners=winners)
