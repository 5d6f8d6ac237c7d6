"""What makes one person look like nobody else.

The eyes lie on y = 0, the nose at 9, the mouth at 19 and the chin near 34.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from tablegui.company.expressions import Expression
from tablegui.ui.art.portraits.poses import USUAL, Pose
from tablegui.ui.art.sketch import Sketch

Layer = Callable[[Sketch, Pose], None]

OVAL_FACE = "M-29 -6 C-30 -46 30 -46 29 -6 C30 18 17 34 0 34 C-17 34 -30 18 -29 -6 Z"
ROUND_FACE = "M-29 -6 C-30 -46 30 -46 29 -6 C36 20 20 33 0 33 C-20 33 -36 20 -29 -6 Z"
SQUARE_FACE = "M-29 -6 C-30 -46 30 -46 29 -6 C35 23 22 35 0 35 C-22 35 -35 23 -29 -6 Z"
HEART_FACE = "M-29 -6 C-30 -46 30 -46 29 -6 C30 18 13 33 0 33.5 C-13 33 -30 18 -29 -6 Z"
LONG_FACE = "M-27.5 -8 C-29 -47 29 -47 27.5 -8 C29 16 18 36 0 36 C-18 36 -29 16 -27.5 -8 Z"

SMALL_NOSE = "M-2.2 9.4 Q0 11.4 2.2 9.4"
BROAD_NOSE = "M-3.6 6.6 C-7.4 10 -3.6 12.2 -2 11.2 Q0 12.8 2 11.2 C3.6 12.2 7.4 10 3.6 6.6"
STRAIGHT_NOSE = "M1.2 3.6 Q5 10 1.6 11 Q0 11.4 -2 10.8"


def _nothing(art: Sketch, pose: Pose) -> None:
    """For a layer that this person has no use for."""


@dataclass(frozen=True, kw_only=True)
class Sitter:
    backdrop: str
    clothes: str
    skin: str
    face: str = OVAL_FACE
    nose: str = SMALL_NOSE
    eye_size: float = 1
    lashes: bool = False
    brow_colour: str = "#33231f"
    brow_weight: float = 2.2
    lipstick: str | None = None
    gap_toothed: bool = False
    # The layers, from the back. Each shifts by its own amount as the head turns.
    back_hair: Layer = _nothing
    collar: Layer = _nothing
    earrings: Layer = _nothing
    wrinkles: Layer = _nothing
    hair: Layer = _nothing
    worn_on_face: Layer = _nothing
    # Where their way of showing a feeling is not the usual one.
    manner: Mapping[Expression, Pose] = field(default_factory=dict)

    def pose(self, expression: Expression) -> Pose:
        return self.manner.get(expression, USUAL[expression])
