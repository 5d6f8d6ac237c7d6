"""The keyboard at the table, and what a screen reader finds there.

Every piece, place and plate that matters has an invisible widget over it, a stop, which has a
name and takes the focus. Arrows move between stops and buttons by where they lie.
"""

from collections.abc import Callable, Iterator, Sequence
from html import escape
from itertools import pairwise
from math import inf
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QPushButton, QToolTip, QWidget

from tablegui.core import gestures
from tablegui.core.messages import Message, verbatim
from tablegui.core.table import FELT, Pick, Place, Plate, Target, is_plate, plate_of
from tablegui.ui.style.repaint_freeze import repaint_freeze
from tablegui.ui.style.text import translate
from tablegui.ui.table.input.controls import Button, Controls
from tablegui.ui.table.input.interaction import Interaction
from tablegui.ui.table.input.key_caps import cap_of
from tablegui.ui.table.scene import words
from tablegui.ui.table.scene.snapshot import Snapshot
from tablegui.ui.table.scene.status import status_line

_ARROWS = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
}
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_ERASE = (Qt.Key.Key_Backspace, Qt.Key.Key_Delete)
_NEW_STOPS_A_TURN = 24
STATUS = Target("status")


class FocusTarget(NamedTuple):
    """What a focus stop stands for."""

    target: Target
    words: Message
    pick: Pick | None = None
    # Whether anything can be done here. Arrows pass over the others; Tab visits all.
    live: bool = False


class Stop(QPushButton):
    """It tells `keys` of its own events, since a filter on every stop would slow each restyling."""

    def __init__(self, parent: QWidget, keys: "Keys") -> None:
        super().__init__(parent)
        self._keys = keys
        self.focus_target: FocusTarget | None = None
        self.setUpdatesEnabled(False)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._keys.eventFilter(self, event)
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._keys.eventFilter(self, event):
            super().keyPressEvent(event)


def _is_main(button: Button | None) -> bool:
    return bool(button and button.action and button.action.primary)


def _is_for_playing(event: QKeyEvent) -> bool:
    """Tab and the arrows only look around."""
    acting = (Qt.Key.Key_Space, Qt.Key.Key_Escape, *_ENTER, *_ERASE)
    return event.key() in acting or bool(cap_of(event))


