"""What the painter of a prop offers."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablegui.core.messages import Message
from tablegui.core.table import Prop

T = TypeVar("T", bound=Prop)

# Props are painted in units of which a card's width has this many.
CARD_WIDTH = 100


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
    ) -> None:
        self.prop = prop
        self.previous = previous or prop
        self.rect = rect
        self.names = names
        self.portraits = portraits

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
