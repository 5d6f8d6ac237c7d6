"""The regulars of the older generations."""

from dataclasses import replace

from tablegui.company.expressions import Expression
from tablegui.ui.art.portraits import eyes, hands, mouths, poses, signs
from tablegui.ui.art.portraits.ink import CREASE, GILT, INK, WHITE, cord, inked
from tablegui.ui.art.portraits.poses import Pose
from tablegui.ui.art.portraits.sitter import (
    BROAD_NOSE,
    LONG_FACE,
    ROUND_FACE,
    SQUARE_FACE,
    STRAIGHT_NOSE,
    Sitter,
)
from tablegui.ui.art.portraits.trimmings import (
    flower,
    glasses,
    laughter_lines,
    locks,
    mandarin_collar,
    shirt_collar,
)
from tablegui.ui.art.sketch import Sketch, downward, oval

_SILVER = "#d9d7de"


def _grandmas_bun(art: Sketch, pose: Pose) -> None:
    cord(art, "M-21 -39 L19 -43", GILT, 1.6)
    locks(art, oval(0, -39.5, 14, 9), "#c5c2cc")
    art.line("M-8 -42 Q0 -48 8 -42", "#94909e", 1)


def _grandmas_hair(art: Sketch, pose: Pose) -> None:
    for _ in art.both_sides():
        locks(art, "M0 -38 C24 -42 38 -22 30.6 1 C27 -6 26 -12 23 -17 Q8 -19 0 -28 Z", _SILVER)
        art.line("M4 -33 Q20 -32 28 -16 M7 -27 Q15 -23 21 -22", "#9f9baa", 1)
    flower(art, -25, -26, 1, "#e8473f")


def _grandmas_earrings(art: Sketch, pose: Pose) -> None:
    for _ in art.both_sides():
        inked(art, oval(33, 12.4, 2.7, 3.4), "#35b583")


GRANDMA = Sitter(
    backdrop="#e39aa0",
    clothes="#7d2f5d",
    skin="#f9d6b6",
    face=ROUND_FACE,
    eye_size=0.86,
    brow_colour="#857d88",
    brow_weight=2,
    back_hair=_grandmas_bun,
    collar=lambda art, pose: mandarin_collar(art, "#963b70", GILT),
    earrings=_grandmas_earrings,
    wrinkles=laughter_lines,
    hair=_grandmas_hair,
    worn_on_face=lambda art, pose: glasses(art, pose, oval(13, 0.4, 9.8, 9.2), "#a5651f", 1.5),
    manner={
        Expression.CALM: replace(poses.CALM, eye=eyes.TWINKLING, blush=0.5),
        Expression.PLEASED: replace(poses.PLEASED, mouth=mouths.CONTENT, signs=(signs.heart,)),
        Expression.LAUGHING: replace(poses.LAUGHING, eye=eyes.BEAMING),
        Expression.SMUG: replace(poses.SMUG, signs=(signs.humming,)),
        Expression.THINKING: replace(poses.THINKING, gestures=hands.AT_CHEEK),
        Expression.SHOCKED: replace(poses.SHOCKED, gestures=hands.AT_BOTH_CHEEKS),
        Expression.DISMAYED: replace(poses.DISMAYED, mouth=mouths.FROWN, gestures=hands.AT_CHEEK),
        Expression.CROSS: replace(poses.CROSS, mouth=mouths.POUT, gestures=hands.WAGGED_FINGER),
    },
)


def _uncles_brim(art: Sketch, pose: Pose) -> None:
    with art.at(0, -4 * pose.startled, turn=-9 * pose.startled):
        inked(art, "M-43 -20 L0 -30 43 -20 C30 -3 -30 -3 -43 -20 Z", "#a87833")