class Keys(QObject):
    impatient = Signal()
    # A bare key that the game has no use for.
    typed = Signal(str)

    def __init__(self, surface: QWidget, interaction: Interaction, controls: Controls) -> None:
        super().__init__(surface)
        self._surface = surface
        self._interaction = interaction
        self._scene = interaction.scene
        self._controls = controls
        self._stops: dict[Target, Stop] = {}
        # What Tab visits before the table's own things, and the whole order as last set.
        self._first: Sequence[QWidget] = ()
        self._order: list[QWidget] = []
        # Puts away whatever lies over the table, and says whether there was anything.
        self.escape: Callable[[], bool] = lambda: False
        surface.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        surface.installEventFilter(self)

    @property
    def stops(self) -> list[Stop]:
        return list(self._stops.values())

    def refresh(self) -> None:
        repaint_freeze().defer(self, self._lay_stops)

    def _lay_stops(self) -> None:
        snapshot = self._scene.snapshot
        focus_targets = (
            {focus_target.target: focus_target for focus_target in self._focus_targets(snapshot)}
            if snapshot
            else {}
        )
        missing = [target for target in focus_targets if target not in self._stops]
        for count, target in enumerate(missing):
            if count == _NEW_STOPS_A_TURN and repaint_freeze().active:
                self.refresh()
                return
            self._stops[target] = self._new_stop()
        for target, focus_target in focus_targets.items():
            self._dress(self._stops[target], focus_target)
        self._stops = {target: self._stops[target] for target in [*focus_targets, *self._stops]}
        for target in [target for target in self._stops if target not in focus_targets]:
            gone = self._stops.pop(target)
            if gone.hasFocus():
                self.focus_near(gone)
            gone.hide()
            gone.deleteLater()
        for button in self._controls.buttons:
            button.installEventFilter(self)
        self._set_tab_order()
        self._mark_focus()

    def put_first(self, widgets: Sequence[QWidget]) -> None:
        self._first = widgets
        self._set_tab_order()

    def _set_tab_order(self) -> None:
        """What can be played, then the buttons, then what there is to read."""
        playable = [stop for stop in self.stops if stop.focus_target and stop.focus_target.live]
        rest = [stop for stop in self.stops if not (stop.focus_target and stop.focus_target.live)]
        order = [self._surface, *self._first, *playable, *self._controls.buttons, *rest]
        if order != self._order:
            self._order = order
            for earlier, later in pairwise(order):
                QWidget.setTabOrder(earlier, later)
            # A screen reader's own cursor goes by the stacking order, from the bottom.
            for above, below in pairwise(reversed([*playable, *rest])):
                below.stackUnder(above)

    def focus_near(self, gone: QWidget) -> None:
        """Keeps the keyboard at the table when the thing that had it leaves."""
        live = [stop for stop in self.stops if stop.focus_target and stop.focus_target.live]
        nearest = min(
            live, key=lambda stop: (stop.pos() - gone.pos()).manhattanLength(), default=None
        )
        (nearest or self._surface).setFocus()

    def _focus_targets(self, snapshot: Snapshot) -> Iterator[FocusTarget]:
        table = snapshot.table
        picks = gestures.pickable(table)
        aimed = {action.target for action in table.actions if action.target}
        own_first = sorted(
            table.zones, key=lambda z: (z.seat != snapshot.view.seat, z.place != Place.HAND)
        )
        for zone in own_first:
            art = self._scene.furniture.zones[zone.id].art
            contents = art.summary() if art else words.zone_contents(zone)
            whole = verbatim((words.zone_name(zone), contents))
            yield FocusTarget(Target(zone.id), whole, live=Target(zone.id) in aimed)
            for position in snapshot.order(zone):
                spot, target = zone.spots[position], Target(zone.id, position)
                pick = Pick(zone.id, position, spot.piece) if spot.piece else None
                if pick in picks or target in aimed:
                    yield FocusTarget(target, words.spot_words(spot, position), pick, live=True)
            for position in self._scene.furniture.zones[zone.id].boxes:
                target = Target(zone.id, position)
                name = self._scene.tip_at(target) or verbatim(position + 1)
                yield FocusTarget(target, name, live=target in aimed)
        for seat in snapshot.view.round.clockwise(snapshot.view.seat):
            plate = words.plate_words(snapshot.view, seat, table.plates.get(seat, Plate()))
            yield FocusTarget(plate_of(seat), plate, live=plate_of(seat) in aimed)
        named = [snapshot.rules_name] if snapshot.rules_name else []
        yield FocusTarget(STATUS, verbatim((*status_line(snapshot), *named)))

    def _new_stop(self) -> Stop:
        stop = Stop(self._surface, self)
        stop.clicked.connect(lambda: self._activate(stop))
        stop.lower()
        stop.show()
        return stop

    def _dress(self, stop: Stop, focus_target: FocusTarget) -> None:
        stop.focus_target = focus_target
        stop.setGeometry(self._rect(focus_target).toRect())
        name = translate(focus_target.words, self._interaction.names)
        if name != stop.accessibleName():
            stop.setAccessibleName(name)
        stop.setCheckable(self._interaction.is_pickable(focus_target.pick))
        stop.setChecked(focus_target.pick in self._interaction.draft.picks)

    def _rect(self, focus_target: FocusTarget) -> QRectF:
        if focus_target.target == STATUS and self._scene.snapshot:
            return self._scene.look.pixels(self._scene.snapshot.layout.status)
        if focus_target.pick:
            return self._scene.visible_part(focus_target.target)
        return self._scene.rect_of(focus_target.target)

    def _focused_stop(self) -> Stop | None:
        focus = self._surface.focusWidget()
        return focus if isinstance(focus, Stop) and focus.focus_target else None

    def _mark_focus(self) -> None:
        stop = self._focused_stop()
        self._scene.mark(
            "focus", [self._rect(stop.focus_target)] if stop and stop.focus_target else []
        )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            self._mark_focus()
            self._show_tip()
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            repaint_freeze().finish()
            chord = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
            return not event.modifiers() & chord and self._handle(event)
        return False

    def _show_tip(self) -> None:
        stop = self._focused_stop()
        if stop and stop.focus_target and (tip := self._scene.tip_at(stop.focus_target.target)):
            text = f"<qt>{escape(translate(tip, self._interaction.names))}</qt>"
            QToolTip.showText(stop.mapToGlobal(stop.rect().topRight()), text, stop)

    def _handle(self, event: QKeyEvent) -> bool:
        key = Qt.Key(event.key())
        if self._interaction.view is None:
            return False
        if self._interaction.hands_off and _is_for_playing(event):
            if not event.isAutoRepeat():
                self._interaction.reclaimed.emit()
        elif key in _ARROWS:
            self._step(_ARROWS[key])
        elif event.isAutoRepeat():
            return key == Qt.Key.Key_Space or key in _ENTER
        elif key == Qt.Key.Key_Space:
            self._press_first(
                self._keyed("Space") if self._table_has_space() else None, self._focus()
            )
        elif key in _ENTER:
            self._enter()
        elif key in _ERASE:
            self._erase()
        elif key == Qt.Key.Key_Escape and self._interaction.confirming:
            self._interaction.cancel_move()
        elif key == Qt.Key.Key_Escape and self._interaction.draft.picks:
            self._interaction.set_draft(self._interaction.draft.unpicked())
        elif key == Qt.Key.Key_Escape:
            return self.escape()
        elif cap := cap_of(event):
            self._type(cap)
        else:
            return False
        return True

    def _focus(self) -> QPushButton | None:
        """The focused stop or button, if anything can be done with it."""
        focus = self._surface.focusWidget()
        stop = self._focused_stop()
        if stop and stop.focus_target and is_plate(stop.focus_target.target):
            return stop
        return focus if isinstance(focus, QPushButton) and focus in self._live() else None

    def _live(self) -> list[QPushButton]:
        return [
            *(s for s in self.stops if s.focus_target and s.focus_target.live),
            *self._controls.buttons,
        ]

    def _table_has_space(self) -> bool:
        """Space throws or slaps, unless the player has gone to a piece or a button with it."""
        return self._focus() is None or self._interaction.table.tempo is not None

    def _keyed(self, key: str) -> QPushButton | None:
        keyed = (
            w for w in self._controls.buttons if w.button and w.button.key.upper() == key.upper()
        )
        return next(keyed, None)

    def _press_first(self, *widgets: QPushButton | None) -> None:
        if widget := next(filter(None, widgets), None):
            widget.click()
        else:
            self.impatient.emit()

    def _enter(self) -> None:
        """Presses the focused button or place; from a piece, the main button."""
        focus, stop = self._focus(), self._focused_stop()
        main = next(
            (w for w in self._controls.buttons if w.button and w.button.look == "primary"), None
        )
        on_piece = (
            stop and stop.focus_target and self._interaction.is_pickable(stop.focus_target.pick)
        )
        if on_piece and not main and self._interaction.draft.picks:
            action = self._interaction.action_at([FELT])
            if action and stop:
                self._interaction.take(action, QPointF(stop.geometry().center().x(), stop.y()))
                return
        if not main and self._interaction.draft.picks:
            # Pressing the barred button says what is wrong with the selection.
            main = next((w for w in self._controls.buttons if _is_main(w.button)), None)
        self._press_first(*((main, focus) if on_piece else (focus, main)))

    def _erase(self) -> None:
        stop = self._focused_stop()
        if (
            stop
            and stop.focus_target
            and (action := self._interaction.action_at([stop.focus_target.target], True))
        ):
            self._interaction.take(action, QRectF(stop.geometry()).center())

    def _type(self, key: str) -> None:
        if widget := self._keyed(key):
            widget.click()
        else:
            self.typed.emit(key)

    def _activate(self, stop: Stop) -> None:
        if stop.focus_target:
            at = QPointF(stop.geometry().center().x(), stop.y())
            self._interaction.activate(stop.focus_target.pick, [stop.focus_target.target], at)
            self.refresh()

    def _step(self, direction: QPointF) -> None:
        live = self._live()
        focus = self._surface.focusWidget()
        if not live:
            return
        if focus is None or not isinstance(focus, QPushButton):
            live[0].setFocus()
            return
        here = self._spot_of(focus)

        def cost(widget: QPushButton) -> float:
            way = self._spot_of(widget) - here
            along = QPointF.dotProduct(way, direction)
            aside = abs(way.x() * direction.y() - way.y() * direction.x())
            # Sideways, stay in the line; up and down, take the nearest line.
            return (along + aside * (8 if direction.x() else 0.3)) if along > 2 else inf

        best = min(live, key=cost)
        if cost(best) < inf:
            best.setFocus()

    def _spot_of(self, widget: QPushButton) -> QPointF:
        """A selected piece stands higher than its neighbours, but is still in their line."""
        centre = QRectF(widget.geometry()).center()
        snapshot = self._scene.snapshot
        if (
            isinstance(widget, Stop)
            and widget.focus_target
            and widget.focus_target.pick
            and snapshot
        ):
            return snapshot.cell(widget.focus_target.target).center() * snapshot.look.zoom
        return centre
