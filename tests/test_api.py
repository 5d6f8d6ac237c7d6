"""The public contract, and records that are wrong."""

import copy
import json
import subprocess
import sys
from random import Random

import pytest

from tablegui import IllegalMove, Match, suggest

# Dealt in turn to three seats: seat 0 holds 8H 9S TC.
DECK = ["8H", "7C", "KD", "9S", "4C", "TH", "TC", "6D", "2S", "3D"]


def played(moves, seed=1):
    match = Match("ninety-nine", 3, {"tokens": 2}, seed)
    for _ in range(moves):
        if not match.over:
            seat = match.to_act[0]
            match.play(seat, suggest(match.view(seat), "normal", seed=1))
    return match


def test_importing_the_package_imports_no_qt():
    script = "import sys, tablegui; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_a_match_plays_to_its_end():
    match = played(5000)
    assert match.over and match.to_act == () and not match.legal(0)
    assert match.scores == tuple(2 + sum(seat) for seat in zip(*match.results, strict=True))
    assert match.winners == tuple(seat for seat in range(3) if match.scores[seat])
    with pytest.raises(IllegalMove, match="over"):
        match.play(0, "pass")


def test_the_deck_is_dealt_from_the_top_and_notation_has_any_case():
    match = Match("ninety-nine", 3, deck=DECK)
    assert {str(move) for move in match.legal(0)} == {"play 8H", "play 9S", "play TC"}
    assert not match.legal(1)
    match.play(0, "PLAY 8h")
    assert match.to_act == (1,)


@pytest.mark.parametrize(
    ("seat", "move"),
    [(0, "play 7C"), (1, "play 7C"), (3, "play 8H"), (0, ""), (0, "play 1X"), (0, "dance"), (0, 7)],
)
def test_a_refused_move_changes_nothing(seat, move):
    match = Match("ninety-nine", 3, deck=DECK)
    before = match.record(), match.view(0)
    with pytest.raises(IllegalMove) as refusal:
        match.play(seat, move)
    assert isinstance(refusal.value, ValueError) and str(refusal.value)
    assert (match.record(), match.view(0)) == before


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ({"game": "poker"}, "poker"),
        ({"players": 9}, "9"),
        ({"players": True}, "True"),
        ({"rules": {"colour": 1}}, "colour"),
        ({"rules": {"tokens": "3"}}, "tokens"),
        ({"rules": {"tokens": 0}}, "tokens"),
        ({"seed": "x"}, "seed"),
        ({"deck": ["ZZ"]}, "ZZ"),
        ({"deck": ["QS", "QS"]}, "QS"),
        ({"deck": ["6-6"]}, "6-6"),
        ({"dice": [7]}, "7"),
    ],
)
def test_a_wrong_argument_is_named(arguments, named):
    with pytest.raises(ValueError, match=named):
        Match(**{"game": "ninety-nine"} | arguments)


def test_views_are_equal_when_the_seat_cannot_tell_the_matches_apart():
    swapped = [DECK[0], DECK[2], DECK[1], *DECK[3:]]
    first = Match("ninety-nine", 3, seed=1, deck=DECK)
    second = Match("ninety-nine", 3, seed=2, deck=swapped)
    assert first.view(0) == second.view(0)
    assert first.view(1) != second.view(1)


def test_a_seed_repeats_and_no_seed_does_not():
    assert played(20).record() == played(20).record() != played(20, seed=2).record()
    assert Match("ninety-nine").record() != Match("ninety-nine").record()


def test_suggest_refuses_an_unknown_level_and_a_seat_that_may_not_act():
    match = played(0)
    with pytest.raises(ValueError, match="clever"):
        suggest(match.view(0), "clever")
    with pytest.raises(ValueError, match="seat 1"):
        suggest(match.view(1))


def test_a_loaded_match_is_the_same_and_plays_on():
    match = played(30)
    loaded = Match.load(json.loads(json.dumps(match.record(), sort_keys=True)))
    assert loaded.record() == match.record()
    seat = loaded.to_act[0]
    assert loaded.view(seat) == match.view(seat)
    loaded.play(seat, loaded.legal(seat)[0])
    assert loaded.record() != match.record()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda record: record.update(format=2), "newer version"),
        (lambda record: record.pop("game"), "game"),
        (lambda record: record.update(game="poker"), "poker"),
        (lambda record: record.update(seats="3"), "seats"),
        (lambda record: record["rules"].pop("tokens"), "tokens"),
        (lambda record: record.update(rounds=[]), "shuffle 1 is missing"),
        (lambda record: record["rounds"].pop(), "shuffle 1 is missing"),
        (lambda record: record["rounds"][0].update(shuffles=["QS"]), "shuffle 1"),
        (lambda record: record["rounds"][0].update(scores=[9, 9, 9]), "round 1: its scores"),
        (lambda record: record["rounds"][0]["moves"].insert(0, "1 pass"), "round 1: move 1"),
        (lambda record: record["rounds"][0].update(dice=[3]), "dice"),
    ],
)
def test_a_bad_record_names_its_cause(spoil, cause):
    record = played(5000).record()
    spoil(record)
    with pytest.raises(ValueError, match=cause):
        Match.load(record)


def test_a_mangled_record_is_refused_or_is_what_it_says():
    rng, whole = Random(1), played(40).record()
    junk = [None, True, -1, 10**30, 1.5, "", "0 play", "x" * 2000, [], [[]], {}, {"a": 1}]
    refused = 0
    for _ in range(300):
        record = place = copy.deepcopy(whole)
        while True:
            key = rng.choice(list(place) if isinstance(place, dict) else range(len(place)))
            if not (place[key] and isinstance(place[key], dict | list) and rng.random() < 0.8):
                break
            place = place[key]
        place[key] = rng.choice(junk)
        try:
            assert Match.load(record).record() == record
        except ValueError:
            refused += 1
    assert refused > 200


@pytest.mark.parametrize(
    ("change", "named"),
    [({"view": None}, "view"), ({"level": ["hard"]}, "level"), ({"seed": [1]}, "seed")],
)
def test_a_wrong_argument_to_suggest_is_named(change, named):
    with pytest.raises(ValueError, match=named):
        suggest(**{"view": Match("hearts").view(0)} | change)


def test_an_unknown_game_gets_the_nearest():
    with pytest.raises(ValueError, match="did you mean big-two"):
        Match("大老二")


def test_a_record_that_lost_its_last_moves_says_so():
    match = Match("sibala-3", 2, {"rounds": 1}, seed=1)
    while not match.over:
        match.play(match.to_act[0], "throw")
    record = match.record()
    record["rounds"][0]["moves"].pop()
    with pytest.raises(ValueError, match="round 1: it has scores, but its last moves are missing"):
        Match.load(record)
