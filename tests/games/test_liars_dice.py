from itertools import product
from random import Random

import pytest

from tablegui.ai.advice import judge
from tablegui.ai.levels import choose
from tablegui.core.events import Achieved, Said
from tablegui.core.game import LEVELS
from tablegui.core.gestures import describe, routes
from tablegui.core.language import render
from tablegui.core.strategy import Effort
from tablegui.core.table import Draft
from tablegui.games.dice.liars_dice.bidding import Bid
from tablegui.games.dice.liars_dice.duel import solved_mix
from tablegui.games.dice.liars_dice.manners import fitted_manners, manner_of
from tablegui.games.dice.liars_dice.odds import at_least
from tablegui.games.dice.liars_dice.reading import Reading
from tablegui.games.matches import new_match
from tests.games.best_reply import exploitability
from tests.games.happenings import calls, moments
from tests.support import legal, play, refused


def shake(match):
    play(match, *["throw"] * len(match.to_act))
    return match


def shaken(cups="11446 23455", players=None, **rules):
    faces = [int(digit) for digit in cups.replace(" ", "")]
    players = players or len(cups.split())
    return shake(new_match("liars-dice", players, rules, seed=1, dice=faces, watcher=0))


def events(match, kind):
    return [e for frame in match.take_frames() for e in frame.events if isinstance(e, kind)]


def test_everyone_shakes_and_sees_only_their_own():
    match = new_match("liars-dice", 2, dice=[1, 1, 4, 4, 6, 2, 3, 4, 5, 5])
    assert match.to_act == (0, 1)
    assert match.view(1).round.cups.faces(1) == (0,) * 5
    assert refused(match, "bid 1 2") == "Shake your cup first"
    match.play(1, "throw")
    match.play(0, "throw")
    cups = match.view(1).round.cups
    assert (cups.faces(0), cups.faces(1)) == ((0,) * 5, (2, 3, 4, 5, 5))
    assert shaken("66231 23455").view(1) == shaken("11446 23455").view(1)


def test_a_raise_is_a_higher_face_or_more_dice_of_any_face():
    bids = list(product(range(1, 11), range(1, 7)))
    for number, face in bids:
        match = shaken()
        play(match, f"bid {number} {face}")
        higher = {f"bid {n} {f}" for n, f in bids if n > number or (n == number and f > face)}
        assert legal(match) == higher | {"challenge"}


def test_three_threes_may_follow_two_fives():
    match = shaken()
    assert refused(match, "challenge") == "There is no bid to challenge yet"
    play(match, "bid 2 5")
    assert refused(match, "bid 2 4") == "To raise 2 × 5s, bid more dice or a higher face"
    assert refused(match, "bid 11 2") == "Bid on 1 to 10 dice, as many as are on the table"
    assert refused(match, "bid 3 7") == "A die shows 1 to 6"
    assert "bid 3 3" in legal(match)


@pytest.mark.parametrize(
    ("ones", "before", "bid", "true"),
    [
        ("wild_until_bid", "1 2", "5 4", True),
        ("wild_until_bid", "1 2", "6 4", False),
        ("wild_until_bid", "1 1", "5 4", False),
        ("wild_until_bid", "1 1", "3 4", True),
        ("wild_until_bid", "1 2", "2 1", True),
        ("always_wild", "1 1", "5 4", True),
        ("always_wild", "1 2", "3 1", False),
        ("never_wild", "1 2", "4 4", False),
        ("never_wild", "1 2", "3 4", True),
    ],
)
def test_the_challenge_counts_ones_by_the_option_and_the_loser_opens(ones, before, bid, true):
    match = shaken(ones=ones)
    play(match, f"bid {before}", f"bid {bid}", "challenge")
    assert match.results == (((-1, 1) if true else (1, -1)),)
    assert shake(match).to_act == ((0,) if true else (1,))
    assert match.round.wild() == (ones != "never_wild")


