import pytest

from tablegui.games.catalogue import find_game
from tests.ui.monkey import Monkey


@pytest.mark.parametrize(
    "game", ["big-two", "sic-bo", "chinese-poker", "heart-attack", "liars-dice"]
)
def test_random_input_breaks_nothing(game, launch):
    Monkey(launch(), seed=1).play(find_game(game), events=80)
