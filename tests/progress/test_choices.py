"""The part of a rank that comes from the player's choices."""

from contextlib import closing
from dataclasses import replace
from math import sqrt
from pathlib import Path

import pytest

from benchmarks import ranks as simulated
from tablegui.ai.edges import MOST_HANDS, edges_in
from tablegui.games.catalogue import GAMES, find_game
from tablegui.games.matches import new_match
from tablegui.progress.standing.choices import Choices, Estimate
from tablegui.progress.standing.rank import Rank
from tablegui.storage.contests import Contest
from tablegui.storage.files import read_json
from tablegui.storage.history import History
from tablegui.storage.session import from_data
from tests.standing_support import LADDER, WON, keep
from tests.support import play_on

JUDGED = replace(LADDER, edges=(-0.4, 0, 0.1), edge_spread=0.1)
SAMPLE = Path(__file__).parents[1] / "samples" / "weighed.json"


def after(matches, hands, edges, ladder=JUDGED):
    contest = Contest("", 1, "normal normal normal", hands, "===", False, edges)
    return Rank(find_game("big-two"), ladder).extended([contest] * matches).now


@pytest.mark.parametrize(
    ("edge", "strength"), [(-0.4, -0.5), (-0.1, -0.125), (0, 0), (0.05, 0.25), (0.35, 1)]
)
def test_an_edge_is_read_by_those_of_the_levels(edge, strength):
    assert JUDGED.strength_of(edge) == pytest.approx(strength)


def test_two_estimates_weigh_by_how_sure_they_are():
    assert Estimate(0, 1).together_with(Estimate(5, 0.5)) == pytest.approx((4, sqrt(1 / 5)))


def test_choices_weigh_about_as_much_as_eighty_hands_of_results():
    # The doubts are 2 / √(80 × 1.8) and 2 × 0.5 / √40, so the rank lies halfway between the two.
    titles = [after(20, "=== " * 4, f"{edge} " * 4).title.text for edge in JUDGED.edges]
    assert titles == ["Amateur", "Steady Hand", "Old Hand"]


def test_results_still_move_a_rank_whatever_the_coach_thinks():
    assert after(100, "+++ +++ +++ ---", "0 0 0 0").strength > JUDGED.marks[1] + 0.25


def test_no_hand_counts_for_more_than_a_stake():
    match = play_on(new_match("concentration", seed=1), "random")
    assert edges_in(match, 0) == [-1]


def test_old_choices_fade():
    improved = Choices().after([-0.4] * 1000, JUDGED).after([0.1] * 200, JUDGED)
    assert improved.edge == pytest.approx(0.1 - 0.5 * 0.98**200)


def test_where_the_levels_edges_are_out_of_order_only_results_count():
    assert after(5, "+++", "0.3", LADDER) == after(5, "+++", "", LADDER)


@pytest.mark.parametrize("edges", ["lots", [1, "2"], [True], [1e400], [1.5], None])
def test_edges_that_are_not_numbers_leave_the_result_to_count(data_folder, edges):
    keep(data_folder, 1, WON, edges=edges)
    keep(data_folder, 2, WON, edges=[0.5, -1])
    with closing(History(data_folder)) as history:
        history.catch_up()
        assert [each.edges for each in history.contests("big-two")] == ["", "0.5 -1"]


def test_a_stored_match_keeps_its_edges():
    record = read_json(SAMPLE)
    assert list(from_data(record).edges) == record["table"]["edges"] != []


def test_nothing_betters_an_exact_player_whatever_the_dice_do():
    exact, casual = (simulated.played(find_game("pluck"), level, 1) for level in ("normal", "easy"))
    assert exact.edges == [0] * 5
    assert min(casual.edges) < 0 and max(casual.edges) <= 0


def test_only_the_first_hands_of_a_long_match_are_weighed():
    match = play_on(new_match("pluck", rules={"rounds": 20}, seed=1), "normal", rounds=20)
    assert len(edges_in(match, 0)) == MOST_HANDS


@pytest.mark.parametrize("game", [game for game in GAMES if game.skill], ids=lambda game: game.id)
def test_any_legal_play_can_be_weighed(game):
    match = play_on(new_match(game.id, seed=3), rounds=1)
    assert len(edges_in(match, 0)) == 1
