"""Ways of getting from 0 to 1."""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve

Ease = Callable[[float], float]

STEADY: Ease = QEasingCurve(QEasingCurve.Type.Linear).valueForProgress
SMOOTH: Ease = QEasingCurve(QEasingCurve.Type.InOutSine).valueForProgress
QUICKENING: Ease = QEasingCurve(QEasingCurve.Type.InQuad).valueForProgress
SLOWING: Ease = QEasingCurve(QEasingCurve.Type.OutCubic).valueForProgress
SPRINGY: Ease = QEasingCurve(QEasingCurve.Type.OutBack).valueForProgress
