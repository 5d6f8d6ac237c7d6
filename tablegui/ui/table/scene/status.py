"""The line of facts along the top of the table."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from tablegui.core.messages import msg
from tablegui.ui.art.palette import GOLD, IVORY, MUTED, PANEL, faded
from tablegui.ui.style.text import translate
from tablegui.ui.table.scene.lettering import LINE_FILL, Words
from tablegui.ui.table.scene.look import LEFT, Layer, Picture, box, text_width
from tablegui.ui.table.scene.snapshot import Snapshot

_SIZE, _SMALLEST = 13, 9
# At each end of a note's pill, and between two pills.
_PADDING, _GAP = 10, 6
# With room for fewer, a name is left out rather than cut short.
_FEWEST_LETTERS = 4


class StatusLine:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._picture = Picture(scene, Layer.PLATES)

    def tell(self, snapshot: Snapshot) -> None:
        progress, *notes = status_lettering(snapshot)
        line, name = snapshot.layout.status, name_lettering(snapshot, [progress, *notes])

        def paint(painter: QPainter, _: QRectF) -> None:
            painter.translate(-line.topLeft())
            progress.paint(painter, MUTED)
            if name:
                name.paint(painter, GOLD)
            for note in notes:
                pill = note.rect.adjusted(-_PADDING, 0, _PADDING, 0)
                box(painter, pill, pill.height() / 2, PANEL, faded(GOLD, 0.7))
                note.paint(painter, IVORY)

        self._picture.draw(snapshot.look, line, repr((progress, notes, name)), paint)


def status_line(snapshot: Snapshot) -> list[str]:
    """How far the match has come, then the table's notes."""
    round = snapshot.view.round
    progress = snapshot.view.game.definition.length(round.rules).progress(round.start.number)
    directions = {1: [msg("↻ Clockwise")], -1: [msg("↺ Anticlockwise")], 0: []}
    seen = snapshot.table.direction * (-1 if snapshot.look.anticlockwise else 1)
    messages = [snapshot.occasion or progress, *snapshot.table.notes, *directions[seen]]
    return [translate(message, snapshot.names) for message in messages]


def status_lettering(snapshot: Snapshot) -> list[Words]:
    """At the largest size that fits. Notes too many for the right end follow the progress."""
    parts, (progress, *notes) = snapshot.layout.status_parts, status_line(snapshot)
    tallest = min(part.height() for part in parts) * LINE_FILL
    for size in range(int(min(_SIZE * snapshot.look.text, tallest)), _SMALLEST - 1, -1):
        left, right = parts[0].adjusted(4, 0, 0, 0), QRectF(parts[-1])
        progress_room = QRectF(left)
        progress_room.setWidth(min(text_width(progress, size), left.width()))
        left.setLeft(progress_room.right() + 2 * _GAP)
        right.setLeft(max(right.left(), left.left()))
        widths = [text_width(note, size, bold=True) + 2 * _PADDING + _GAP for note in notes]
        first = next(i for i in range(len(notes) + 1) if sum(widths[i:]) <= max(0, right.width()))
        spilt = sum(widths[:first])
        if spilt <= (left.width() if len(parts) > 1 else 0):
            break
    else:
        # They are cut short.
        first, widths = 0, [width * right.width() / (sum(widths) or 1) for width in widths]
    right.setLeft(right.right() + _GAP - sum(widths[first:]))
    return [
        Words(progress, progress_room, size, LEFT),
        *_pills(notes[:first], widths[:first], left, size),
        *_pills(notes[first:], widths[first:], right, size),
    ]


def name_lettering(snapshot: Snapshot, others: Sequence[Words]) -> Words | None:
    """The name of the house rules, which takes only the room that the others have left."""
    if snapshot.rules_name is None:
        return None
    name, usual, rooms = translate(snapshot.rules_name), others[0].size, []
    for part in snapshot.layout.status_parts:
        room = QRectF(part)
        for words in others:
            taken = words.rect.adjusted(-_PADDING - _GAP, 0, _PADDING + _GAP, 0)
            if words.rect.intersects(part) and taken.left() <= room.left():
                room.setLeft(taken.right())
            elif words.rect.intersects(part):
                room.setRight(min(room.right(), taken.left()))
        rooms.append(room)
    wanted = text_width(name, usual, bold=True)
    room = max(rooms, key=lambda each: min(each.width(), wanted))
    if room.width() < min(wanted, _FEWEST_LETTERS * _SIZE):
        return None
    size = min(usual, max(_SIZE, int(usual * room.width() / wanted)))
    return Words(name, room, size, LEFT, bold=True)


def _pills(notes: Sequence[str], widths: Sequence[float], room: QRectF, size: int) -> list[Words]:
    pills, x = [], room.left()
    for note, width in zip(notes, widths, strict=True):
        rect = QRectF(x + _PADDING, room.top() + 1, width - _GAP - 2 * _PADDING, room.height() - 1)
        pills.append(Words(note, rect, size, bold=True))
        x += width
    return pills
