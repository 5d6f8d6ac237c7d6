"""A widget that shows views on the table, at its size and in the player's style."""

from PySide6.QtCore import QEvent, QSizeF, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from tablegui.storage.preferences import Preferences
from tablegui.storage.session import Session
from tablegui.ui.style.names import seat_names, seat_portraits
from tablegui.ui.style.repaint_freeze import repaint_freeze
from tablegui.ui.style.table_style import style_sheet
from tablegui.ui.style.text import language, tr
from tablegui.ui.table.input.interaction import Interaction
from tablegui.ui.table.scene.look import Look
from tablegui.ui.table.scene.table_scene import TableScene


class Stage(QWidget):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        self.session: Session | None = None
        self.scene = TableScene(self)
        self.canvas = _canvas(self.scene, self)
        self.interaction = Interaction(self.scene)

    @property
    def names(self) -> tuple[str, ...]:
        return self.interaction.names

    def apply(self, preferences: Preferences) -> None:
        """Paints everything again, for new preferences, a new language or a new size."""
        self.preferences = preferences
        self.setAccessibleName(tr("Table"))
        if self.session is None:
            return
        self.interaction.names = seat_names(self.session.seats, preferences.player_name)
        self.scene.portraits = seat_portraits(self.session.seats, preferences.portrait)
        repaint_freeze().begin(self.window())
        self.scene.motion.finish()
        look = Look(1, self.devicePixelRatioF(), language(), preferences)
        self.scene.fit(QSizeF(self.size()), look)
        sheet = style_sheet(self.scene.look.zoom, look.text, preferences.high_contrast)
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)
        self.interaction.redraw()
        self.scene.motion.finish()

    def leave(self) -> None:
        self.scene.empty()
        self.interaction.reset()
        self.session = None

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.canvas.setGeometry(self.rect())
        if not event.oldSize().isValid() and self.scene.sceneRect().size() == self.size():
            return  # It is being shown at the size for which it was laid out unseen.
        # The bar and the window may each change its size, and it is laid out once for both.
        repaint_freeze().defer(self, self._refit)

    def _refit(self) -> None:
        self.apply(self.preferences)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._refit()
        return super().event(event)


def _canvas(scene: TableScene, parent: QWidget) -> QGraphicsView:
    canvas = QGraphicsView(scene, parent)
    # To wrap one that Qt had made, PySide would load every class of widget.
    canvas.setViewport(QWidget())
    canvas.setFrameShape(QFrame.Shape.NoFrame)
    canvas.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    canvas.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    canvas.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
    canvas.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    canvas.setInteractive(False)
    canvas.setAcceptDrops(False)
    canvas.setOptimizationFlag(QGraphicsView.OptimizationFlag.DontSavePainterState)
    # Every pixmap has a clear margin of its own.
    canvas.setOptimizationFlag(QGraphicsView.OptimizationFlag.DontAdjustForAntialiasing)
    canvas.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
    return canvas
