import pytest

from tablegui.core.pieces import DECK, cards
from tablegui.games.cards.twenty_nine.position import value
from tablegui.games.matches import new_match
from tests.games.tricks_support import chosen, lay_out, moments
from tests.support import legal, play, play_on, refused


def position(count, *hands):
    match = new_match("twenty-nine", len(hands), seed=1)
    lay_out(match, *hands, gone_to=match.round.dead)
    match.round.count = count
    return match


def test_the_deck_counts_232_so_four_players_make_at_most_eight_tricks():
    assert sum(map(value, DECK)) == 232
    for seed in range(5):
        match = play_on(new_match("twenty-nine", seed=seed), "easy", rounds=1)
        assert 0 < sum(match.results[0]) <= 8


@pytest.mark.parametrize(
    ("players", "aside"), [(3, "TC"), (4, ""), (5, "TC TD"), (6, "TC TD TH TS"), (7, "TC TD TH")]
)
def test_tens_are_set_aside_to_make_the_deal_even(players, aside):
    hands = new_match("twenty-nine", players, seed=1).round.hands
    assert set(DECK).difference(*hands) == set(cards(aside))
    assert len({len(hand) for hand in hands}) == 1


def test_nobody_may_pass_29_or_pass_by_choice():
    match = position(26, "4C KC 3C", "9C", "8C")
    assert legal(match) == {"play KC", "play 3C"}
    assert "30" in refused(match, "play 4C")
    assert "must play" in refused(match, "pass")


def test_exactly_29_wins_the_trick_and_the_next_seat_starts():
    match = position(26, "5C 6C", "3C 9C", "8C 7C")
    play(match, "pass", "play 3C")
    assert (match.round.tricks, match.round.count, match.to_act) == ([0, 1, 0], 0, (2,))


def test_a_pile_that_nobody_can_finish_is_dead():
    match = position(24, "3C 6C", "9C", "8C")
    play(match, "play 3C", "pass", "pass", "pass")
    assert (match.round.tricks, match.round.count, match.to_act) == ([0, 0, 0], 0, (1,))


def test_a_player_may_go_on_alone_and_empty_hands_are_skipped():
    match = position(25, "2C 2D", "", "8C")
    play(match, "play 2C", "pass", "play 2D", "play 8C")
    assert match.results == ((1, 0, 0),)


@pytest.mark.parametrize(("count", "hand", "move"), [(20, "9C 2C", "9C"), (20, "8C 3C", "3C")])
def test_normal_takes_a_trick_and_does_not_leave_28(count, hand, move):
    match = position(count, hand, "KD QD JD 5D", "KH QH JH 5H")
    assert chosen(match, "normal") == f"play {move}"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_opponents_solve_the_ending(level):
    # After the 5 nobody else can play, and the 3 makes 29. After the 3 another 5 would.
    assert chosen(position(21, "3C 5C", "5D 9C", "5H 9D"), level) == "play 5C"


def test_the_values_that_a_seat_let_go_by_are_remembered():
    match = position(22, "2C 3C", "9C 8C", "5C 6C")
    play(match, "play 2C", "pass", "play 5C")
    assert match.round.missed == [{7}, {5}, set()]


def test_making_29_grows_into_a_run_and_then_five_tricks():
    match = position(0, "2C 2D 2H 2S 3C 3D", "9C", "8C")
    for card in ("2C", "2D", "2H", "2S", "3C"):
        match.round.turn, match.round.count = 0, 29 - int(card[0])
        play(match, f"play {card}")
    names = [name for name, _, _ in moments(match)]
    assert names == ["29!", "29!", "Three running!", "29!", "Five tricks"]


@pytest.mark.parametrize(("hand", "settled"), [("KC JD AS", True), ("KC 2D", False)])
def test_cards_that_all_count_the_same_leave_nothing_at_stake(hand, settled):
    assert position(10, hand, "9C", "8C").view(0).round.nothing_at_stake(0) == settled
