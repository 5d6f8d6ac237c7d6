"""A rules page describes the game in force, and says the same in each language."""

import re

from tablegui.core.language import LANGUAGES
from tablegui.core.rulebook import rules_source, rules_text
from tablegui.games.catalogue import find_game
from tablegui.ui.panels.typesetting import PICTURE
from tablegui.ui.widgets.pictures import read_picture
from tests.support import every_game, in_force, setups

TAG = re.compile(r"\{[{%].*?[%}]\}|^% .*", re.MULTILINE)
PART = re.compile(r"^(?:##|>|\||-|\d\.) ", re.MULTILINE)


@every_game
def test_a_page_has_pictures_and_the_same_parts_in_each_language(game):
    assert len({rules_source(game, language) for language in LANGUAGES}) == len(LANGUAGES)
    for players, rules in setups(game):
        english, chinese = (rules_text(game, each, players, rules) for each in ("en", "zh_TW"))
        assert [read_picture(notation) for notation in PICTURE.findall(english)]
        assert PICTURE.findall(chinese) == PICTURE.findall(english)
        assert PART.findall(chinese) == PART.findall(english)
        for page in (english, chinese):
            assert not re.search(r"\[\[|[{}]|^%|True|False|_", PICTURE.sub("", page), re.MULTILINE)


@every_game
def test_a_page_tests_only_values_that_its_options_have(game):
    options = {option.name: option for option in game.definition.options}
    for language in LANGUAGES:
        tags = " ".join(TAG.findall(rules_source(game, language)))
        for name, word in re.findall(r"(\w+) [!=]= [\"'](\w+)", tags):
            assert word in options[name].values


def test_a_line_that_is_a_tag_leaves_the_paragraphs_apart(monkeypatch):
    source = "% if players == 4\nFour.\n% else\nOther.\n% endif\n\nNext."
    monkeypatch.setattr("tablegui.core.rulebook.rules_source", lambda game, language: source)
    assert rules_text(find_game("fishing"), "en", 4) == "Four.\n\nNext."


@every_game
def test_each_value_of_a_house_rule_has_a_page_of_its_own(game):
    for option in game.definition.options:
        if option.name in ("hands", "rounds"):
            continue
        players, needed = in_force(game, option)
        for language in ("en", "zh_TW"):
            values = option.offered(players)
            pages = {
                rules_text(game, language, players, needed | {option.name: value})
                for value in values
            }
            assert len(pages) == len(values), (option.name, language)


@every_game
def test_a_page_leaves_the_direction_of_play_to_the_setting(game):
    sides = {"en": r"clockwise|(your|their|'s|to the) (left|right)\b", "zh_TW": "時針|[左右][手家]"}
    for language, pattern in sides.items():
        assert not re.search(pattern, rules_source(game, language))


def test_hearts_is_passed_the_other_way_when_play_goes_anticlockwise():
    page = rules_text(find_game("hearts"), "zh_TW", anticlockwise=True)
    assert page.index("右家") < page.index("左家")
