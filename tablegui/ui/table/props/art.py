"""What the painter of a prop offers."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from tablegui.core.messages import Message
from tablegui.core.table import Prop
from tablegui.storage.preferences import Preferences
from tablegui.ui.art.palette import font
from tablegui.ui.art.writing import write

T = TypeVar("T", bound=Prop)

# Props are painted in units of which a card's width has this many.
CARD_WIDTH = 100


class Pen(NamedTuple):
    """Letters a prop at the player's size of text, as far as each word's box has room."""

    growth: float

    def grown(self, pixels: float, most: float) -> float:
        return max(pixels, min(pixels * self.growth, most))

    def size(self, text: str, pixels: float, width: float, most: float, bold: bool = True) -> float:
        """Never less than `pixels`, even where that is too wide."""
        size = self.grown(pixels, most)
        while size > pixels and QFontMetricsF(font(size, bold)).horizontalAdvance(text) > width:
            size -= 1
        return max(size, pixels)

    def write(
        self,
        painter: QPainter,
        box: QRectF,
        text: str,
        pixels: float,
        colour: QColor,
        bold: bool = False,
        most: float | None = None,
    ) -> None:
        """The lettering grows to the box's height, or else to `most`."""
        size = self.size(text, pixels, box.width(), most or box.height(), bold)
        write(painter, box, text, size, colour, bold)


class PropArt(Generic[T]):
    """Paints a prop into `rect`. `catalogue.py` lists the subclasses."""

    # Milliseconds that a change takes, while `progress` goes from 0 to 1.
    duration = 0

    def __init__(
        self,
        prop: T,
        previous: T | None,
        rect: QRectF,
        names: Sequence[str],
        portraits: Sequence[str],
        preferences: Preferences,
    ) -> None:
        self.prop = prop
        self.previous = previous or prop
        self.rect = rect
        self.names = names
        self.portraits = portraits
        self.preferences = preferences
        self.pen = Pen(preferences.text_size / 100)

    def paint(self, painter: QPainter, progress: float) -> None:
        raise NotImplementedError

    def summary(self) -> Message:
        """What it shows, in words, for a screen reader."""
        raise NotImplementedError

    def boxes(self) -> dict[int, QRectF]:
        """The parts that an action can target, by position."""
        return {}

    def box_tip(self, position: int) -> Message | None:
        """Shown on hover and focus, and read aloud."""
        return None
