import pytest

from tablegui.games.cards.shedding import fewest_cards, first_out


def test_all_who_hold_most_lose_in_full():
    assert first_out(1, [4, 0, 4, 2]).scores == (-1, 1, -1, 0)
    assert first_out(1, [4, 0, 4, 2], with_loser=False).scores == (0, 1, 0, 0)


@pytest.mark.parametrize(
    ("held", "scores"), [([2, 2, 5, 3], (1, 1, -1, 0)), ([3, 3, 3], (0, 0, 0))]
)
def test_at_the_limit_all_who_hold_fewest_win_in_full(held, scores):
    assert fewest_cards(held).scores == scores
