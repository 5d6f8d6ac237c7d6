"""A move that waits for the player's word: the question, its answers, and what it marks."""

from dataclasses import dataclass, replace
from typing import Any

from tablegui.core import gestures
from tablegui.core.messages import Message, cmsg, msg
from tablegui.core.pieces import Die, Piece
from tablegui.core.table import FELT, Action, Draft, Pick, Table, Target
from tablegui.core.view import View


@dataclass(frozen=True)
class Confirmation:
    action: Action
    question: Message
    # The move's pieces, then where they go.
    pieces: tuple[Target, ...]
    places: tuple[Target, ...]
    # What cancelling leaves.
    otherwise: Draft

    def marks(self, target: Target) -> bool:
        return target in (*self.pieces, *self.places)

    def asked_on(self, table: Table) -> Table:
        cancel = Action(draft=self.otherwise, label=cmsg("move", "Cancel"))
        confirm = replace(
            self.action, label=cmsg("move", "Confirm"), icon=None, primary=True, row=0, chosen=False
        )
        return replace(table, prompt=self.question, actions=(cancel, confirm))


def confirmation_of(view: View[Any], table: Table, draft: Draft, action: Action) -> Confirmation:
    assert action.move
    name = view.name_of(view.round.canonical(action.move))
    picks = dict.fromkeys([*_named(table, draft, action), *(draft.picks if action.instant else ())])
    pieces = tuple(Target(pick.zone, pick.position) for pick in picks)
    return Confirmation(
        action,
        msg("{move}: are you sure?", move=name),
        pieces,
        tuple(place for place in _places(table, action) if place not in pieces),
        draft.unpicked() if action.instant else draft,
    )


def _named(table: Table, draft: Draft, action: Action) -> list[Pick]:
    """A number stands for a die only where one can be picked."""
    assert action.move
    lying = [
        Pick(zone.id, position, spot.piece)
        for zone in table.zones
        for position, spot in enumerate(zone.spots)
        if spot.piece and not isinstance(spot.piece, Die)
    ]
    wanted: list[Piece] = [*action.move.cards, *action.move.tiles, *map(Die, action.move.numbers)]
    likeliest_first = [*draft.picks, *gestures.pickable(table), *lying]
    found: list[Pick] = []
    for piece in wanted:
        alike = (pick for pick in likeliest_first if _is_same(pick.piece, piece))
        found += [pick for pick in alike if pick not in found][:1]
    return found


def _is_same(one: Piece, other: Piece) -> bool:
    """As tuples, a die equals the chip of its number."""
    return type(one) is type(other) and one == other


def _places(table: Table, action: Action) -> list[Target]:
    """Its own, or else wherever a drop makes the same move. The open felt is no one place."""
    if action.target and action.target != FELT:
        return [action.target]
    places = [each.target for each in table.actions if each.target and each.move == action.move]
    return list(dict.fromkeys(each for each in places if each != FELT))
