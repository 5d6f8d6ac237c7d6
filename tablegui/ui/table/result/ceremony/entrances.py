"""Ways for a picture to come on. Each leaves it square and whole where it belongs."""

from math import pi, sin

from PySide6.QtCore import QEasingCurve, QPointF

from tablegui.ui.table.result.ceremony.boards import Item
from tablegui.ui.table.scene.motion import eased

_OVERSHOOT = QEasingCurve(QEasingCurve.Type.OutBack)
_BOUNCE = QEasingCurve(QEasingCurve.Type.OutBounce)


def fade(item: Item, progress: float) -> None:
    item.setOpacity(progress)


def pop(item: Item, progress: float) -> None:
    item.setScale(_OVERSHOOT.valueForProgress(progress))


def rise(item: Item, progress: float) -> None:
    item.setOpacity(min(1.0, 2 * progress))
    item.moveBy(0, (1 - eased(progress)) * item.boundingRect().height() * 0.25)


def drop(item: Item, progress: float) -> None:
    item.setOpacity(min(1.0, 6 * progress))
    item.moveBy(0, (_BOUNCE.valueForProgress(progress) - 1) * item.boundingRect().height() * 1.2)


def swing(item: Item, progress: float) -> None:
    """Hung from its top, it sways to a stop."""
    item.setOpacity(min(1.0, 10 * progress))
    item.setTransformOriginPoint(QPointF(0, item.offset().y()))
    item.setRotation(11 * sin(7 * pi * progress) * (1 - progress) ** 2)


def rejoice(item: Item, progress: float) -> None:
    """Springs up, and then rocks with laughter."""
    pop(item, min(1.0, 6 * progress))
    item.setRotation(7 * sin(10 * pi * progress) * (1 - progress))


def burst(item: Item, progress: float) -> None:
    """Opens out, and dies down to a glimmer."""
    item.setScale(eased(min(1.0, 1.6 * progress)))
    item.setOpacity(1 - 0.45 * progress**2)
