"""What the dice games share: the throw, cups, the bowl, and rounds that name only losers."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice
from typing import Any

from tablegui.core.events import Thrown
from tablegui.core.messages import Message, Who, cmsg, msg
from tablegui.core.moves import Move
from tablegui.core.pieces import HIDDEN_DIE, Die
from tablegui.core.piles import Pile, faces_of, seat_piles
from tablegui.core.results import Line, Result, itemised
from tablegui.core.round import Hold, Round
from tablegui.core.state import EVERYONE, NOBODY, State, only
from tablegui.core.table import Action, Place, Prop, Spot, Style, Target, Zone
from tablegui.core.view import View
from tablegui.core.zones import cup_zones, pile_zone, shown, spots

Faces = tuple[int, ...]

THROW = Move("throw")

SHAKE = cmsg("dice", "Shake")
SHAKE_FIRST = msg("Shake your cup first")
SHAKE_PROMPT = msg("Shake your cup, or press Space")
THROW_PROMPT = msg("Fling the dice into the bowl, or press Space")
# Faces that make nothing in any game, for dice that have not been thrown yet.
_IDLE_FACES = (2, 3, 6, 4)
# Chances that differ by less are equal but for rounding.
_ROUNDING = 1e-12
# A cup is as large as its zone's scale, and dice shrink to fit their zone. So a short, tall zone
# gives a large cup on a round dish, with from three to six dice of one size in it.
_DISH_SPAN, _DISH_LINES = 1.97, 1.26
_FEWEST_IN_A_DISH = 3


def throw_action(zone: str, label: Message | None = None) -> Action:
    """The throw: a button, the space bar, or a fling of the bowl or cup with that id."""
    label = label or cmsg("dice", "Throw")
    return Action(THROW, label=label, key="Space", primary=True, target=Target(zone))


def shake_action(cup: Pile[Die]) -> Action:
    return throw_action(cup.name, SHAKE)


def with_faces_sorted(move: Move) -> Move:
    """For moves that name dice in any order."""
    return Move(move.verb, tuple(sorted(move.numbers)))


def percent(chance: float) -> str:
    """Only the impossible reads 0%, and only the certain 100%."""
    if _ROUNDING < chance < 0.01:
        return "<1%"
    if _ROUNDING < 1 - chance < 0.01:
        return ">99%"
    return f"{chance:.0%}"


def idle_dice(count: int) -> list[Die]:
    return [Die(face) for face in islice(cycle(_IDLE_FACES), count)]


def new_bowl(count: int) -> Pile[Die]:
    """A bowl with so many dice lying in it, ready to be picked up."""
    bowl: Pile[Die] = Pile("bowl", EVERYONE)
    bowl.fill(idle_dice(count))
    return bowl


def bowl_zone(view: View[Any], bowl: Pile[Die], **details: Any) -> Zone:
    """`details` are fields of `Zone`."""
    details.setdefault("name", msg("The bowl"))
    return pile_zone(view, bowl, Style.BOWL, holds=HIDDEN_DIE, **details)


def on_a_dish(cup: Zone) -> Zone:
    """The cup's zone in the shape of a round dish."""
    seen = any(spot.piece != HIDDEN_DIE for spot in cup.spots) if cup.spots else not cup.peek
    holes = (Spot(None),) * (_FEWEST_IN_A_DISH - len(cup.spots)) if seen else ()
    return replace(cup, spots=cup.spots + holes, span=_DISH_SPAN, lines=_DISH_LINES)


def lone_cup_zone(view: View[Any], cup: Pile[Die], count: int, **details: Any) -> Zone:
    """The table's one cup of so many dice. It stands in the middle, whoever shakes it."""
    dice = spots(shown(cup, view.seat) or [HIDDEN_DIE] * count)
    return on_a_dish(Zone(cup.name, Style.CUP, dice, holds=HIDDEN_DIE, **details))


def throw_zone(view: View[Any], seat: int, dice: Iterable[Spot], span: int, **details: Any) -> Zone:
    """Room by a seat for the dice of its last throw, once the bowl has passed on."""
    place = Place.HAND if seat == view.seat else Place.FRONT
    # The viewer's things are laid out larger, and these are to be all of one size.
    details.setdefault("scale", 0.54 if seat == view.seat else 0.62)
    details.setdefault("lines", 1 if seat == view.seat else 1.25)
    name = msg("Last throw: {who}", who=Who(seat))
    zone = Zone(f"throw:{seat}", Style.FAN, tuple(dice), place, seat, span=span, name=name)
    return replace(zone, holds=HIDDEN_DIE, **details)