def _uncles_hat(art: Sketch, pose: Pose) -> None:
    """A farmer's, of bamboo leaves (斗笠)."""
    for _ in art.both_sides():
        inked(art, "M19 -29 Q32 -26 30 0 L26.6 1 Q27 -16 19 -29 Z", "#403a3c")
    with art.at(0, -4 * pose.startled, turn=-9 * pose.startled):
        hat = "M0 -49 Q16 -35 44 -20 Q0 -25 -44 -20 Q-16 -35 0 -49 Z"
        art.fill("M-28 -24 L28 -24 29 -17 Q0 -20 -29 -17 Z", CREASE)
        inked(art, hat, downward(-50, -18, "#fae6a8", "#dcae55"))
        art.line("M0 -48 L-24 -22 M0 -48 L-8 -23 M0 -48 L8 -23 M0 -48 L24 -22", "#70a87b2f", 0.8)
        art.line("M-11 -40 Q0 -39 11 -40 M-26 -29.6 Q0 -31 26 -29.6", "#b5442e", 1.3)


def _uncles_towel(art: Sketch, pose: Pose) -> None:
    for _ in art.both_sides():
        inked(art, "M10 30 Q22 30 24 38 L21 54 9 54 Q13 42 10 30 Z", WHITE)
        art.line("M12 41.6 L22.6 42.6", "#d9453a", 1.8)


def _uncles_moustache(art: Sketch, pose: Pose) -> None:
    art.fill(
        "M0 12.4 C6 10 13 12 14.6 18.6 Q7 17.4 0 15.8 Q-7 17.4 -14.6 18.6 C-13 12 -6 10 0 12.4 Z",
        "#403a3c",
    )


UNCLE = Sitter(
    backdrop="#74ab68",
    clothes="#4c7fb0",
    skin="#e6ae7c",
    face=SQUARE_FACE,
    nose=BROAD_NOSE,
    eye_size=0.88,
    brow_colour="#352f31",
    brow_weight=3.6,
    back_hair=_uncles_brim,
    collar=_uncles_towel,
    wrinkles=laughter_lines,
    hair=_uncles_hat,
    worn_on_face=_uncles_moustache,
    manner={
        Expression.PLEASED: replace(poses.PLEASED, mouth=mouths.GRIN, gestures=hands.APPROVAL),
        Expression.LAUGHING: replace(poses.LAUGHING, mouth=mouths.ROAR, tilt=-10),
        Expression.SMUG: replace(poses.SMUG, mouth=mouths.SLY_GRIN),
        Expression.THINKING: replace(
            poses.THINKING, signs=(signs.question,), gestures=hands.AT_CHIN
        ),
        Expression.SHOCKED: replace(poses.SHOCKED, mouth=mouths.DROPPED_JAW),
        Expression.DISMAYED: replace(poses.DISMAYED, mouth=mouths.WAIL, gestures=hands.AT_BROW),
        Expression.CROSS: replace(poses.CROSS, signs=(signs.steam, signs.anger)),
    },
)


def _grandpas_tufts(art: Sketch, pose: Pose) -> None:
    art.line("M-17 -28 Q-12 -33 -5 -33.4", "#90ffffff", 2.4)
    for _ in art.both_sides():
        inked(
            art,
            "M23 -25 C31 -27 35 -20 33 -17 C38 -13 35 -8 33 -7 Q33 -2 28 -1 Q27 -15 23 -25 Z",
            WHITE,
        )


def _grandpas_wrinkles(art: Sketch, pose: Pose) -> None:
    art.line("M-11 -24 Q0 -27 11 -24 M-7 -20 Q0 -22 7 -20", CREASE, 1.1)
    for _ in art.both_sides():
        art.line("M9 6.6 Q13 8.6 18 6 M21 1 L24 0 M21 3.4 L23.6 4.6", CREASE, 1)


def _grandpas_whiskers(art: Sketch, pose: Pose) -> None:
    with art.at(0, 3 * pose.mouth.is_open):
        art.edged("M-8 29 Q0 26 8 29 C10 38 4 41 1 47 C-4 42 -10 38 -8 29 Z", WHITE, INK, 1)
        art.line("M-2.6 32 Q-3 37 -1 40 M3 32 L2.6 37", "#bdb8b8", 0.8)
    for _ in art.both_sides():
        art.edged("M0 12.4 C8 9.6 15 14 17.6 24 Q11 17 0 16 Z", WHITE, INK, 1)


