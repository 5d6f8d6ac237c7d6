import pytest

from tablegui.core.language import render
from tablegui.core.pieces import Suit, card, cards
from tablegui.core.table import Draft
from tablegui.games.matches import new_match
from tests.games.tricks_support import chosen, lay_out, moments
from tests.support import dealing, legal, play, refused

HANDS = "AH AS AC KC 4S", "9D 7D 3S 5C 2C", "JD TS 6S 8C 4C"


def position(*hands, stock="", **rules):
    match = new_match("page-one", 3, rules, seed=1)
    round = lay_out(match, *hands, gone_to=match.round.finished)
    round.move(cards(stock)[::-1], round.finished, round.stock)
    round.stock.fill(round.stock.pieces)
    round.led = Suit.NONE
    return match


def held(match):
    return [len(hand) for hand in match.round.hands]


def test_the_turned_card_sets_the_suit_and_cannot_win():
    match = new_match("page-one", 3, deck=dealing(*HANDS, then="AD 2S 3H 4D"))
    assert legal(match) == {"draw"}
    play(match, "draw")
    assert held(match) == [8, 5, 5] and legal(match) == {"play 4D"}
    play(match, "play 4D")
    assert "can't draw" in refused(match, "draw")
    play(match, "play 9D", "play JD")
    assert match.to_act == (2,) and len(legal(match)) == 4


def test_an_empty_stock_means_picking_up_and_the_best_card_so_far_leads():
    match = position("3H 2C 3C", "9H 4C 5C", "6C 7C 8C", stock="2D")
    play(match, "play 3H", "play 9H", "draw")
    assert set(match.round.hands[2]) == set(cards("6C 7C 8C 2D 3H 9H"))
    assert match.to_act == (1,)


def test_picking_up_only_the_turned_card_passes_the_lead_on():
    match = new_match("page-one", 3, deck=dealing(*HANDS, then="AD"))
    match.round.move_all(match.round.stock, match.round.finished)
    play(match, "draw")
    assert card("AD") in match.round.hands[0] and match.to_act == (1,)


def test_restocking_happens_once():
    match = position("3H 2C 3C", "4C 5C 9C", "6C 7C 8C", restock=True)
    play(match, "play 3H", "draw")
    assert match.to_act == (1,) and match.round.stock and not match.round.may_restock


def test_both_calls_win_and_the_most_cards_loses():
    match = position("AH 2C", "2H 4C 5C", "3H 6C 7C 8C")
    play(match, "play AH call")
    assert "no call" in refused(match, "play 2H call")
    play(match, "play 2H", "play 3H", "play 2C call")
    assert match.results == ((1, 0, -1),)


@pytest.mark.parametrize(("hand", "after"), [("AH 2C", 6), ("AH", 5)])
def test_a_forgotten_call_costs_five_even_from_a_short_stock(hand, after):
    match = position(hand, "2H 4C 5C", "3H 6C 7C", stock="2D 3D")
    play(match, "play AH")
    assert held(match)[0] == after and not match.round.stock and not match.results


def test_automatic_calls():
    match = position("AH", "2H 4C", "3H 6C", auto_call=True)
    assert legal(match) == {"play AH"}
    play(match, "play AH")
    assert match.results == ((1, -1, -1),)


def test_after_two_hundred_tricks_the_fewest_cards_wins():
    match = position("AH 2C 3C 9C", "2H 4C 5C", "3H 6C 7C 8C TC")
    match.round.history = (None,) * 199
    play(match, "play AH", "play 2H", "play 3H")
    assert match.results == ((0, 1, -1),)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_opponents_call_and_win_the_lead_for_their_last_card(level):
    match = position("AH 2C", "2H 4D 5C", "3H 6D 7C", stock="2D 3D 2S 3S")
    assert chosen(match, level) == "play AH call"


@pytest.mark.parametrize(
    ("hand", "stock", "auto_call", "automatic"),
    [
        ("4C 5C", "", False, "draw"),
        ("4C 5C", "2D", False, None),
        ("4H", "", True, "play 4H"),
        ("4H", "", False, None),
    ],
)
def test_a_pick_up_plays_itself_but_never_a_draw_or_a_call(hand, stock, auto_call, automatic):
    match = position("3H 2C 3C", hand, "6C 7C 8C", stock=stock, auto_call=auto_call)
    play(match, "play 3H")
    move = match.definition.table(match.view(1), Draft()).automatic
    assert (move and str(move)) == automatic


def test_normal_knows_that_whoever_picked_up_a_suit_no_longer_lacks_it():
    match = position("3H 4H 5H 2C 3C 4C", "9D 5C 6C", "6H 7C 8C")
    play(match, "play 3H", "draw")
    assert chosen(match, "normal") == "play 2C"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_opponents_cash_sure_tricks_and_keep_the_loser_for_last(level):
    match = position("AH AS AD 2C", "2H 3S 4D 5C 9C", "3H 4S 6D 7C KC", stock="2D 3D 2S")
    assert chosen(match, level) in ("play AH", "play AS", "play AD")


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_opponents_solve_the_ending_once_the_stock_is_gone(level):
    # The next seat lacks hearts, and picks the 2 up. It may hold a club, and go out on the ace.
    match = position("2H AC", "5C", "9H 4C")
    match.round.voids[1] = frozenset({Suit.HEARTS})
    assert chosen(match, level) == "play 2H call"


@pytest.mark.parametrize(
    ("hand", "buttons"), [("AH 2C 3C", []), ("AH 2C", ["Page one!"]), ("AH", ["Stop!"])]
)
def test_only_the_call_that_is_due_has_a_button(hand, buttons):
    match = position(hand, "2H 4C 5C", "3H 6C 7C")
    table = match.definition.table(match.view(0), Draft())
    assert [render(action.label) for action in table.actions if action.primary] == buttons
    assert all(button in render(table.prompt) for button in buttons)


def test_the_two_calls_are_moments_and_so_is_forgetting_one():
    held = "AH KH", "2H 3H 4H", "5H 6H 7H"
    match = position(*held, hands=1)
    play(match, "play AH call", "play 2H", "play 5H", "play KH call")
    assert moments(match) == [("Page one!", 0, ()), ("Stop!", 0, ())]
    match = position(*held)
    play(match, "play AH")
    assert moments(match) == [("Forgot to call!", 0, ())]


def test_a_long_draw_is_blamed_on_the_leader():
    match = position("AH KH QH", "2C 3C", "5H 6H", stock="2D 3D 4D 5D 6D 7D 8D 9D TD 2H")
    play(match, "play AH", "draw")
    assert moments(match) == [("What a handful!", 1, (0,))]
