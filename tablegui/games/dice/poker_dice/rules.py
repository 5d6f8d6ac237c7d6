"""Poker Dice: one shake, or with `rerolls` a turn each to better it in the open."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import combinations

from tablegui.core.messages import Message, Who, cmsg, msg, verbatim
from tablegui.core.moves import Move
from tablegui.core.options import choice
from tablegui.core.pieces import dice
from tablegui.core.round import Start
from tablegui.games.dice.poker_dice.hands import poker_hand
from tablegui.games.mechanics.dice import SHAKE_FIRST, THROW, Faces, with_faces_sorted
from tablegui.games.mechanics.showdown.betting import showdown_options
from tablegui.games.mechanics.showdown.rules import CupShowdown, DiceHand

STAND = Move("stand")

OPTIONS = (
    *showdown_options(msg("If on, a player who beats the banker with five alike is paid double.")),
    choice(
        "rerolls",
        msg("Rerolls"),
        msg("As each cup lifts, its owner may throw any of the dice again, so many times."),
        {0: cmsg("rerolls", "None"), 1: verbatim(1), 2: verbatim(2)},
    ),
)


def reroll(faces: Iterable[int]) -> Move:
    """The move that throws these dice again. Throwing none is standing."""
    faces = tuple(sorted(faces))
    return Move("reroll", faces) if faces else STAND


@lru_cache(maxsize=8192)
def without(faces: Faces, taken: Faces) -> Faces:
    return tuple(sorted((Counter(faces) - Counter(taken)).elements()))


@cache
def selections(faces: Faces) -> tuple[Faces, ...]:
    """Every different choice among the dice, from all of them down to none."""
    sizes = range(len(faces), -1, -1)
    return tuple(dict.fromkeys(each for n in sizes for each in combinations(sorted(faces), n)))


class PokerDice(CupShowdown):
    notation = ("throw", "stand", "reroll N+", "bet N")
    dice_each = 5

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        # Those left to the player whose cup is open.
        self.rerolls = 0

    def judge(self, faces: Faces) -> DiceHand:
        return poker_hand(faces)

    def kept(self, seat: int, move: Move) -> Faces:
        return without(self.cups.faces(seat), move.numbers)

    def canonical(self, move: Move) -> Move:
        return with_faces_sorted(move)

    def plays(self, seat: int) -> Sequence[Move]:
        if self.cups.waiting:
            return [THROW]
        return [reroll(faces) for faces in reversed(selections(self.cups.faces(seat)))]

    def refuse_play(self, seat: int, move: Move) -> Message | None:
        if self.cups.waiting:
            return super().refuse_play(seat, move) if move.verb in ("throw", "bet") else SHAKE_FIRST
        if move.verb in ("throw", "bet"):
            return msg("Choose the dice to throw again, or stand")
        if missing := without(move.numbers, self.cups.faces(seat)):
            return msg("You have no more dice that show {face}", face=missing[0])
        return None

    def play(self, seat: int, move: Move) -> None:
        if move == THROW:
            super().play(seat, move)
            return
        if move != STAND:
            self._reroll(seat, move.numbers)
        if move == STAND or not self.rerolls:
            self.rerolls = 0
            self.declare(seat, self.judge(self.cups.faces(seat)))
            self.go_on()

    def go_on(self) -> None:
        """Lifts the next cup and waits for its owner. A tie-break is a single shake."""
        allowed = 0 if self.tie_breaks else self.rules.number("rerolls")
        if allowed and (seat := self.to_lift) is not None:
            self.lift(seat)
            self.rerolls = allowed
        else:
            super().go_on()

    def _reroll(self, seat: int, faces: Faces) -> None:
        lying: list[int | None] = list(self.cups.faces(seat))
        for face in faces:
            lying[lying.index(face)] = None
        self.note(msg("{who} threw {dice} again", who=Who(seat), dice=dice(*faces)))
        self.rerolls -= 1
        self.rethrow(self.cups[seat], [place for place, face in enumerate(lying) if face is None])
        self.set_out(seat)
