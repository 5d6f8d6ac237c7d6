"""The showdown tables: the bowl or the cups, with the throw to beat always in sight."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from tablegui.core.messages import Who, cmsg, msg
from tablegui.core.pieces import Die
from tablegui.core.table import Draft, Plate, Spot, Style, Table, Zone
from tablegui.core.view import View
from tablegui.core.zones import NO_LABEL
from tablegui.games.mechanics.dice import (
    SHAKE_PROMPT,
    THROW_PROMPT,
    Faces,
    Placard,
    bowl_zone,
    shake_action,
    throw_action,
)
from tablegui.games.mechanics.showdown.rules import BowlShowdown, CupShowdown, DiceHand, Showdown
from tablegui.games.mechanics.signboard import Sign, Signboard

B = TypeVar("B", bound=BowlShowdown)
C = TypeVar("C", bound=CupShowdown)

# Throws that show how a game's hands rank, the best first.
Ladder = tuple[Faces, ...]


def bowl_table(view: View[B], draft: Draft, ladder: Ladder) -> Table:
    round = view.round
    bowl = bowl_zone(view, round.bowl, span=round.dice_each)
    if hand := round.made:
        deciding = {face for index in hand.deciding for face in hand.groups[index]}
        bowl = replace(
            bowl, spots=tuple(Spot(die, glow=die.face in deciding) for die in round.bowl)
        )
    table = _table(round, (bowl, _to_beat(round, ladder)))
    if not view.may_act:
        return table
    prompt = msg("That made nothing. Throw again") if round.missed else THROW_PROMPT
    return replace(table, prompt=prompt, actions=(throw_action(bowl.id),))


def cup_table(view: View[C], draft: Draft, ladder: Ladder) -> Table:
    round = view.round
    cups = round.cups.zones(view, round.dice_each)
    for seat, hand in round.shown.items():
        cups[seat] = replace(cups[seat], spots=_grouped(hand))
    table = _table(round, (_to_beat(round, ladder), *cups))
    if not view.may_act:
        return table
    return replace(table, prompt=SHAKE_PROMPT, actions=(shake_action(round.cups[view.seat]),))


def _table(round: Showdown, zones: tuple[Zone, ...]) -> Table:
    notes = (msg("Tie-break {number}", number=round.tie_breaks),) if round.tie_breaks else ()
    return Table(zones, plates=_plates(round), notes=notes)


def _grouped(hand: DiceHand) -> tuple[Spot, ...]:
    return tuple(
        Spot(Die(face), glow=index in hand.deciding, gap=index > 0 and position == 0)
        for index, group in enumerate(hand.groups)
        for position, face in enumerate(group)
    )


def _to_beat(round: BowlShowdown | CupShowdown, ladder: Ladder) -> Zone:
    """The best throw so far. Until there is one, how the hands rank."""
    columns = len(ladder) // 2
    shape = Zone("placard", Style.PROP, span=1 + 1.2 * columns, lines=2)
    if best := round.best:
        who = tuple(map(Who, round.leaders))
        if round.to_show:
            heading = msg("To beat: {who}", who=who)
        else:
            heading = msg("Best throw: {who}", who=who)
        placard = Placard(heading, faces=best.faces, caption=best.name)
        return replace(shape, label=NO_LABEL, prop=placard)
    hands = filter(None, map(round.judge, ladder))
    board = Signboard(tuple(Sign(None, hand.faces, hand.name) for hand in hands), columns)
    label = msg("Tied players throw again") if round.tie_breaks else msg("From best to worst")
    return replace(shape, label=label, prop=board)


def _plates(round: Showdown) -> Mapping[int, Plate]:
    plates = {}
    for seat, hands in enumerate(round.history):
        out = seat not in round.contenders
        fact = hands[-1].name if out or seat in round.shown else None
        mark = cmsg("mark", "Best") if seat in round.leaders else None
        plates[seat] = Plate(fact, mark, out)
    return plates
