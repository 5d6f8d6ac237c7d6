"""How a feeling is shown: a choice of eyes, brows and mouth, with a tilt, a hand and signs."""

from dataclasses import dataclass, replace

from tablegui.company.expressions import Expression
from tablegui.ui.art.portraits import eyes, mouths, signs
from tablegui.ui.art.portraits.eyes import Eye
from tablegui.ui.art.portraits.hands import Gesture
from tablegui.ui.art.portraits.mouths import Mouth
from tablegui.ui.art.portraits.signs import Sign


@dataclass(frozen=True, kw_only=True)
class Pose:
    eye: Eye
    brow: str
    mouth: Mouth
    # On the right of the picture, where that side differs.
    other_eye: Eye | None = None
    other_brow: str | None = None
    # Where the pupils go when there is nothing to look at.
    glance_x: float = 0
    glance_y: float = 0
    # Degrees clockwise.
    tilt: float = 0
    # The face sinks by this much, or with less than 0 the chin comes up.
    nod: float = 0
    blush: float = 0.3
    # A colour that runs down from the forehead.
    flush: str | None = None
    # Hats jump and glasses slip.
    startled: bool = False
    gleaming_glasses: bool = False
    gestures: tuple[Gesture, ...] = ()
    signs: tuple[Sign, ...] = ()


CALM = Pose(eye=eyes.OPEN, brow=eyes.EASY_BROW, mouth=mouths.FAINT_SMILE)
PLEASED = Pose(eye=eyes.BEAMING, brow=eyes.HIGH_BROW, mouth=mouths.SMILE, tilt=5, blush=0.55)
LAUGHING = Pose(
    eye=eyes.SQUEEZED,
    brow=eyes.HIGH_BROW,
    mouth=mouths.LAUGH,
    tilt=-7,
    nod=-2.5,
    blush=0.6,
    signs=(signs.mirth,),
)
SMUG = Pose(
    eye=eyes.HOODED,
    brow=eyes.LOW_BROW,
    other_brow=eyes.ARCHED_BROW,
    mouth=mouths.SMIRK,
    glance_x=1.6,
    tilt=-6,
    nod=-1.5,
    signs=(signs.sparkle,),
)
THINKING = Pose(
    eye=eyes.OPEN,
    brow=eyes.KNIT_BROW,
    other_brow=eyes.HIGH_BROW,
    mouth=mouths.PURSED,
    glance_x=2.2,
    glance_y=-2.2,
    tilt=6,
    blush=0.2,
    signs=(signs.thought,),
)
SHOCKED = Pose(
    eye=eyes.STARING,
    brow=eyes.FLYING_BROW,
    mouth=mouths.GASP,
    blush=0.1,
    startled=True,
    signs=(signs.exclamation,),
)
DISMAYED = Pose(
    eye=eyes.DROOPING,
    brow=eyes.SAD_BROW,
    mouth=mouths.QUAVER,
    glance_y=0.8,
    tilt=-4,
    nod=2,
    blush=0.15,
    flush="#906f8ee6",
    signs=(signs.sweat,),
)
CROSS = Pose(
    eye=eyes.GLARING,
    brow=eyes.ANGRY_BROW,
    mouth=mouths.GRITTED,
    nod=1.5,
    blush=0.55,
    flush="#98f0482f",
    signs=(signs.anger,),
)

USUAL = {
    Expression.CALM: CALM,
    Expression.PLEASED: PLEASED,
    Expression.LAUGHING: LAUGHING,
    Expression.SMUG: SMUG,
    Expression.THINKING: THINKING,
    Expression.SHOCKED: SHOCKED,
    Expression.DISMAYED: DISMAYED,
    Expression.CROSS: CROSS,
}


def blinked(pose: Pose) -> Pose:
    other = pose.other_eye
    return replace(pose, eye=pose.eye.blinked(), other_eye=other and other.blinked())
