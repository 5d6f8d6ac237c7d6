"""Melds on the table: laying them down, and laying off on them."""

from collections.abc import Iterator

from tablegui.core.messages import Message, Who, msg
from tablegui.core.moves import Move, make
from tablegui.core.pieces import Card
from tablegui.core.piles import Pile
from tablegui.core.results import Line
from tablegui.core.round import Start
from tablegui.core.state import EVERYONE
from tablegui.core.zones import by_number
from tablegui.games.mechanics.melding.bits import bits_of, cards_of
from tablegui.games.mechanics.melding.meld_table import Group, MeldTable, in_order, meld_table_for
from tablegui.games.mechanics.melding.turns import TURN_NOTATION, DrawAndDiscard

# Melds are numbered from 1, in the order that they were laid down.
LAYING_NOTATION = (*TURN_NOTATION, "meld CARD+", "add CARD+ to N")


def move_for(group: Group) -> Move:
    if group.onto is None:
        return make("meld", *cards_of(group.cards))
    return make("add", *cards_of(group.cards), "to", group.onto + 1)


def group_of(move: Move) -> Group:
    return Group(bits_of(move.cards), move.number - 1 if move.verb == "add" else None)


class Laying(DrawAndDiscard):
    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.laid: Pile[Card] = Pile("melds", EVERYONE, ordered=False)
        self.melds: list[int] = []
        # The turn on which each seat first laid anything.
        self.first_laid: dict[int, int] = {}

    @property
    def meld_table(self) -> MeldTable:
        return meld_table_for()

    @property
    def open_melds(self) -> bool:
        """Whether cards may be laid during play."""
        return True

    def deal_hands(self, size: int) -> None:
        self.shuffle(self.stock)
        self.deal(self.stock, self.from_eldest(self.hands), size)
        self.draw(self.stock, self.discards)

    def held(self, seat: int) -> int:
        return bits_of(self.hands[seat])

    def cards_laid(self) -> int:
        return sum(self.melds)

    def may_lay_off(self, seat: int) -> bool:
        return True

    def melds_open_to(self, seat: int) -> list[int]:
        return self.melds if self.may_lay_off(seat) else []

    def candidates(self, seat: int) -> Iterator[Move]:
        if self.drawn and self.open_melds:
            yield from map(move_for, self.meld_table.groups_in(self.held(seat), self.melds))
        yield from super().candidates(seat)

    def refusal_after_draw(self, seat: int, move: Move) -> Message | None:
        if move.verb not in ("meld", "add"):
            return super().refusal_after_draw(seat, move)
        if not self.open_melds:
            return msg("Melds stay in your hand until someone knocks")
        cards, onto = group_of(move)
        if onto is None:
            return None if self.meld_table.is_meld(cards) else self.what_a_meld_is()
        if not 0 <= onto < len(self.melds):
            return msg("There is no such meld on the table")
        if not self.may_lay_off(seat):
            return msg("Lay down a meld of your own before you lay off")
        if not self.meld_table.is_meld(self.melds[onto] | cards):
            meld = in_order(self.melds[onto])
            return msg("{cards} can't be added to {meld}", cards=move.cards, meld=meld)
        return None

    def what_a_meld_is(self) -> Message:
        return msg("A meld is three or four of a rank, or three or more in a row of one suit")

    def apply(self, seat: int, move: Move) -> None:
        if move.verb not in ("meld", "add"):
            super().apply(seat, move)
            return
        self.lay(seat, group_of(move))
        if not self.hands[seat]:
            self.go_out(seat)

    def lay(self, seat: int, group: Group) -> None:
        cards = in_order(group.cards)
        self.move(cards, self.hands[seat], self.laid)
        self.first_laid.setdefault(seat, self.turns)
        if group.onto is None:
            self.melds.append(group.cards)
            self.note(msg("{who} laid down {cards}", who=Who(seat), cards=cards))
        else:
            meld = in_order(self.melds[group.onto])
            self.melds[group.onto] |= group.cards
            self.note(msg("{who} added {cards} to {meld}", who=Who(seat), cards=cards, meld=meld))

    def left_with(self, seat: int, cards: int) -> Line:
        """The line of the result that lists the cards counted against a seat."""
        listed, points = (
            tuple(sorted(cards_of(cards), key=by_number)),
            self.meld_table.points(cards),
        )
        return Line(seat, msg("Left with {cards}: {points}", cards=listed, points=points))
