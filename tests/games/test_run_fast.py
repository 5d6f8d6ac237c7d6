from functools import partial

import pytest

from tablegui.core.pieces import DECK, card, cards
from tablegui.games.matches import new_match
from tablegui.games.mechanics.climbing.run_outs import sure_first_plays
from tests.games import climbing
from tests.games.climbing import chosen, named, round_of, said_of, set_of
from tests.games.happenings import moments
from tests.support import legal, play, refused, score_lines

position = partial(climbing.position, "run-fast")
classify = partial(climbing.classify, "run-fast")
rising = partial(climbing.rising, "run-fast")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("2S", "Single 2♠"),
        ("7C 7D 7H", "Three 7s"),
        ("7C 7D 7H 2C 2D", "Three 7s with a pair"),
        ("KC KD AC AD", "Run of pairs from K to A"),
        ("3C 4D 5H 6S 7C 8C 9C TC JC QC KC AC", "Straight from 3 to A"),
        ("3C 4C 5C 6C 7C 8C", "Straight flush from 3 to 8"),
        ("8C 8D 8H 9C 9D 9H", "Plane from 8 to 9"),
        ("8C 8D 8H 9C 9D 9H 3C 3D 2C 2D", "Plane with pairs from 8 to 9"),
        ("2C 2D 2H 2S", "Bomb of 2s"),
    ],
)
def test_every_kind_is_a_play_with_a_name(text, name):
    assert named("run-fast", text) == name


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("AC 2D 3H 4S 5C", "no 2"),
        ("2D 3H 4S 5C 6C", "no 2"),
        ("JC QC KD AC 2D", "no 2"),
        ("AC AD 2C 2D 3C 3D", "no 2"),
        ("AC AD AH 2C 2D 2H", "no 2"),
        ("3C 4D 5H 6S", "five cards"),
        ("3C 4D 5H 6S 8C", "skip"),
        ("3C 3D 5H 5S", "consecutive pairs"),
        ("3C 3D 4H 4S 5C", "consecutive pairs"),
        ("3C 3D 3H 4S", "one pair each"),
        ("3C 3D 3H 4S 5S", "one pair each"),
        ("3C 3D 3H 4C 4D 4H 6C 6D", "one pair each"),
        ("3C 3D 3H 5C 5D 5H", "consecutive"),
        ("3C 3D 3H 4C 4D 4H 6C 6D 6H 6S", "on its own"),
    ],
)
def test_what_is_no_play(text, why):
    assert why in refused(position(text, "TC", "TD", "TH"), f"play {text}")


def test_the_order_of_plays():
    assert rising("3S", "AC", "2C", "3C 3D 3H 3S", "4C 4D 4H 4S")
    assert rising("3C 3D 3H AC AD", "4C 4D 4H 5C 5D")
    assert rising(
        "3C 4D 5H 6S 7C", "TC JD QH KS AC", "3D 4D 5D 6D 7D", "4C 5C 6C 7C 8C", "3C 3D 3H 3S"
    )


@pytest.mark.parametrize(
    ("led", "answer", "why"),
    [
        ("9C", "9S", "doesn't beat"),
        ("3C 4D 5H 6S 7C", "4C 5D 6H 7S 8C 9C", "5 cards"),
        ("3C 4D 5H 6S 7C", "4H 6H 7H 8H 9H TH", "skip"),
        ("3C 4D 5H 6S 7C", "6H 7H 8H 9H TH JH", "5 cards"),
        ("3C 3D", "4H 5H 6H 7H 8H", "Pair"),
        ("3C 3D 4C 4D 5C 5D", "8C 8D 8H 9C 9D 9H", "Run of pairs"),
    ],
)
def test_an_answer_is_higher_and_of_the_same_kind_and_length(led, answer, why):
    match = position(f"{led} KC", answer, "KD", "KH")
    play(match, f"play {led}")
    assert why in refused(match, f"play {answer}")


def test_three_players_get_sixteen_from_a_short_pack():
    round = new_match("run-fast", 3, seed=1).round
    assert [len(hand) for hand in round.hands] == [16, 16, 16]
    assert set(DECK) - set(round.pack) == set(cards("2C 2D 2H AS"))


def test_the_holder_of_the_three_of_spades_leads_anything():
    match = new_match("run-fast", seed=1, deck=["4C", "3S", "5C", "6C", "7C", "KD"])
    assert match.to_act == (1,) and "play KD" in legal(match)


def test_a_pass_does_not_bar_a_later_play():
    match = position("3C 9C TC", "4C 2S", "5D KD KH")
    play(match, "play 3C", "pass", "play 5D", "play 9C")
    assert legal(match, 1) == {"play 2S", "pass"}


def test_with_must_beat_a_pass_is_a_last_resort_and_tells_what_is_not_held():
    match = position("9C 3C", "4C 5D", "6C 6D 6H 6S 3D", must_beat=True)
    play(match, "play 9C", "pass")
    assert legal(match) == {"play 6C 6D 6H 6S"}
    assert "must" in refused(match, "pass")
    round = match.round
    assert not round.could_hold(round.hands[1], card("TC"))
    assert round.could_hold(round.hands[1], card("9S"))


