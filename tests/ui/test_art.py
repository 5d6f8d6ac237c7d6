"""The art is painted into images, and the pixels are read as a player would read them."""

import runpy
from itertools import combinations_with_replacement
from pathlib import Path

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter

from tablegui.core.files import bundled
from tablegui.core.pieces import (
    BIG_JOKER,
    DECK,
    FACES,
    HIDDEN_CARD,
    HIDDEN_TILE,
    LITTLE_JOKER,
    SUITS,
    Card,
    Tile,
    card,
)
from tablegui.ui.art.backs import BACKS
from tablegui.ui.art.cards import DeckStyle, paint_card, suit_colour, suit_path
from tablegui.ui.art.chips import paint_chip
from tablegui.ui.art.cloth import CLOTHS, paint_table
from tablegui.ui.art.icon import paint_icon
from tablegui.ui.art.named_tiles import paint_named_tile
from tablegui.ui.art.palette import IVORY
from tablegui.ui.art.portraits import PORTRAITS, paint_portrait
from tablegui.ui.art.seal import paint_seal
from tablegui.ui.art.tiles import paint_tile

pytestmark = pytest.mark.usefixtures("qapp")

PLAIN = DeckStyle()


def picture(paint, width, height, *arguments, margin=0):
    image = QImage(width + 2 * margin, height + 2 * margin, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        paint(painter, QRectF(margin, margin, width, height), *arguments)
    return image


def pixels(image):
    return bytes(image.constBits())


def count_spots(image, matches, smallest=12):
    """How many separate patches of matching colour there are."""
    data, width = pixels(image), image.width()
    left = {at // 4 for at in range(0, len(data), 4) if matches(*data[at : at + 3])}
    count = 0
    while left:
        patch = [left.pop()]
        for at in patch:
            touching = left & {at - 1, at + 1, at - width, at + width}
            left -= touching
            patch += touching
        count += len(patch) >= smallest
    return count


def is_red(red, green, blue):
    return red > 150 and green < 110 and blue < 110


def is_white(*channels):
    return min(channels) > 215


def luminance(colour):
    channels = (colour.redF(), colour.greenF(), colour.blueF())
    red, green, blue = (((level + 0.055) / 1.055) ** 2.4 for level in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("style", [PLAIN, DeckStyle(four_colour=True, large_index=True)])
@pytest.mark.parametrize("width", [50, 80])
def test_the_left_quarter_tells_every_card_apart(style, width):
    deck = (*DECK, LITTLE_JOKER, BIG_JOKER, HIDDEN_CARD)
    height = width * 7 // 5
    corners = [
        picture(paint_card, width, height, each, style).copy(0, 0, width // 4, height // 2)
        for each in deck
    ]
    assert len({pixels(corner) for corner in corners}) == 55


@pytest.mark.parametrize("suit", SUITS)
@pytest.mark.parametrize("rank", range(2, 11))
def test_a_number_card_has_that_many_separate_pips(rank, suit):
    between_indexes = picture(paint_card, 100, 140, Card(rank, suit), PLAIN).copy(25, 2, 50, 136)
    assert count_spots(between_indexes, lambda red, green, blue: green < 110) == rank


@pytest.mark.parametrize(("low", "high"), list(combinations_with_replacement(FACES, 2)))
def test_a_tile_has_red_ones_and_fours_and_half_of_double_six(low, high):
    red = 6 if low == high == 6 else sum(end for end in (low, high) if end in (1, 4))
    image = picture(paint_tile, 42, 100, Tile(low, high))
    assert count_spots(image, is_red) == red
    assert count_spots(image, is_white) == low + high - red


@pytest.mark.parametrize("name", ["Heaven", "Red Mallet"])
@pytest.mark.parametrize("width", [30, 42, 84])
def test_a_tiles_name_lies_under_all_its_pips(name, width):
    height = width * 100 // 42
    image = picture(paint_named_tile, width, height, Tile(6, 6), name, 10)
    rows = [image.copy(0, y, width, 1) for y in range(height)]

    def is_gold(red, green, blue):
        return red > 150 and green > 130 and red - blue > 50

    name_top = next(y for y, row in enumerate(rows) if count_spots(row, is_gold, 1))
    above = image.copy(0, 0, width, name_top)
    assert count_spots(above, is_red, 6) == count_spots(above, is_white, 6) == 6


def test_a_hidden_tile_shows_no_pips():
    image = picture(paint_tile, 42, 100, HIDDEN_TILE)
    assert count_spots(image, is_red) == count_spots(image, is_white) == 0


def test_suits_have_two_colours_or_four_and_fit_a_unit_square():
    assert len({suit_colour(suit, False).name() for suit in SUITS}) == 2
    assert len({suit_colour(suit, True).name() for suit in SUITS}) == 4
    assert all(QRectF(0, 0, 1, 1).contains(suit_path(suit).boundingRect()) for suit in SUITS)


@pytest.mark.parametrize(
    ("paint", "choices"),
    [
        (paint_card, [(HIDDEN_CARD, DeckStyle(back=back)) for back in BACKS]),
        (paint_card, [(each, PLAIN) for each in (card("KS"), card("AH"), BIG_JOKER)]),
        (paint_tile, [(Tile(6, 6),), (HIDDEN_TILE,)]),
        (paint_chip, [(10,), (50,), (100,), (1250,), (-5,)]),
        (paint_table, [(cloth, 8) for cloth in CLOTHS]),
        (paint_portrait, [(portrait,) for portrait in PORTRAITS]),
        (paint_seal, [("豹子",), ("Shoot the moon",), ("",)]),
        (paint_icon, [()]),
    ],
)
def test_pictures_differ_repeat_and_stay_inside_their_rectangle(paint, choices):
    seen = set()
    for arguments in choices:
        image = picture(paint, 70, 98, *arguments, margin=5)
        assert image == picture(paint, 70, 98, *arguments, margin=5)
        assert image.pixelColor(40, 54).alpha() == 255
        seen.add(pixels(image))
        with QPainter(image) as painter:
            painter.eraseRect(5, 5, 70, 98)
        assert image == picture(QPainter.eraseRect, 70, 98, margin=5)
    assert len(seen) == len(choices)


def test_painting_leaves_the_painter_as_it_was():
    image = QImage(100, 140, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        hints = painter.renderHints()
        paint_table(painter, QRectF(image.rect()), "jade", 8)
        paint_card(painter, QRectF(image.rect()), card("QH"), PLAIN)
        assert painter.transform().isIdentity()
        assert not painter.hasClipping()
        assert painter.renderHints() == hints


def test_unknown_names_from_a_settings_file_give_the_defaults():
    assert picture(paint_table, 60, 60, "?", 5) == picture(paint_table, 60, 60, "jade", 5)
    unknown = picture(paint_card, 50, 70, HIDDEN_CARD, DeckStyle(back="?"))
    assert unknown == picture(paint_card, 50, 70, HIDDEN_CARD, PLAIN)


@pytest.mark.parametrize("cloth", CLOTHS)
@pytest.mark.parametrize(("high_contrast", "least"), [(False, 4.5), (True, 7)])
def test_ivory_text_meets_wcag_contrast_on_the_brightest_felt(cloth, high_contrast, least):
    felt = QColor(picture(paint_table, 200, 200, cloth, 5, high_contrast).pixel(100, 90))
    assert (luminance(IVORY) + 0.05) / (luminance(felt) + 0.05) >= least


def test_icons_open_in_qt(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.argv", ["make_icons", str(tmp_path)])
    runpy.run_path(str(Path(__file__).parents[2] / "scripts/make_icons.py"), run_name="__main__")
    for folder in (tmp_path, bundled("resources", "icons")):
        for kind, count in (("png", 1), ("ico", 6), ("icns", 5)):
            reader = QImageReader(str(folder / f"tablegui.{kind}"))
            assert reader.imageCount() == count
            assert not reader.read().isNull()
