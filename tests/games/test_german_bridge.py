import pytest

from tablegui.core.gestures import describe
from tablegui.core.language import render
from tablegui.core.pieces import SPADES
from tablegui.core.table import Draft
from tablegui.games.matches import new_match
from tests.games.tricks_support import chosen, moments
from tests.support import dealing, legal, play, play_on, refused, score_lines


def sizes(players, **rules):
    match = play_on(new_match("german-bridge", players, rules, seed=1), rounds=100)
    return [sum(log.result.carry[-1].tricks) for log in match.logs]


@pytest.mark.parametrize(("players", "most"), [(2, 13), (4, 12), (8, 6)])
def test_hands_grow_to_the_limit(players, most):
    assert sizes(players) == list(range(1, most + 1))
    with pytest.raises(ValueError, match="max_cards"):
        new_match("german-bridge", players, {"max_cards": most + 1})


def test_the_shape_and_length_of_a_match():
    assert sizes(3, max_cards=3, shape="up_down") == [1, 2, 3, 2, 1]
    assert sizes(3, max_cards=2, hands=3) == [1, 2, 1]


@pytest.mark.parametrize(("bid", "won", "points"), [(3, 3, 19), (3, 1, -4), (0, 0, 10), (0, 3, -9)])
def test_scores(bid, won, points):
    assert new_match("german-bridge").round.points(bid, won) == points


def test_a_hand_with_the_dealer_restricted_and_a_trump_winning():
    match = new_match("german-bridge", 3, deck=dealing("AH", "2S", "KH", then="9S"))
    assert match.round.trumps == SPADES
    play(match, "bid 0", "bid 1")
    assert "may not add up to 1" in refused(match, "bid 0")
    play(match, "bid 1", "play AH", "play 2S", "play KH")
    assert match.results == ((10, 11, -1),)
    assert score_lines(match)[1] == (1, "Bid 1, won 1: 10 + 1 × 1", 11)
    assert match.to_act == (1,) and legal(match) == {"bid 0", "bid 1", "bid 2"}
    sheet = describe(match.view(0), Draft().set(page=1)).zone("sheet").prop
    assert sheet.rows == (((0, 1, 1), (0, 1, 0), (10, 11, -1)),)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_dealer_barred_from_the_obvious_bid_makes_a_legal_one(level):
    match = new_match("german-bridge", 3, deck=dealing("2H", "3H", "AS", then="9S"))
    play(match, "bid 0", "bid 0")
    assert chosen(match, level) == "bid 0"


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(("card", "bid"), [("AS", "bid 1"), ("2H", "bid 0")])
def test_opponents_bid_a_sure_card(level, card, bid):
    match = new_match("german-bridge", 3, deck=dealing("5D", card, "6D", then="9S"))
    play(match, "bid 0")
    assert chosen(match, level) == bid


def test_the_tally_counts_the_bids_and_then_says_what_each_player_needs():
    match = new_match("german-bridge", 3, deck=dealing("AH", "2S", "KH", then="9S"))

    def tally(seat):
        zone = describe(match.view(seat), Draft()).zone("tally")
        return zone.prop.count, zone.prop.goal, render(zone.label)

    play(match, "bid 0", "bid 1")
    assert tally(2) == (1, 1, "Bid so far")
    play(match, "bid 1")
    assert [tally(0), tally(1)] == [(0, 0, "Win no more"), (0, 1, "Win 1 more")]


def test_a_trick_too_many_and_the_only_bid_made_are_reported():
    match = new_match("german-bridge", 3, {"hands": 1}, deck=dealing("AH", "2S", "KH", then="9S"))
    play(match, "bid 1", "bid 0", "bid 1", "play AH", "play 2S", "play KH")
    assert moments(match) == [("One too many!", 1, ())]
    match = new_match("german-bridge", 3, {"hands": 1}, deck=dealing("AH", "2S", "KH", then="9S"))
    play(match, "bid 1", "bid 1", "bid 1", "play AH", "play 2S", "play KH")
    assert moments(match) == [("The only one!", 1, ())]


def test_normal_avoids_a_card_that_is_worse_on_hundreds_of_deals_for_each_on_which_it_is_better():
    # Seat 2 needs one trick of the last two, and only the ace can beat its king.
    match = play_on(new_match("german-bridge", seed=500018), "normal", rounds=3)
    assert [str(move) for seat, move in match.logs[2].turns if seat == 2][-2:] == [
        "play KC",
        "play TC",
    ]
