from collections import Counter
from math import inf
from random import Random

import pytest

from tablegui.ai.levels import choose, searcher_of
from tablegui.core.gestures import describe
from tablegui.core.language import render
from tablegui.core.pieces import tiles
from tablegui.core.strategy import Effort
from tablegui.core.table import Draft
from tablegui.core.zones import selecting
from tablegui.games.dominoes.tien_gow.network import UNITS, value, vectors_of
from tablegui.games.dominoes.tien_gow.payments import Finish, Stakes, settled
from tablegui.games.dominoes.tien_gow.plays import Line, answers, leads, set_of, tiles_of
from tablegui.games.dominoes.tien_gow.strategy import POLICY
from tablegui.games.matches import new_match
from tests.games.tien_gow_support import dealt, discard, ending
from tests.games.tricks_support import chosen, moments
from tests.support import legal, play, positions, refused, score_lines

# From the banker, seat 3, clockwise. The banker can take every trick.
SWEEP = ("6-6 6-6 3-6 4-5 1-1 1-1 1-2 2-4", "", "", "")


def beaten_by(text, civil_supreme=True):
    led = leads(civil_supreme)[set_of(tiles(text))]
    return {" ".join(map(str, tiles_of(each.tiles))) for each in answers(led)}


def test_the_number_of_plays_in_each_line():
    assert Counter(each.line for each in leads(False).values()) == {
        Line.CIVIL_SINGLE: 11,
        Line.MILITARY_SINGLE: 10,
        Line.CIVIL_PAIR: 11,
        Line.MILITARY_PAIR: 4,
        Line.MIXED_PAIR: 8,
        Line.THREE_CIVIL: 8,
        Line.THREE_MILITARY: 4,
        Line.FOUR: 4,
        Line.MILITARY_SUPREME: 1,
    }


@pytest.mark.parametrize(
    ("led", "higher"),
    [
        ("1-3", {"4-4", "1-1", "6-6"}),
        ("2-4", {"2-5", "3-4", "2-6", "3-5", "3-6", "4-5"}),
        ("3-6", set()),
        ("4-4 4-4", {"1-1 1-1", "6-6 6-6"}),
        ("2-5 3-4", {"2-6 3-5", "3-6 4-5"}),
        ("1-1 2-6", {"6-6 3-6", "6-6 4-5"}),
        ("1-1 1-1 3-5", {"6-6 6-6 3-6", "6-6 6-6 4-5"}),
        ("1-1 2-6 3-5", {"6-6 3-6 4-5"}),
        ("4-4 4-4 2-5 3-4", {"1-1 1-1 2-6 3-5", "6-6 6-6 3-6 4-5"}),
        ("1-2 2-4", set()),
        ("1-5 1-5", {"1-6 1-6"}),
    ],
)
def test_a_play_is_beaten_only_in_its_own_line(led, higher):
    assert beaten_by(led) == higher


def test_without_the_civil_supreme_it_is_the_lowest_pair():
    assert len(beaten_by("1-5 1-5", civil_supreme=False)) == 10


def test_nothing_beats_the_pair_that_captures_the_civil_supreme():
    match = dealt("1-5 1-5", "1-6 1-6", "6-6 6-6", "")
    play(match, "play 1-5 1-5", "play 1-6 1-6")
    assert "Nothing beats" in refused(match, "play 6-6 6-6")
    discard(match, 2)
    assert match.round.tricks.stacks == [2, 0, 0, 0] and match.to_act == (0,)


def test_a_pair_is_supreme_only_when_led():
    match = dealt("1-4 2-3", "1-2 2-4", "", "")
    play(match, "play 1-4 2-3")
    assert "only when it is led" in refused(match, "play 1-2 2-4")


@pytest.mark.parametrize(
    ("civil_supreme", "reason"),
    [(True, "A pair is supreme only when it is led"), (False, "That doesn't beat “Bench pair”")],
)
def test_the_pair_of_1_5_is_called_supreme_only_where_it_can_be(civil_supreme, reason):
    match = dealt("2-2 2-2", "1-5 1-5", "", "", civil_supreme=civil_supreme)
    play(match, "play 2-2 2-2")
    assert refused(match, "play 1-5 1-5") == reason


def test_refusals():
    match = dealt("4-4 3-6", "4-4 4-5 6-6", "", "")
    assert "can't discard" in refused(match, "discard 4-4")
    assert "no combination" in refused(match, "play 4-4 3-6")
    play(match, "play 4-4")
    assert "earlier stands" in refused(match, "play 4-4")
    assert "Civil single" in refused(match, "play 4-5")
    assert "1 tile each" in refused(match, "discard 4-4 4-5")
    assert {"play 6-6", "discard 6-6"} <= legal(match)


def test_discards_are_face_down():
    first, second = (dealt("4-4", "1-2 6-6", "", "") for _ in range(2))
    play(first, "play 4-4", "discard 1-2")
    play(second, "play 4-4", "discard 6-6")
    assert first.view(1) == second.view(1)