GRANDPA = Sitter(
    backdrop="#4f9a9c",
    clothes="#2f4673",
    skin="#f0c49a",
    face=LONG_FACE,
    nose=BROAD_NOSE,
    eye_size=0.86,
    brow_colour=WHITE,
    brow_weight=3.8,
    collar=lambda art, pose: mandarin_collar(art, "#3b568a", "#e9dfc4"),
    wrinkles=_grandpas_wrinkles,
    hair=_grandpas_tufts,
    worn_on_face=_grandpas_whiskers,
    manner={
        Expression.CALM: replace(poses.CALM, eye=eyes.NARROW, blush=0.2),
        Expression.PLEASED: replace(
            poses.PLEASED,
            mouth=mouths.CONTENT,
            gestures=hands.SIPPING,
        ),
        Expression.LAUGHING: replace(poses.LAUGHING, eye=eyes.BEAMING),
        Expression.SMUG: replace(poses.SMUG, eye=eyes.SHUT, other_eye=eyes.HOODED),
        Expression.THINKING: replace(
            poses.THINKING, eye=eyes.NARROW, glance_y=-1, gestures=hands.AT_CHIN
        ),
        Expression.SHOCKED: replace(poses.SHOCKED, mouth=mouths.SMALL_GASP),
        Expression.DISMAYED: replace(poses.DISMAYED, eye=eyes.SHUT, mouth=mouths.FROWN),
        Expression.CROSS: replace(poses.CROSS, mouth=mouths.FROWN),
    },
)

_HENNA = "#8a3a28"


def _aunties_perm(art: Sketch, pose: Pose) -> None:
    for curl in (-5, 5, -4, 4, -3, 3, -2, 2, -1, 1, 0):
        with art.at(0, -7, turn=curl * 22):
            inked(art, oval(0, -30 - 2 * pose.startled, 10), "#76301f")
            art.line("M-4 -33 Q0 -38.6 4.6 -33.6", "#b55d3c", 1.2)


def _aunties_curls(art: Sketch, pose: Pose) -> None:
    for x, y in ((-26, -17), (26, -17), (-18, -26), (18, -26), (-6.4, -30), (6.4, -30)):
        with art.at(x, y, turn=x * 2):
            art.fill(oval(0, 0, 8), _HENNA)
            art.line("M-8 0 C-8 10.6 8 10.6 8 0", INK, 1.2)
            art.line("M-3.6 1 C-4 -5 4.4 -5 3.6 0.6 Q2.6 3 0.4 2", "#c9714b", 1.2)


def _aunties_hoops(art: Sketch, pose: Pose) -> None:
    for _ in art.both_sides():
        cord(art, oval(34, 15, 4.4, 5.4), GILT, 1.5)


def _aunties_pearls(art: Sketch, pose: Pose) -> None:
    for _ in art.both_sides():
        for x, y in ((15, 37), (11.8, 41), (7.4, 43.8), (2.5, 45.2)):
            art.edged(oval(x, y, 2.5), WHITE, INK, 0.7)


def _aunties_beauty_spot(art: Sketch, pose: Pose) -> None:
    art.fill(oval(-15.6, 17, 1.1), INK)
    for _ in art.both_sides():
        art.fill(oval(13.4, -4.6, 6.8, 4.2), "#409560b8")


