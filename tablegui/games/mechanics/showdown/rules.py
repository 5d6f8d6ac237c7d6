"""A showdown, thrown in turn into a bowl or shaken at once in cups."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from tablegui.core.messages import Message, Who, cmsg, msg
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.moves import Move
from tablegui.core.pieces import dice
from tablegui.core.piles import faces_of
from tablegui.core.results import Feat, Line, itemised
from tablegui.core.round import Hold, Start
from tablegui.games.mechanics.dice import THROW, Cups, Faces, new_bowl
from tablegui.games.mechanics.stakes.rules import BANK_HIGHLIGHTS, BETS_ARE_IN, Outcome, Staking

# The last to show beats the hand that was about to win.
LAST_WORD = Highlight(Deed.STRIKE, cmsg("dice", "Pipped at the post"), Size.SMALL)
SHOWDOWN_HIGHLIGHTS = (LAST_WORD, *BANK_HIGHLIGHTS)


@dataclass(frozen=True)
class DiceHand:
    # The better hand has the greater rank.
    rank: tuple[int, ...]
    name: Message
    # All its dice, as a player would set them out.
    groups: tuple[Faces, ...]
    # The indexes of the groups that give it its rank.
    deciding: tuple[int, ...] = (0,)
    feat: Feat | None = None
    highlight: Highlight | None = None
    # It is what `double_pay` pays double for.
    prized: bool = False
    # What becomes of every bet at once, if the banker throws it.
    outright: Outcome | None = None

    @property
    def faces(self) -> Faces:
        return tuple(face for group in self.groups for face in group)


def against(hand: DiceHand, bankers: DiceHand, double_pay: bool) -> Outcome:
    if bankers.outright is not None:
        return bankers.outright
    if hand.rank > bankers.rank:
        return Outcome.DOUBLE if double_pay and hand.prized else Outcome.WON
    return Outcome.PUSH if hand.rank == bankers.rank else Outcome.LOST


def point_name(point: int) -> Message:
    return cmsg("dice", "Point {point}", point=point)


class Showdown(Staking):
    notation: ClassVar[tuple[str, ...]] = ("throw", "bet N")
    dice_each: ClassVar[int]

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.banked = self.rules.flag("banker")
        self.double_pay = self.rules.flag("double_pay")
        if self.banked:
            self.turn = self.dealer
            self.call_for_bets()
        self.contenders = self.clockwise(self.turn)
        self.tie_breaks = 0
        # The hands shown since the contenders last changed, and each seat's in the whole round.
        self.shown: dict[int, DiceHand] = {}
        self.history: list[tuple[DiceHand, ...]] = [() for _ in range(self.players)]

    @abstractmethod
    def judge(self, faces: Faces) -> DiceHand | None:
        """The hand that the dice make, or None if they must be thrown again."""

    @abstractmethod
    def log_line(self, who: Who, hand: DiceHand) -> Message: ...

    @property
    def best(self) -> DiceHand | None:
        """The hand to beat: the banker's, or else the best so far."""
        if self.banked:
            return self.shown.get(self.dealer)
        return max(self.shown.values(), key=lambda hand: hand.rank, default=None)

    @property
    def leaders(self) -> tuple[int, ...]:
        best = self.best
        if best and self.banked:
            return (self.dealer,)
        return tuple(seat for seat, hand in self.shown.items() if best and hand.rank == best.rank)

    @property
    def to_show(self) -> tuple[int, ...]:
        done = self.shown.keys() | self.outcomes.keys()
        return tuple(seat for seat in self.contenders if seat not in done)

    def plays(self, seat: int) -> Sequence[Move]:
        return [THROW]

    def refuse_play(self, seat: int, move: Move) -> Message | None:
        if move.verb != "bet":
            return None
        return BETS_ARE_IN if self.banked else msg("There is no betting without a banker")

    def declare(self, seat: int, hand: DiceHand) -> None:
        led = self.leaders
        self.shown[seat] = hand
        self.history[seat] += (hand,)
        self.say(seat, hand.name)
        self.note(self.log_line(Who(seat), hand))
        if hand.highlight:
            self.report(hand.highlight, seat)
        elif not self.to_show and self.leaders == (seat,):
            self.report(LAST_WORD, seat, led)
        if hand.feat:
            self.achieve(seat, hand.feat)
        if self.banked and seat != self.dealer:
            self.decide(seat, against(hand, self.shown[self.dealer], self.double_pay))
        self.beat(Hold.READ)
        if self.banked and seat == self.dealer and hand.outright is not None:
            for player in self.to_show:
                self.decide(player, hand.outright)

    def compare(self) -> None:
        """Once all have shown: the best hand wins, or those tied for it begin again."""
        if self.banked:
            self._settle_with_the_banker()
            return
        leaders = self.leaders
        if len(leaders) == 1:
            winner = leaders[0]
            headline = msg("{who} won: {hand}", who=Who(winner), hand=self.shown[winner].name)
            lines = [
                Line(seat, self._account(seat), 1 if seat == winner else None)
                for seat in self.clockwise(winner)
            ]
            self.result = itemised(self.players, headline, lines)
            return
        self.note(msg("{who} tied for best, and threw again", who=tuple(map(Who, leaders))))
        self.say(leaders[0], msg("A tie! Again!"))
        self.beat(Hold.STUDY)
        self.contenders, self.shown, self.turn = leaders, {}, leaders[0]
        self.tie_breaks += 1
        self.begin()

    def _settle_with_the_banker(self) -> None:
        bankers = self.shown[self.dealer]
        reasons = {seat: self._reason(seat, bankers.name) for seat in self.bets}
        self.settle(self._account(self.dealer), reasons, outright=bankers.outright is not None)

    def _reason(self, seat: int, rival: Message) -> Message:
        outcome = self.outcomes[seat]
        if seat not in self.shown:
            if outcome is Outcome.LOST:
                return msg("The banker's {hand} takes every stake", hand=rival)
            return msg("The banker's {hand} pays every stake", hand=rival)
        hand, chips = self._account(seat), self.bets[seat]
        return {
            Outcome.LOST: msg("{hand} loses to {rival}", hand=hand, rival=rival),
            Outcome.PUSH: msg("{hand} ties with the banker", hand=hand),
            Outcome.WON: msg("{hand} beats {rival}", hand=hand, rival=rival),
            Outcome.DOUBLE: msg("{hand} is paid double: {chips} × 2", hand=hand, chips=chips),
        }[outcome]

    def _account(self, seat: int) -> Message:
        first, *later = self.history[seat]
        if later:
            return msg(
                "{first}, then {last} in the tie-break", first=first.name, last=later[-1].name
            )
        return msg("{hand} ({dice})", hand=first.name, dice=dice(*first.faces))