def test_the_dice_are_counted_aloud_and_the_bidders_cup_is_last():
    match = shaken("11446 23455 22336")
    play(match, "bid 5 4")
    match.take_frames()
    play(match, "challenge")
    calls = [(each.seat, render(each.message)) for each in events(match, Said)]
    assert calls == [(1, "Liar!"), (1, "1"), (2, "None here"), *((0, number) for number in "2345")]
    assert match.results == ((1, -1, 0),)


@pytest.mark.parametrize(("bid", "feats"), [("bid 6 4", 1), ("bid 5 4", 0), ("bid 7 4", 0)])
def test_a_high_bid_that_is_exactly_right_is_a_feat(bid, feats):
    match = shaken("11446 23445")
    play(match, bid, "challenge")
    assert len(events(match, Achieved)) == feats


def test_losers_give_up_dice_until_one_player_has_any():
    match = shaken("2 3 4 5 5", 3, dice=1, lose_dice=True, rounds=1)
    play(match, "bid 1 2", "bid 3 6", "challenge")
    assert match.to_act == (0, 2)
    assert shake(match).to_act == (2,)
    assert refused(match, "bid 3 2") == "Bid on 1 to 2 dice, as many as are on the table"
    play(match, "bid 2 6", "challenge")
    assert match.winners == (0,)


@pytest.mark.parametrize(
    ("bid", "zhai"), [("", False), ("bid 2 5", False), ("bid 8 5", True), ("bid 4 6 zhai", True)]
)
def test_the_picker_offers_every_legal_bid_and_no_other(bid, zhai):
    match = shaken(zhai=zhai, ones_high=zhai)
    play(match, *filter(None, [bid]))
    view = match.view(match.to_act[0])
    ways = list(routes(view, Draft()))
    assert {way.action.move for way in ways} == set(view.legal())
    for way in ways:
        assert all(view.allows(a.move) for a in describe(view, way.draft).actions if a.move)


@pytest.mark.parametrize("with_wilds", [False, True])
def test_the_odds_are_those_of_every_throw(with_wilds):
    counted = (1, 4) if with_wilds else (4,)
    counts = [sum(face in counted for face in each) for each in product(range(1, 7), repeat=4)]
    for needed in range(-1, 6):
        expected = sum(count >= needed for count in counts) / len(counts)
        assert at_least(needed, 4, with_wilds) == pytest.approx(expected)


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_challenges_what_it_holds_or_believes_the_impossible(level):
    for seed, boldness in product(range(4), (-1, 0, 1)):
        match = shaken("23456 11446")
        play(match, "bid 4 4")
        assert choose(match.view(1), level, Effort(Random(seed)), boldness).verb == "bid"
        match = shaken("23456 22336")
        play(match, "bid 6 4")
        assert choose(match.view(1), level, Effort(Random(seed)), boldness).verb == "challenge"


def test_no_move_of_an_equilibriums_mix_is_behind():
    mixes = 0
    for face in range(1, 7):
        view = shaken(f"{face} 3", dice=1).view(0)
        mix = solved_mix(view.round, 0)
        mixes += len(mix) > 1
        assert {judge(view, move).played.behind for move in mix} == {0}
    assert mixes


def test_hard_gives_more_credit_to_a_face_that_was_bid():
    match = shaken("23456 23456")
    play(match, "bid 2 4")
    reading = Reading(match.view(1).round, 1)
    assert reading.chance(Bid(4, 4)) > reading.chance(Bid(4, 5)) + 0.1


@pytest.mark.parametrize(("bid", "bluffer"), [("bid 2 2", True), ("bid 2 6", False)])
def test_hard_learns_from_lifted_cups_who_bluffs(bid, bluffer):
    match = shaken("66654 23455" * 3, players=2)
    for _ in range(3):
        if match.to_act == (1,):
            play(match, "bid 1 5")
        play(match, bid, "challenge")
        shake(match)
    assert (manner_of(match.view(1).round, 0, fitted_manners()).bluffing > 0.5) == bluffer