def test_with_no_stack_the_last_tile_is_discarded():
    match = ending("1-5", "6-6", "1-6", "1-2", stacks=(3, 0, 2, 2))
    play(match, "play 1-5")
    assert legal(match) == {"discard 6-6"}
    play(match, "discard 6-6", "play 1-6", "discard 1-2")
    assert match.results == ((-1, -5, 10, -4),)
    assert (3, "(2 stacks less 4) × 2 for the bank", -4) in score_lines(match)
    assert (match.round.dealer, match.round.tricks.stakes.multiplier) == (2, 2)


def test_a_last_trick_of_two_tiles_needs_no_stack():
    match = ending("2-2 2-2", "3-3 3-3", "1-6 1-5", "1-2 1-4", stacks=(6, 0, 0, 0))
    play(match, "play 2-2 2-2", "play 3-3 3-3")
    discard(match, 2)
    assert match.results == ((2, 13, -5, -10),)


@pytest.mark.parametrize(
    ("stacks", "scores"), [([1, 4, 0, 3], [-6, 0, -5, 11]), ([1, 5, 0, 2], [-6, 1, -5, 10])]
)
def test_the_rulebooks_settlements(stacks, scores):
    assert list(settled(Stakes(banker=0, multiplier=2), tuple(stacks), Finish(winner=3))) == scores


FOUR, PAIR, SUPREME = "6-6 6-6 3-6 4-5", "1-1 1-1", "1-2 2-4"


@pytest.mark.parametrize(
    ("bonuses", "order", "each_pays"),
    [
        (False, (FOUR, PAIR, SUPREME), 5 * 2),
        (True, (FOUR, SUPREME, PAIR), (5 + 4 + 2) * 2),
        (True, (FOUR, PAIR, SUPREME), (5 * 2 + 4) * 2),
        (True, (SUPREME, PAIR, FOUR), (5 * 4 + 2) * 2),
    ],
)
def test_bonuses_and_keeping_the_bank(bonuses, order, each_pays):
    match = dealt(*SWEEP, bonuses=bonuses)
    for led in order:
        play(match, f"play {led}")
        discard(match)
    assert match.results == ((-each_pays,) * 3 + (3 * each_pays,),)
    assert (match.round.dealer, match.round.tricks.stakes.multiplier) == (3, 3)


def test_capturing_the_civil_supreme_earns_no_bonus():
    match = dealt("1-5 1-5", f"1-6 1-6 {PAIR} 6-6 6-6 4-4 4-4", "", "", bonuses=True)
    play(match, "play 1-5 1-5", "play 1-6 1-6")
    discard(match, 2)
    for led in (PAIR, "6-6 6-6", "4-4 4-4"):
        play(match, f"play {led}")
        discard(match)
    assert match.results == ((20, -5, -5, -10),)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_sure_way_to_the_last_trick_is_taken(level):
    match = new_match("tien-gow", seed=5197)
    moves = (
        "throw, play 4-5, discard 4-6, discard 1-5, discard 1-6, play 1-5, play 2-2, play 6-6, "
        "discard 2-3, play 1-6, play 5-5, discard 4-6, play 1-3, play 2-6 3-5, discard 3-3 5-6, "
        "discard 1-1 3-4, discard 2-4 5-6, play 1-2, play 1-4"
    )
    play(match, *moves.split(", "))
    assert chosen(match, level) == "play 3-6"


def test_a_run_of_sure_plays_is_found_from_the_first_lead():
    view = dealt("6-6 6-6 3-6 4-5 1-1 1-1 1-2 1-5", "", "", "").view(3)
    # One loser may come last only while nobody else has a stack, and here there are two.
    assert searcher_of(view).sound_moves() is None
    view = dealt("6-6 6-6 3-6 4-5 1-1 1-2 2-4 1-5", "", "", "").view(3)
    sound = set(map(str, searcher_of(view).sound_moves()))
    assert {"play 1-1", "play 1-2 2-4"} <= sound and not {"play 1-5", "play 2-4"} & sound


def test_military_twins_get_one_value():
    view = dealt("2-6 3-5 1-2", "", "", "").view(3)
    moves = [move for move in view.legal() if str(move) in ("play 2-6", "play 3-5")]
    one, other = searcher_of(view).compare(moves, Effort(Random(1), share=0.05))
    assert one.value == other.value


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_sure_pair_is_not_broken_up_by_a_discard(level):
    match = dealt("6-6 1-1", "1-2 2-4 1-5 1-6 4-6 5-6 2-3 2-2", "", "")
    play(match, "play 6-6")
    move = choose(match.view(0), level, Effort(Random(1), share=0.3))
    assert not set(move.tiles) & set(tiles("1-2 2-4"))


