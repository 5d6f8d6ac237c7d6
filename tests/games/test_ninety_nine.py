import pytest

from tablegui import suggest
from tablegui.core.pieces import cards
from tablegui.games.cards.ninety_nine.rules import MOST_TURNS
from tablegui.games.catalogue import find_game
from tablegui.games.matches import new_match
from tests.games.happenings import moments
from tests.games.tricks_support import chosen, lay_out
from tests.support import dealing, legal, play, refused


def table(*hands, total=0, then="", **rules):
    match = new_match("ninety-nine", len(hands), rules, seed=1, deck=dealing(*hands, then=then))
    match.round.total = total
    return match


def totals(match, *moves):
    called = []
    for move in moves:
        play(match, move)
        called.append(match.round.total)
    return called


def test_number_cards_add_up():
    match = table("6C 3C 3D", "7C 3H 3S", "8C 5C 5D", "2C 5H 5S")
    assert totals(match, "play 6C", "play 7C", "play 8C", "play 2C") == [6, 13, 21, 23]


def test_special_cards_and_losing_a_token():
    match = table("KC 8C 3C", "9C TC 3D", "4C 2C 5C", "AC 3H 3S", total=70, then="6C 6D QC")
    assert totals(match, "play KC", "play 9C", "play 4C") == [99, 99, 99]
    assert match.to_act == (1,)
    assert totals(match, "play TC", "play 8C") == [89, 97]
    match.play(3, "play AC 1")
    assert match.results == ((0, 0, -1, 0),)
    assert match.scores == (3, 3, 2, 3)
    assert (match.round.total, match.round.direction, match.to_act) == (0, 1, (1,))


@pytest.mark.parametrize(
    ("total", "ways"), [(88, {"play AC 1", "play AC 11"}), (93, {"play AC 1"})]
)
def test_an_ace_counts_eleven_only_where_it_fits(total, ways):
    match = table("AC QC QD", "2C 2D 2H", "3C 3D 3H", total=total)
    assert {move for move in legal(match) if "AC" in move} == ways


def test_the_total_may_not_pass_99():
    match = table("8C 9C 4C", "2C 2D 2H", "3C 3D 3H", total=92)
    assert "100" in refused(match, "play 8C")


@pytest.mark.parametrize(("below_zero", "total"), [(False, 0), (True, -7)])
def test_subtracting_past_zero(below_zero, total):
    match = table("TC 9C 4C", "2C 2D 2H", "3C 3D 3H", total=3, below_zero=below_zero)
    assert totals(match, "play TC") == [total]


def test_taiwanese_effects():
    match = table("5C AS 9C", "JC TC 2H", "QC AD KC", total=50, effects="taiwan")
    assert "play 5C to 0" not in legal(match)
    assert totals(match, "play 5C to 2", "play QC 20", "play 9C", "play JC") == [50, 70, 79, 79]
    assert totals(match, "play AD", "play AS", "play TC 10", "play KC") == [80, 0, 10, 99]


def test_the_last_player_with_a_token_wins_and_a_four_passes_the_turn_between_two():
    match = table("KC 9C 4C", "2C 2D 2H", "3C 3D 3H", tokens=1)
    play(match, "play KC")
    assert match.scores == (1, 0, 1) and not match.over
    first = match.to_act[0]
    assert first == 2 and not match.round.hands[1]
    while not match.over:
        mover = match.to_act[0]
        play(match, match.legal(mover)[0])
        assert mover not in match.to_act
    assert [match.scores[seat] for seat in match.winners] == [1]


def test_the_rest_play_on_from_the_same_total_until_one_is_left():
    hands = "KC 8C 3C", "2C 2D 2H", "9C 5D 6D", "3D 3H 3S"
    match = table(*hands, then="6C 7C", bust="play_on")
    assert moments(match, "play KC") == [("Ninety-nine!", 0), ("Bust!", 1)]
    assert (match.to_act, match.round.total, legal(match)) == ((2,), 99, {"play 9C"})
    assert not match.results and not match.round.hands[1]
    assert moments(match, "play 9C") == [("Bust!", 3), ("Bust!", 0)]
    assert match.scores == (2, 2, 3, 2)


def test_after_a_named_player_is_bust_the_turn_goes_on_from_there():
    hands = "5C 4C 3C", "JC 2D 2H", "3D 3H 3S", "JD 6D 6H"
    match = table(*hands, total=99, effects="taiwan", bust="play_on")
    play(match, "play 5C to 2")
    assert match.to_act == (3,) and match.round.playing == (0, 1, 3)


def test_eight_can_play_with_five_cards_each():
    match = new_match("ninety-nine", 8, {"hand_size": 5}, seed=1)
    assert len(match.round.stock) == 52 - 8 * 5


def test_the_first_releases_taiwan_rules_still_redeal_with_three_tokens():
    rules = find_game("ninety-nine").rules(4, {"effects": "taiwan", "hand_size": 5})
    assert (rules["bust"], rules["tokens"]) == ("redeal", 3)


def test_an_empty_stock_is_refilled_from_all_but_the_top_card():
    match = table("2C 9C 4C", "2D 3D 5D", "3C 3H 3S")
    round = match.round
    round.move_all(round.stock, round.played)
    play(match, "play 2C")
    assert [str(card) for card in round.played] == ["2C"]
    assert (len(round.stock), len(round.hands[0])) == (52 - 9 - 1, 3)


def test_an_endless_hand_is_void_and_the_deal_still_passes_over_a_seat_that_is_out():
    match = table("KC 9C 4C", "9D 4D 4H", "2C 2D 2H", "3C 3D 3H", tokens=1)
    play(match, "play KC", "play 9D")
    for dealer in (1, 3):
        match.round.turns = MOST_TURNS - 1
        play(match, match.legal(match.to_act[0])[0])
        assert (match.results[-1], match.round.dealer) == ((0, 0, 0, 0), dealer)
    assert match.scores == (1, 1, 0, 1)


def test_normal_names_the_player_who_keeps_its_own_turn_furthest_off():
    match = table("KC 9C 8C", "5C 2D 2H", "3C 3D JH", "JC 3H 3S", effects="taiwan")
    play(match, "play KC")
    # One move in five is made in haste.
    moves = [str(suggest(match.view(1), "normal", seed)) for seed in range(40)]
    assert moves.count("play 5C to 2") >= 28


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_opponents_make_99_once_every_way_out_is_gone(level):
    match = new_match("ninety-nine", 3, seed=1)
    round = lay_out(match, "KC 8C 3C", "2C 2D 2H", "3D 3H 3S", gone_to=match.round.played)
    round.move(cards("5C 5D"), round.played, round.stock)
    round.stock.fill(round.stock.pieces)
    assert chosen(match, level) == "play KC"


@pytest.mark.parametrize(("tokens", "bust"), [(3, "Bust!"), (1, "Bust, and out!")])
def test_the_first_99_and_the_bust_are_moments(tokens, bust):
    match = table("KC 8C 3C", "9C 2D 3D", "6C 2C 5C", total=70, tokens=tokens)
    assert moments(match, "play KC", "play 9C") == [("Ninety-nine!", 0), (bust, 2)]
