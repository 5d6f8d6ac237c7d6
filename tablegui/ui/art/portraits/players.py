"""The portraits that the player chooses from."""

from dataclasses import replace

from PySide6.QtCore import QRectF

from tablegui.company.expressions import Expression
from tablegui.ui.art.portraits import eyes, hands, mouths, poses, signs
from tablegui.ui.art.portraits.ink import GILT, WHITE, cord, inked
from tablegui.ui.art.portraits.poses import Pose
from tablegui.ui.art.portraits.sitter import (
    BROAD_NOSE,
    HEART_FACE,
    ROUND_FACE,
    SQUARE_FACE,
    STRAIGHT_NOSE,
    Sitter,
)
from tablegui.ui.art.portraits.trimmings import (
    glasses,
    laughter_lines,
    locks,
    mandarin_collar,
    shirt_collar,
)
from tablegui.ui.art.sketch import Sketch, downward, oval, rounded

_PONDERING = replace(poses.THINKING, gestures=hands.AT_CHIN)
_APPROVING = replace(poses.PLEASED, gestures=hands.APPROVAL)
_POUTING = replace(poses.CROSS, mouth=mouths.POUT)


def _tousled_hair(art: Sketch, pose: Pose) -> None:
    hair = (
        "M-29 3 C-42 -24 -28 -44 -4 -43 Q0 -48 7 -47 L5 -43 C30 -44 41 -22 29 3 Q27 -10 20 -21"
        "Q12 -16 2 -17 L6 -23 Q-6 -15 -18 -17 L-16 -21 Q-26 -14 -29 3 Z"
    )
    locks(art, hair, "#573a2b")
    art.line("M-23 -27 Q-15 -36 -3 -36 M4 -36 Q14 -36 20 -31", "#92684c", 1.9)


YOUNG_MAN = Sitter(
    backdrop="#edca72",
    clothes="#238061",
    skin="#fad5b0",
    brow_colour="#46291d",
    collar=lambda art, pose: cord(art, "M-12 35 Q0 50 12 35", WHITE, 2.6),
    hair=_tousled_hair,
    manner={
        Expression.PLEASED: _APPROVING,
        Expression.THINKING: _PONDERING,
        Expression.CROSS: replace(poses.CROSS, gestures=hands.SHAKEN_FIST),
    },
)

_CHESTNUT = "#74402a"


def _ponytail(art: Sketch, pose: Pose) -> None:
    locks(art, "M14 -36 C34 -52 48 -24 43 0 Q41 18 46 28 C30 26 30 4 26 -14 Z", "#643522")
    art.line("M37 -24 Q40 -8 37 8", "#9d6242", 1.2)
    cord(art, "M21 -39 Q29 -37 31 -29", "#f2c23e", 3)


def _swept_hair(art: Sketch, pose: Pose) -> None:
    hair = (
        "M-29 6 C-42 -28 -22 -42 0 -42 C22 -42 40 -28 29 6 Q28 -8 24 -16 Q2 -16 -10 -29"
        "Q-15 -19 -24 -15 Q-28 -6 -29 6 Z"
    )
    locks(art, hair, _CHESTNUT)
    art.line("M-3 -34 Q10 -25 23 -24 M-16 -32 Q-24 -28 -27 -20", "#b0744e", 1.6)


def _pearl_studs(art: Sketch, pose: Pose) -> None:
    for _ in art.both_sides():
        inked(art, oval(32, 10.6, 2.5), WHITE)


WOMAN = Sitter(
    backdrop="#f5b092",
    clothes="#3d6fb4",
    skin="#fcd9bc",
    face=HEART_FACE,
    lashes=True,
    brow_colour="#552c1b",
    brow_weight=1.8,
    lipstick="#e0605e",
    back_hair=_ponytail,
    collar=lambda art, pose: shirt_collar(art),
    earrings=_pearl_studs,
    hair=_swept_hair,
    manner={
        Expression.PLEASED: replace(poses.PLEASED, gestures=hands.VICTORY),
        Expression.LAUGHING: replace(poses.LAUGHING, eye=eyes.BEAMING, tilt=8),
        Expression.SMUG: replace(poses.SMUG, eye=eyes.BEAMING, other_eye=eyes.OPEN),
        Expression.SHOCKED: replace(poses.SHOCKED, gestures=hands.OVER_MOUTH),
        Expression.THINKING: _PONDERING,
        Expression.CROSS: _POUTING,
    },
)


