"""Keeps a scene's moving items from leaving trails."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QGraphicsScene


def leave_no_trails(scene: QGraphicsScene) -> None:
    """Qt forgets where an item lay if any of it is painted just after a move, as happens under
    Wine. While anything listens to `changed`, Qt notes the old place at once instead.
    """
    # A slot of Qt's own that does nothing, so that no frame calls into Python.
    scene.changed.connect(QTimer(scene).stop)
