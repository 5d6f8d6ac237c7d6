"""Liar's Dice: bid on what all the cups hold, until somebody calls the bluff."""

from dataclasses import replace
from typing import NamedTuple

from tablegui.core.messages import Message, Who, cmsg, msg, verbatim
from tablegui.core.moments import Deed, Emblem, Highlight, Size
from tablegui.core.moves import PASS, Move
from tablegui.core.pieces import FACES
from tablegui.core.results import Feat, Line, itemised
from tablegui.core.round import Hold, Round, Start
from tablegui.core.state import Answers, only
from tablegui.games.dice.liars_dice.bidding import Bid, Bidding, matching
from tablegui.games.dice.liars_dice.options import FULL_CUP
from tablegui.games.mechanics.dice import SHAKE_FIRST, THROW, Cups, Faces, started_by

CHALLENGE, RESHAKE = Move("challenge"), Move("reshake")
_ROUNDS_REMEMBERED = 10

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
FLYING = Highlight(Deed.DARE, cmsg("liars-dice", "Flying!"), Size.SMALL, Emblem.PLANE)
NO_PAIR = Highlight(Deed.ESCAPE, cmsg("liars-dice", "Shake again"), Size.SMALL)
HIGHLIGHTS = (CAUGHT, WHOPPER, WRONGLY_ACCUSED, EXACTLY, FLYING, NO_PAIR)
# A bid that is so many dice short is a whopper.
_FAR_SHORT = 3


class Claim(NamedTuple):
    seat: int
    bid: Bid


class PastRound(NamedTuple):
    """An earlier round as everyone saw it, once the cups had lifted."""

    bidding: Bidding
    cups: tuple[Faces, ...]
    claims: tuple[Claim, ...]
    challenger: int


class Carry(NamedTuple):
    counts: tuple[int, ...]
    past: tuple[PastRound, ...]


def has_no_pair(faces: Faces) -> bool:
    """Whether they are five different faces."""
    return len(faces) == len(set(faces)) == FULL_CUP


