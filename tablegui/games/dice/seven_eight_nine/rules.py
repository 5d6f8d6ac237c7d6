"""Seven Add, Eight Less, Nine: two dice fill and empty one shared cup of tea."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from tablegui.core.messages import Message, Who, msg, nmsg
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.moves import Move, make
from tablegui.core.options import choice, rounds_option
from tablegui.core.results import Feat
from tablegui.core.round import Hold, Start
from tablegui.games.mechanics.dice import THROW, started_by
from tablegui.games.mechanics.forfeits import Forfeits, refuse_all_but_throw

CAPACITY = 10

OPTIONS = (
    choice(
        "eight",
        msg("Tea taken out on an 8"),
        msg("Tea that is drunk counts against you; tea that is poured away, against nobody."),
        {"drink": msg("You drink it"), "pour_away": msg("It is poured away")},
    ),
    choice(
        "round",
        msg("A round"),
        msg("When a 6 reverses the direction, some may throw twice before others throw once."),
        {"throws": msg("As many throws as players"), "everyone": msg("Until everyone has thrown")},
        added=True,
    ),
    rounds_option(10),
)
FULL_CUP = Feat(
    "seven-eight-nine-full", msg("Bottoms Up"), msg("Name someone to drink the cup when it is full")
)
DRAINED = Highlight(Deed.DRINK, msg("Drink it all"), Size.SMALL)
DRAINED_DEEP = Highlight(Deed.DRINK, FULL_CUP.name)
TO_THE_BRIM = Highlight(Deed.DARE, msg("To the brim"), Size.SMALL)
NOTHING_TO_DRINK = Highlight(Deed.ESCAPE, msg("An empty cup"), Size.SMALL)
HIGHLIGHTS = (DRAINED, DRAINED_DEEP, TO_THE_BRIM, NOTHING_TO_DRINK)
# In measures: a cup that is an ordeal to drain, and a pour that is more than topping up.
_DEEP = 8
_LAVISH = 3


class Effect(Enum):
    REVERSE = auto()
    POUR = auto()
    TAKE = auto()
    DRINK = auto()
    NAME = auto()
    NOTHING = auto()


# Only 1-1 makes 2.
_BY_SUM = {2: Effect.NAME, 6: Effect.REVERSE, 7: Effect.POUR, 8: Effect.TAKE, 9: Effect.DRINK}


def effect_of(faces: tuple[int, ...]) -> Effect:
    return _BY_SUM.get(sum(faces), Effect.NOTHING)


class Standing(NamedTuple):
    """What one round leaves to the next."""

    level: int = 2
    direction: int = 1


class SevenEightNine(Forfeits):
    notation = ("throw", "pour N", "take N", "name N")

    def __init__(self, start: Start) -> None:
        super().__init__(start, dice=2)
        standing = start.carry if isinstance(start.carry, Standing) else Standing()
        self.level, self.direction = standing
        self.drinks_eight = self.rules["eight"] == "drink"
        self.until_everyone = self.rules["round"] == "everyone"
        # The seats that have finished a throw this round, in order.
        self.throwers: tuple[int, ...] = ()
        # The effect about which the thrower has a choice to make.
        self.choosing: Effect | None = None

    def throws_needed(self, throwers: Sequence[int]) -> int:
        """The fewest that end the round, once these seats have thrown."""
        return self.players - len(set(throwers) if self.until_everyone else throwers)

    @property
    def throws_to_come(self) -> int:
        """The fewest that the match has after this one."""
        rounds_after = self.rules.number("rounds") - self.start.number - 1
        return rounds_after * self.players + self.throws_needed((*self.throwers, self.turn))

    @property
    def last_throw(self) -> bool:
        """Of the whole match."""
        return not self.throws_to_come

    def amount(self, count: int) -> Message:
        return nmsg("{n} measure", "{n} measures", count)

    def choices(self, effect: Effect) -> list[Move]:
        """What the thrower may do about an effect; none where the cup leaves nothing to do."""
        if effect is Effect.POUR:
            return [make("pour", count) for count in range(1, CAPACITY - self.level + 1)]
        if effect is Effect.TAKE:
            return [make("take", count) for count in range(1, self.level + 1)]
        return self.namings(self.turn) if effect is Effect.NAME and self.level else []

    def level_after(self, move: Move) -> int:
        """Once so much is poured in or taken out."""
        return self.level + (move.number if move.verb == "pour" else -move.number)

    def sip(self, move: Move) -> int:
        """What the thrower drinks by making the move."""
        return move.number if move.verb == "take" and self.drinks_eight else 0

    def candidates(self, seat: int) -> Iterator[Move]:
        yield from self.choices(self.choosing) if self.choosing else [THROW]

    def refusal(self, seat: int, move: Move) -> Message | None:
        if self.choosing is None:
            return refuse_all_but_throw(move)
        if self.choosing is Effect.NAME:
            return self.refuse_naming(seat, move)
        if move in self.choices(self.choosing):
            return None
        if self.choosing is Effect.POUR:
            room = self.amount(CAPACITY - self.level)
            return msg("Pour at least one measure; there is room for {amount}", amount=room)
        return msg(
            "Take at least one measure; the cup holds {amount}", amount=self.amount(self.level)
        )

    def nothing_at_stake(self, seat: int) -> bool:
        """Nobody will drink what the last throw of the match leaves in the cup."""
        harmless = self.choosing is Effect.POUR or (
            self.choosing is Effect.TAKE and not self.drinks_eight
        )
        return self.last_throw and harmless

    def apply(self, seat: int, move: Move) -> None:
        self.choosing = None
        match move.verb:
            case "pour":
                self._pour(seat, move.number)
            case "take":
                self._take(seat, move.number)
            case "name":
                self.announce_naming(seat, move.number)
                if self.level == CAPACITY:
                    self.achieve(seat, FULL_CUP)
                self._drain(move.number, msg("Named"), [seat])
            case _:
                self._throw(seat)
        if self.choosing is None:
            self._pass_on(seat)

    def _throw(self, seat: int) -> None:
        self.throw_into_bowl(seat, 2)
        effect = effect_of(self.thrown)
        if self.choices(effect):
            self.choosing = effect
            return
        if effect is Effect.DRINK and self.level:
            self._drain(seat, msg("Threw 9"))
            return
        if effect is Effect.REVERSE:
            self.direction = -self.direction
            self.say(seat, msg("The other way!"))
            self.note(msg("{who} reversed the direction", who=Who(seat)))
        elif effect is not Effect.NOTHING:
            call = msg("The cup is already full") if self.level else msg("The cup is empty")
            self.say(seat, call)
            self.note(call)
            if effect is Effect.DRINK:
                self.report(NOTHING_TO_DRINK, seat)
        self.beat(Hold.GLANCE)

    def _pour(self, seat: int, count: int) -> None:
        self.level += count
        amount = self.amount(count)
        self.say(seat, msg("{amount} more", amount=amount), sound="pour")
        self.note(msg("{who} poured in {amount}", who=Who(seat), amount=amount))
        if self.level == CAPACITY and count >= _LAVISH:
            self.report(TO_THE_BRIM, seat)
        self.beat(Hold.READ)

    def _take(self, seat: int, count: int) -> None:
        self.level -= count
        if self.drinks_eight:
            self.drink(seat, count, msg("Took out on an 8"))
            return
        amount = self.amount(count)
        self.say(seat, msg("{amount} less", amount=amount), sound="pour")
        self.note(msg("{who} poured away {amount}", who=Who(seat), amount=amount))
        self.beat(Hold.READ)

    def _drain(self, seat: int, cause: Message, named_by: Iterable[int] = ()) -> None:
        count, self.level = self.level, 0
        self.report(DRAINED_DEEP if count >= _DEEP else DRAINED, seat, named_by)
        self.drink(seat, count, cause)

    def _pass_on(self, seat: int) -> None:
        self.throwers += (seat,)
        self.turn = self.after(seat, self.direction)
        if not self.throws_needed(self.throwers):
            result = replace(self.tally(), carry=Standing(self.level, self.direction))
            self.result = started_by(self, result, self.turn)
