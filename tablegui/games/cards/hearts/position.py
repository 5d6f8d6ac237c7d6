"""The rules of Hearts: the pass, what may not be played yet, and the score."""

from collections.abc import Sequence
from functools import cache
from typing import Self

from tablegui.core.messages import Message, Who, msg, nmsg
from tablegui.core.pieces import card
from tablegui.games.mechanics.penalties.position import (
    ALL_HEARTS,
    HEARTS_SHIFT,
    JACK,
    NOBODY_YET,
    QUEEN,
    PenaltyPosition,
)
from tablegui.games.mechanics.tricks.holdings import (
    CLUBS,
    COUNT,
    DIAMONDS,
    HEARTS,
    SPADES,
    WHOLE_SUIT,
    Holdings,
    Pick,
    pick_of,
)
from tablegui.games.mechanics.tricks.position import Layout

OPENING_CARD = card("2C")
QUEEN_POINTS, PRIZE_POINTS = 13, -10
ALL_POINTS = 26

_, _OPENING = pick_of(OPENING_CARD)
# By the hearts taken, a pot of as many. There are few such, so their scores are soon all known.
_ALIKE = [((1 << count) - 1) << HEARTS_SHIFT for count in COUNT[: WHOLE_SUIT + 1]]
_MOON = ALL_HEARTS | QUEEN


def items(pot: int, shooter: int, moon_adds: bool) -> list[tuple[Message, int]]:
    """One seat's penalty, item by item. `shooter` is below 0 unless someone shot the moon."""
    found = []
    if shooter < 0:
        if hearts := COUNT[pot >> HEARTS_SHIFT]:
            found.append((nmsg("{n} heart", "{n} hearts", hearts), hearts))
        if pot & QUEEN:
            found.append((msg("Queen of spades"), QUEEN_POINTS))
    elif pot & _MOON and not moon_adds:
        found.append((msg("Every heart and the queen"), -ALL_POINTS))
    elif not pot & _MOON and moon_adds:
        found.append((msg("{who} shot the moon", who=Who(shooter)), ALL_POINTS))
    if pot & JACK:
        found.append((msg("Jack of diamonds"), PRIZE_POINTS))
    return found


@cache
def points_in(pot: int, shooter: int = NOBODY_YET, moon_adds: bool = False) -> int:
    return sum([points for _, points in items(pot, shooter, moon_adds)])


class HeartsPosition(PenaltyPosition):
    sweep = _MOON

    def __init__(
        self,
        layout: Layout,
        taken: list[int],
        *,
        first: bool,
        shut: bool,
        moon_adds: bool,
        omnibus: bool = False,
    ) -> None:
        """`first` is for the first trick, and `shut` while no heart may be led."""
        super().__init__(layout, [0, JACK if omnibus else 0, WHOLE_SUIT, QUEEN], taken)
        self.moon_adds, self.restricted = moon_adds, first or shut
        # Each restriction lasts as long as this stays true of the hand.
        self._left_at_first = self.tricks_left if first else None
        self._hearts_while_shut = self.unplayed[HEARTS] if shut else None

    def exchange(self, gifts: Sequence[Sequence[Pick]], steps: int) -> None:
        """Each seat's gift goes so many seats on, and the holder of the opening card leads."""
        for giver, gift in enumerate(gifts):
            for suit, bit in gift:
                self.hands[giver][suit] -= bit
                self.hands[(giver + steps) % len(gifts)][suit] += bit
        self.give_lead(next(seat for seat, hand in enumerate(self.hands) if hand[CLUBS] & _OPENING))

    def free_choice(self) -> Holdings:
        hand = self.hands[self.to_act]
        if self.tricks_left == self._left_at_first:
            if not self.played:
                return [_OPENING, 0, 0, 0]
            plain = [hand[CLUBS], hand[DIAMONDS], 0, hand[SPADES] & ~QUEEN]
        else:
            self.restricted = self.unplayed[HEARTS] == self._hearts_while_shut
            if self.played or not self.restricted:
                return hand
            plain = [hand[CLUBS], hand[DIAMONDS], 0, hand[SPADES]]
        return plain if any(plain) else hand

    def copy(self) -> Self:
        twin = super().copy()
        twin.moon_adds, twin._left_at_first = self.moon_adds, self._left_at_first
        twin._hearts_while_shut = self._hearts_while_shut
        return twin

    def returns(self) -> list[int]:
        # All the points are gone by the end, so one collector has them all.
        shooter, adds = self.collector, self.moon_adds
        pots = [_ALIKE[pot >> HEARTS_SHIFT] + (pot & WHOLE_SUIT) for pot in self.taken]
        return [-points_in(pot, shooter, adds) for pot in pots]