@pytest.mark.parametrize(
    ("dealt", "left", "cost"),
    [(13, 13, 52), (13, 10, 30), (13, 9, 18), (13, 7, 14), (13, 6, 6), (16, 12, 24), (16, 8, 8)],
)
def test_penalties(dealt, left, cost):
    assert round_of("run-fast").tariff.penalty(set_of(DECK[:left]), dealt) == cost


@pytest.mark.parametrize(
    "led", ["", "3C", "3C 3D 4C 4S", "3C 3D 3H 4C 4S", "3C 4C 5S 6S 7C", "3C 3D 3H 4C 4S 4H"]
)
def test_the_list_of_plays_misses_nothing(led):
    hand = "5C 5D 6C 6D 7D 8C 8D 8H 9C 9D 9H 9S"
    rest = ("KD", "KH", "KC")
    match = position(f"{led} KS", hand, *rest[:2]) if led else position(hand, *rest)
    play(match, *([f"play {led}"] if led else []))
    listed, found = climbing.listed_and_found(match)
    assert listed == found and listed


def test_a_plan_uses_every_card_once():
    for seed in range(40):
        round = new_match("run-fast", 3, seed=seed).round
        assert sum(each.cards for each in round.ladder.plan(round.held(0)).plays) == round.held(0)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_long_last_play_is_made_whole(level):
    match = position("3C 3D 4C 4D 5C 5D", "9C 9D TC", "JC QD KH")
    assert chosen(match, level) == "play 3C 3D 4C 4D 5C 5D"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_nobody_sits_on_a_two_while_a_player_with_one_card_wins_the_lead(level):
    match = position("KS AS", "5C 9C 9S TD TS KC 2D 2H", "6S 7C KD", "5D 5S 6H 8S JD")
    play(match, "play KS")
    assert chosen(match, level) in ("play 2D", "play 2H")


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bomb_inside_a_straight_stops_a_player_with_one_card(level):
    match = position("TC 9D 9H KS", "3C 4D 5H 6C 6D 6H 6S 7C 8D", "JS")
    play(match, "play TC")
    assert chosen(match, level) == "play 6C 6D 6H 6S"


def test_the_sure_winner_goes_before_a_run_that_could_be_beaten():
    match = position("5C 6D 7H 8S 9C TD AS", "6C 7D 8H 9S TC JD 3C", "4C 4D KH")
    assert chosen(match, "normal") == "play AS"


def test_a_straight_to_the_ace_is_no_sure_winner_while_a_straight_flush_is_out():
    match = position("TC JD QH KS AC 3C", "4H 5H 6H 7H 8H", "4C 5D", "9C 9D")
    assert classify("TC JD QH KS AC") not in sure_first_plays(match.round.position())


def test_a_plane_with_wings_takes_off_and_shuts_the_others_out():
    plane = "8C 8D 8H 9C 9D 9H 3C 3D 4C 4D"
    match = position(plane, "5C", "6C", "7C")
    assert moments(match, f"play {plane}") == [("Plane", 0), ("Shutout", 0, 1, 2, 3)]


def test_a_guard_goes_by_rank():
    match = position("3C 5C 5D KC KS", "9C", "4C 4D", guard=True)
    assert legal(match) == {"play KC", "play KS", "play 5C 5D", "play KC KS"}
    match = position("KD 3C", "5C KS", "9C", guard=True)
    play(match, "play KD")
    assert legal(match) == {"pass"}


def test_plain_scoring_doubles_only_for_never_playing():
    match = position("3C 2S", "4C 5C 7C 8C 9D", "6C 7D 8D", scoring="plain")
    play(match, "play 3C", "play 4C", "pass", "play 2S")
    assert match.results == ((10, -4, -6),)


@pytest.mark.parametrize("bonus", [10, 20])
def test_only_a_bomb_that_nobody_beats_earns_the_bonus(bonus):
    hands = ("3C 3D 3H 3S 2S", "4C 4D 4H 4S 5C 6C", "7C 8C")
    match = position(*hands, bomb_bonus=bonus, scoring="plain")
    seen = moments(match, "play 3C 3D 3H 3S", "play 4C 4D 4H 4S", "pass", "pass")
    assert [each for each in seen if each[0] == "Bomb bonus"] == [("Bomb bonus", 1, 2, 0)]
    play(match, "play 5C", "play 7C", "play 2S")
    assert match.results == ((2 - bonus, 2 * bonus - 1, -1 - bonus),)
    assert {(1, "1 unbeaten bomb", 2 * bonus), (0, "Pays for 1 bomb", -bonus)} < {
        *score_lines(match)
    }


def test_a_bomb_that_ends_the_hand_earns_the_bonus():
    match = position("3C 3D 3H 3S", "4C 4D 4H 4S", "7C", bomb_bonus=10, scoring="plain")
    assert not match.view(0).round.nothing_at_stake(0)
    play(match, "play 3C 3D 3H 3S")
    assert match.results == ((30, -18, -12),)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bomb_is_cashed_before_a_rival_goes_out(level):
    hands = ("3C 4C 4D", "5C 5D 5H 5S 3D 7C 9D JH KS 4H", "6C 6D")
    match = position(*hands, bomb_bonus=20)
    play(match, "play 3C")
    assert chosen(match, level) == "play 5C 5D 5H 5S"
    assert "everyone pays you 20" in said_of(match, "play 5C 5D 5H 5S")[0]
