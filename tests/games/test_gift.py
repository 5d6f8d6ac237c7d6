import pytest

from tablegui import suggest
from tablegui.core.gestures import describe
from tablegui.core.pieces import HEARTS, cards
from tablegui.core.table import Draft
from tablegui.games.matches import new_match
from tests.games.happenings import moments
from tests.support import legal, play, refused


def flipped(own, **rules):
    """Seat 0 has flipped. Seat 1 shows a 5, seat 2 a king, and the hearts have reached 3."""
    match = new_match("gift", 3, rules, seed=1)
    round = match.round
    for pile, held in zip(round.face_down, (own, "9C 9D", "TC TD"), strict=True):
        pile.fill(reversed(cards(held)))
    round.face_up[1].fill(cards("5C"))
    round.face_up[2].fill(cards("KD"))
    round.middle[HEARTS].fill(cards("AH 2H 3H"))
    round.turn = 0
    play(match, "flip")
    return match


def test_normal_never_overlooks_the_gift_that_wins():
    view = flipped("6C").view(0)
    assert {str(suggest(view, "normal", seed)) for seed in range(40)} == {"give 1"}


def test_a_flipped_card_still_counts_on_its_players_plate():
    plates = describe(flipped("6C").view(0), Draft()).plates
    assert [dict(plates[seat].fact.arguments)["n"] for seat in (0, 1)] == [1, 3]


def test_the_dealer_flips_first():
    match = new_match("gift", 4, seed=1)
    assert match.to_act == (3,) and legal(match) == {"flip"}


@pytest.mark.parametrize("top", ["AS", "4H"])
def test_a_card_that_belongs_in_the_middle_cannot_be_kept(top):
    match = flipped(f"{top} 7S")
    assert legal(match) == {"play", "give 1", "give 2"}
    assert "belongs in the middle" in refused(match, "keep")


def test_no_other_card_goes_to_the_middle():
    assert "only an ace" in refused(flipped("5H 7S"), "play")


@pytest.mark.parametrize(("top", "receiver"), [("4S", 1), ("6D", 1), ("QC", 2)])
def test_a_gift_is_one_rank_up_or_down_in_any_suit(top, receiver):
    match = flipped(f"{top} 7S")
    play(match, f"give {receiver}")
    assert str(match.round.face_up[receiver].top) == top and not match.round.penalised


@pytest.mark.parametrize(("top", "kept", "middle"), [("5D", 1, 3), ("4H", 0, 4)])
def test_a_wrong_gift_costs_the_next_flip(top, kept, middle):
    match = flipped(f"{top} 7S", keep_turn=True)
    play(match, "give 1")
    assert (len(match.round.face_up[0]), len(match.round.middle[HEARTS])) == (kept, middle)
    play(match, "flip", "keep", "flip", "keep")
    assert match.to_act == (1,)
    play(match, "flip", "keep", "flip", "keep")
    assert match.to_act == (0,)


def test_a_king_and_an_ace_are_not_neighbours():
    match = flipped("KS 7S")
    match.round.face_up[1].fill(cards("AC"))
    play(match, "give 1")
    assert match.round.penalised == {0}


def test_the_face_up_pile_is_turned_over_unshuffled_at_the_start_of_the_turn():
    match = flipped("JS")
    match.round.face_up[0].fill(cards("7S 8S"))
    play(match, "keep", "flip", "keep")
    assert len(match.round.face_up[0]) == 3
    play(match, "flip", "keep", "flip")
    assert str(match.round.flipped.top) == "7S" and not match.round.face_up[0]


@pytest.mark.parametrize(
    ("keep_turn", "top", "move", "following"),
    [
        (False, "AS", "play", 1),
        (True, "AS", "play", 0),
        (True, "6D", "give 1", 0),
        (True, "6D", "keep", 1),
    ],
)
def test_keeping_the_turn(keep_turn, top, move, following):
    match = flipped(f"{top} 7S", keep_turn=keep_turn)
    play(match, move)
    assert match.to_act == (following,)


def test_first_with_no_cards_wins():
    match = flipped("6D")
    play(match, "give 1")
    assert match.results == ((1, 0, 0),) and match.winners == (0,)


def test_fewest_cards_wins_after_2000_flips():
    match = flipped("JS 7S")
    match.round.flips = 2000
    play(match, "keep")
    assert match.results == ((1, 0, 0),)


def test_the_table_offers_the_same_whatever_the_answer():
    tables = [describe(flipped(f"{top} 7S").view(0), Draft()) for top in ("AS", "6D", "JS")]
    assert len({(table.actions, table.prompt, table.automatic) for table in tables}) == 1
    assert tables[0].blind


def test_hard_gives_to_whoever_is_nearest_to_going_out():
    match = flipped("6D 7S")
    match.round.face_up[2].fill(cards("7C"))
    match.round.face_down[2].fill([])
    assert str(suggest(match.view(0), "hard", seed=1)) == "give 2"


def test_a_gift_to_a_short_hand_and_a_wrong_gift_are_moments():
    assert moments(flipped("4S 7S"), "give 1") == [("Not so fast!", 1, 0)]
    assert moments(flipped("4S 7S"), "give 2") == [("Wrong gift!", 0)]
