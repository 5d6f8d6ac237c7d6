"""Each game's tile says what the game is, with a picture that can't be taken for another's."""

from itertools import combinations

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage

from tablegui.core.language import LANGUAGES, render
from tablegui.games.catalogue import GAMES
from tablegui.ui.art.cards import DeckStyle
from tablegui.ui.pages.lobby.scenes.notation import read_scene
from tablegui.ui.pages.lobby.scenes.painting import scene_pixmap

SIZE, GLANCE = QSize(190, 84), QSize(19, 8)
# A patch differs if a colour channel does by this much, of 255.
PLAINLY = 40
LEAST_SHARE = 0.3


def at_a_glance(scene):
    """On a bare backdrop, so that its colour can't be all that tells two scenes apart."""
    image = scene_pixmap(scene, SIZE, 1, DeckStyle(), True).toImage()
    small = image.scaled(GLANCE, mode=Qt.TransformationMode.SmoothTransformation)
    small = small.convertToFormat(QImage.Format.Format_RGB32)
    places = ((x, y) for y in range(small.height()) for x in range(small.width()))
    return [small.pixelColor(x, y).getRgb()[:3] for x, y in places]


def differing_share(one, other):
    patches = zip(one, other, strict=True)
    gaps = (max(abs(r - s), abs(g - h), abs(b - c)) for (r, g, b), (s, h, c) in patches)
    return sum(gap >= PLAINLY for gap in gaps) / len(one)


def test_no_two_pictures_are_near_alike(qapp):
    glances = {game.id: at_a_glance(game.scene) for game in GAMES}
    shares = {
        (one, other): differing_share(glances[one], glances[other])
        for one, other in combinations(glances, 2)
    }
    assert {pair: share for pair, share in shares.items() if share < LEAST_SHARE} == {}


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("sea; 9H AD 5H at 0 0 size 70", "rose; AS 7D 3C at 0 0 size 70"),
        (
            "sea; bowl at 0 0 size 90; 1 at 0 0 size 30",
            "sea; bowl at 4 0 size 90; 6 at 0 0 size 30",
        ),
    ],
)
def test_other_faces_or_another_backdrop_would_not_be_enough(qapp, one, other):
    assert differing_share(at_a_glance(one), at_a_glance(other)) < LEAST_SHARE


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_game_has_a_line_of_its_own(language):
    assert len({render(game.line, language) for game in GAMES}) == len(GAMES)


def test_a_slip_in_a_scene_is_named():
    with pytest.raises(ValueError, match="'pig at 3 size 80' is not of the form"):
        read_scene("grass; pig at 3 size 80")
