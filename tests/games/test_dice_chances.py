import pytest

from tablegui.games.mechanics.dice import percent


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (0, "0%"),
        (1 / 6**8, "<1%"),
        (1 / 216, "<1%"),
        (1 / 3, "33%"),
        (215 / 216, ">99%"),
        (sum([0.1] * 10), "100%"),
        (1, "100%"),
    ],
)
def test_a_chance_is_never_rounded_to_a_certainty(chance, words):
    assert percent(chance) == words
