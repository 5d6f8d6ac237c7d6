import pytest

from tablegui.core.events import Achieved
from tablegui.games.matches import new_match
from tests.support import play


def thrown(*dice, players=2, **rules):
    match = new_match("roulette", players, rules, seed=1, dice=dice)
    play(match, *["throw"] * len(dice))
    return match


@pytest.mark.parametrize("face", range(1, 7))
@pytest.mark.parametrize(("full", "glasses"), [("odd", {1, 3, 5}), ("even", {2, 4, 6})])
def test_a_full_glass_is_drunk_and_an_empty_one_filled(full, glasses, face):
    match = thrown(face, full=full)
    if face in glasses:
        assert (match.round.drunk(0), match.to_act) == (1, (0,))
        assert match.round.full == glasses - {face}
    else:
        assert (match.round.drunk(0), match.to_act) == (0, (1,))
        assert match.round.full == glasses | {face}


def test_a_round_is_one_turn_each_and_the_glasses_stay():
    match = thrown(3, 5, 3, 2)
    assert match.results == ((2, 0),)
    assert match.round.full == {1, 2, 3} and match.to_act == (1,)


def test_the_fewest_cups_wins():
    assert thrown(3, 5, 3, 2, rounds=1).winners == (1,)


def test_finding_the_only_empty_glass_is_a_feat():
    events = thrown(2, 4, 6, players=4).view(0).events
    assert [event.seat for event in events if isinstance(event, Achieved)] == [2]
