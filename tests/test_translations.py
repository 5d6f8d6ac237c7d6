"""Nothing that a player sees is left untranslated."""

from functools import cache
from string import Formatter

import pytest

from scripts import translations
from tablegui.core.files import bundled
from tablegui.core.language import LANGUAGES, catalogue
from tablegui.games.catalogue import GAMES
from tablegui.ui.panels.rules import PICTURE, rules_text
from tablegui.ui.widgets.pictures import read_picture

in_chinese = pytest.mark.parametrize("language", ["zh_TW", "zh_CN"])
source_texts = cache(translations.source_texts)


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


@in_chinese
def test_every_text_is_translated_with_the_same_fields(language):
    translated, missing, mismatched = catalogue(language), [], []
    assert len(source_texts()) > 100
    for (context, text), message in source_texts().items():
        translation = translated.get((context or "", text))
        english = " ".join(message.id) if message.pluralizable else text
        if translation is None:
            missing.append(text)
        elif fields(translation) != fields(english):
            mismatched.append((text, translation))
    assert missing == []
    assert mismatched == []


@in_chinese
def test_the_catalogues_are_read_as_babel_reads_them(language):
    expected = {}
    for path in sorted(bundled("translations", language).glob("*.po")):
        for message in translations.read(path):
            context, text = translations.key_of(message)
            expected[context or "", text] = (
                message.string[0] if message.pluralizable else message.string
            )
    assert expected
    assert catalogue(language) == expected


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_every_game_has_three_rules_pages_with_pictures(game):
    pages = [rules_text(game, language) for language in LANGUAGES]
    assert len(set(pages)) == len(LANGUAGES)
    for page in pages:
        pictures = [read_picture(notation) for notation in PICTURE.findall(page)]
        assert pictures
        assert "[[" not in PICTURE.sub("", page)
