"""Touching one piece lifts the rest of the only play that holds it."""

from dataclasses import replace

from PySide6.QtCore import QPointF

from tablegui.core import gestures
from tablegui.core.only_play import rest_of_only_play
from tablegui.core.pieces import card
from tablegui.core.table import FELT, Draft
from tablegui.games.matches import new_match
from tablegui.ui.session.driver import Driver
from tests.support import dealing, play, positions


def big_two(*moves):
    deck = dealing(
        "4D 5H 6S 7C 9C 9D JH QS KC KD KH AS 2H",
        "3D 3H 3S 4C 4H 4S 5C 5D 5S 6C 6D 6H 7D",
        "7H 7S 8C 8D 9H 9S TC TD TH TS JC JD JS",
        "3C 8H 8S QC QD QH KS AC AD AH 2C 2D 2S",
    )
    match = new_match("big-two", deck=deck)
    play(match, "play 3C", "pass", "pass", "pass", *moves)
    return match


def seven_bridge(*moves):
    deck = dealing("4S 5S 6S JC JD KH 2D", "2C 4D JH 9C QS 8H TH", then="AC 9D 6D")
    match = new_match("seven-bridge", 2, deck=deck)
    play(match, *moves)
    return match


def lifted(match, name, **changes):
    view = match.view(0)
    table = replace(gestures.describe(view, Draft()), **changes)
    touched = next(pick for pick in gestures.pickable(table) if pick.piece == card(name))
    return {str(pick.piece) for pick in rest_of_only_play(view, table, touched)}


def test_only_a_card_with_one_play_lifts_it():
    against_a_pair = big_two("play 8H 8S")
    assert lifted(against_a_pair, "9C") == {"9D"}
    assert lifted(against_a_pair, "KC") == lifted(against_a_pair, "AS") == set()
    assert lifted(big_two("play 8H"), "9C") == set()


def test_nothing_is_lifted_out_of_turn_or_at_a_blind_table():
    assert lifted(big_two(), "9C") == set()
    assert lifted(big_two("play 8H 8S"), "9C", blind=True) == set()


def test_a_meld_and_a_claim_are_lifted_though_the_card_could_be_discarded():
    assert lifted(seven_bridge("draw"), "5S") == {"4S", "6S"}
    claiming = seven_bridge("draw", "discard KH", "pass", "draw", "discard JH")
    assert lifted(claiming, "JC") == {"JD"}


def test_a_tile_lifts_its_twin_where_only_the_pair_beats_the_trick():
    twins = 0
    for seed in range(30):
        match = new_match("tien-gow", seed=seed)
        for seat, _ in positions(match, "normal", rounds=1):
            plays = [move for move in match.legal(seat) if move.verb == "play"]
            if len(plays) == 1 and len(plays[0].tiles) == 2 and len(set(plays[0].tiles)) == 1:
                view = match.view(seat)
                table = gestures.describe(view, Draft())
                one, other = (p for p in gestures.pickable(table) if p.piece in plays[0].tiles)
                assert rest_of_only_play(view, table, other) == [one]
                twins += 1
    assert twins


def test_moves_too_many_to_list_are_left_alone():
    match = new_match("chinese-poker", seed=1)
    assert lifted(match, str(match.round.hands[0][0])) == set()


def corner_of(page, name):
    page.scene.motion.finish()
    item = next(each for each in page.scene.pieces.items.values() if each.piece == card(name))
    return item.rect().topLeft() + QPointF(12, 40)


def test_a_lifted_card_can_be_put_down_again(tables):
    page = tables.open(seven_bridge("draw"), frozen=True)
    Driver(page).click(corner_of(page, "5S"))
    assert set(map(str, page.interaction.draft.cards())) == {"4S", "5S", "6S"}
    for name in ("4S", "6S"):
        Driver(page).click(corner_of(page, name))
    assert page.interaction.draft.cards() == (card("5S"),)


def test_touching_both_cards_of_a_pair_in_turn_keeps_the_pair(tables):
    page = tables.open(big_two("play 8H 8S"), frozen=True)
    for name in ("9D", "9C"):
        Driver(page).click(corner_of(page, name))
    assert set(map(str, page.interaction.draft.cards())) == {"9C", "9D"}
    Driver(page).click(corner_of(page, "9C"))
    assert page.interaction.draft.cards() == (card("9D"),)


def test_a_drag_carries_the_whole_play(tables):
    match = big_two("play 8H 8S")
    page = tables.open(match, frozen=True)
    Driver(page).drag(corner_of(page, "9D"), FELT)
    assert str(match.turns()[-1].move) == "play 9C 9D"
