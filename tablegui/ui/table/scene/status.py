"""The line of facts along the top of the table."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from tablegui.core.messages import msg
from tablegui.ui.art.palette import GOLD, IVORY, MUTED, PANEL, faded
from tablegui.ui.style.text import translate
from tablegui.ui.table.scene.look import LEFT, Layer, Picture, box, text_width, write
from tablegui.ui.table.scene.snapshot import Snapshot


class StatusLine:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._picture = Picture(scene, Layer.PLATES)

    def tell(self, snapshot: Snapshot) -> None:
        progress, *notes = status_line(snapshot)
        room = snapshot.layout.notes.width()
        size = 13 * snapshot.look.text

        def paint(painter: QPainter, rect: QRectF) -> None:
            taken = text_width(progress, size) + 16
            write(painter, rect.adjusted(4, 0, 0, 0), progress, size, MUTED, LEFT)
            widths = [text_width(note, size, bold=True) + 20 for note in notes]
            squeeze = min(
                1.0, min(room, rect.width() - taken) / (sum(widths) + 6 * len(notes) or 1)
            )
            x = rect.right()
            for note, width in zip(notes[::-1], widths[::-1], strict=True):
                pill = QRectF(x - width * squeeze, 1, width * squeeze, rect.height() - 1)
                box(painter, pill, pill.height() / 2, PANEL, faded(GOLD, 0.7))
                write(painter, pill.adjusted(6, 0, -6, 0), note, size, IVORY, bold=True)
                x = pill.left() - 6 * squeeze

        self._picture.draw(snapshot.look, snapshot.layout.status, (progress, *notes, room), paint)


def status_line(snapshot: Snapshot) -> list[str]:
    """How far the match has come, then the table's notes."""
    round = snapshot.view.round
    progress = snapshot.view.game.definition.length(round.rules).progress(round.start.number)
    directions = {1: [msg("↻ Clockwise")], -1: [msg("↺ Anticlockwise")], 0: []}
    messages = [progress, *snapshot.table.notes, *directions[snapshot.table.direction]]
    return [translate(message, snapshot.names) for message in messages]
