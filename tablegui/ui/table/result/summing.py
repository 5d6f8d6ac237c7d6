"""What a hand's result means for each seat: in what it is counted, and whether it is welcome."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from tablegui.company.expressions import Expression
from tablegui.core.messages import Message, Who, cmsg, msg, nmsg, signed, verbatim
from tablegui.core.results import Line, Result
from tablegui.core.view import View
from tablegui.ui.style.text import translate


class Unit(Enum):
    POINTS = auto()
    CHIPS = auto()
    PENALTIES = auto()
    CUPS = auto()

    @property
    def heading(self) -> Message:
        return {
            Unit.POINTS: cmsg("result", "Score"),
            Unit.CHIPS: cmsg("result", "Chips"),
            Unit.PENALTIES: cmsg("result", "Penalty"),
            Unit.CUPS: cmsg("result", "Cups"),
        }[self]

    @property
    def unwanted(self) -> bool:
        return self in (Unit.PENALTIES, Unit.CUPS)

    def amount(self, count: int) -> Message:
        if self is Unit.CUPS:
            return nmsg("{n} cup of tea", "{n} cups of tea", count)
        number = str(count).replace("-", "−")
        if self is Unit.PENALTIES:
            return msg("Penalty {number}", number=number)
        return verbatim(number)

    def change(self, count: int) -> Message:
        return self.amount(count) if self.unwanted else verbatim(signed(count))


def unit_of(view: View[Any]) -> Unit:
    definition = view.game.definition
    if definition.lowest_wins:
        return Unit.CUPS if definition.scored_in_cups else Unit.PENALTIES
    return Unit.CHIPS if definition.starting_score(view.round.rules) else Unit.POINTS


class Payment(NamedTuple):
    """None stands for the middle of the table."""

    payer: int | None
    payee: int | None
    amount: int


def payments(scores: Sequence[int], banker: int | None = None) -> list[Payment]:
    """By way of any banker, or of the middle unless the scores sum to nought. Else seat to seat."""
    owing = {seat: -score for seat, score in enumerate(scores) if score < 0}
    owed = {seat: score for seat, score in enumerate(scores) if score > 0}
    if banker is not None or sum(scores) != 0:
        taken = [Payment(seat, banker, amount) for seat, amount in owing.items()]
        paid = [Payment(banker, seat, amount) for seat, amount in owed.items()]
        return [each for each in taken + paid if each.payer != each.payee]
    made = []
    for payer, debt in owing.items():
        for payee in owed:
            if amount := min(debt, owed[payee]):
                made.append(Payment(payer, payee, amount))
                debt -= amount
                owed[payee] -= amount
    return made


@dataclass(frozen=True)
class Sum:
    """A finished hand, as one seat sees it."""

    view: View[Any]
    result: Result
    names: Sequence[str]
    portraits: Sequence[str]

    @property
    def unit(self) -> Unit:
        return unit_of(self.view)

    @property
    def headline(self) -> str:
        return translate(self.result.headline, self.names)

    @property
    def seats(self) -> list[int]:
        """The player, and then round the table."""
        return list(self.view.round.clockwise(self.view.seat))

    def merit(self, seat: int) -> int:
        return -self.result.scores[seat] if self.unit.unwanted else self.result.scores[seat]

    def luck(self, seat: int) -> str:
        merit = self.merit(seat)
        return "none" if not merit else "good" if merit > 0 else "bad"

    def did_best(self, seat: int) -> bool:
        """Merely to escape a loss, along with most of the table, is not to win."""
        merits = [self.merit(each) for each in self.seats]
        best = max(merits)
        alone = merits.count(best) == 1 < len(merits)
        return self.merit(seat) == best and (best > 0 or alone)

    def expression(self, seat: int) -> Expression:
        merit, worst = self.merit(seat), min(map(self.merit, self.seats))
        if self.did_best(seat):
            return Expression.LAUGHING
        if merit == worst < 0:
            return Expression.DISMAYED
        return Expression.PLEASED if merit > 0 or merit == 0 > worst else Expression.CALM

    def items(self, seat: int) -> list[Message]:
        lines = [line for line in self.result.lines if line.seat == seat]
        alone = sum(line.points is not None for line in lines) == 1
        return [_with_points(line, alone) for line in lines]

    def written_items(self, seat: int) -> str:
        return "\u00a0· ".join(translate(each, self.names) for each in self.items(seat))

    def spoken(self, seat: int) -> str:
        """A seat's whole row, for a screen reader."""
        score, items = self.result.scores[seat], self.written_items(seat)
        total = str(self.view.scores[seat]).replace("-", "−")
        if self.unit.unwanted:
            row = msg(
                "{who}: {penalty}, total {total}. {items}",
                who=Who(seat),
                penalty=self.unit.amount(score),
                total=total,
                items=items,
            )
        else:
            row = msg(
                "{who}: score {score}, total {total}. {items}",
                who=Who(seat),
                score=signed(score),
                total=total,
                items=items,
            )
        return translate(row, self.names).strip()

    @property
    def description(self) -> str:
        return "\n".join(map(self.spoken, self.seats))


def _with_points(line: Line, alone: bool) -> Message:
    """The only line that scores leaves its points to the seat's score."""
    if line.points is None or alone:
        return line.text
    return msg("{item}\u00a0({points})", item=line.text, points=signed(line.points))
