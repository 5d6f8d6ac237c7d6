"""Big Two's house rules, presets and table for two."""

from functools import partial
from random import Random

import pytest

from tablegui.core.gestures import describe
from tablegui.core.language import render
from tablegui.core.pieces import card, cards
from tablegui.core.table import Draft
from tablegui.games.cards.big_two.options import HONG_KONG, STRICT
from tablegui.games.matches import new_match
from tablegui.games.mechanics.climbing.clues import clues_of
from tablegui.games.mechanics.climbing.run_outs import sure_first_plays
from tablegui.search.sampler import Sampler
from tests.games import climbing
from tests.games.climbing import chosen, round_of, said_of, set_of
from tests.games.happenings import calls, moments
from tests.support import dealing, legal, play, play_on, refused, reloaded, score_lines

position = partial(climbing.position, "big-two")
rising = partial(climbing.rising, "big-two")

EIGHT = "3C 4D 5H 7S 8C 9D JH QS"
TEN = f"{EIGHT} KC KD"
THIRTEEN = f"{TEN} 3D 4H 2S"


def prompt(match):
    return render(describe(match.view(match.to_act[0]), Draft()).prompt)


def test_a_guard_leads_no_single_but_the_highest():
    match = position("3C 5C 5D KC KS", "9C", "4C 4D", guard=True)
    assert legal(match) == {"play KS", "play 5C 5D", "play KC KS"}
    assert "must be K♠" in refused(match, "play KC")
    assert "must be K♠" in prompt(match)
    assert calls(match, "play KS") == [(0, "Highest card")]


def test_a_guard_may_bomb_a_single_but_not_pass_on_it():
    match = position("7C 3C 3D", "4C 4D 4H 4S 8C AS", "9C", guard=True)
    play(match, "play 7C")
    assert legal(match) == {"play AS", "play 4C 4D 4H 4S 8C", "play 4C 4D 4H 4S AS"}
    assert "guard with A♠" in refused(match, "pass") == refused(match, "play 8C")


def test_only_the_seat_before_the_last_card_guards_and_only_against_singles():
    match = position("3C 3D 7C 2S", "4C 4D AS", "9C", guard=True)
    assert "play 3C" in legal(match)
    play(match, "play 3C 3D")
    assert legal(match) == {"pass", "play 4C 4D"}


@pytest.mark.parametrize(("led", "answer"), [("7C", "play QS"), ("KC", "pass")])
def test_a_guard_shows_what_is_not_held(led, answer):
    match = position(f"{led} 3C 3D", "4C 8C QS", "AS", guard=True)
    play(match, f"play {led}", answer)
    round = match.view(0).round
    assert not round.could_hold(round.hands[1], card("AS"))
    assert round.could_hold(round.hands[1], card("8C"))
    assert Sampler(clues_of(round), Random(1)).deal()[2] == [set_of(cards("AS"))]


@pytest.mark.parametrize("guard", [False, True])
def test_a_run_is_not_sure_if_it_needs_a_single_that_the_guard_forbids(guard):
    match = position("KS AS 2S 3D 4C 5H", "7C", "8C 9D TH JS QC", guard=guard)
    assert bool(sure_first_plays(match.round.position())) != guard


def dragons():
    """The first two hands hold one of every rank, and the second has the better 2."""
    return dealing(
        "3C 4D 5C 6D 7C 8D 9C TD JC QD KC AD 2C",
        "3D 4C 5D 6C 7D 8C 9D TC JD QC KD AC 2S",
        "3H 3S 4H 4S 5H 5S 7H 7S 8H 8S 9H 9S JH",
        "6H 6S TH TS JS QH QS KH KS AH AS 2D 2H",
    )


def test_a_dragon_wins_at_once_and_the_others_pay_as_never_having_played():
    rules = {**STRICT.rules, "next_lead": "winner"}
    match = new_match("big-two", 4, rules, seed=1, deck=dragons())
    # 13 × 2 × 2 each, doubled for each 2, and for the last hand's straight flush.
    assert match.results == ((-104, 572, -52, -416),)
    assert match.to_act == (1,)
    assert reloaded(match).results == match.results
    assert not new_match("big-two", deck=dragons()).results


def test_the_last_winner_may_lead_anything():
    match = new_match("big-two", 4, {"next_lead": "winner"}, seed=2)
    assert all("3C" in move for move in legal(match))
    scores = play_on(match, "easy", rounds=1).results[0]
    assert match.to_act == (scores.index(max(scores)),)
    assert legal(match) > {f"play {each}" for each in match.round.hands[match.to_act[0]]}


