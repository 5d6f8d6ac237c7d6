"""A title as a seal, and all of them as a flight of steps."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablegui.core.messages import Message, cmsg, msg
from tablegui.progress.standing.ladder import TITLES
from tablegui.ui.art.festive import BRIGHT_GOLD, DEEP_GOLD
from tablegui.ui.art.pixmaps import paint_kept
from tablegui.ui.art.seal import paint_seal
from tablegui.ui.art.sketch import Sketch, downward, rounded
from tablegui.ui.art.writing import square
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate
from tablegui.ui.widgets.pictures import Plaque, columns

# By rung. Two characters fit a small seal, where an English title doesn't.
SMALL_SEALS = (
    cmsg("title on a small seal", "I"),
    cmsg("title on a small seal", "II"),
    cmsg("title on a small seal", "III"),
    cmsg("title on a small seal", "IV"),
    cmsg("title on a small seal", "V"),
    cmsg("title on a small seal", "VI"),
    cmsg("title on a small seal", "VII"),
)
_LEAST_HEIGHT = 130
_WOOD = ("#7b4a2b", "#3a2012")


def paint_title(painter: QPainter, box: QRectF, title: Message) -> None:
    text = translate(title)
    paint_kept(painter, box, ("title", text), partial(paint_seal, text=text))


class Stairs(Plaque):
    """What there is to climb, for a game that has no rank yet."""

    def __init__(self) -> None:
        super().__init__(_LEAST_HEIGHT, _paint_stairs, _stairs_in_words)


def _stairs_in_words() -> Message:
    return msg("The titles, from the lowest: {titles}", titles=TITLES)


def _paint_stairs(painter: QPainter, box: QRectF) -> None:
    art, lid, steps = Sketch(painter), theme.px(5), columns(box, len(TITLES))
    side = min(steps[0].width() * 0.86, box.height() * 0.5)
    rise = (box.height() - side - 2 * lid) / len(TITLES)
    for rung, (column, title) in enumerate(zip(steps, TITLES, strict=True)):
        step = column.adjusted(1, box.height() - lid - (rung + 1) * rise, -1, 0)
        art.fill(rounded(step, 3), downward(step.top(), step.bottom(), *_WOOD))
        top = QRectF(step.left(), step.top(), step.width(), lid)
        art.fill(rounded(top, 2), downward(top.top(), top.bottom(), BRIGHT_GOLD, DEEP_GOLD))
        paint_title(painter, square(step.center().x(), step.top() - side / 2, side), title)
