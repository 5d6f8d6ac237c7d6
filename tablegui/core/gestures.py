"""How selections change, and which gestures lead to a move. The scene and the hints share this."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from tablegui.core.messages import Message
from tablegui.core.moves import Move
from tablegui.core.table import Action, Draft, Pick, Table, Target
from tablegui.core.view import View

MOST_DRAFTS = 400


def describe(view: View[Any], draft: Draft) -> Table:
    return view.game.definition.table(view, draft)


def pickable(table: Table) -> list[Pick]:
    return [
        Pick(zone.id, position, spot.piece)
        for zone in table.zones
        for position, spot in enumerate(zone.spots)
        if spot.pickable and spot.piece is not None
    ]


def toggled(table: Table, draft: Draft, pick: Pick) -> Draft:
    """Selects or deselects a piece. A zone that is full lets go of its oldest pick."""
    if pick in draft.picks:
        return replace(draft, picks=tuple(each for each in draft.picks if each != pick))
    zone = table.zone(pick.zone)
    held = draft.picked(pick.zone)
    dropped = held[0] if zone and len(held) >= zone.picks else None
    return replace(draft, picks=(*(each for each in draft.picks if each != dropped), pick))


def carried_over(draft: Draft, table: Table) -> Draft:
    """The draft on a table that has changed: picks follow their pieces, or lapse."""
    free = pickable(table)
    picks = []
    for old in draft.picks:
        alike = [new for new in free if new.zone == old.zone and new.piece == old.piece]
        if old in alike or (alike and not old.piece.hidden):
            picks.append(old if old in alike else alike[0])
            free.remove(picks[-1])
    return replace(draft, picks=tuple(picks))


def move_of(action: Action, milliseconds: int = 0) -> Move | None:
    if action.move and action.timed:
        return Move(action.move.verb, (*action.move.args, milliseconds))
    return action.move


def objection(view: View[Any], action: Action) -> Message | None:
    """Why the action can't be taken, or None if it can."""
    move = move_of(action)
    return action.barred or (view.refusal(move) if move else None)


def action_at(
    view: View[Any], table: Table, target: Target, secondary: bool = False
) -> Action | None:
    """What a click or a drop there does. An action that is allowed goes before one that isn't."""
    found = [
        action
        for place in (target, Target(target.zone))
        for action in table.actions
        if action.target == place and action.secondary == secondary
    ]
    return min(found, key=lambda action: objection(view, action) is not None, default=None)


def instant_action(table: Table) -> Action | None:
    return next((action for action in table.actions if action.instant), None)


@dataclass(frozen=True)
class Route:
    """The pieces to pick and the actions to take, in order. The last action makes the move."""

    start: Draft
    steps: tuple[Pick | Action, ...]
    draft: Draft
    action: Action


def routes(view: View[Any], start: Draft, toward: Move | None = None) -> Iterator[Route]:
    """Ways to make legal moves, shortest first. With `toward`, only its pieces are picked."""
    named = [*toward.cards, *toward.tiles] if toward else []
    queue: deque[tuple[Draft, tuple[Pick | Action, ...]]] = deque([(start, ())])
    met = {(frozenset(start.picks), start.values)}
    for _ in range(MOST_DRAFTS):
        if not queue:
            return
        draft, steps = queue.popleft()
        table = describe(view, draft)
        allowed = [action for action in table.actions if objection(view, action) is None]
        yield from (
            Route(start, (*steps, action), draft, action) for action in allowed if action.move
        )
        if draft.picks and instant_action(table):
            continue
        onward: list[tuple[Draft, tuple[Pick | Action, ...]]] = [*_picking(table, draft, named)]
        onward += [(action.draft, (action,)) for action in allowed if action.draft]
        for following, taken in onward:
            if (key := (frozenset(following.picks), following.values)) not in met:
                met.add(key)
                queue.append((following, (*steps, *taken)))


def _picking(
    table: Table, draft: Draft, named: list[Any]
) -> Iterator[tuple[Draft, tuple[Pick, ...]]]:
    """Picks all the named pieces, or any one of them; with none named, any one piece."""
    free = [pick for pick in pickable(table) if pick not in draft.picks]
    wanted = []
    for piece in named:
        wanted += [pick for pick in free if pick.piece == piece and pick not in wanted][:1]
    together = draft
    for pick in wanted:
        together = toggled(table, together, pick)
    yield together, tuple(wanted)
    for pick in wanted or free:
        yield toggled(table, draft, pick), (pick,)


def makes(view: View[Any], action: Action, move: Move) -> bool:
    if action.move is None:
        return False
    if action.timed:
        return action.move.verb == move.verb
    return bool(view.round.canonical(action.move) == move)


def route_to(view: View[Any], move: Move) -> Route | None:
    """How the move is made at the table, for a hint or a lesson to point at."""
    draft_for = view.game.definition.draft_for
    start = (draft_for and draft_for(view, move)) or Draft()
    return next((way for way in routes(view, start, move) if makes(view, way.action, move)), None)
