"""How a game, a puzzle and a mistake look on the puzzles' page."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from tablegui.core.messages import Message, cmsg
from tablegui.core.pieces import Card, Tile, find_piece
from tablegui.progress.puzzles.collection import Puzzle
from tablegui.progress.puzzles.marks import Mark
from tablegui.progress.puzzles.mistakes import Mistake
from tablegui.ui.art.palette import IVORY, VERMILION
from tablegui.ui.art.sketch import Sketch, oval, rounded, sketch
from tablegui.ui.art.writing import band, square, write
from tablegui.ui.pages.puzzles.painting import paint_hand, paint_mark, paint_stars
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.gallery import write_line
from tablegui.ui.widgets.pictures import paint_still_life

_CROSS = "M-7 -7 L7 7 M7 -7 L-7 7"


def paint_shelf(painter: QPainter, box: QRectF, name: Message, solved: int, count: int) -> None:
    colours = theme.colours()
    ink = QColor(colours.text)
    write(painter, band(box, 0.06, 0.48), translate(name), theme.px(16), ink, bold=True)
    tally = f"{solved} / {count}" if count else translate(cmsg("puzzle", "None yet"))
    write_line(painter, band(box, 0.48, 0.78), tally, 12, colours.muted)
    track, art = band(box, 0.82, 0.89, margin=0.1), Sketch(painter)
    art.fill(rounded(track, track.height() / 2), colours.sunken)
    if solved:
        track.setWidth(track.width() * solved / count)
        art.fill(rounded(track, track.height() / 2), colours.gold)


def paint_puzzle(painter: QPainter, box: QRectF, puzzle: Puzzle, mark: Mark | None) -> None:
    top, left = band(box, 0.04, 0.3, margin=0.09), Qt.AlignmentFlag.AlignLeft
    write_line(painter, top, str(puzzle.number), 16, theme.colours().text, left, bold=True)
    side = min(top.height() * 0.55, top.width() * 0.2)
    paint_stars(
        painter, QRectF(top.left(), top.center().y() - side / 2, top.width(), side), puzzle.grade
    )
    pieces: list[Card | Tile] = list(filter(None, map(find_piece, puzzle.hand.split())))
    paint_hand(painter, band(box, 0.33, 0.92, margin=0.07), pieces)
    if mark:
        _veil(painter, box)
        paint_mark(painter, _corner(box), mark)


def paint_mistake(
    painter: QPainter, box: QRectF, mistake: Mistake, mark: Mark | None, removing: bool
) -> None:
    name, picture = translate(mistake.game.name), band(box, 0.3, 0.92, margin=0.12)
    write_line(painter, band(box, 0.04, 0.28), name, 15, theme.colours().text, bold=True)
    if mistake.pieces:
        paint_hand(painter, picture, mistake.pieces)
    else:
        paint_still_life(painter, picture, mistake.game.picture)
    if mark:
        _veil(painter, box)
    if removing:
        with sketch(painter, _corner(box), 40, 40) as art:
            art.edged(oval(0, 0, 16), VERMILION, IVORY, 2)
            art.line(_CROSS, IVORY, 3.5)
    elif mark:
        paint_mark(painter, _corner(box), mark)


def _veil(painter: QPainter, box: QRectF) -> None:
    """Over the whole cell, since faded cards would show through one another."""
    shade = QColor(theme.colours().sunken)
    shade.setAlphaF(0.5)
    Sketch(painter).fill(rounded(box.adjusted(3, 3, -3, -3), theme.px(8)), shade)


def _corner(box: QRectF) -> QRectF:
    side = min(box.width(), box.height()) * 0.46
    return square(box.right() - side * 0.62, box.bottom() - side * 0.62, side)
