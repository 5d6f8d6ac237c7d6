"""The last throws of a match, where it can be proved who may still win."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from tablegui.core.moves import Move
from tablegui.games.dice.seven_eight_nine.rules import CAPACITY, Effect, SevenEightNine

# Throws still to come. Where a round lasts until everyone has thrown, only the last is known.
HORIZON = 2


@dataclass(frozen=True)
class _Cups:
    drunk: tuple[int, ...]
    level: int
    turn: int
    direction: int
    drinks_eight: bool

    def drinking(self, seat: int, measures: int, left: int) -> "_Cups":
        drunk = [total + measures * (each == seat) for each, total in enumerate(self.drunk)]
        return replace(self, drunk=tuple(drunk), level=left)

    def outcomes(self, effect: Effect) -> Iterator["_Cups"]:
        """One for each choice that the thrower has."""
        level, thrower = self.level, self.turn
        match effect:
            case Effect.POUR if level < CAPACITY:
                yield from (replace(self, level=more) for more in range(level + 1, CAPACITY + 1))
            case Effect.TAKE if level:
                for left in range(level):
                    yield self.drinking(thrower, self.drinks_eight * (level - left), left)
            case Effect.NAME:
                others = (seat for seat in range(len(self.drunk)) if seat != thrower)
                yield from (self.drinking(seat, level, 0) for seat in others)
            case Effect.DRINK:
                yield self.drinking(thrower, level, 0)
            case Effect.REVERSE:
                yield replace(self, direction=-self.direction)
            case _:
                yield self


def _margin(cups: _Cups, throws: int, seat: int, fate: Callable[[Iterable[int]], int]) -> int:
    """How much less than any rival the seat drinks, if `fate` picks the dice and their choices."""
    if not throws:
        return min(cups.drunk[:seat] + cups.drunk[seat + 1 :]) - cups.drunk[seat]
    cups = replace(cups, turn=(cups.turn + cups.direction) % len(cups.drunk))
    chooser = max if cups.turn == seat else fate
    return fate(
        chooser(_margin(each, throws - 1, seat, fate) for each in cups.outcomes(effect))
        for effect in Effect
    )


def sound_moves(round: SevenEightNine, seat: int) -> list[Move] | None:
    """Those that make the match sure, or else those that leave some chance of it."""
    throws = round.throws_to_come
    if round.choosing is None or throws > (0 if round.until_everyone else HORIZON):
        return None
    drunk = tuple(map(round.total, range(round.players)))
    now = _Cups(drunk, round.level, seat, round.direction, round.drinks_eight)
    after = {
        move: now.drinking(move.number, round.level, 0)
        if round.choosing is Effect.NAME
        else now.drinking(seat, round.sip(move), round.level_after(move))
        for move in round.legal(seat)
    }
    sure = [move for move, cups in after.items() if _margin(cups, throws, seat, min) > 0]
    return sure or [move for move, cups in after.items() if _margin(cups, throws, seat, max) >= 0]
