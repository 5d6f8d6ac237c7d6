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
from tablegui.ui.art.writing import band, square
from tablegui.ui.pages.lobby.words import CENTRED, write_in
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
    """What there is to climb. Only the player's own title has its seal."""

    def __init__(self) -> None:
        self.rung: int | None = None
        super().__init__(_LEAST_HEIGHT, self._paint_steps, _stairs_in_words)

    def show_rung(self, rung: int | None) -> None:
        self.rung = rung
        self.update()

    def _paint_steps(self, painter: QPainter, box: QRectF) -> None:
        _paint_stairs(painter, box, self.rung)


def _stairs_in_words() -> Message:
    return msg("The titles, from the lowest: {titles}", titles=TITLES)


def _paint_stairs(painter: QPainter, box: QRectF, own: int | None) -> None:
    art, lid, steps = Sketch(painter), theme.px(5), columns(box, len(TITLES))
    side = min(steps[0].width() * 0.86, box.height() * 0.5)
    rise = (box.height() - side - 2 * lid) / len(TITLES)
    for rung, (column, title) in enumerate(zip(steps, TITLES, strict=True)):
        step = column.adjusted(1, box.height() - lid - (rung + 1) * rise, -1, 0)
        art.fill(rounded(step, 3), downward(step.top(), step.bottom(), *_WOOD))
        top = QRectF(step.left(), step.top(), step.width(), lid)
        art.fill(rounded(top, 2), downward(top.top(), top.bottom(), BRIGHT_GOLD, DEEP_GOLD))
        seal = square(step.center().x(), step.top() - side / 2, side)
        if rung == own:
            paint_title(painter, seal, title)
        else:
            _paint_unearned(painter, seal, title)


def _paint_unearned(painter: QPainter, box: QRectF, title: Message) -> None:
    """A place for a seal, with its title plain to read."""
    colours = theme.colours()
    place = rounded(box, box.width() / 10, inset=box.width() / 16)
    Sketch(painter).edged(place, colours.raised, colours.line, 1.5)
    words = band(box, 0.24, 0.76, margin=0.12)
    write_in(painter, words, title, box.width() / 3.2, colours.muted, CENTRED, bold=True)