class Cups(State):
    """A cup for each seat, named like "cup:0". All shake at once, each with its own `throw`."""

    def __init__(self, players: int) -> None:
        self.piles: list[Pile[Die]] = seat_piles("cup", players, NOBODY)
        # The seats that have yet to shake.
        self.waiting: tuple[int, ...] = ()

    def __getitem__(self, seat: int) -> Pile[Die]:
        return self.piles[seat]

    def faces(self, seat: int) -> tuple[int, ...]:
        """0 stands for a die that this copy of the round doesn't know."""
        return faces_of(self.piles[seat])

    def lifted(self, seat: int) -> bool:
        return self.piles[seat].visible == EVERYONE

    def cover(self, round: Round, counts: Sequence[int]) -> None:
        """Covers so many dice for each seat, to be shaken. A seat with none sits out.

        The faces are drawn now, seat 0 first, so it can't matter who is quickest to shake.
        """
        assert round.chance, "a view has no chance to draw on"
        for cup, count in zip(self.piles, counts, strict=True):
            round.turn_down(cup)
            cup.fill(map(Die, round.chance.throw(count)))
        self.waiting = tuple(seat for seat, count in enumerate(counts) if count)

    def shake(self, round: Round, seat: int) -> None:
        """The seat's `throw`, after which it alone sees its dice."""
        cup = self.piles[seat]
        round.turn_down(cup, only(seat))
        cup.fill(list(cup))
        self.waiting = tuple(other for other in self.waiting if other != seat)
        if round.witness:
            positions, known = tuple(range(len(cup))), tuple(cup.known)
            round.witness.emit(
                Thrown(pile=cup.name, positions=positions, pieces=tuple(cup), known=known)
            )

    def lift(self, round: Round, seats: Iterable[int], hold: Hold = Hold.READ) -> Iterator[int]:
        """Lifts each cup that has dice, yields its seat to be counted or called, and rests."""
        for seat in seats:
            if self.piles[seat] and not self.lifted(seat):
                round.turn_up(self.piles[seat])
                yield seat
                round.beat(hold)

    def zones(self, view: View[Any], scale: float = 1.3) -> list[Zone]:
        """Every cup on its dish."""
        return [on_a_dish(zone) for zone in cup_zones(view, self.piles, span=1, scale=scale)]

    def zones_to_peek_at(self, view: View[Any], most: int) -> list[Zone]:
        """The viewer decides by their own dice, so those lie large, in one line on a long dish."""
        zones = self.zones(view, 1.1)
        own = zones[view.seat]
        # Holes would push the last dice off centre. Only an emptied cup needs them, to stay lifted.
        dice = tuple(spot for spot in own.spots if spot.piece) or own.spots
        zones[view.seat] = replace(own, spots=dice, span=most, lines=1, scale=1.05)
        return zones


def first_after(round: Round, starter: int, seats: Collection[int]) -> int:
    """The first of the seats after `starter`, who itself comes last."""
    return next(seat for seat in round.clockwise(round.after(starter)) if seat in seats)


def started_by(round: Round, result: Result, starter: int) -> Result:
    """The result, with `starter` as the next round's eldest."""
    return replace(result, next_dealer=round.after(starter, -1))


def losers_result(round: Round, headline: Message, lines: Iterable[Line]) -> Result:
    """Whoever has a line with points lost, and the first of them after the eldest starts next."""
    result = itemised(round.players, headline, lines)
    losers = [seat for seat, score in enumerate(result.scores) if score]
    return started_by(round, result, first_after(round, round.eldest, losers))


@dataclass(frozen=True)
class Placard(Prop):
    """A slate with what matters now: a figure and dice between a heading and a caption."""

    kind = "placard"
    heading: Message
    figure: Message | None = None
    faces: tuple[int, ...] = ()
    caption: Message | None = None
    # How far a count has come toward its goal, from 0 to 1, shown as a bar.
    share: float | None = None


def placard_zone(placard: Placard, span: float = 2.5, lines: float = 1.9) -> Zone:
    return Zone("placard", Style.PROP, span=span, lines=lines, prop=placard)