class BowlShowdown(Showdown):
    """In turn, each throws into the bowl until the dice make a hand."""

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.bowl = new_bowl(self.dice_each)
        # The hand that lies in the bowl, once its dice have settled.
        self.made: DiceHand | None = None
        # Whether the dice in the bowl made nothing for the player who is to throw.
        self.missed = False

    def begin(self) -> None:
        """The dice already lie in the bowl."""

    def log_line(self, who: Who, hand: DiceHand) -> Message:
        return msg("{who} threw {dice}: {hand}", who=who, dice=dice(*hand.faces), hand=hand.name)

    def play(self, seat: int, move: Move) -> None:
        self.made = None
        self.throw(self.bowl, self.dice_each)
        self.beat()
        hand = self.made = self.judge(faces_of(self.bowl))
        self.missed = hand is None
        if hand is None:
            self.say(seat, msg("Nothing. Again!"))
            self.note(msg("{who} threw {dice}: nothing", who=Who(seat), dice=tuple(self.bowl)))
            self.beat(Hold.GLANCE)
            return
        self.declare(seat, hand)
        if self.to_show:
            self.turn = self.to_show[0]
        else:
            self.compare()


class CupShowdown(Showdown):
    """All shake at once, and then the cups lift one by one. A banker shakes and lifts first."""

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.cups = Cups(self.players)

    @abstractmethod
    def judge(self, faces: Faces) -> DiceHand:
        """The hand that the dice make."""

    def begin(self) -> None:
        seats = range(self.players)
        self.cups.cover(self, [self.dice_each * (seat in self.contenders) for seat in seats])
        if self.banked:
            self.cups.waiting = (self.dealer,)

    def log_line(self, who: Who, hand: DiceHand) -> Message:
        return msg("{who} showed {dice}: {hand}", who=who, dice=dice(*hand.faces), hand=hand.name)

    def to_play(self) -> tuple[int, ...]:
        return self.cups.waiting or (self.turn,)

    def play(self, seat: int, move: Move) -> None:
        self.cups.shake(self, seat)
        if not self.cups.waiting:
            self.beat(Hold.GLANCE)
            self.go_on()

    def declare(self, seat: int, hand: DiceHand) -> None:
        super().declare(seat, hand)
        if self.banked and seat == self.dealer:
            self.cups.waiting = self.to_show

    @property
    def to_lift(self) -> int | None:
        """Whose cup lifts next, unless some have yet to be shaken."""
        return None if self.cups.waiting else next(iter(self.to_show), None)

    def go_on(self) -> None:
        """Shows every hand that has been shaken."""
        while (seat := self.to_lift) is not None:
            self.declare(seat, self.lift(seat))
        if not self.to_show:
            self.compare()

    def lift(self, seat: int) -> DiceHand:
        self.turn = seat
        self.turn_up(self.cups[seat])
        return self.set_out(seat)

    def set_out(self, seat: int) -> DiceHand:
        """Shows an open cup as its dice fell, and then slides them into their groups."""
        self.beat(Hold.GLANCE)
        hand = self.judge(self.cups.faces(seat))
        self.cups[seat].fill(dice(*hand.faces))
        return hand
