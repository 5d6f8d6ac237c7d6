"""A line as someone says it, with the names filled in."""

from collections.abc import Sequence
from dataclasses import dataclass

from tablegui.company.lines import Line, repertoire
from tablegui.company.occasions import Occasion
from tablegui.company.seats import Seat, Seats
from tablegui.core.language import render

PLAYER = "player"


def who(seat: Seat) -> str:
    return seat.regular.id if seat.regular else PLAYER


def fields_for(occasion: Occasion, seats: Seats, player_named: bool) -> set[str]:
    """What a line may mention. A player with no name is spoken to, and never spoken of."""
    fields = {"what"} if occasion.what else set()
    if occasion.addressee is not None:
        fields.add("you")
    for field, seat in (("by", occasion.by), ("to", occasion.to)):
        if seat is not None and seat != occasion.speaker and (player_named or seats[seat].regular):
            fields.add(field)
    return fields


@dataclass(frozen=True)
class Remark:
    occasion: Occasion
    line: Line
    seats: Seats
    player_named: bool

    @property
    def seat(self) -> int:
        return self.occasion.speaker

    def text(self, language: str, names: Sequence[str]) -> str:
        occasion, fields = self.occasion, {}
        if occasion.what:
            fields["what"] = render(occasion.what, language, names).rstrip("!！")
        if occasion.by is not None:
            fields["by"] = names[occasion.by]
        if occasion.to is not None:
            fields["to"] = names[occasion.to]
        if occasion.addressee is not None:
            fields["you"] = self._call(occasion.addressee, language, names)
        return self.line.words[language].format_map(fields)

    def _call(self, seat: int, language: str, names: Sequence[str]) -> str:
        whom, calls = who(self.seats[seat]), repertoire(who(self.seats[self.seat])).calls
        if whom not in calls or (whom == PLAYER and self.player_named):
            return names[seat]
        call = calls[whom][language]
        opens_the_line = self.line.words[language].startswith("{you}")
        return call[0].upper() + call[1:] if opens_the_line else call
