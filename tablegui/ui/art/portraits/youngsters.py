"""The young regulars."""

from dataclasses import replace

from PySide6.QtCore import QRectF

from tablegui.company.expressions import Expression
from tablegui.ui.art.portraits import eyes, hands, mouths, poses, signs
from tablegui.ui.art.portraits.ink import GILT, WHITE, cord, inked
from tablegui.ui.art.portraits.poses import Pose
from tablegui.ui.art.portraits.sitter import HEART_FACE, ROUND_FACE, STRAIGHT_NOSE, Sitter
from tablegui.ui.art.portraits.trimmings import flower, glasses, locks
from tablegui.ui.art.sketch import Sketch, downward, rounded

_BLACK = "#302630"
_SHEEN = "#6f6078"


def _meis_long_hair(art: Sketch, pose: Pose) -> None:
    locks(
        art,
        "M0 -44 C34 -45 39 -14 37 10 Q43 34 32 48 L-32 48 Q-43 34 -37 10 C-39 -14 -34 -45 0 -44 Z",
        "#2a2029",
    )


def _meis_fringe(art: Sketch, pose: Pose) -> None:
    fringe = (
        "M0 -43 C30 -44 38 -18 35 4 Q34 20 26 28 Q30 6 24 -13 Q15 -18 10 -28"
        "Q2 -17 -12 -16 L-9 -21 Q-16 -15 -24 -13 Q-30 6 -26 28"
        "Q-34 20 -35 4 C-38 -18 -30 -44 0 -43 Z"
    )
    locks(art, fringe, _BLACK)
    art.line("M-24 -26 Q-17 -35 -5 -36 M1 -36.4 L4 -36.2 M18 -33 Q24 -29 27 -23", _SHEEN, 2)
    flower(art, -27, -20, 1.1, "#ffb1c1")


def _meis_collar(art: Sketch, pose: Pose) -> None:
    for _ in art.both_sides():
        inked(art, "M0 42 L11 33 C22 36 16 52 0 42 Z", WHITE)


MEI = Sitter(
    backdrop="#93d3cb",
    clothes="#e56683",
    skin="#fedfc6",
    face=HEART_FACE,
    eye_size=1.05,
    lashes=True,
    brow_weight=1.6,
    lipstick="#ec6f7c",
    back_hair=_meis_long_hair,
    collar=_meis_collar,
    hair=_meis_fringe,
    manner={
        Expression.PLEASED: replace(poses.PLEASED, signs=(signs.humming,)),
        Expression.LAUGHING: replace(poses.LAUGHING, gestures=hands.OVER_MOUTH),
        Expression.SMUG: replace(
            poses.SMUG, eye=eyes.BEAMING, other_eye=eyes.HOODED, gestures=hands.VICTORY
        ),
        Expression.THINKING: replace(poses.THINKING, gestures=hands.AT_CHEEK),
        Expression.SHOCKED: replace(poses.SHOCKED, mouth=mouths.SMALL_GASP),
        Expression.DISMAYED: replace(poses.DISMAYED, signs=(signs.sweat, signs.tear)),
        Expression.CROSS: replace(poses.CROSS, mouth=mouths.POUT, tilt=6, glance_x=-1.8),
    },
)


def _mings_spikes(art: Sketch, pose: Pose) -> None:
    spikes = (
        "M-29 2 Q-36 -14 -33 -24 L-38 -27 -29 -32 -30 -39 -18 -39 -15 -47 -4 -42 5 -49 10 -42"
        "L22 -45 22 -37 33 -35 31 -28 37 -23 33 -20 Q34 -10 29 2 L25 -17 19 -23 16 -18 8 -25 3 -19"
        "L-4 -26 -11 -19 -15 -25 -25 -16 Z"
    )
    locks(art, spikes, _BLACK)
    art.line("M-20 -31 L-14 -36 M-7 -33 L-2 -38 M7 -33 L13 -37", _SHEEN, 1.7)


def _mings_hood(art: Sketch, pose: Pose) -> None:
    for _ in art.both_sides():
        inked(art, "M0 44 Q10 39 14 28 Q27 28 26 37 Q18 48 0 46 Z", "#f7ac55")
        art.line("M6 45 L6.4 52", WHITE, 1.5)


