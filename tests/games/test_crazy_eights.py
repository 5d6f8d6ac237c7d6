import pytest

from tablegui.core.pieces import HEARTS, cards
from tablegui.games.matches import new_match
from tests.games.happenings import moments
from tests.games.tricks_support import chosen, lay_out
from tests.support import dealing, legal, play, refused

CLUBS = "3C 4C 5C 6C 7C"
DIAMONDS = "3D 4D 5D 6D 7D"


def table(*hands, then, **rules):
    return new_match("crazy-eights", len(hands), rules, seed=1, deck=dealing(*hands, then=then))


def hold(match, seat, held):
    match.round.hands[seat].fill(cards(held))


def test_a_turned_eight_goes_back_and_a_turned_action_card_has_no_effect():
    match = table("9H 3S 4S 5S 6S", CLUBS, then="8S 2H")
    assert tuple(match.round.played) == cards("2H") and len(match.round.stock) == 41
    play(match, "play 9H")
    assert match.to_act == (1,)


def test_suit_rank_or_an_eight_and_no_other_action_card_while_something_matches():
    match = table("4H 9C 8S QD KS", CLUBS, then="9H")
    assert legal(match) == {"play 4H", "play 9C", *(f"play 8S {suit}" for suit in "cdhs")}
    assert "wild only" in refused(match, "play QD")
    assert "must play" in refused(match, "draw")
    assert "names a suit" in refused(match, "play 8S")


@pytest.mark.parametrize(
    ("wild", "moves"), [(True, {"play AS", "play QD", "play 2C"}), (False, {"draw"})]
)
def test_action_cards_when_nothing_matches(wild, moves):
    assert legal(table("AS QD 2C KS JS", CLUBS, then="9H", action_cards_wild=wild)) == moves


def test_drawing_stops_at_the_first_card_that_fits():
    match = table(CLUBS, DIAMONDS, then="9H KS JS QS 4H")
    play(match, "draw")
    assert len(match.round.hands[0]) == 8 and legal(match) == {"play QS"}


@pytest.mark.parametrize(("drawn", "move"), [("KS", "pass"), ("KH", "play KH")])
def test_drawing_just_one(drawn, move):
    match = table(CLUBS, DIAMONDS, then=f"9H {drawn}", draw="one")
    play(match, "draw")
    assert legal(match) == {move}


@pytest.mark.parametrize(
    ("players", "rank", "following"), [(4, "A", 2), (4, "Q", 3), (2, "A", 0), (2, "Q", 1)]
)
def test_an_ace_skips_and_a_queen_reverses(players, rank, following):
    others = [CLUBS, DIAMONDS, "3H 4H 5H 6H 7H"][: players - 1]
    match = table(f"{rank}H 3S 4S 5S 6S", *others, then="9H")
    play(match, f"play {rank}H")
    assert match.to_act == (following,)


@pytest.mark.parametrize(
    ("first", "second", "following"),
    [("AH", "4H", 2), ("QH", "4H", 2), ("4H", "AH", 0), ("8S s", "KS", 2)],
)
def test_after_a_two_only_the_second_card_has_its_effect(first, second, following):
    match = table("2H 3S 4S 5S 6S", "AH QH 4H 8S KS", CLUBS, then="9H")
    play(match, "play 2H", f"play {first}")
    assert match.to_act == (1,)
    play(match, f"play {second}")
    assert match.to_act == (following,)


def test_the_last_card_wins_as_the_first_of_two():
    match = table("2H 3S 4S 5S 6S", CLUBS, then="9H")
    hold(match, 1, "4H")
    play(match, "play 2H", "play 4H")
    assert match.results == ((0, 1),)


def test_classic_twos_stack_and_cost_the_turn():
    match = table("2H 3S 4S 5S 6S", "2C 8C 9C TC JC", "8D 3H 4H 5H 6H", then="9H", twos="draw_two")
    play(match, "play 2H")
    assert legal(match) == {"play 2C"}
    play(match, "play 2C", "draw")
    assert len(match.round.hands[2]) == 9 and match.to_act == (0,)


def test_a_last_eight_names_no_suit_and_no_named_suit_outlives_the_hand():
    match = table("8S 3S 4S 5S 6S", CLUBS, then="9H")
    play(match, "play 8S h")
    assert match.round.suit == HEARTS
    hold(match, 1, "8C")
    assert legal(match) == {"play 8C"}
    play(match, "play 8C")
    assert match.results == ((0, 1),)
    assert match.round.suit == match.round.played.top.suit and match.round.to_play == 0


def test_the_stock_is_refilled_and_with_nothing_to_draw_you_pass():
    match = table(CLUBS, DIAMONDS, then="9H")
    match.round.stock.fill([])
    assert legal(match) == {"pass"}
    match.round.played.fill(cards("KH 9H"))
    play(match, "draw")
    assert legal(match) == {"play KH"} and tuple(match.round.played) == cards("9H")


def test_fewest_cards_wins_after_500_turns():
    match = table("4H 3S 4S 5S 6S", CLUBS, then="9H")
    match.round.turns = 499
    play(match, "play 4H")
    assert match.results == ((1, 0),)


def ending(own, other, top, stock, **rules):
    match = new_match("crazy-eights", 2, rules, seed=1)
    round = lay_out(match, own, other, gone_to=match.round.played)
    round.move(cards(stock), round.played, round.stock)
    round.stock.fill(round.stock.pieces)
    round.move(cards(top), round.played, round.played)
    round.suit = round.top.suit
    return match


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    ("own", "rules", "run"),
    [
        ("AD KD", {}, ["play AD", "play KD"]),
        ("AD AS 5S", {}, ["play AD", "play AS", "play 5S"]),
        ("AD 8C", {}, ["play AD", "play 8C"]),
        # The other three 2s are gone, so this one can't be answered.
        ("2D 5D", {"twos": "draw_two"}, ["play 2D", "play 5D"]),
    ],
)
def test_opponents_go_out_by_a_run_that_nobody_can_interrupt(level, own, rules, run):
    match = ending(own, "4D", "9D", "3C 4C 5C 6C", **rules)
    for move in run:
        if legal(match) == {"draw"}:
            play(match, "draw")
        assert chosen(match, level) == move
        play(match, move)
    assert match.results == ((1, 0),)


def test_a_long_draw_the_last_card_and_going_out_are_moments():
    match = table("9H 3S 4S 5S 6S", CLUBS, then="TH 3D 4D 5D 6D 7D KH")
    hold(match, 0, "9H JH")
    reported = moments(match, "play 9H", "draw", "play KH", "play JH")
    assert reported == [("One card left!", 0), ("Still drawing!", 1), ("Out!", 0)]
