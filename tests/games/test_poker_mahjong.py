from itertools import combinations_with_replacement
from math import comb, prod

import pytest

from tablegui import suggest
from tablegui.core.gestures import describe
from tablegui.core.language import render
from tablegui.core.pieces import RANKS, cards
from tablegui.core.table import Draft
from tablegui.games.cards.poker_mahjong.rules import WINNING, wins
from tablegui.games.matches import new_match
from tests.games.happenings import moments
from tests.support import dealing, legal, play, refused

READY = "5C 6H 7D 8S"
IDLE = ("2C 2D JH KS", "3C 3D JS KH")
DEALER = "AC 9D QH KC"
NOBODY = ("pass",) * 3


def table(*hands, then):
    return new_match("poker-mahjong", len(hands), seed=1, deck=dealing(*hands, then=then))


def test_the_winning_hands_are_pokers_straights_and_full_houses():
    hands = (ranks for ranks in combinations_with_replacement(RANKS, 5) if ranks in WINNING)
    count = sum(prod(comb(4, ranks.count(rank)) for rank in set(ranks)) for ranks in hands)
    assert count == 10240 + 3744
    assert wins(cards("AC 2D 3H 4S 5C")) and wins(cards("TC JD QH KS AC"))
    assert not wins(cards("QC KD AH 2S 3C")) and not wins(cards("9C 9D 9H 9S 3C"))


def test_the_dealer_has_five_cards_and_discards_first():
    match = table(READY, *IDLE, DEALER, then="4S")
    assert [len(hand) for hand in match.round.hands] == [4, 4, 4, 5]
    assert match.to_act == (3,) and len(legal(match)) == 5
    assert "five in a row" in refused(match, "win")


def test_winning_on_the_dealers_discard():
    match = table(READY, *IDLE, DEALER, then="4S")
    play(match, "discard 9D", "win", "pass", "pass")
    assert match.results == ((6, 0, 0, -6),)


@pytest.mark.parametrize(
    ("hand", "drawn", "scores"),
    [
        (READY, "9H", (31, -10, -10, -11)),
        ("5H 6H 7H 8H", "9H", (91, -30, -30, -31)),
        ("5H 5C 8D 8H", "8C", (31, -10, -10, -11)),
    ],
)
def test_everyone_pays_for_a_self_drawn_win(hand, drawn, scores):
    match = table(hand, *IDLE, DEALER, then=f"4S {drawn}")
    play(match, "discard AC", *NOBODY, "draw", "win")
    assert match.results == (scores,)


def test_the_dealer_wins_one_more_from_each_but_not_with_a_heavenly_hand():
    match = table(DEALER, *IDLE, READY, then="4S")
    play(match, "win")
    assert match.results == ((-40, -40, -40, 120),)
    match = table(DEALER, READY, then="QS QC 4S")
    play(match, "discard QS", "pass", "draw", "discard QC", "pass", "draw", "win")
    assert match.results == ((-11, 11),)


def test_the_nearest_claim_wins_and_goes_before_a_chow():
    match = table("9C TD JD 2H", "3H 4H 5H 6H", "3S 4S 5S 6S", DEALER, then="7H")
    play(match, "discard 7H")
    for seat, move in ((2, "win"), (0, "pass"), (1, "win")):
        match.play(seat, move)
    assert match.results == ((0, 16, 0, -16),)


def test_between_others_there_is_no_dealers_extra():
    match = table(IDLE[0], IDLE[1], READY, DEALER, then="QS 4S")
    play(match, "discard QS", *NOBODY, "draw", "discard 4S", "pass", "win", "pass")
    assert match.results == ((-5, 0, 5, 0),)


def test_a_chowed_card_stays_and_is_never_self_drawn():
    match = table(READY, *IDLE, DEALER, then="4S")
    play(match, "discard 9D", *NOBODY, "take")
    assert "straight back" in refused(match, "discard 9D")
    play(match, "win")
    assert match.results == ((6, 0, 0, -6),)


@pytest.mark.parametrize(("source", "discards"), [("draw", 44), ("take", 200)])
def test_the_hand_is_drawn_only_once_the_last_discard_is_let_go(source, discards):
    match = new_match("poker-mahjong", 2, seed=1)
    for number in range(discards):
        if number:
            play(match, source)
        play(match, match.legal(match.to_act[0])[-1])
        assert not match.results
        play(match, "pass")
    assert match.results == ((0, 0),)


def test_the_table_says_what_you_are_waiting_for():
    match = table(READY, *IDLE, DEALER, then="4S")
    play(match, "discard 9D")
    assert render(describe(match.view(0), Draft()).notes[0]) == "Waiting for 4, 9 (7 unseen)"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_sure_win_is_never_let_go(level):
    match = table("5H 6H 7H 8H", *IDLE, DEALER, then="4S")
    play(match, "discard 9D")
    assert str(suggest(match.view(0), level, seed=1)) == "win"
    play(match, *NOBODY)
    assert str(suggest(match.view(0), level, seed=1)) == "take"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_with_the_stock_empty_no_win_is_given_away(level):
    match = table(READY, "9D 2C 2D 2H", then="2S")
    round = match.round
    round.move_all(round.stock, round.discards)
    assert str(suggest(match.view(1), level, seed=1)).startswith("discard 2")


def test_a_win_is_reported_by_where_its_card_came_from():
    match = table(READY, *IDLE, DEALER, then="4S")
    assert moments(match, "discard 9D", "win", "pass", "pass") == [("Mahjong!", 0, 3)]
    match = table(READY, *IDLE, DEALER, then="QS 4S")
    assert moments(match, "discard QS", *NOBODY, "draw", "win") == [("Self-drawn!", 0)]
