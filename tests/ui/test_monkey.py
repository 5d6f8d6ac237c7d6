import pytest

from tablegui.games.catalogue import find_game
from tests.ui.monkey import Monkey
from tests.ui.ways import WAYS


@pytest.mark.parametrize(
    "game", ["big-two", "sic-bo", "chinese-poker", "heart-attack", "liars-dice"]
)
def test_random_input_breaks_nothing(game, launch):
    Monkey(launch(), seed=1).play(find_game(game), events=80)


@pytest.mark.parametrize("way", ["lesson", "puzzle"])
def test_random_input_leaves_a_dictated_table_able_to_go_on(way, launch):
    Monkey(launch(), seed=1).play_by(WAYS[way], events=40)