_MINGS_LENS = rounded(QRectF(3.2, -7.4, 19.8, 15.4), 4.4)
MING = Sitter(
    backdrop="#82aee4",
    clothes="#e88a2e",
    skin="#f6cda4",
    nose=STRAIGHT_NOSE,
    eye_size=0.9,
    brow_weight=2.6,
    collar=_mings_hood,
    hair=_mings_spikes,
    worn_on_face=lambda art, pose: glasses(art, pose, _MINGS_LENS, "#252a3c", 2),
    manner={
        Expression.PLEASED: replace(poses.PLEASED, mouth=mouths.GRIN, gestures=hands.WAGGED_FINGER),
        Expression.SMUG: replace(
            poses.SMUG, mouth=mouths.SLY_GRIN, gleaming_glasses=True, gestures=hands.AT_CHIN
        ),
        Expression.THINKING: replace(poses.THINKING, gestures=hands.AT_CHIN),
        Expression.SHOCKED: replace(poses.SHOCKED, mouth=mouths.DROPPED_JAW),
        Expression.DISMAYED: replace(poses.DISMAYED, gestures=hands.AT_BROW),
        Expression.CROSS: replace(poses.CROSS, gestures=hands.SHAKEN_FIST),
    },
)


def _baos_cap(art: Sketch, pose: Pose) -> None:
    """A schoolchild's yellow one."""
    hair = "M-29.6 0 C-38 -48 38 -48 29.6 0 L25 -16 17 -19 9 -17 4 -20 -3 -17 -10 -20 -25 -16 Z"
    locks(art, hair, _BLACK)
    with art.at(0, -4 * pose.startled, turn=-6 + 15 * pose.startled):
        inked(
            art,
            "M-31 -20 C-33 -54 33 -54 31 -20 Q0 -30 -31 -20 Z",
            downward(-46, -20, "#ffe064", "#f7bd1f"),
        )
        art.line("M-8 -44 Q-17 -37 -18 -26 M8 -44 Q17 -37 18 -26", "#d99a12", 0.9)
        inked(art, "M-31 -20 Q0 -35 31 -23 Q41 -20 41 -15 Q6 -27 -31 -20 Z", "#eb9f14")
        with art.at(0, -36):
            for _ in art.around(5):
                art.fill("M0 -5.6 L2 -1 0 1 -2 -1 Z", "#2b74b5")


def _baos_plaster(art: Sketch, pose: Pose) -> None:
    with art.at(19.6, 12, turn=-24):
        art.edged(rounded(QRectF(-5, -2.2, 10, 4.4), 2), "#fff0d6", "#c58a5c", 0.7)
        art.line("M-1.4 -2 L-1.4 2 M1.4 -2 L1.4 2", "#c58a5c", 0.6)


BAO = Sitter(
    backdrop="#58bad9",
    clothes="#dc3d2e",
    skin="#fdd9b4",
    face=ROUND_FACE,
    eye_size=1.12,
    gap_toothed=True,
    collar=lambda art, pose: cord(art, "M-12 35 Q0 50 12 35", GILT, 2.6),
    wrinkles=_baos_plaster,
    hair=_baos_cap,
    manner={
        Expression.CALM: replace(poses.CALM, blush=0.5),
        Expression.PLEASED: replace(poses.PLEASED, mouth=mouths.GRIN, gestures=hands.VICTORY),
        Expression.LAUGHING: replace(poses.LAUGHING, mouth=mouths.ROAR, tilt=10),
        Expression.SMUG: replace(
            poses.SMUG, eye=eyes.SQUEEZED, other_eye=eyes.HOODED, mouth=mouths.CHEEKY
        ),
        Expression.THINKING: replace(
            poses.THINKING, mouth=mouths.BUSY_TONGUE, signs=(signs.question,)
        ),
        Expression.SHOCKED: replace(poses.SHOCKED, gestures=hands.AT_BOTH_CHEEKS),
        Expression.DISMAYED: replace(
            poses.DISMAYED,
            eye=eyes.SHUT,
            mouth=mouths.WAIL,
            tilt=0,
            nod=0,
            signs=(signs.floods_of_tears,),
        ),
        Expression.CROSS: replace(poses.CROSS, mouth=mouths.POUT, signs=(signs.steam, signs.anger)),
    },
)
