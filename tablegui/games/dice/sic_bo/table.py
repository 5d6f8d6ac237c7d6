"""The Sic Bo table: the layout, the cover, a rack of chips and the earlier throws."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache
from typing import NamedTuple

from tablegui.core.messages import Message, cmsg, msg, signed
from tablegui.core.pieces import FACES, Chip
from tablegui.core.piles import faces_of
from tablegui.core.table import Action, Draft, Place, Plate, Prop, Spot, Style, Table, Target, Zone
from tablegui.core.view import View
from tablegui.core.zones import NO_LABEL
from tablegui.games.dice.sic_bo.boxes import BOXES, Box, Kind, verdict
from tablegui.games.dice.sic_bo.rules import CHIPS, CLEAR, DICE, REPEAT, SicBo, bet, remove
from tablegui.games.mechanics.dice import Faces, lone_cup_zone, shake_action


class Cloth(Enum):
    """The layout is in three parts, round the cover in the middle. Each value is a zone's id."""

    LOW = "layout-low"
    HIGH = "layout-high"
    FRONT = "layout-front"

    @property
    def size(self) -> tuple[float, float]:
        """In card widths."""
        return (12.3, 3.05) if self is Cloth.FRONT else (4.55, 2.3)


def cloth_of(box: Box) -> Cloth:
    match box.kind:
        case Kind.TOTAL | Kind.PAIR | Kind.FACE | Kind.ANY_TRIPLE:
            return Cloth.FRONT
        case Kind.DOUBLE | Kind.TRIPLE:
            low = box.numbers[0] <= len(FACES) // 2
        case _:
            low = box.kind is Kind.SMALL
    return Cloth.LOW if low else Cloth.HIGH


@cache
def target_of(box: Box) -> Target:
    return Target(cloth_of(box).value, BOXES.index(box))


class Stake(NamedTuple):
    box: Box
    seat: int
    chips: int


@dataclass(frozen=True)
class Layout(Prop):
    """One of the layout's three cloths and the chips on it. Boxes are numbered as in `BOXES`."""

    kind = "sic_bo_layout"
    cloth: Cloth
    stakes: tuple[Stake, ...]
    viewer: int
    triples_lose: bool
    # Empty until the cover lifts.
    faces: Faces
    paid: bool


@dataclass(frozen=True)
class Road(Prop):
    """The earlier throws, oldest first."""

    kind = "sic_bo_road"
    throws: tuple[Faces, ...]


def table(view: View[SicBo], draft: Draft) -> Table:
    round = view.round
    faces = faces_of(round.cup) if round.cup.face_up_for(view.seat) else ()
    chip = _chip_in_hand(view, draft)
    cover = lone_cup_zone(view, round.cup, DICE, label=verdict(faces) if faces else NO_LABEL)
    zones = (
        _cloth(view, Cloth.LOW, faces),
        replace(cover, scale=1.48, pivot=True, name=msg("The house's dice")),
        _cloth(view, Cloth.HIGH, faces),
        _cloth(view, Cloth.FRONT, faces),
        Zone(
            "road",
            Style.PROP,
            place=Place.SIDE,
            seat=view.seat,
            span=3.3,
            lines=1.25,
            prop=Road(round.past.throws),
        ),
        _rack(view, chip),
    )
    return Table(
        zones,
        _prompt(view) if view.may_act else None,
        tuple(_actions(view, draft, chip)) if view.may_act else (),
        plates={seat: _plate(round, seat) for seat in range(round.players)},
        notes=(_left_to_stake(view),) if view.may_act else (),
        keep=("chip",),
    )


def _cloth(view: View[SicBo], cloth: Cloth, faces: Faces) -> Zone:
    round = view.round
    stakes = tuple(
        Stake(box, seat, chips)
        for seat, bets in enumerate(round.bets)
        for box, chips in bets.items()
        if cloth_of(box) is cloth
    )
    layout = Layout(cloth, stakes, view.seat, round.triples_lose, faces, round.paid)
    span, lines = cloth.size
    row = int(cloth is Cloth.FRONT)
    return Zone(cloth.value, Style.PROP, row=row, span=span, lines=lines, prop=layout)


def _chip_in_hand(view: View[SicBo], draft: Draft) -> int:
    """The chip being dragged, else the one last chosen, or a smaller if that is too dear."""
    if draft.picks:
        return CHIPS[draft.picks[0].position]
    most = min(draft.value("chip", CHIPS[0]), view.round.free_chips(view.seat))
    return max((chip for chip in CHIPS if chip <= most), default=CHIPS[0])


def _rack(view: View[SicBo], in_hand: int) -> Zone:
    free = view.round.free_chips(view.seat)
    chips = tuple(
        Spot(
            Chip(chip),
            pickable=view.may_act,
            dim=chip > free,
            glow=view.may_act and chip == in_hand <= free,
        )
        for chip in CHIPS
    )
    return Zone(
        "chips",
        Style.FAN,
        chips,
        Place.HAND,
        view.seat,
        span=len(CHIPS),
        scale=1,
        step=1.15,
        holds=Chip(CHIPS[0]),
        name=_left_to_stake(view),
    )


def _left_to_stake(view: View[SicBo]) -> Message:
    return msg("{chips} to stake", chips=view.round.free_chips(view.seat))


def _prompt(view: View[SicBo]) -> Message:
    if view.round.bets[view.seat]:
        return msg("Add chips, or right-click to take them off")
    return msg("Choose a chip, then click a box or drag the chip there")


def _actions(view: View[SicBo], draft: Draft, chip: int) -> Iterator[Action]:
    bets = view.round.bets[view.seat]
    yield Action(REPEAT, label=msg("Repeat bets"), key="R")
    yield Action(CLEAR, label=msg("Clear bets"), key="C")
    shake = shake_action(view.round.cup)
    if not bets:
        shake = replace(shake, label=cmsg("sic bo", "Sit out"))
    # A chip that is dropped on the cover must not close the betting.
    yield replace(shake, target=None) if draft.picks else shake
    for box in BOXES:
        yield Action(bet(box, chip), target=target_of(box), repeats=True)
        if box in bets:
            yield Action(remove(box), target=target_of(box), secondary=True)
    if draft.picks:
        yield Action(draft=draft.unpicked().set(chip=chip), instant=True)


def _plate(round: SicBo, seat: int) -> Plate:
    if not round.start.scores[seat]:
        return Plate(fact=msg("No chips left"), out=True)
    staked = round.staked(seat)
    if round.paid and staked:
        gain = round.gain(seat, faces_of(round.cup))
        return Plate(fact=msg("Bet {stake}: {gain}", stake=staked, gain=signed(gain)))
    return Plate(fact=msg("{stake} staked", stake=staked) if staked else msg("No bet"))
