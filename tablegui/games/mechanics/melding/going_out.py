"""Going out: the first to lay all their cards scores everyone else's."""

from typing import ClassVar

from tablegui.core.messages import Who, cmsg, msg
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.results import Feat, Line, itemised
from tablegui.core.round import Hold, Start
from tablegui.games.mechanics.melding.laying import LAYING_NOTATION, Laying
from tablegui.games.mechanics.shedding import WENT_OUT

MOST_REFILLS = 2

ALL_AT_ONCE = Feat(
    "all-at-once", cmsg("feat", "All at once"), msg("Go out in one turn, with nothing laid before.")
)
OUT_AT_ONCE = Highlight(Deed.SWEEP, ALL_AT_ONCE.name, Size.GREAT)


class GoingOut(Laying):
    notation: ClassVar[tuple[str, ...]] = LAYING_NOTATION
    most_turns = 300

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.refills = 0

    @property
    def stock_spent(self) -> bool:
        """Whether a draw would void the hand."""
        return not self.stock and self.refills == MOST_REFILLS

    def concealed(self, seat: int) -> bool:
        """Whether going out on this turn would be all at once."""
        return self.first_laid.get(seat, self.turns) == self.turns

    def may_return_taken(self, seat: int) -> bool:
        return len(self.hands[seat]) == 1

    def draw_card(self, seat: int) -> None:
        if self.stock_spent:
            self.void(msg("The stock ran out a third time, so the hand is void"))
            return
        if not self.stock:
            self.refills += 1
            self.refill(self.stock, self.discards)
        super().draw_card(seat)

    def hands_shown(self) -> None:
        """The losers have just turned up what they were left with."""

    def go_out(self, seat: int) -> None:
        doubled = self.concealed(seat)
        if doubled:
            self.say(seat, OUT_AT_ONCE.name)
            self.report(OUT_AT_ONCE, seat, self.others(seat))
            self.achieve(seat, ALL_AT_ONCE)
        else:
            self.say(seat, WENT_OUT.name)
            self.report(WENT_OUT, seat)
        self.beat(Hold.GLANCE)
        lines = []
        total = 0
        for other in self.others(seat):
            self.turn_up(self.hands[other])
            total += self.meld_table.points(self.held(other))
            lines.append(self.left_with(other, self.held(other)))
        self.hands_shown()
        self.beat(Hold.STUDY)
        lines.append(Line(seat, msg("Cards left in the other hands"), total))
        if doubled:
            lines.append(Line(seat, msg("Doubled for going out all at once"), total))
        headline = cmsg("melding", "{who} went out", who=Who(seat))
        self.result = itemised(self.players, headline, lines)
