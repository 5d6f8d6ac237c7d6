"""The four-colour deck's suits stay apart, and stand out, to every kind of eye."""

from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, QSize

from tablegui.core.messages import verbatim
from tablegui.core.pieces import CLUBS, SUITS
from tablegui.games.mechanics.props import SuitSign
from tablegui.storage.preferences import Preferences
from tablegui.ui.art.marks import suit_colour
from tablegui.ui.art.palette import IVORY
from tablegui.ui.art.pixmaps import painted
from tablegui.ui.table.props.suit_sign import SuitSignArt
from tests.ui.colour_vision import VISIONS, contrast, distance

PLAINLY_APART = 20
FOUR = [suit_colour(suit, four_colour=True) for suit in SUITS]
RELEASE_1 = ("#1d1b20", "#cb2a21", "#13773c", "#1659bd")
# A card's darker end, the memory aid, and a hand's sum, as usual and in high contrast.
PAPERS = ("#f5ecd7", IVORY, "#f7edd5", "white")


def nearest(colours, vision):
    return min(distance(first, second, vision) for first, second in combinations(colours, 2))


@pytest.mark.parametrize("vision", VISIONS)
def test_the_suits_are_apart_and_stand_out_from_the_paper(vision):
    assert nearest(FOUR, vision) >= PLAINLY_APART
    # WCAG's least for text, and for signs and large text.
    least = 4.5 if vision == "usual" else 3
    assert min(contrast(ink, paper, vision) for ink in FOUR for paper in PAPERS) >= least


@pytest.mark.parametrize(
    ("vision", "expected"), [("protanope", 8.9), ("deuteranope", 13.0), ("tritanope", 12.5)]
)
def test_the_first_releases_colours_were_not(vision, expected):
    """The figures are from scikit-image's CIEDE2000."""
    assert nearest(RELEASE_1, vision) == pytest.approx(expected, abs=0.06)
    assert nearest(RELEASE_1, vision) < PLAINLY_APART


@pytest.mark.parametrize("four_colour", [False, True])
def test_the_marker_of_trumps_has_the_decks_colour(qapp, four_colour):
    sign = SuitSign(suit=CLUBS, caption=verbatim(""))
    art = SuitSignArt(
        sign, None, QRectF(0, 0, 100, 100), (), (), Preferences(four_colour=four_colour)
    )
    picture = painted(QSize(100, 100), 1, lambda painter, _: art.paint(painter, 1)).toImage()
    assert picture.pixelColor(50, 25) == suit_colour(CLUBS, four_colour)