AUNTIE = Sitter(
    backdrop="#bfa2e0",
    clothes="#cf3340",
    skin="#fad5b4",
    face=ROUND_FACE,
    eye_size=0.92,
    lashes=True,
    brow_colour="#5e2619",
    brow_weight=1.7,
    lipstick="#dc2638",
    back_hair=_aunties_perm,
    collar=_aunties_pearls,
    earrings=_aunties_hoops,
    wrinkles=_aunties_beauty_spot,
    hair=_aunties_curls,
    manner={
        Expression.CALM: replace(poses.CALM, brow=eyes.HIGH_BROW, blush=0.5),
        Expression.PLEASED: replace(poses.PLEASED, mouth=mouths.GRIN, gestures=hands.AT_CHEEK),
        Expression.LAUGHING: replace(poses.LAUGHING, mouth=mouths.ROAR, tilt=9),
        Expression.SMUG: replace(poses.SMUG, gestures=hands.FANNING),
        Expression.THINKING: replace(poses.THINKING, gestures=hands.AT_CHIN),
        Expression.SHOCKED: replace(
            poses.SHOCKED, mouth=mouths.DROPPED_JAW, gestures=hands.AT_BOTH_CHEEKS
        ),
        Expression.DISMAYED: replace(
            poses.DISMAYED,
            mouth=mouths.WAIL,
            tilt=7,
            gestures=hands.AT_BROW,
            signs=(signs.sweat, signs.tear),
        ),
        Expression.CROSS: replace(poses.CROSS, mouth=mouths.SCOLD, gestures=hands.SHAKEN_FIST),
    },
)

_IRON_GREY = "#62626f"


def _teachers_bob(art: Sketch, pose: Pose) -> None:
    locks(
        art,
        "M0 -43 C32 -44 40 -14 37 18 Q34 26 20 25 L-20 25 Q-34 26 -37 18 C-40 -14 -32 -44 0 -43 Z",
        "#52525e",
    )


def _teachers_parting(art: Sketch, pose: Pose) -> None:
    locks(
        art, "M-10 -41 C-32 -38 -38 -12 -35 16 Q-31 20 -27 20 C-28 0 -24 -18 -10 -29 Z", _IRON_GREY
    )
    locks(
        art, "M-10 -41 C28 -49 39 -16 35 16 Q31 20 27 20 Q28 0 24 -15 Q2 -17 -10 -29 Z", _IRON_GREY
    )
    art.fill("M-9 -36 C8 -37 24 -30 29 -12 C20 -24 4 -24 -9 -31 Z", "#e6e4ea")
    art.line("M-15 -34 Q-28 -24 -31 -4", "#9696a4", 1)


def _teachers_glasses(art: Sketch, pose: Pose) -> None:
    lens = "M3.4 -4 Q12 -8 24.4 -7.4 C24 4 20 7.6 12.6 7.6 C6 7.6 3.4 3 3.4 -4 Z"
    for _ in art.both_sides():
        art.line("M24 -3 C27 14 27 30 17 37", GILT, 0.8)
    glasses(art, pose, lens, "#a3243a", 1.7)


def _teachers_blouse(art: Sketch, pose: Pose) -> None:
    shirt_collar(art)
    inked(art, oval(0, 45, 2.8), "#35b583")


TEACHER = Sitter(
    backdrop="#a9bcd8",
    clothes="#35644f",
    skin="#f6d4b6",
    face=LONG_FACE,
    nose=STRAIGHT_NOSE,
    eye_size=0.84,
    brow_colour="#45434d",
    brow_weight=1.8,
    lipstick="#c25a62",
    back_hair=_teachers_bob,
    collar=_teachers_blouse,
    wrinkles=laughter_lines,
    hair=_teachers_parting,
    worn_on_face=_teachers_glasses,
    manner={
        Expression.CALM: replace(poses.CALM, mouth=mouths.LEVEL, blush=0.2),
        Expression.PLEASED: replace(poses.PLEASED, mouth=mouths.CONTENT, gestures=hands.APPROVAL),
        Expression.LAUGHING: replace(poses.LAUGHING, eye=eyes.BEAMING, gestures=hands.OVER_MOUTH),
        Expression.SMUG: replace(poses.SMUG, gestures=hands.WAGGED_FINGER),
        Expression.THINKING: replace(poses.THINKING, gestures=hands.MARKING),
        Expression.SHOCKED: replace(poses.SHOCKED, mouth=mouths.SMALL_GASP),
        Expression.DISMAYED: replace(poses.DISMAYED, mouth=mouths.FROWN, gestures=hands.AT_BROW),
        Expression.CROSS: replace(poses.CROSS, mouth=mouths.FROWN, gestures=hands.MARKING),
    },
)
