"""Three-Fifty: set aside 1s and 5s, and reach 350 before a throw brings neither."""

from collections.abc import Iterable, Sequence

from tablegui.core.messages import Message, Who, cmsg, msg, verbatim
from tablegui.core.moments import Deed, Emblem, Highlight, Size
from tablegui.core.moves import Move
from tablegui.core.options import Topic, rounds_option, yes_no
from tablegui.core.pieces import Die, dice
from tablegui.core.piles import Pile, faces_of
from tablegui.core.results import Feat, Line
from tablegui.core.round import Hold, Round, Start
from tablegui.core.state import EVERYONE
from tablegui.games.mechanics.dice import THROW, losers_result, new_bowl, with_faces_sorted

DICE = 7
GOAL = 350
DOUBLES_ABOVE = 500
WORTH = {1: 100, 5: 50}

STOP = Move("stop")

OPTIONS = (
    rounds_option(),
    yes_no(
        "double_forfeit",
        msg("Double forfeit"),
        msg("If on, losers drink two cups once anyone passes 500 or throws seven 1s and 5s."),
        topic=Topic.SCORING,
    ),
)

CLEAN_SWEEP = Feat("all-seven", msg("All seven"), msg("Set aside all seven dice in one turn."))
BLANK = Highlight(Deed.BUST, msg("No 1, no 5!"), Size.SMALL, Emblem.TURTLE)
THREW_IT_AWAY = Highlight(Deed.BUST, msg("Threw it all away"))
ALL_SEVEN = Highlight(Deed.JACKPOT, CLEAN_SWEEP.name)
# Everyone reached 350, and the lowest drinks all the same.
LOWEST_DRINKS = Highlight(Deed.DRINK, msg("Lowest drinks"), Size.SMALL)
HIGHLIGHTS = (BLANK, THREW_IT_AWAY, ALL_SEVEN, LOWEST_DRINKS)


def worth(faces: Iterable[int]) -> int:
    return sum(WORTH.get(face, 0) for face in faces)


def keep(ones: int, fives: int) -> Move:
    return Move("keep", (1,) * ones + (5,) * fives)


def keeps(ones: int, fives: int) -> list[Move]:
    """The ways to set dice aside from a throw of so many 1s and 5s, all of them first."""
    ways = [keep(a, b) for a in range(ones, -1, -1) for b in range(fives, -1, -1)]
    return ways[:-1]


def scoring_chance(count: int) -> float:
    """That a throw of so many dice brings a 1 or a 5."""
    return 1 - (2 / 3) ** count


class ThreeFifty(Round):
    notation = ("throw", "keep N+", "stop")

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.bowl = new_bowl(DICE)
        self.aside: Pile[Die] = Pile("aside", EVERYONE)
        # Whether the bowl holds a throw from which nothing has been set aside yet.
        self.choosing = False
        # What each finished turn ended on, and the dice that it had set aside.
        self.totals: dict[int, int] = {}
        self.kept: dict[int, tuple[Die, ...]] = {}
        self.doubled = False

    def begin(self) -> None:
        """The dice already lie in the bowl."""

    @property
    def total(self) -> int:
        return worth(faces_of(self.aside))

    @property
    def later(self) -> int:
        """How many turns follow this one."""
        return self.players - len(self.totals) - 1

    @property
    def lowest(self) -> int | None:
        """Every turn that ends under 350 ends on 0, so the lowest totals are the losers."""
        return min(self.totals.values(), default=None)

    def canonical(self, move: Move) -> Move:
        return with_faces_sorted(move)

    def candidates(self, seat: int) -> Sequence[Move]:
        faces = faces_of(self.bowl)
        return keeps(faces.count(1), faces.count(5)) if self.choosing else [STOP, THROW]

    def refusal(self, seat: int, move: Move) -> Message | None:
        if move in (THROW, STOP):
            if self.choosing:
                return msg("First set aside at least one 1 or 5")
            if move == STOP and self.total < GOAL:
                return msg("Under 350 you must throw on")
            return None
        if not self.choosing:
            return msg("Throw before you set more dice aside")
        for face in move.numbers:
            if face not in WORTH:
                return msg("Only 1s and 5s can be set aside")
            if move.numbers.count(face) > faces_of(self.bowl).count(face):
                return msg("You have no more dice that show {face}", face=face)
        return None

    def apply(self, seat: int, move: Move) -> None:
        if move == THROW:
            self._throw(seat)
        elif move == STOP:
            self._stop(seat)
        else:
            self._set_aside(seat, dice(*move.numbers))

    def _throw(self, seat: int) -> None:
        self.throw(self.bowl, len(self.bowl))
        self.beat()
        self.note(msg("{who} threw {dice}", who=Who(seat), dice=tuple(sorted(self.bowl))))
        scoring = sum(die.face in WORTH for die in self.bowl)
        if scoring == DICE:
            self._double()
        if scoring:
            self.choosing = True
            return
        self.say(seat, BLANK.name)
        self.report(THREW_IT_AWAY if self.total >= GOAL else BLANK, seat)
        self.note(msg("{who} threw no 1 or 5, and ended on 0", who=Who(seat)))
        self._end_turn(seat, 0)

    def _set_aside(self, seat: int, kept: tuple[Die, ...]) -> None:
        self.choosing = False
        self.move(kept, self.bowl, self.aside)
        self.note(
            msg("{who} set aside {dice}: {total}", who=Who(seat), dice=kept, total=self.total)
        )
        if self.total > DOUBLES_ABOVE:
            self._double()
        if self.bowl:
            self.say(seat, verbatim(self.total))
        else:
            self.achieve(seat, CLEAN_SWEEP)
            self.report(ALL_SEVEN, seat)
            self._stop(seat)

    def _stop(self, seat: int) -> None:
        self.say(seat, msg("{total}. I'll stop", total=self.total))
        self.note(msg("{who} stopped on {total}", who=Who(seat), total=self.total))
        self._end_turn(seat, self.total)

    def _double(self) -> None:
        if self.rules.flag("double_forfeit") and not self.doubled:
            self.doubled = True
            self.note(msg("The forfeit was doubled"), sound="pour")

    def _end_turn(self, seat: int, total: int) -> None:
        self.totals[seat] = total
        self.kept[seat] = tuple(self.aside)
        self.beat(Hold.READ)
        if len(self.totals) == self.players:
            self._settle()
        else:
            self.move_all(self.aside, self.bowl)
            self.turn = self.after(seat)

    def _settle(self) -> None:
        losers = [seat for seat, total in self.totals.items() if total == self.lowest]
        self.say(losers[0], cmsg("three-fifty", "Bottoms up!"), sound="drink")
        if self.lowest:
            for seat in losers:
                self.report(LOWEST_DRINKS, seat)
        self.beat(Hold.READ)
        who = tuple(map(Who, losers))
        if self.doubled:
            headline = msg("{who} drank two cups of tea", who=who)
        else:
            headline = msg("{who} drank a cup of tea", who=who)
        lines = [self._line(seat, total) for seat, total in self.totals.items()]
        self.result = losers_result(self, headline, lines)

    def _line(self, seat: int, total: int) -> Line:
        if total != self.lowest:
            return Line(seat, msg("Safe on {total}", total=total))
        why = msg("Lowest, on {total}", total=total) if total else msg("Short of 350")
        if self.doubled:
            return Line(seat, msg("{reason} × 2 for the double forfeit", reason=why), 2)
        return Line(seat, why, 1)
