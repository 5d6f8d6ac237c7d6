"""The showdown tables: the bowl or the cups, with the throw to beat always in sight."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from tablegui.core.messages import Message, Who, cmsg, msg, verbatim
from tablegui.core.pieces import Die
from tablegui.core.table import Draft, Place, Plate, Spot, Style, Table, Zone
from tablegui.core.view import View
from tablegui.games.mechanics.dice import (
    SHAKE_PROMPT,
    THROW_PROMPT,
    Faces,
    Placard,
    bowl_zone,
    placard_zone,
    shake_action,
    throw_action,
    throw_zone,
)
from tablegui.games.mechanics.showdown.rules import BowlShowdown, CupShowdown, DiceHand, Showdown
from tablegui.games.mechanics.signboard import Ranking, Sign

B = TypeVar("B", bound=BowlShowdown)
C = TypeVar("C", bound=CupShowdown)

# Throws that show how a game's hands rank, the best first, each with its short name.
Ladder = Mapping[Faces, Message]
_RANKS_ACROSS = 4


def bowl_table(view: View[B], draft: Draft, ladder: Ladder) -> Table:
    round = view.round
    bowl = bowl_zone(view, round.bowl, span=round.dice_each, pivot=True)
    if hand := round.made:
        deciding = {face for index in hand.deciding for face in hand.groups[index]}
        bowl = replace(
            bowl, spots=tuple(Spot(die, glow=die.face in deciding) for die in round.bowl)
        )
    throws = (_last_throw(view, seat) for seat in range(round.players))
    ranking = _ranking(ladder, columns=1, span=2.5, lines=4.3)
    slate = _to_beat(round) or _first_to_throw(round)
    table = _table(round, (ranking, bowl, placard_zone(slate), *throws))
    if not view.may_act:
        return table
    prompt = msg("That made nothing. Throw again") if round.missed else THROW_PROMPT
    return replace(table, prompt=prompt, actions=(throw_action(bowl.id),))


def cup_table(view: View[C], draft: Draft, ladder: Ladder) -> Table:
    round = view.round
    cups = round.cups.zones(view, 1.2)
    for seat, hand in round.shown.items():
        cups[seat] = replace(cups[seat], spots=_grouped(hand))
    span = _RANKS_ACROSS * (0.85 + 0.24 * round.dice_each)
    ranking = _ranking(ladder, _RANKS_ACROSS, span, lines=0.78 + 0.84 * len(ladder) / _RANKS_ACROSS)
    zones = [ranking, *cups]
    if slate := _to_beat(round):
        zones.append(replace(placard_zone(slate, 2.4, 1.55), place=Place.SIDE, seat=view.seat))
    table = _table(round, tuple(zones))
    if not view.may_act:
        return table
    return replace(table, prompt=SHAKE_PROMPT, actions=(shake_action(round.cups[view.seat]),))


def _table(round: Showdown, zones: tuple[Zone, ...]) -> Table:
    notes = (msg("Tie-break {number}", number=round.tie_breaks),) if round.tie_breaks else ()
    return Table(zones, plates=_plates(round), notes=notes)


def _grouped(hand: DiceHand) -> tuple[Spot, ...]:
    """Five dice lie in two lines, which part between two groups where they can."""
    glows = [index in hand.deciding for index, group in enumerate(hand.groups) for _ in group]
    first = len(hand.groups[0])
    parted = len(glows) == 5 and first in (2, 3)
    return tuple(
        Spot(Die(face), glow=glows[position], gap=parted and position == first)
        for position, face in enumerate(hand.faces)
    )


def _last_throw(view: View[B], seat: int) -> Zone:
    round = view.round
    hands, out = round.history[seat], seat not in round.contenders
    faces = hands[-1].faces if out or seat in round.shown else ()
    dice = (Spot(Die(face), glow=seat in round.leaders, dim=out) for face in faces)
    return throw_zone(view, seat, dice, round.dice_each)


def _ranking(ladder: Ladder, columns: int, span: float, lines: float) -> Zone:
    signs = tuple(Sign(None, faces, name) for faces, name in ladder.items())
    return Zone("ranking", Style.PROP, span=span, lines=lines, prop=Ranking(signs, columns))


def _to_beat(round: Showdown) -> Placard | None:
    """The best throw so far, once there is one."""
    if not (best := round.best):
        return None
    who = tuple(map(Who, round.leaders))
    heading = msg("To beat: {who}", who=who) if round.to_show else msg("Best throw: {who}", who=who)
    return Placard(heading, faces=best.faces, caption=best.name)


def _first_to_throw(round: Showdown) -> Placard:
    again = msg("Tied players throw again") if round.tie_breaks else None
    return Placard(msg("First to throw"), verbatim(Who(round.turn)), caption=again)


def _plates(round: Showdown) -> Mapping[int, Plate]:
    plates = {}
    for seat, hands in enumerate(round.history):
        out = seat not in round.contenders
        fact = hands[-1].name if out or seat in round.shown else None
        mark = cmsg("mark", "Best") if seat in round.leaders else None
        plates[seat] = Plate(fact, mark, out)
    return plates
