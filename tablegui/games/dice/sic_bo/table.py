"""The Sic Bo table: the layout, the cover, a rack of chips and the earlier throws."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from tablegui.core.messages import Message, cmsg, msg
from tablegui.core.pieces import Chip
from tablegui.core.piles import faces_of
from tablegui.core.table import Action, Draft, Place, Plate, Prop, Spot, Style, Table, Target, Zone
from tablegui.core.view import View
from tablegui.core.zones import NO_LABEL
from tablegui.games.dice.sic_bo.boxes import BOXES, Box, verdict
from tablegui.games.dice.sic_bo.rules import CHIPS, CLEAR, DICE, REPEAT, SicBo, bet, remove
from tablegui.games.mechanics.dice import Faces, lone_cup_zone, shake_action


class Stake(NamedTuple):
    box: Box
    seat: int
    chips: int


@dataclass(frozen=True)
class Layout(Prop):
    """The fifty boxes, in the order of `BOXES`, and the chips on them."""

    kind = "sic_bo_layout"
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
    label = verdict(faces) if faces else NO_LABEL
    zones = (
        Zone("layout", Style.PROP, span=11.3, lines=4.6, prop=_layout(view, faces)),
        Zone(
            "road",
            Style.PROP,
            place=Place.HAND,
            seat=view.seat,
            span=3.4,
            lines=1.4,
            prop=Road(round.past.throws),
        ),
        _rack(view, chip),
        lone_cup_zone(view, round.cup, DICE, label=label, name=msg("The house's dice")),
    )
    return Table(
        zones,
        _prompt(view) if view.may_act else None,
        tuple(_actions(view, draft, chip)) if view.may_act else (),
        plates={seat: _plate(round, seat) for seat in range(round.players)},
        keep=("chip",),
    )


def _layout(view: View[SicBo], faces: Faces) -> Layout:
    round = view.round
    stakes = tuple(
        Stake(box, seat, chips)
        for seat, bets in enumerate(round.bets)
        for box, chips in bets.items()
    )
    return Layout(stakes, view.seat, round.triples_lose, faces, round.paid)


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
        scale=1.35,
        step=1.15,
        holds=Chip(CHIPS[0]),
        label=msg("{chips} to stake", chips=free),
    )


def _prompt(view: View[SicBo]) -> Message:
    if view.round.bets[view.seat]:
        return msg("Add chips, right-click a box to take them off, or shake")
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
    for position, box in enumerate(BOXES):
        yield Action(bet(box, chip), target=Target("layout", position))
        if box in bets:
            yield Action(remove(box), target=Target("layout", position), secondary=True)
    if draft.picks:
        yield Action(draft=draft.unpicked().set(chip=chip), instant=True)


def _plate(round: SicBo, seat: int) -> Plate:
    if not round.start.scores[seat]:
        return Plate(fact=msg("No chips left"), out=True)
    staked = round.staked(seat)
    return Plate(fact=msg("{stake} staked", stake=staked) if staked else msg("No bet"))