def _quiff(art: Sketch, pose: Pose) -> None:
    hair = (
        "M-29.6 3 C-35 -16 -33 -32 -20 -36 C-12 -48 16 -48 29 -38 L26 -35 C35 -28 33 -12 29.6 3"
        "L26.6 3 Q27 -14 21 -24 Q2 -19 -16 -27 Q-27 -18 -26.6 3 Z"
    )
    locks(art, hair, "#2f2d33")
    art.line("M-13 -34 Q0 -42 16 -39 M-6 -29 Q8 -33 20 -31", "#6b6874", 1.5)


def _wire_glasses(art: Sketch, pose: Pose) -> None:
    glasses(art, pose, rounded(QRectF(3.2, -6.4, 19.8, 13.6), 5), "#8a6a3a", 1)


MAN = Sitter(
    backdrop="#9cc7b0",
    clothes="#8c3038",
    skin="#edbc90",
    face=SQUARE_FACE,
    nose=STRAIGHT_NOSE,
    eye_size=0.88,
    brow_weight=3.1,
    collar=lambda art, pose: shirt_collar(art, "#b0474e"),
    hair=_quiff,
    worn_on_face=_wire_glasses,
    manner={
        Expression.PLEASED: replace(_APPROVING, mouth=mouths.GRIN),
        Expression.SMUG: replace(poses.SMUG, mouth=mouths.SLY_GRIN),
        Expression.LAUGHING: replace(poses.LAUGHING, mouth=mouths.ROAR),
        Expression.SHOCKED: replace(poses.SHOCKED, mouth=mouths.DROPPED_JAW),
        Expression.DISMAYED: replace(poses.DISMAYED, gestures=hands.AT_BROW),
        Expression.THINKING: _PONDERING,
    },
)


def _two_buns(art: Sketch, pose: Pose) -> None:
    for _ in art.both_sides():
        locks(art, oval(27, -31, 11), "#33262b")
        art.line("M26 -38 Q33 -38 34.6 -31", "#75616c", 1.5)


def _straight_fringe(art: Sketch, pose: Pose) -> None:
    hair = (
        "M-30 6 C-40 -26 -24 -40 0 -40 C24 -40 40 -26 30 6 Q26 -4 25 -17 L10 -18 8 -24 6 -18"
        "L-11 -18 -13 -23 -15 -17.6 -25 -17 Q-26 -4 -30 6 Z"
    )
    locks(art, hair, "#33262b")
    art.line("M-17 -29 Q-8 -34 2 -33.6 M8 -33 L12 -32", "#75616c", 1.9)
    for _ in art.both_sides():
        cord(art, "M19 -36 Q27 -32 30 -23", "#e63a36", 2.6)


GIRL = Sitter(
    backdrop="#f8c2d2",
    clothes="#d9302f",
    skin="#fedcbe",
    face=ROUND_FACE,
    eye_size=1.12,
    lashes=True,
    brow_weight=1.7,
    back_hair=_two_buns,
    collar=lambda art, pose: mandarin_collar(art, "#e8483f", GILT),
    hair=_straight_fringe,
    manner={
        Expression.CALM: replace(poses.CALM, blush=0.55),
        Expression.PLEASED: replace(poses.PLEASED, gestures=hands.VICTORY),
        Expression.SMUG: replace(poses.SMUG, mouth=mouths.CHEEKY),
        Expression.THINKING: replace(poses.THINKING, signs=(signs.question,)),
        Expression.SHOCKED: replace(poses.SHOCKED, gestures=hands.AT_BOTH_CHEEKS),
        Expression.DISMAYED: replace(poses.DISMAYED, signs=(signs.sweat, signs.tear)),
        Expression.CROSS: _POUTING,
    },
)


