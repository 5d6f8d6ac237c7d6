"""The ceremony that ends a game night, on a page of its own."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QFocusEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from tablegui.storage.night import Night
from tablegui.storage.preferences import PACES
from tablegui.ui.style import theme
from tablegui.ui.style.names import seat_names, seat_portraits
from tablegui.ui.style.table_style import style_sheet
from tablegui.ui.style.text import language
from tablegui.ui.table.choice import Choice
from tablegui.ui.table.layout.measures import zoom_for
from tablegui.ui.table.result.ceremony.guard import Guard
from tablegui.ui.table.result.ceremony.honours import Honours, night_honours
from tablegui.ui.table.result.ceremony.panel import Ceremony, Venue
from tablegui.ui.table.scene.look import Look
from tablegui.ui.table.scene.motion import Motion
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.trails import leave_no_trails

# The room along the top for a string of lanterns.
_GARLAND = 46


class FinalePage(QWidget):
    def __init__(self, night: Night, choices: Sequence[Choice]) -> None:
        super().__init__()
        self._night, self._choices = night, choices
        self.motion = Motion(self)
        self.ceremony: Ceremony | None = None
        self._guard = Guard(self, self.motion.now)
        self._scene = QGraphicsScene(self)
        self._scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        leave_no_trails(self._scene)
        self._scene.setBackgroundBrush(Qt.GlobalColor.black)
        self._canvas = QGraphicsView(self._scene, self)
        self._canvas.setFrameShape(QFrame.Shape.NoFrame)
        self._canvas.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._canvas.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._canvas.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        keep_fresh(self, self._stage)

    @property
    def honours(self) -> Honours:
        seats, chosen = self._night.seats, theme.preferences()
        names = seat_names(seats, chosen.player_name)
        return night_honours(self._night, names, seat_portraits(seats, chosen.portrait))

    def showEvent(self, event: QShowEvent) -> None:
        self._stage()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._stage()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.ceremony:
            self.ceremony.take_focus()

    def _stage(self) -> None:
        """Once the show has been seen through, it is only ever put up at rest."""
        if not self.isVisible():
            return
        seen = self.ceremony is not None and not self.motion.moving
        if self.ceremony:
            self.ceremony.put_away()
        chosen, whole = theme.preferences(), QRectF(self.rect())
        look = Look(zoom_for(QSizeF(self.size())), self.devicePixelRatioF(), language(), chosen)
        self.motion.pace = 0.0 if seen or chosen.reduced_motion else PACES.get(chosen.pace, 1.0)
        self._canvas.setGeometry(self.rect())
        self._scene.setSceneRect(whole)
        self.setStyleSheet(style_sheet(look.zoom, look.text, chosen.high_contrast))
        venue = Venue(self, self._scene, self.motion, look, whole, inset=_GARLAND * look.zoom)
        self.ceremony = Ceremony(venue, self.honours, self._choices, self._guard)
        self.ceremony.show()
        for earlier, later in pairwise(self.ceremony.tab_stops):
            QWidget.setTabOrder(earlier, later)
        self.ceremony.take_focus()