def test_hard_never_weighs_discarding_a_tile_that_would_beat_the_trick():
    match = dealt("1-6", "1-1 1-5 2-2 2-3 4-4 4-5 6-6 6-6", "", "")
    play(match, "play 1-6")
    weighed = set(map(str, searcher_of(match.view(0)).contenders()))
    assert {"play 2-2", "discard 1-5"} <= weighed
    assert "discard 2-2" not in weighed


def test_hard_never_weighs_discarding_a_tile_while_it_keeps_a_lower_one_of_no_other_use():
    """Man and Long Three beat all that Hatchet does, and here none of them combines."""
    match = dealt("1-1", "1-2 1-3 2-6 3-3 3-5 3-6 4-4 5-6", "", "")
    play(match, "play 1-1")
    weighed = set(map(str, searcher_of(match.view(0)).contenders()))
    assert "discard 5-6" in weighed
    assert not {"discard 4-4", "discard 3-3"} & weighed


def test_a_selection_is_named_and_one_key_opens_the_chart():
    view = dealt("1-1 1-1 2-6", "", "", "").view(3)
    table = describe(view, Draft())
    draft = selecting(Draft(), table.zone("hand:3"), tiles("1-1 1-1 2-6"))
    assert render(describe(view, draft).prompt).startswith("Civil three of Earth-Eight")
    opened = next(action.draft for action in table.actions if action.key == "R")
    assert describe(view, opened).zone("chart") and not table.zone("chart")


def test_the_ladders_show_what_beats_the_trick_and_the_buttons_keep_their_places():
    match = dealt("4-4", "6-6 1-5", "", "")
    play(match, "play 4-4")
    view = match.view(0)
    table = describe(view, Draft())
    rungs = table.zone("civil").prop.rungs + table.zone("military").prop.rungs
    assert {rung.tile for rung in rungs if rung.useful} == set(tiles("6-6 1-1"))
    assert {rung.tile for rung in rungs if rung.on_top} == set(tiles("4-4"))
    for tile in ("6-6", "1-5"):
        actions = describe(view, selecting(Draft(), table.zone("hand:0"), tiles(tile))).actions
        assert [(each.move.verb, each.primary) for each in actions if each.move] == [
            ("discard", False),
            ("play", True),
        ]


@pytest.mark.parametrize(
    ("hands", "stacks", "moves", "expected"),
    [
        (("6-6", "1-1", "4-4", "1-3"), (4, 1, 1, 1), ["play 6-6"], [("The finish!", 0, ())]),
        (
            ("6-6", "1-1", "4-4", "1-3"),
            (7, 0, 0, 0),
            ["play 6-6"],
            [("Eight Stacks", 0, (1, 2, 3))],
        ),
        (
            ("1-2 2-4", "1-1 3-3", "4-4 5-5", "1-3 2-2"),
            (3, 1, 1, 1),
            ["play 1-2 2-4"],
            [("Supreme!", 0, ())],
        ),
        (
            ("1-5 1-5", "1-6 1-6", "4-4 5-5", "1-3 2-2"),
            (3, 1, 1, 1),
            ["play 1-5 1-5", "play 1-6 1-6"],
            [("Supreme Captured", 1, (0,))],
        ),
    ],
)
def test_the_moments_of_a_last_trick(hands, stacks, moves, expected):
    match = ending(*hands, stacks=stacks, rules={"hands": 1})
    play(match, *moves)
    discard(match, 4 - len(moves))
    assert moments(match) == expected


@pytest.mark.parametrize(("hand", "idle"), [("1-5 1-2", True), ("1-5 1-6", False)])
def test_the_lowest_tiles_leave_nothing_at_stake(hand, idle):
    match = ending("6-6 1-1", hand, "4-4 5-5", "1-3 2-2", stacks=(3, 1, 1, 1))
    match.round.tricks.holder = 0
    assert match.view(1).round.nothing_at_stake(1) == idle


def test_the_packed_network_adds_its_first_units_and_takes_off_the_rest():
    half = UNITS // 2
    rows = {"one": [1.5, -2, *[0] * (half - 2), 0.25, -9], "two": [-1, 5, *[0] * (half - 2), 1, 3]}
    vectors = vectors_of(rows)
    assert value(vectors["one"]) == 1.5 - 0.25
    assert value(vectors["one"] + vectors["two"]) == 0.5 + 3 - 1.25


def test_the_quick_choice_of_the_policy_has_at_least_the_merit_of_any_play():
    rules = {"bonuses": True, "low_finish": True, "all_stacks": True}
    match = new_match("tien-gow", rules=rules, seed=1)
    play(match, "throw")
    for seat, _ in positions(match, rounds=1):
        tricks, hand = match.round.tricks, match.round.held(seat)
        merits = [POLICY.merit(tricks, hand, each.tiles) for each in tricks.plays(hand)]
        assert POLICY.merit(tricks, hand, POLICY.choose(tricks, hand)) >= max(merits, default=-inf)
