"""Shows a move the way that the player would make it: in words, and by pointing at the table."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QRectF

from tablegui.ai.advice import Gap
from tablegui.core import gestures
from tablegui.core.gestures import Route
from tablegui.core.messages import Argument, Message, Who, cmsg, msg, verbatim
from tablegui.core.moves import Move
from tablegui.core.pieces import Piece
from tablegui.core.strategy import Unit
from tablegui.core.table import FELT, Action, Pick, Table, Target, plate_of
from tablegui.core.view import View
from tablegui.ui.session.table_page import TablePage
from tablegui.ui.table.input.controls import Button
from tablegui.ui.table.scene.words import zone_name


def move_words(view: View[Any], move: Move) -> Message:
    """The move's button or place, and its pieces."""
    if view.game.definition.facts:
        return view.name_of(move)
    route = gestures.route_to(view, move)
    named: tuple[Piece, ...] = (*move.cards, *move.tiles)
    pieces = named or tuple(
        pick.piece for pick in (route.draft.picks if route else ()) if not pick.piece.hidden
    )
    action = route.action if route else Action()
    if route and action.instant:
        # Picking the piece is all there is to it, so only a face-down one needs its place named.
        places = [Target(pick.zone, pick.position) for pick in route.draft.picks if not pieces]
        action = replace(action, target=next(iter(places), None))
    deed = _deed(gestures.describe(view, route.draft), action) if route else None
    if deed and pieces:
        return msg("{deed}: {pieces}", deed=deed, pieces=pieces)
    return verbatim(deed or pieces or str(move))


def _deed(table: Table, action: Action) -> Argument | None:
    target = action.target
    if action.label or action.icon or not target or target == FELT:
        return action.label or action.icon
    if target.position is not None and target == plate_of(target.position):
        return Who(target.position)
    zone = table.zone(target.zone)
    if zone is None:
        return None
    if target.position is None:
        return zone_name(zone)
    return msg("{zone}, place {number}", zone=zone_name(zone), number=target.position + 1)


def gap_words(view: View[Any], gap: Gap) -> Message:
    move = move_words(view, gap.move)
    return msg("{move} ({cost})", move=move, cost=cost_words(gap))


def cost_words(gap: Gap) -> Message:
    if not gap.clear:
        return msg("too close to call")
    if gap.unit is Unit.CHANCE:
        return msg("about {percent}% less chance", percent=max(1, round(100 * gap.behind)))
    if gap.unit is Unit.POINTS:
        return msg("about {points} points behind", points=_rounded(gap.behind))
    if gap.unit is Unit.CUPS:
        return msg("about {cups} cups more to drink", cups=_rounded(gap.behind))
    return cmsg("hint", "weaker")


def _rounded(points: float) -> str:
    """No more figures than an estimate deserves."""
    if points < 0.1:
        return f"{points:.2f}"
    return f"{points:.1f}" if points < 10 else f"{points:.0f}"


def way_from_here(page: TablePage, move: Move) -> Route | None:
    """The gestures still to make, counting what the player has already selected."""
    view = page.view
    if view is None or not view.may_act:
        return None
    ways = gestures.routes(view, page.interaction.draft, move)
    return next((way for way in ways if gestures.makes(view, way.action, move)), None)


def rects_along(page: TablePage, route: Route) -> list[QRectF]:
    """The pieces to pick, and whichever of the buttons and places are in sight yet."""
    rects = []
    for step in route.steps:
        if isinstance(step, Pick):
            rects.append(page.scene.visible_part(Target(step.zone, step.position)))
        elif buttons := [each for each in page.controls.buttons if _stands_for(each.button, step)]:
            rects.append(QRectF(buttons[0].geometry()))
        elif step.target and step.target != FELT and not step.instant:
            rects.append(page.scene.rect_of(step.target))
    return rects


def _stands_for(button: Button | None, action: Action) -> bool:
    return button is not None and button.action == action