class LiarsDice(Round):
    notation = ("throw", "bid N N zhai?", "challenge", "reshake", "pass")

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        full_cups = (self.rules.number("dice"),) * self.players
        carry = start.carry if isinstance(start.carry, Carry) else Carry(full_cups, ())
        self.counts, self.past = carry
        self.total = sum(self.counts)
        self.bidding = Bidding.of(self.rules, self.counts)
        self.cups = Cups(self.players)
        self.reshakes = Answers()
        # The seats that were asked, and didn't shake again.
        self.declined: tuple[int, ...] = ()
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
    def shaking(self) -> bool:
        """Whether the bidding has yet to open."""
        return bool(self.cups.waiting or self.reshakes.asked)

    @property
    def found(self) -> int:
        return sum(self.counted)

    def wild(self, bid: Bid | None = None) -> bool:
        """Whether ones are wild for the bid that stands, or would be for a further one."""
        bids = [claim.bid for claim in self.claims] + ([bid] if bid else [])
        return self.bidding.wild(bids) and not (bids and bids[-1].zhai)

    def held(self, seat: int, bid: Bid) -> int:
        """How many of the seat's dice count toward the bid."""
        return matching(self.cups.faces(seat), bid.face, self.wild(bid))

    def possible_counts(self, seat: int, bid: Bid) -> range:
        """How many dice may match the bid, going by the seat's own."""
        held = self.held(seat, bid)
        return range(held, held + self.total - self.counts[seat] + 1)

    def next_with_dice(self, seat: int) -> int:
        return next(other for other in self.others(seat) if self.counts[other])

    def to_act(self) -> tuple[int, ...]:
        return self.cups.waiting or self.reshakes.waiting or (self.turn,)

    def candidates(self, seat: int) -> list[Move]:
        if self.cups.waiting:
            return [THROW]
        if self.reshakes.asked:
            return [RESHAKE, PASS]
        return [CHALLENGE, *(bid.move for bid in self.bidding.raises(self.bid))]

    def canonical(self, move: Move) -> Move:
        return self.bidding.as_meant(Bid.of(move)).move if move.verb == "bid" else move

    def refusal(self, seat: int, move: Move) -> Message | None:
        if self.cups.waiting:
            return None if move == THROW else SHAKE_FIRST
        if self.reshakes.asked:
            return self._refusal_before_the_bids(seat, move)
        if move in (THROW, RESHAKE):
            return msg("The dice stay as they are until someone challenges")
        if move == PASS:
            return msg("You can't pass: bid or challenge")
        if move == CHALLENGE:
            return None if self.bid else msg("There is no bid to challenge yet")
        return self._refusal_of(Bid.of(move))

    def _refusal_before_the_bids(self, seat: int, move: Move) -> Message | None:
        if move not in (RESHAKE, PASS):
            return msg("First say whether you shake again")
        if move == RESHAKE and not has_no_pair(self.cups.faces(seat)):
            return msg("Only five different faces may be shaken again")
        return None

    def _refusal_of(self, bid: Bid) -> Message | None:
        if bid.face not in FACES:
            return msg("A die shows 1 to 6")
        if bid.zhai and not self.bidding.zhai:
            return msg("Zhai isn't played at this table")
        if not 1 <= bid.number <= self.total:
            return msg("Bid on 1 to {total} dice, as many as are on the table", total=self.total)
        last = self.bid
        fewest = self.bidding.fewest(last, bid.face, bid.zhai)
        if bid.number >= fewest:
            return None
        if last is None:
            return msg("The first bid must be of {count} dice or more", count=fewest)
        if bid.flies_from(last):
            return msg("Flying takes twice the dice: {count} or more", count=fewest)
        if bid.zhai and not last.zhai:
            return msg("Zhai takes as many dice as the last bid: {count} or more", count=fewest)
        return msg("To raise {bid}, bid more dice or a higher face", bid=last.name)

    def apply(self, seat: int, move: Move) -> None:
        if move == THROW:
            self._shake(seat)
        elif self.reshakes.asked:
            self._answer(seat, move)
        elif move == CHALLENGE:
            self._challenge(seat)
        else:
            self._raise(seat, Bid.of(move))

    def _shake(self, seat: int) -> None:
        self.cups.shake(self, seat)
        if self.rules.flag("reshake") and not self.cups.waiting:
            # Every full cup is asked, or the question would tell who has no pair.
            seats = self.clockwise(self.eldest)
            self.reshakes.ask(tuple(each for each in seats if self.counts[each] == FULL_CUP))
        self.beat()
        self.cups[seat].sort()

    def _answer(self, seat: int, move: Move) -> None:
        self.reshakes.give(seat, move)
        if self.reshakes.waiting:
            return
        for each, answer in self.reshakes.collect().items():
            if answer == RESHAKE:
                self._reshake(each)
            else:
                self.declined += (each,)

    def _reshake(self, seat: int) -> None:
        cup = self.cups[seat]
        self.turn_up(cup)
        self.say(seat, msg("No pair: I shake again!"))
        self.note(msg("{who} showed {dice} and shook again", who=Who(seat), dice=tuple(cup)))
        self.report(NO_PAIR, seat)
        self.beat(Hold.STUDY)
        self.turn_down(cup, only(seat))
        self.throw(cup, FULL_CUP)
        self.beat(Hold.GLANCE)
        cup.sort()

    def _raise(self, seat: int, bid: Bid) -> None:
        call = bid.call_after(self.bid)
        self.say(seat, call)
        self.note(msg("{who} bid {bid}", who=Who(seat), bid=call))
        if bid.flies_from(self.bid):
            self.note(msg("Ones are wild again"))
            self.report(FLYING, seat)
        elif self.wild() and not self.wild(bid):
            why = msg("Ones were bid, so they are no longer wild")
            self.note(msg("Zhai was called, so ones are not wild") if bid.zhai else why)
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
        here = self.held(seat, bid)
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

    def _cup_line(self, seat: int, bid: Bid) -> Line:
        here = self.held(seat, bid)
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
        # The dice come first, so that they stand in a column and no line breaks among them.
        lines[:0] = [self._cup_line(seat, bid) for seat in range(self.players) if self.counts[seat]]
        counts = list(self.counts)
        if self.rules.flag("lose_dice"):
            counts[loser] -= 1
            kept = msg("Gave up a die, leaving {left}", left=counts[loser])
            lines.append(Line(loser, kept if counts[loser] else msg("Gave up the last die")))
        left = tuple(seat for seat in self.clockwise(loser) if counts[seat])
        result = started_by(self, itemised(self.players, headline, lines), left[0])
        winners = left if len(left) == 1 else ()
        cups = tuple(self.cups.faces(seat) for seat in range(self.players))
        shown = PastRound(self.bidding, cups, self.claims, challenger)
        past = (*self.past, shown)[-_ROUNDS_REMEMBERED:]
        self.result = replace(result, carry=Carry(tuple(counts), past), match_winners=winners)