def test_a_best_reply_gains_almost_nothing_with_one_die_each():
    assert 0 <= exploitability("wild_until_bid") <= 0.01


def test_with_ones_high_a_one_tops_a_six():
    match = shaken(ones_high=True)
    play(match, "bid 2 6", "bid 2 1")
    assert "more dice or a higher face" in refused(match, "bid 2 6")
    assert "bid 3 2" in legal(match)


def test_the_first_bid_counts_the_players_who_have_dice():
    match = shaken("2 3 4 5 5", 3, dice=1, lose_dice=True, opening="players")
    assert refused(match, "bid 2 6") == "The first bid must be of 3 dice or more"
    play(match, "bid 3 6", "challenge")
    assert legal(shake(match)) == {f"bid 2 {face}" for face in range(1, 7)}


@pytest.mark.parametrize(
    ("last", "allowed", "too_low", "why"),
    [
        ("4 5", "4 2 zhai", "3 6 zhai", "Zhai takes as many dice as the last bid: 4 or more"),
        ("4 5", "4 1", "4 4", "To raise 4 × 5s, bid"),
        ("4 5 zhai", "4 6 zhai", "4 4 zhai", "To raise 4 × 5s zhai, bid"),
        ("4 5 zhai", "8 2", "7 6", "Flying takes twice the dice: 8 or more"),
        ("3 1", "6 2", "5 6", "Flying takes twice the dice: 6 or more"),
    ],
)
def test_zhai_keeps_the_count_and_flying_doubles_it(last, allowed, too_low, why):
    match = shaken(zhai=True)
    play(match, f"bid {last}")
    assert refused(match, f"bid {too_low}").startswith(why)
    play(match, f"bid {allowed}")


@pytest.mark.parametrize(
    ("before", "bid", "true"),
    [("1 2", "3 4 zhai", True), ("1 2", "4 4 zhai", False), ("2 1", "5 4", True)],
)
def test_zhai_counts_no_wild_ones_and_flying_counts_them_again(before, bid, true):
    match = shaken(zhai=True, ones="never_wild")
    play(match, f"bid {before}", f"bid {bid}", "challenge")
    assert match.results == (((-1, 1) if true else (1, -1)),)


def test_zhai_and_flying_are_called_aloud():
    assert refused(shaken(), "bid 2 5 zhai") == "Zhai isn't played at this table"
    said = calls(shaken(zhai=True), "bid 2 1", "bid 4 5")
    assert said == [(0, "2 × 1s zhai"), (1, "4 × 5s, flying")]
    assert moments(shaken(zhai=True), "bid 2 1", "bid 4 5") == [("Flying!", 1)]


def test_five_different_faces_are_shown_and_shaken_again_once():
    match = shaken("11446 12356 23456", 2, reshake=True)
    assert match.to_act == (0, 1) and legal(match, 0) == {"pass"}
    assert "five different" in refused(match, "reshake", 0)
    assert "whether you shake" in refused(match, "bid 2 4", 0)
    assert moments(match, "pass", "reshake") == [("Shake again", 1)]
    assert match.view(1).round.cups.faces(1) == (2, 3, 4, 5, 6)
    assert match.view(0).round.cups.faces(1) == (0,) * 5
    play(match, "bid 2 4")
    assert "stay as they are" in refused(match, "reshake")


@pytest.mark.parametrize("rule", [{"zhai": True}, {"ones_high": True}, {"opening": "players"}])
def test_the_solved_table_is_only_for_the_bidding_that_was_solved(rule):
    assert not solved_mix(shaken("2 3", dice=1, **rule).view(0).round, 0)


def test_hard_calls_zhai_on_a_cup_that_needs_no_wild_ones():
    match = shaken("11256 33334", zhai=True)
    play(match, "bid 4 6")
    assert str(choose(match.view(1), "hard", Effort(Random(1)))) == "bid 4 3 zhai"
