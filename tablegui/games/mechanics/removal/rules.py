"""The rules of the removal games, which differ only in their calls."""

from collections.abc import Iterator
from typing import ClassVar, NamedTuple

from tablegui.core.messages import Message, Who, cmsg, msg, nmsg, verbatim
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.moves import Move
from tablegui.core.pieces import Die
from tablegui.core.piles import Pile
from tablegui.core.results import Feat, Line
from tablegui.core.round import Hold, Round, Start
from tablegui.core.state import EVERYONE
from tablegui.games.mechanics.dice import THROW, Cups, losers_result

DICE_EACH = 5

UNTOUCHED = Feat(
    "removal-untouched",
    msg("Not a Hair Lost"),
    msg("Still hold all five dice when someone runs out"),
)
PLUCKED_BARE = Highlight(Deed.STRIKE, cmsg("removal", "Plucked bare"), Size.SMALL)
OWN_GOAL = Highlight(Deed.BUST, cmsg("removal", "Own goal"))
KEPT_ALL = Highlight(Deed.ESCAPE, UNTOUCHED.name)
PLUCKED_ALL = Highlight(Deed.SWEEP, cmsg("removal", "Clean sweep"), Size.GREAT)
HIGHLIGHTS = (PLUCKED_BARE, OWN_GOAL, KEPT_ALL, PLUCKED_ALL)
_FEWEST_SWEPT = 3


class Call(NamedTuple):
    move: Move
    faces: tuple[int, ...]
    # None for a call that is known by its faces alone.
    title: Message | None = None

    @property
    def name(self) -> Message:
        return self.title or verbatim(self.faces)

    def takes(self, faces: tuple[int, ...]) -> int:
        return sum(face in self.faces for face in faces)


class Removal(Round):
    calls: ClassVar[tuple[Call, ...]]
    # What to call, as a prompt and as the answer to anything else.
    instruction: ClassVar[Message]

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.cups = Cups(self.players)
        # The dice that the last call took.
        self.removed: Pile[Die] = Pile("removed", EVERYONE, ordered=False)
        self.called: Call | None = None

    def begin(self) -> None:
        self.cups.cover(self, [DICE_EACH] * self.players)

    def held(self) -> list[int]:
        return [len(cup) for cup in self.cups.piles]

    def call_of(self, move: Move) -> Call:
        return next(call for call in self.calls if call.move == move)

    def to_act(self) -> tuple[int, ...]:
        return self.cups.waiting or (self.turn,)

    def candidates(self, seat: int) -> Iterator[Move]:
        yield THROW
        yield from (call.move for call in self.calls)

    def refusal(self, seat: int, move: Move) -> Message | None:
        if self.cups.waiting:
            return None if move == THROW else msg("Everyone shakes before the call")
        return None if any(move == call.move for call in self.calls) else self.instruction

    def apply(self, seat: int, move: Move) -> None:
        if move != THROW:
            self._call(seat, self.call_of(move))
            return
        self.cups.shake(self, seat)
        if not self.cups.waiting:
            self.beat()
            self.turn_up(self.cups[self.turn])
            dice = tuple(self.cups[self.turn])
            self.note(msg("{who} opened the cup: {dice}", who=Who(self.turn), dice=dice))

    def _call(self, caller: int, call: Call) -> None:
        self.called = call
        self.removed.fill([])
        self.say(caller, call.name)
        self.note(msg("{who} named {call}", who=Who(caller), call=call.name))
        self.beat(Hold.GLANCE)
        for seat in self.others(caller):
            self.turn_up(self.cups[seat])
        self.beat(Hold.READ)
        taken = [self._remove(seat, call) for seat in range(self.players)]
        self.beat(Hold.READ)
        if 0 in self.held():
            self._report_the_end(caller)
            self._finish(call, taken)
        else:
            self.called = None
            self.turn = self.after(caller)
            self.cups.cover(self, self.held())

    def _remove(self, seat: int, call: Call) -> tuple[Die, ...]:
        taken = tuple(die for die in self.cups[seat] if die.face in call.faces)
        if taken:
            self.move(taken, self.cups[seat], self.removed)
            self.note(
                nmsg("{who} gave up {n} die", "{who} gave up {n} dice", len(taken), who=Who(seat))
            )
        return taken

    def _report_the_end(self, caller: int) -> None:
        held = self.held()
        bare = [seat for seat in self.clockwise(caller) if not held[seat]]
        self.say(bare[0], msg("All gone!"))
        if caller in bare:
            self.report(OWN_GOAL, caller)
        elif len(bare) == self.players - 1 >= _FEWEST_SWEPT:
            self.report(PLUCKED_ALL, caller, bare)
        else:
            self.report(PLUCKED_BARE, caller, bare)
        self.beat(Hold.READ)
        if DICE_EACH in held:
            self.report(KEPT_ALL, held.index(DICE_EACH))

    def _finish(self, call: Call, taken: list[tuple[Die, ...]]) -> None:
        lines = []
        for seat, held in enumerate(self.held()):
            if held:
                lines.append(Line(seat, nmsg("Kept {n} die", "Kept {n} dice", held)))
            else:
                text = msg(
                    "The call of {call} took the last: {dice}", call=call.name, dice=taken[seat]
                )
                lines.append(Line(seat, text, -1))
            if held == DICE_EACH:
                self.achieve(seat, UNTOUCHED)
        losers = tuple(Who(line.seat) for line in lines if line.points)
        self.result = losers_result(self, msg("{who} ran out of dice", who=losers), lines)
