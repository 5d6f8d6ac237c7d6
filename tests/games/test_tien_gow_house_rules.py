import pytest

from tablegui.ai.levels import searcher_of
from tablegui.core.pieces import tiles
from tablegui.games.dominoes.tien_gow.payments import Finish, Stakes, settled
from tablegui.games.dominoes.tien_gow.plays import set_of
from tests.games.tien_gow_support import dealt, discard, ending
from tests.games.tricks_support import chosen, moments
from tests.support import play, score_lines


def last_trick(*hands, stacks, moves, **rules):
    """Seat 0 leads it, and seat 3 is the banker."""
    match = ending(*hands, stacks=stacks, rules={"hands": 1, **rules})
    play(match, *moves)
    discard(match, 4 - len(moves))
    return match


@pytest.mark.parametrize(("plain", "scores"), [(False, (-5, -5, 8, 2)), (True, (-5, -5, 2, 8))])
def test_the_rulebooks_surplus(plain, scores):
    stakes = Stakes(banker=2, multiplier=4, plain_surplus=plain)
    assert settled(stakes, (0, 0, 6, 2), Finish(winner=3)) == scores


def test_a_plain_surplus_says_so_and_escapes_the_last_tricks_bonus_too():
    hands = "1-2 2-4", "1-1 3-3", "4-4 5-5", "1-3 2-2"
    rules = {"surplus": "plain", "bonuses": True}
    match = last_trick(*hands, stacks=(0, 1, 0, 5), moves=["play 1-2 2-4"], **rules)
    assert match.results == ((15, -6, -10, 1),)
    assert (3, "5 stacks less 4; a surplus isn't multiplied", 1) in score_lines(match)


@pytest.mark.parametrize(
    ("tile", "rules", "factor"),
    [
        ("1-2", {}, 1),
        ("1-2", {"low_finish": True}, 2),
        ("1-5", {"low_finish": True}, 2),
        ("1-5", {"low_finish": True, "civil_supreme": False}, 1),
        ("2-3", {"low_finish": True}, 1),
    ],
)
def test_a_low_finish_doubles_debts_but_no_surplus(tile, rules, factor):
    moves = [f"play {tile}"]
    match = last_trick(tile, "1-1", "4-4", "1-3", stacks=(1, 5, 0, 1), moves=moves, **rules)
    assert match.results[0][1:] == (1, -5 * factor, -3 * 2 * factor)
    assert (("Low Finish", 0, ()) in moments(match)) == (factor == 2)


@pytest.mark.parametrize(("low", "between", "catcher"), [("1-2", "2-3", "2-4"), ("1-5", "", "1-6")])
def test_a_captured_low_tile_pays_for_all_four_times(low, between, catcher):
    moves = [f"play {low}", f"play {between}" if between else "discard 2-3", f"play {catcher}"]
    hands = low, "2-3", catcher, "1-3"
    match = last_trick(*hands, stacks=(3, 2, 1, 1), moves=moves, low_finish=True)
    debts = 4 * (1 + 2 + 3 * 2)
    assert match.results == ((-debts, 0, debts, 0),)
    assert moments(match) == [("Low Captured", 2, (0,))]
    assert [points for seat, _, points in score_lines(match) if seat == 0] == [-4, -24, -8]


def test_a_capture_that_is_beaten_is_no_capture():
    moves = ["play 1-2", "play 2-4", "play 3-6"]
    hands = "1-2", "2-4", "3-6", "1-3"
    match = last_trick(*hands, stacks=(3, 2, 1, 1), moves=moves, low_finish=True)
    assert match.results == ((-1, -2, 9, -6),)


@pytest.mark.parametrize(
    ("last", "names", "factor"),
    [
        ("6-6", ["Sweep"], 2),
        ("6-6 6-6", ["Grand Sweep"], 4),
        ("1-2", ["Low Finish", "Sweep"], 2 * 2),
        ("1-2 2-4", ["Grand Sweep"], 2 * 4),
    ],
)
def test_all_eight_stacks_multiply_on_top_of_the_rest(last, names, factor):
    size = len(last.split())
    others = [" ".join([each] * size) for each in ("1-1", "4-4", "1-3")]
    rules = {"all_stacks": True, "low_finish": True, "bonuses": True}
    match = last_trick(last, *others, stacks=(8 - size, 0, 0, 0), moves=[f"play {last}"], **rules)
    assert match.results == (tuple(factor * each for each in (20, -5, -5, -10)),)
    assert [name for name, _, _ in moments(match)] == names
    assert all(f"for {name}" in score_lines(match)[0][1] for name in names)


ONE_RED = "6-6 6-6 5-5 5-5 3-3 3-3 2-2 1-3"
ALL_WHITE = "2-2 5-6 5-6 3-6 2-6 3-5 2-5 2-3"
ORDINARY = "1-1 1-1 4-4 4-4 4-6 4-6 1-6 1-6"


@pytest.mark.parametrize(
    ("hand", "name", "factor"),
    [
        (ONE_RED, "One Red", 2),
        (ALL_WHITE, "All White", 4),
        ("3-6 4-5 2-6 3-5 2-5 3-4 2-4 6-6", "Seven Military", 2),
        ("3-6 4-5 2-6 3-5 2-5 3-4 2-4 1-2", "Eight Military", 4),
    ],
)
def test_a_winning_deal_counts_as_every_stack(hand, name, factor):
    match = dealt(ORDINARY, "1-5 1-5", hand, "", dealt_wins=True, hands=1)
    assert match.results == (tuple(factor * each for each in (-5, 20, -5, -10)),)
    assert moments(match) == [(name, 1, ())]
    assert match.view(0).round.hands[1].known_to(0)
    assert not dealt(ORDINARY, "1-5 1-5", hand, "").results


def test_of_two_winning_deals_the_first_from_the_banker_wins_and_keeps_the_bank():
    match = dealt(ONE_RED, ALL_WHITE, "", "", dealt_wins=True)
    assert match.results == ((-20, -20, -20, 60),)
    assert (match.round.dealer, match.round.tricks.stakes.multiplier) == (3, 3)


def test_a_tile_with_two_red_ends_is_not_one_red():
    hand = "6-6 6-6 5-5 5-5 3-3 3-3 2-2 1-4"
    assert not dealt(hand, "1-1 1-1 5-6 5-6", "4-4 4-4 3-6 2-6", "", dealt_wins=True).results


def test_nobody_is_suspected_of_a_hand_that_would_have_won():
    match = dealt(ORDINARY, "6-6 1-3 4-5 5-6", "1-5 2-4 3-3 5-5", "1-5 1-2 5-5", dealt_wins=True)
    likelihood = searcher_of(match.view(3)).clues().likelihood
    usual = likelihood(0, set_of(tiles("6-6 6-6 5-5 5-5 3-3 3-3 1-5 1-3")), 0)
    assert likelihood(0, set_of(tiles(ONE_RED)), 0) < 1e-9 * usual


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_sure_sweep_keeps_a_combination_for_the_last_trick(level):
    match = dealt("6-6 6-6 3-6 4-5 1-1 1-1 4-4 4-4", "", "", "", all_stacks=True)
    while not match.results:
        play(match, chosen(match, level))
        discard(match)
    assert match.results == ((-40, -40, -40, 120),)
