"""English that is put together from parts still reads as English."""

import pytest

from tablegui.core.language import render
from tablegui.core.messages import Who, msg
from tablegui.core.results import ToTarget

NAMES = ("You", "Grandma", "Uncle")


@pytest.mark.parametrize(
    ("text", "seats", "written"),
    [
        ("{who} won", [0], "You won"),
        ("Only {who} made the bid", [0], "Only you made the bid"),
        ("A lie. {who} picked up", [0], "A lie. You picked up"),
        ("Dealer: {who}", [0], "Dealer: You"),
        ("{who} won", [0, 1], "You and Grandma won"),
        ("{who} won", [1, 0, 2], "Grandma, you and Uncle won"),
        ("Against {who}", [0, 2], "Against you and Uncle"),
    ],
)
def test_people_are_named_as_in_a_sentence(text, seats, written):
    assert render(msg(text, who=tuple(map(Who, seats))), "en", NAMES) == written


def test_a_typed_name_keeps_its_capitals():
    assert render(msg("Only {who}", who=Who(0)), "en", ["Chen You"]) == "Only Chen You"


def test_chinese_lists_people_with_its_own_comma():
    assert render(msg("{who}", who=(Who(0), Who(1))), "zh_TW", ["你", "阿嬤"]) == "你、阿嬤"


@pytest.mark.parametrize(
    ("length", "words", "least"),
    [
        (ToTarget(100), "ends at 100", 100),
        (ToTarget(100, beyond=True), "ends past 100", 101),
        (ToTarget(1), "ends at the first score", 1),
    ],
)
def test_a_match_ends_where_its_status_says(length, words, least):
    assert render(length.progress(0)) == f"Hand 1 · {words}"
    assert length.reached(1, [0, least]) and not length.reached(1, [0, least - 1])
