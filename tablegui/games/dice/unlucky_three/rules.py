"""Unlucky Three: the first to throw a 3 drinks for every 3 of the round."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum

from tablegui.core.messages import Message, Who, msg
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.moves import Move
from tablegui.core.results import Feat
from tablegui.core.round import Hold, Start
from tablegui.games.mechanics.dice import THROW, idle_dice
from tablegui.games.mechanics.forfeits import Forfeits, refuse_all_but_throw

UNLUCKY = 3
LONG_RUN = 5

GENEROUS_HOST = Feat(
    "unlucky-three-run", msg("Generous Host"), msg("Make somebody drink five throws in a row")
)
FIRST_THREE = Highlight(Deed.STUCK, msg("Unlucky three!"), Size.SMALL)
PICKED_ON = Highlight(Deed.DRINK, msg("Picked on"), Size.SMALL)
TWO_THREES = Highlight(Deed.DRINK, msg("Two 3s"))
ON_A_RUN = Highlight(Deed.JACKPOT, GENEROUS_HOST.name, Size.SMALL)
HIGHLIGHTS = (FIRST_THREE, PICKED_ON, TWO_THREES, ON_A_RUN)


class Effect(Enum):
    """What a throw of two dice does, with the cause that the tally gives."""

    PREVIOUS = msg("Sat before a 7")
    NEXT = msg("Sat after an 8")
    THROWER = msg("Threw 9")
    DEALER = msg("Dealer's 3s")
    NAMED = msg("Named")


BY_SUM = {7: Effect.PREVIOUS, 8: Effect.NEXT, 9: Effect.THROWER}
SEATS_FROM_THROWER = {Effect.PREVIOUS: -1, Effect.NEXT: 1, Effect.THROWER: 0}


def effects(faces: tuple[int, ...]) -> list[Effect]:
    """One for each cup that two dice pour."""
    found = [BY_SUM[sum(faces)]] if sum(faces) in BY_SUM else []
    found += [Effect.DEALER] * faces.count(UNLUCKY)
    return [*found, Effect.NAMED] if faces[0] == faces[1] else found


class UnluckyThree(Forfeits):
    notation = ("throw", "name N")

    def __init__(self, start: Start) -> None:
        super().__init__(start, dice=1)
        # Until a 3 is thrown, `dealer` is still the last round's.
        self.found = False
        self.must_name = False
        self.run = 0
        # The seat whose glass is empty, for the moment that it drinks.
        self.drinking: int | None = None

    def drinker(self, effect: Effect, thrower: int) -> int:
        """Who drinks for any effect but a naming."""
        if effect is Effect.DEALER:
            return self.dealer
        return self.after(thrower, SEATS_FROM_THROWER[effect])

    def candidates(self, seat: int) -> Iterator[Move]:
        yield THROW
        yield from self.namings(seat)

    def refusal(self, seat: int, move: Move) -> Message | None:
        return self.refuse_naming(seat, move) if self.must_name else refuse_all_but_throw(move)

    def apply(self, seat: int, move: Move) -> None:
        if self.must_name:
            self.must_name = False
            self.announce_naming(seat, move.number)
            self.report(PICKED_ON, move.number, [seat])
            self._serve(move.number, Effect.NAMED)
        elif self.found:
            self._throw_two(seat)
        else:
            self._seek_dealer(seat)

    def _seek_dealer(self, seat: int) -> None:
        self.throw_into_bowl(seat, 1)
        if self.thrown == (UNLUCKY,):
            self.found, self.dealer = True, seat
            self.say(seat, FIRST_THREE.name)
            self.report(FIRST_THREE, seat)
            self.note(msg("{who} threw the first 3 and became the dealer", who=Who(seat)))
            self.thrown = ()
            self.beat(Hold.READ)
            self.bowl.fill(idle_dice(2))
        self.turn = self.after(seat)

    def _throw_two(self, seat: int) -> None:
        self.throw_into_bowl(seat, 2)
        caused = effects(self.thrown)
        if not caused:
            self._end_turn(seat)
            return
        self.run += 1
        if self.run == LONG_RUN:
            self.achieve(seat, GENEROUS_HOST)
            self.report(ON_A_RUN, seat)
            self.beat(Hold.GLANCE)
        if self.thrown == (UNLUCKY, UNLUCKY):
            self.report(TWO_THREES, self.dealer, {seat} - {self.dealer})
        for effect in caused:
            if effect is Effect.NAMED:
                self.must_name = True
            else:
                self._serve(self.drinker(effect, seat), effect)

    def _serve(self, seat: int, effect: Effect) -> None:
        self.drinking = seat
        self.drink(seat, 1, effect.value)
        self.drinking = None
        self.beat()

    def _end_turn(self, seat: int) -> None:
        self.say(seat, msg("Nobody drinks"))
        self.beat(Hold.GLANCE)
        self.run, self.thrown = 0, ()
        self.turn = self.after(seat)
        if seat == self.dealer:
            self.result = replace(self.tally(), next_dealer=seat)