def _white_waves(art: Sketch, pose: Pose) -> None:
    hair = (
        "M-29 2 C-39 2 -41 -10 -36 -14 C-42 -24 -34 -33 -28 -33 C-26 -44 -14 -46 -8 -43"
        "C0 -49 14 -47 18 -41 C30 -43 36 -32 34 -26 C42 -21 40 -12 37 -10 C40 -2 34 3 29 2"
        "Q24 -6 25 -15 Q16 -15 12 -24 Q2 -17 -8 -23 Q-16 -16 -25 -16 Q-24 -6 -29 2 Z"
    )
    locks(art, hair, "#e6e1e6")
    waves = "M-30 -22 Q-26 -29 -18 -28 M-14 -34 Q-4 -40 4 -33 M14 -34 Q24 -34 27 -24"
    art.line(waves, "#aaa2b2", 1.1)


def _silk_scarf(art: Sketch, pose: Pose) -> None:
    inked(art, "M-15 32 Q0 42 15 32 L18 38 Q0 52 -18 38 Z", "#ee6a4a")
    inked(art, "M7 43 L19 42 16 50 Z", "#f68d62")
    inked(art, oval(7, 43, 3), "#f68d62")


OLD_WOMAN = Sitter(
    backdrop="#86c0a0",
    clothes="#57458f",
    skin="#f7d2b2",
    eye_size=0.86,
    brow_colour="#857d88",
    brow_weight=1.9,
    lipstick="#d4606a",
    collar=_silk_scarf,
    earrings=_pearl_studs,
    wrinkles=laughter_lines,
    hair=_white_waves,
    manner={
        Expression.PLEASED: replace(poses.PLEASED, gestures=hands.AT_CHEEK),
        Expression.SHOCKED: replace(poses.SHOCKED, mouth=mouths.SMALL_GASP),
        Expression.DISMAYED: replace(poses.DISMAYED, mouth=mouths.FROWN, gestures=hands.AT_CHEEK),
        Expression.LAUGHING: replace(poses.LAUGHING, eye=eyes.BEAMING),
        Expression.THINKING: _PONDERING,
        Expression.CROSS: _POUTING,
    },
)


def _flat_cap(art: Sketch, pose: Pose) -> None:
    for _ in art.both_sides():
        inked(art, "M22 -26 Q35 -20 30.4 1 L26.6 1 Q27 -14 22 -26 Z", "#d8d6da")
    with art.at(0, -4 * pose.startled, turn=8 * pose.startled):
        crown = "M-32 -19 C-44 -38 -14 -46 2 -45 C20 -45 43 -36 32 -19 Z"
        inked(art, crown, downward(-46, -20, "#9a8468", "#75604a"))
        art.line("M0 -43 Q-15 -39 -21 -27 M3 -43 Q17 -39 22 -27 M1.4 -43 L1 -30", "#5e4b38", 0.8)
        inked(art, "M-32 -19 C-22 -33 22 -33 32 -19 Q0 -23 -32 -19 Z", "#5e4b38")


OLD_MAN = Sitter(
    backdrop="#9db7d6",
    clothes="#9a6a35",
    skin="#eec096",
    face=SQUARE_FACE,
    nose=BROAD_NOSE,
    eye_size=0.82,
    brow_colour="#e2e0e4",
    brow_weight=2.8,
    collar=lambda art, pose: shirt_collar(art),
    wrinkles=laughter_lines,
    hair=_flat_cap,
    manner={
        Expression.PLEASED: _APPROVING,
        Expression.LAUGHING: replace(poses.LAUGHING, eye=eyes.BEAMING),
        Expression.THINKING: _PONDERING,
        Expression.SMUG: replace(poses.SMUG, signs=(signs.humming,)),
        Expression.DISMAYED: replace(poses.DISMAYED, eye=eyes.SHUT, mouth=mouths.FROWN),
        Expression.CROSS: replace(poses.CROSS, mouth=mouths.FROWN, gestures=hands.WAGGED_FINGER),
    },
)
