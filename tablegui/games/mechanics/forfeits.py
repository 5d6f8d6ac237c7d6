"""The forfeits family: a throw says who drinks tea, and whoever drinks least wins."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from tablegui.core.messages import Message, Who, msg, nmsg, verbatim
from tablegui.core.moves import Move, make
from tablegui.core.piles import faces_of
from tablegui.core.results import Line, Result, best_seats, itemised
from tablegui.core.round import Hold, Round, Start
from tablegui.core.table import Action, Place, Plate, Prop, Style, Zone, plate_of
from tablegui.core.view import View
from tablegui.games.mechanics.dice import THROW, new_bowl


@dataclass(frozen=True)
class Glasses(Prop):
    """Small glasses on one side of the bowl, each known by the face of a die."""

    kind = "glasses"
    faces: tuple[int, ...]
    full: frozenset[int]
    on_the_left: bool
    lit: int | None = None


@dataclass(frozen=True)
class Serving(Prop):
    """What stands before a seat: the glasses that it has emptied this round, and any of its own."""

    kind = "serving"
    emptied: int
    # None where the seats have no glass of their own.
    full: bool | None = None


def serving_zone(view: View[Any], seat: int, serving: Serving, lines: float) -> Zone:
    own = seat == view.seat
    return Zone(
        f"glass:{seat}",
        Style.PROP,
        place=Place.HAND if own else Place.FRONT,
        seat=seat,
        span=1.45,
        lines=lines,
        # The viewer's things are laid out larger, and glasses are all of one size.
        scale=0.8 if own else 1,
        prop=serving,
    )


def naming(seat: int) -> Move:
    return make("name", seat)


class Forfeits(Round):
    """Keeps the bowl and the tally of tea."""

    def __init__(self, start: Start, dice: int) -> None:
        super().__init__(start)
        self.bowl = new_bowl(dice)
        # The throw that is being acted on, lowest face first.
        self.thrown: tuple[int, ...] = ()
        self.last_throws: list[tuple[int, ...]] = [()] * self.players
        # How much each seat has drunk this round, by cause.
        self.drinks: list[dict[Message, int]] = [{} for _ in range(self.players)]

    def begin(self) -> None:
        """There is nothing to deal."""

    def drunk(self, seat: int) -> int:
        return sum(self.drinks[seat].values())

    def total(self, seat: int) -> int:
        return self.start.scores[seat] + self.drunk(seat)

    def amount(self, count: int) -> Message:
        """So much tea, in the game's unit."""
        return nmsg("{n} cup", "{n} cups", count)

    def throw_into_bowl(self, seat: int, dice: int) -> None:
        self.thrown = ()
        self.throw(self.bowl, dice)
        self.beat()
        self.thrown = self.last_throws[seat] = tuple(sorted(faces_of(self.bowl)))
        self.note(msg("{who} threw {dice}", who=Who(seat), dice=tuple(self.bowl)))
        self.beat(Hold.GLANCE)

    def drink(self, seat: int, count: int, cause: Message) -> None:
        """Rests on the drink, and on any moment that was reported just before it."""
        self.drinks[seat][cause] = self.drinks[seat].get(cause, 0) + count
        amount = self.amount(count)
        self.say(seat, msg("{amount} down!", amount=amount), sound="drink")
        self.note(msg("{who} drank {amount}: {cause}", who=Who(seat), amount=amount, cause=cause))
        self.beat(Hold.READ)

    def namings(self, seat: int) -> list[Move]:
        return [naming(other) for other in self.others(seat)]

    def refuse_naming(self, seat: int, move: Move) -> Message | None:
        """Why the move won't do, when someone must be named."""
        if move == naming(seat):
            return msg("You can't name yourself")
        return None if move in self.namings(seat) else msg("Name another player to drink")

    def announce_naming(self, seat: int, named: int) -> None:
        self.say(seat, msg("{who}, drink up!", who=Who(named)))
        self.note(msg("{who} picked {named} to drink", who=Who(seat), named=Who(named)))
        self.beat(Hold.GLANCE)

    def tally(self) -> Result:
        """One line for each seat that drank, with every cause."""
        drunk = [self.drunk(seat) for seat in range(self.players)]
        if not any(drunk):
            return itemised(self.players, msg("Nobody drank this round"), ())
        lines = []
        for seat, drinks in enumerate(self.drinks):
            causes = tuple(msg("{cause} +{count}", cause=c, count=n) for c, n in drinks.items())
            if causes:
                text = next(iter(drinks)) if len(causes) == 1 else verbatim(causes)
                lines.append(Line(seat, text, drunk[seat]))
        thirstiest = tuple(map(Who, best_seats(drunk)))
        return itemised(self.players, msg("{who} drank the most", who=thirstiest), lines)


def refuse_all_but_throw(move: Move) -> Message | None:
    return None if move == THROW else msg("Throw the dice first")


def naming_actions(round: Forfeits, seat: int) -> Iterator[Action]:
    """A player is named by their plate, or by a button."""
    for key, other in enumerate(round.others(seat), start=1):
        label = verbatim(Who(other))
        yield Action(naming(other), label=label, target=plate_of(other), key=str(key))
    yield Action(naming(seat), target=plate_of(seat))


def tea_plates(round: Forfeits, marks: Mapping[int, Message] | None = None) -> dict[int, Plate]:
    return {
        seat: Plate(
            fact=msg("+{count} this round", count=round.drunk(seat)) if round.drunk(seat) else None,
            mark=(marks or {}).get(seat),
        )
        for seat in range(round.players)
    }
