"""A hand raised into the picture. Each is drawn about its palm, with the wrist below."""

from collections.abc import Callable
from typing import NamedTuple

from tablegui.ui.art.portraits.ink import GILT, INK, PEN, WHITE, cord, inked
from tablegui.ui.art.sketch import Sketch, oval


class Hand(NamedTuple):
    # Those that stand out from the palm, and those that are folded over it.
    straight: tuple[str, ...]
    folded: tuple[str, ...] = ()
    held: Callable[[Sketch], None] | None = None


class Gesture(NamedTuple):
    hand: Hand
    x: float
    y: float
    turn: float = 0
    mirrored: bool = False


def _teacup(art: Sketch) -> None:
    art.line("M-9 -15 Q-12 -18 -9 -21 M-3 -15 Q-6 -19 -3 -23", "#d0ffffff", 1.5)
    inked(art, "M-15 -12 L3 -12 C3 5 -15 5 -15 -12 Z", WHITE)
    art.line("M-13.4 -8.4 L1.4 -8.4", "#3469b0", 1.5)
    inked(art, oval(-6, -12, 9, 2), "#c98a35")


def _fan(art: Sketch) -> None:
    inked(art, "M0 0 L-21 -13 C-12 -28 12 -28 21 -13 Z", "#e0362c")
    art.line("M-17.6 -13.6 C-9 -24 9 -24 17.6 -13.6", GILT, 1.6)
    art.line("M0 0 L-13 -21 M0 0 L-4.6 -24 M0 0 L4.6 -24 M0 0 L13 -21", "#90701512", 0.8)


def _red_pencil(art: Sketch) -> None:
    inked(art, "M-5 8 L-5 -17 0 -17 0 8 Z", "#dc2f2a")
    inked(art, "M-5 -17 L-2.5 -25 0 -17 Z", "#f6dcae")
    art.fill("M-3.8 -21 L-2.5 -25.4 -1.2 -21 Z", "#b01c1c")


_CURLED = ("M4.8 -3.6 L4.4 -0.6", "M1.6 -5 L1.4 -1")
_GRIP = ("M-4 3.6 L1 3.8", "M-5 0.2 L1 0.4", "M-5 -3.2 L1 -3")
OPEN = Hand(
    (
        "M4.6 -1 L6.6 -9",
        "M1.8 -2 L2.8 -12",
        "M-1.2 -2 L-1.2 -13",
        "M-4 -2 L-5 -11.4",
        "M-4 3 L-9.4 -1.6",
    )
)
CUPPED = Hand(
    (
        "M4.4 0 Q5.4 -6 4 -11",
        "M1.6 -1 Q2.6 -8 0.8 -14",
        "M-1.4 -1 Q-0.6 -8 -2.4 -14.6",
        "M-4.2 0 Q-3.8 -7 -5.4 -12",
    )
)
FIST = Hand((), (*_CURLED, "M-1.6 -5.4 L-1.6 -1", "M-4.8 -4.4 L-4.6 -1", "M-5 2 L0 2"))
POINTING = Hand(("M-3.6 -2 L-4 -15",), (*_CURLED, "M-5 2 L-1 0.6"))
VEE = Hand(("M-0.4 -2 L2 -15", "M-3.6 -2 L-7 -14"), (*_CURLED[:1], "M2 -3 L1.6 0", "M-5 2 L-1 1"))
THUMB_UP = Hand(("M2 -2 Q2 -8 4 -11",), _GRIP)
PINCH = Hand(("M-3 -3 L-13 -7", "M3 -3 L5 -11"), ("M-5 3.6 L-1 3.6", "M-6 0.2 L-1 0.4"))
WITH_TEA = Hand((), _GRIP, _teacup)
WITH_FAN = Hand((), _GRIP, _fan)
WITH_PENCIL = Hand((), _GRIP, _red_pencil)

AT_CHIN = (Gesture(PINCH, 10, 43, -8),)
AT_CHEEK = (Gesture(CUPPED, -23, 33, -34, mirrored=True),)
AT_BOTH_CHEEKS = (*AT_CHEEK, Gesture(CUPPED, 23, 33, 34))
AT_BROW = (Gesture(CUPPED, -33, -12, 24, mirrored=True),)
OVER_MOUTH = (Gesture(OPEN, 17, 37, -42, mirrored=True),)
SHAKEN_FIST = (Gesture(FIST, -31, 24, 8, mirrored=True),)
WAGGED_FINGER = (Gesture(POINTING, -33, 25, -10, mirrored=True),)
APPROVAL = (Gesture(THUMB_UP, -32, 25, -6, mirrored=True),)
SIPPING = (Gesture(WITH_TEA, -31, 33, mirrored=True),)
FANNING = (Gesture(WITH_FAN, -24, 44, -14),)
MARKING = (Gesture(WITH_PENCIL, -27, 35, 14),)
VICTORY = (Gesture(VEE, -32, 24, -6, mirrored=True),)


def draw_gesture(art: Sketch, gesture: Gesture, skin: str, sleeve: str) -> None:
    hand, palm = gesture.hand, oval(0, 0.6, 6.4, 6.6)
    with art.at(gesture.x, gesture.y, 1.1, gesture.turn):
        if gesture.mirrored:
            art.painter.scale(-1, 1)
        if hand.held:
            hand.held(art)
        inked(art, "M-6 6 L6 6 9 50 -9 50 Z", sleeve)
        art.line(palm, INK, 1.7 * PEN)
        for finger in hand.straight:
            cord(art, finger, skin, 3)
        art.fill(palm, skin)
        for finger in hand.folded:
            art.line(finger, INK, 4.2)
            art.line(finger, skin, 2.8)
