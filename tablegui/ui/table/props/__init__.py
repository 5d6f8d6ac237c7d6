"""Things on the table that aren't pieces. Each module paints the props of its kind."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tablegui.core.messages import Message
from tablegui.core.table import Prop

T = TypeVar("T", bound=Prop)

# Props are painted in units of which a card's width has this many.
CARD_WIDTH = 100


class PropArt(Generic[T]):
    """Paints a prop into `rect`. A module of this package names its subclass `Art`."""

    # Milliseconds that a change takes, while `progress` goes from 0 to 1.
    duration = 0

    def __init__(self, prop: T, previous: T | None, rect: QRectF, names: Sequence[str]) -> None:
        self.prop = prop
        self.previous = previous or prop
        self.rect = rect
        self.names = names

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


def art_for(prop: Prop) -> type[PropArt[Any]]:
    art: type[PropArt[Any]] = import_module(f"{__name__}.{prop.kind}").Art
    return art
