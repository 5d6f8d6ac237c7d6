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
from tablegui.core.round import Hold, Round, Start
from tablegui.games.mechanics.dice import THROW, Cups, Faces, new_bowl

# The last to show beats the hand that was about to win.
LAST_WORD = Highlight(Deed.STRIKE, cmsg("dice", "Pipped at the post"), Size.SMALL)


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

    @property
    def faces(self) -> Faces:
        return tuple(face for group in self.groups for face in group)


def point_name(point: int) -> Message:
    return cmsg("dice", "Point {point}", point=point)


class Showdown(Round):
    notation: ClassVar[tuple[str, ...]] = ("throw",)
    dice_each: ClassVar[int]

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.contenders = self.clockwise(self.eldest)
        self.tie_breaks = 0
        # The hands shown since the contenders last changed, and each seat's in the whole round.
        self.shown: dict[int, DiceHand] = {}
        self.history: list[tuple[DiceHand, ...]] = [() for _ in range(self.players)]

    @property
    def best(self) -> DiceHand | None:
        return max(self.shown.values(), key=lambda hand: hand.rank, default=None)

    @property
    def leaders(self) -> tuple[int, ...]:
        best = self.best
        return tuple(seat for seat, hand in self.shown.items() if best and hand.rank == best.rank)

    @property
    def to_show(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.contenders if seat not in self.shown)

    def candidates(self, seat: int) -> Sequence[Move]:
        return [THROW]

    def refusal(self, seat: int, move: Move) -> Message | None:
        return None

    def declare(self, seat: int, hand: DiceHand) -> None:
        led = self.leaders
        self.shown[seat] = hand
        self.history[seat] += (hand,)
        self.say(seat, hand.name)
        self.note(
            msg("{who} threw {dice}: {hand}", who=Who(seat), dice=dice(*hand.faces), hand=hand.name)
        )
        if hand.highlight:
            self.report(hand.highlight, seat)
        elif not self.to_show and self.leaders == (seat,):
            self.report(LAST_WORD, seat, led)
        if hand.feat:
            self.achieve(seat, hand.feat)
        self.beat(Hold.READ)

    def compare(self) -> None:
        """Once all have shown: the best hand wins, or those tied for it begin again."""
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

    @abstractmethod
    def judge(self, faces: Faces) -> DiceHand | None:
        """The hand that the dice make, or None if they must be thrown again."""

    def begin(self) -> None:
        """The dice already lie in the bowl."""

    def apply(self, seat: int, move: Move) -> None:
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
    """All shake at once, and then the cups lift one by one."""

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.cups = Cups(self.players)

    @abstractmethod
    def judge(self, faces: Faces) -> DiceHand:
        """The hand that the dice make."""

    def begin(self) -> None:
        seats = range(self.players)
        self.cups.cover(self, [self.dice_each * (seat in self.contenders) for seat in seats])

    def to_act(self) -> tuple[int, ...]:
        return self.cups.waiting or (self.turn,)

    def apply(self, seat: int, move: Move) -> None:
        self.cups.shake(self, seat)
        if not self.cups.waiting:
            self.beat(Hold.GLANCE)
            self.go_on()

    def go_on(self) -> None:
        """Shows every hand that is left."""
        for seat in self.to_show:
            self.declare(seat, self.lift(seat))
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
