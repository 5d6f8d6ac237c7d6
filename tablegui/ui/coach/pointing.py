"""Shows a move the way that the player would make it: in words, and by pointing at the table."""

from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from tablegui.ai.advice import Gap
from tablegui.core import gestures
from tablegui.core.gestures import Route
from tablegui.core.lessons import Mentions
from tablegui.core.messages import Message, cmsg, msg
from tablegui.core.moves import Move
from tablegui.core.strategy import Unit
from tablegui.core.table import FELT, Action, Pick, Style, Target
from tablegui.core.view import View
from tablegui.ui.session.table_page import TablePage
from tablegui.ui.table.input.controls import Button
from tablegui.ui.table.scene.piece import PieceItem

_LEAST_WORTH_TELLING = 0.1
_FURNISHED = (Style.BOWL, Style.CUP, Style.PROP)


def gap_words(view: View[Any], gap: Gap) -> Message:
    move = view.name_of(gap.move)
    return msg("{move} ({cost})", move=move, cost=cost_words(gap))


def is_mistake(gap: Gap) -> bool:
    """Whether a move is surely worse, and by enough to speak of."""
    is_slight = gap.unit in (Unit.POINTS, Unit.CUPS) and gap.behind < _LEAST_WORTH_TELLING
    return gap.clear and not is_slight


def cost_words(gap: Gap) -> Message:
    if not gap.clear:
        return msg("too close to call")
    if gap.unit is Unit.CHANCE:
        return msg("about {percent}% less chance", percent=max(1, round(100 * gap.behind)))
    if not is_mistake(gap):
        return msg("much the same")
    if gap.unit is Unit.POINTS:
        return msg("about {points} points behind", points=_rounded(gap.behind))
    if gap.unit is Unit.CUPS:
        return msg("about {cups} cups more to drink", cups=_rounded(gap.behind))
    return cmsg("hint", "weaker")


def _rounded(points: float) -> str:
    """No more figures than an estimate deserves."""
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
    if page.interaction.confirming:
        confirm = [each for each in page.controls.buttons if _makes(each.button, route.action.move)]
        if confirm:
            return [QRectF(confirm[0].geometry())]
    rects = []
    for step in route.steps:
        if isinstance(step, Pick):
            rects.append(page.scene.visible_part(Target(step.zone, step.position)))
        elif buttons := [each for each in page.controls.buttons if _stands_for(each.button, step)]:
            rects.append(QRectF(buttons[0].geometry()))
        elif step.target and step.target != FELT and not (step.instant or _is_bare(page, step)):
            rects.append(page.scene.rect_of(step.target))
    return rects


def rects_of(page: TablePage, mentions: Mentions) -> list[QRectF]:
    return [
        extent_of(page, each) if isinstance(each, str) else page.scene.rect_of(each)
        for each in mentions
    ]


def extent_of(page: TablePage, zone_id: str) -> QRectF:
    """What there is to see of a zone: its pieces, or else its furniture or its place."""
    zone, pieces = page.interaction.table.zone(zone_id), QRectF()
    if zone and zone.style not in _FURNISHED:
        for item in page.scene.pieces.items.values():
            if item.zone == zone_id:
                pieces |= _as_it_lies(item)
    return page.scene.rect_of(Target(zone_id)) if pieces.isEmpty() else pieces


def _as_it_lies(item: PieceItem) -> QRectF:
    straight = item.rect()
    turned = QTransform().rotate(item.face.angle).mapRect(QRectF(QPointF(), straight.size()))
    turned.moveCenter(straight.center())
    return turned


def _is_bare(page: TablePage, action: Action) -> bool:
    """Whether its place is only cloth, so that its button is the better thing to wait for."""
    zone = page.interaction.table.zone(action.target.zone) if action.target else None
    return bool(action.label and zone and not (zone.spots or zone.prop or zone.imprint))


def _stands_for(button: Button | None, action: Action) -> bool:
    return button is not None and button.action == action


def _makes(button: Button | None, move: Move | None) -> bool:
    return bool(button and button.action and button.action.move == move)
