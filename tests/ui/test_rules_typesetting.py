"""No picture on a rules page covers or crushes its words, at any width or size of text."""

import re
from functools import cache
from itertools import chain

import pytest
from PySide6.QtGui import QTextDocument

from tablegui.core.rulebook import rules_text
from tablegui.games.catalogue import GAMES
from tablegui.storage.preferences import Preferences
from tablegui.ui.art.palette import font
from tablegui.ui.panels import piece_rows
from tablegui.ui.panels.typesetting import Typesetter, style_sheet
from tablegui.ui.style import theme

PICTURE = "\N{OBJECT REPLACEMENT CHARACTER}"


@cache
def pages_of(game, language):
    """Under each preset."""
    rules = [preset.rules for preset in game.definition.presets] or [{}]
    return [(game, rules_text(game, language, chosen=each)) for each in rules]


@pytest.fixture
def unpainted(qapp, monkeypatch):
    """Only the pictures' sizes matter here."""
    monkeypatch.setattr(piece_rows, "paint_shadowed", lambda *_: None)
    yield
    piece_rows.row_picture.cache_clear()
    theme.follow(Preferences())


def typeset(page, room):
    document, typesetter = QTextDocument(), Typesetter(room, 1)
    document.setDefaultFont(font(theme.px(theme.BODY_PIXELS)))
    document.setDefaultStyleSheet(style_sheet())
    document.setDocumentMargin(0)
    document.setIndentWidth(typesetter.indent)
    document.setHtml(typesetter.html(page))
    document.setTextWidth(room)
    return document


def lines_of(document):
    """Each line's place, its text, and the rest of its paragraph."""
    block = document.begin()
    while block.isValid():
        origin = document.documentLayout().blockBoundingRect(block).topLeft()
        for line in map(block.layout().lineAt, range(block.layout().lineCount())):
            start, end = line.textStart(), line.textStart() + line.textLength()
            if block.text()[start:end].strip():
                place = line.naturalTextRect().translated(origin)
                yield place, block.text()[start:end], block.text()[end:]
        block = block.next()


@pytest.mark.parametrize("language", ["en", "zh_TW"])
@pytest.mark.parametrize(("room", "text_size"), [(290, 100), (290, 200), (430, 175)])
def test_words_and_pictures_keep_clear_of_each_other(unpainted, language, room, text_size):
    theme.follow(Preferences(text_size=text_size))
    for game, page in chain.from_iterable(pages_of(each, language) for each in GAMES):
        document = typeset(page, room)
        lines = list(lines_of(document))
        for place, text, rest in lines:
            assert place.right() <= room + 1, (game.id, text)
            assert not re.fullmatch("[a-z]{2}", text[-1] + rest[:1]), (game.id, text)
            if PICTURE in text:
                inside = place.adjusted(1, 1, -1, -1)
                assert sum(inside.intersects(other) for other, _, _ in lines) == 1, (game.id, text)


def test_a_table_has_columns_while_they_fit_and_then_is_stacked(unpainted):
    table = "| Play | Example |\n|---|---|\n| Straight | [[5D 6C 7H 8S 9D]] |"

    def side_by_side(text_size):
        theme.follow(Preferences(text_size=text_size))
        *_, (words, _, _), (cards, _, _) = lines_of(typeset(table, 240))
        return cards.left() >= words.right()

    assert side_by_side(100) and not side_by_side(200)
