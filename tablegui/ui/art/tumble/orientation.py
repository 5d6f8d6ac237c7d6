"""Which way a die is turned. x runs right, y down the screen and z up from the table."""

import math
from typing import NamedTuple

Vector = tuple[float, float, float]

# The faces at the positive end of the die's own x, y and z axes. As on Chinese dice,
# 1, 2 and 3 run clockwise round their corner.
AXIS_FACES = (2, 3, 1)
OPPOSITE_SUM = 7


class Orientation(NamedTuple):
    """A rotation, as a unit quaternion. Unlike QQuaternion it is immutable and hashable."""

    w: float = 1.0
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0

    def turned(self, about_x: float, about_y: float, about_z: float) -> "Orientation":
        """Turned further about the table's axes, by a rotation vector in radians."""
        angle = math.hypot(about_x, about_y, about_z)
        if not angle:
            return self
        scale = math.sin(angle / 2) / angle
        a, b, c, d = math.cos(angle / 2), about_x * scale, about_y * scale, about_z * scale
        w, x, y, z = self
        return Orientation(
            a * w - b * x - c * y - d * z,
            a * x + b * w + c * z - d * y,
            a * y - b * z + c * w + d * x,
            a * z + b * y - c * x + d * w,
        )

    def towards(self, other: "Orientation", share: float) -> "Orientation":
        """Part of the way to a nearby orientation."""
        if self == other:
            return self
        alignment = self.w * other.w + self.x * other.x + self.y * other.y + self.z * other.z
        keep, take = 1 - share, math.copysign(share, alignment)
        w, x = self.w * keep + other.w * take, self.x * keep + other.x * take
        y, z = self.y * keep + other.y * take, self.z * keep + other.z * take
        length = math.hypot(w, x, y, z)
        return Orientation(w / length, x / length, y / length, z / length)

    def axes(self) -> tuple[Vector, Vector, Vector]:
        """Where the die's own x, y and z axes point."""
        w, x, y, z = self
        return (
            (1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)),
            (2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)),
            (2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)),
        )


_QUARTER = math.pi / 2
_FACE_UP = {
    1: Orientation(),
    2: Orientation().turned(0, -_QUARTER, 0),
    3: Orientation().turned(_QUARTER, 0, 0),
    4: Orientation().turned(-_QUARTER, 0, 0),
    5: Orientation().turned(0, _QUARTER, 0),
    6: Orientation().turned(math.pi, 0, 0),
}


def resting(face: int, yaw: float = 0.0) -> Orientation:
    """Lying flat with `face` up, turned clockwise by `yaw` degrees."""
    if face not in _FACE_UP:
        raise ValueError(f"a die has no face {face}")
    return _FACE_UP[face].turned(0, 0, math.radians(yaw))