@pytest.mark.parametrize(
    ("rules", "left", "cost"),
    [
        ({"double_bombs": True}, "9C 9D 9H 9S 4C", 10),
        ({"double_bombs": True}, "9C 9D 9H 9S", 4),
        ({"double_bombs": True}, "9C 9D 9H 9S 5C 6C 7C", 14),
        ({"double_bombs": True}, "9C 9D 9H 9S 5C 6C 7C 8C", 32),
        ({}, "9C 9D 9H 9S 4C", 5),
        (HONG_KONG.rules, f"{EIGHT} 2S", 9),
        (HONG_KONG.rules, TEN, 20),
        (HONG_KONG.rules, f"{TEN} 2C 2D", 24),
        (HONG_KONG.rules, THIRTEEN, 39),
        ({"scoring": "plain", "double_bombs": True}, THIRTEEN, 13),
        ({"double_at": "ten"}, EIGHT, 8),
        ({"double_at": "ten"}, TEN, 20),
        ({"double_at": "never"}, TEN, 10),
        ({"double_at": "never"}, THIRTEEN, 52),
        ({"double_twos": False}, "2C 2D 5H", 3),
    ],
)
def test_what_the_cards_left_cost(rules, left, cost):
    round = round_of("big-two", **rules)
    assert round.tariff.penalty(round.ladder.ranking.set_of(cards(left)), 13) == cost


@pytest.mark.parametrize(
    ("last", "factor"),
    [("AS", 1), ("2S", 2), ("AC 2D 3H 4S 5H", 2), ("9C 9D 9H 9S 3C", 2), ("2C 2D 2H 2S 3C", 2)],
)
def test_a_finish_with_a_two_or_a_bomb_doubles_once(last, factor):
    match = position(last, "6C 7D", "8C", double_finish=True)
    play(match, f"play {last}")
    assert match.results == ((6 * factor, -4 * factor, -2 * factor),)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_two_is_kept_for_a_double_finish(level):
    match = position("AS 2S", "6C 7D", "8C 9C", double_finish=True)
    assert not match.view(0).round.nothing_at_stake(0)
    assert chosen(match, level) == "play AS"
    assert "keeps 2♠ for last" in said_of(match, "play AS")[0]
    assert ("Double finish", 0) in moments(match, "play AS", "pass", "pass", "play 2S")
    assert (1, "2 cards × 2 for never playing × 2 for a finish with a 2", -8) in score_lines(match)


def test_in_hong_kong_diamonds_are_the_lowest_suit():
    assert rising("3D", "3C", "3H", "3S", "4D", suits="hong_kong")
    assert rising("3C 4C 5C 6H 7D", "3D 4D 5D 6H 7C", suits="hong_kong")
    match = new_match("big-two", 4, HONG_KONG.rules, 1, ["3C", "3D", "4C", "5C", "6C", "4D"])
    assert match.to_act == (1,) and all("3D" in move for move in legal(match))
    assert "includes 3♦" in prompt(match)
    assert "3♦" in refused(match, "play 4D")


def test_the_hand_is_sorted_and_named_by_the_suits_in_force():
    view = position("5C 5D 5H 9S", "6C", "7C", suits="hong_kong").view(0)
    hand = describe(view, Draft()).zone("hand:0")
    assert tuple(spot.piece for spot in hand.spots) == hand.orders[0] == cards("5D 5C 5H 9S")
    assert "Play 5♦ 5♣" in [render(view.name_of(move)) for move in view.legal()]


def test_the_spare_card_follows_the_suits_in_force():
    rules = {"spare_card": "three_of_clubs", "suits": "hong_kong"}
    match = new_match("big-two", 3, rules, 1, ["3C", "3D"])
    assert [len(hand) for hand in match.round.hands] == [17, 18, 17]


def test_the_straights_of_hong_kong_end_with_those_that_hold_a_two():
    assert rising(
        "3C 4C 5C 6D 7C",
        "TS JS QS KS AH",
        "2C 3S 4S 5S 6S",
        "2S 3C 4C 5C 6C",
        "AS 2C 3S 4S 5S",
        "AC 2H 3C 4C 5C",
        straights="hong_kong",
    )


@pytest.mark.parametrize("text", ["AC 2D 3H 4S 5C", "2D 3H 4S 5C 6C"])
def test_a_straight_may_be_forbidden_its_two(text):
    assert "holds no 2" in refused(position(text, "9C", "9D", straights="no_twos"), f"play {text}")


@pytest.mark.parametrize(("led", "answers"), [("2S", 0), ("KC KD", 0), ("KC KD KH 5C 5D", 1)])
def test_bombs_may_answer_only_five_cards(led, answers):
    match = position(f"{led} 6C", "3C 3D 3H 3S 4C", "9D", bombs="five_cards")
    play(match, f"play {led}")
    assert len(legal(match) - {"pass"}) == answers
    assert answers or "only five cards" in refused(match, "play 3C 3D 3H 3S 4C")


def test_two_players_get_seventeen_and_the_lowest_card_dealt_opens():
    deck = dealing(
        "5C 5D 5H 5S 6C 6D 6H 6S 7C 7D 7H 7S 8C 8D 8H 8S 9C",
        "4H 9D 9H 9S TC TD TH TS JC JD JH JS QC QD QH QS KC",
    )
    match = new_match("big-two", 2, deck=deck)
    assert [len(hand) for hand in match.round.hands] == [17, 17]
    assert match.to_act == (1,) and all("4H" in move for move in legal(match))
    round = match.view(0).round
    assert all(each.hidden for each in round.stock)
    assert not round.could_hold(round.hands[1], card("4D"))
    assert round.could_hold(round.hands[1], card("4S"))
