"""What lies where on the dice tables, with no Qt."""

import pytest

from tablegui.core.gestures import describe
from tablegui.core.language import render
from tablegui.core.table import Draft, Place
from tablegui.games.matches import new_match
from tests.support import play


def table_of(match):
    return describe(match.view(0), Draft())


def faces_in(zone):
    return [spot.piece.face for spot in zone.spots]


def test_a_throw_stays_by_its_seat_and_the_best_one_glows():
    match = new_match("sibala-3", 3, dice=(2, 5, 2, 6, 1, 1))
    play(match, "throw", "throw")
    zones = [table_of(match).zone(f"throw:{seat}") for seat in range(3)]
    assert [faces_in(zone) for zone in zones] == [[2, 2, 5], [1, 1, 6], []]
    assert [any(spot.glow for spot in zone.spots) for zone in zones] == [False, True, False]


def test_dice_set_aside_stay_by_their_seat_when_the_bowl_passes_on():
    match = new_match("three-fifty", 2, dice=(1, 1, 1, 5, 2, 3, 4))
    play(match, "throw", "keep 1 1 1 5", "stop")
    table = table_of(match)
    assert faces_in(table.zone("throw:0")) == [1, 1, 1, 5]
    assert (table.zone("aside").seat, table.zone("aside").spots) == (1, ())


def test_throw_is_still_the_last_button_when_stop_joins_it():
    match = new_match("three-fifty", 2, dice=(1, 1, 1, 5, 2, 3, 4))
    play(match, "throw", "keep 1 1 1 5")
    buttons = sorted(table_of(match).actions, key=lambda action: action.primary)
    assert [str(button.move) for button in buttons] == ["stop", "throw"]


def test_a_pai_gow_stake_shows_its_whole_sum():
    match = new_match("pai-gow", 2, seed=1)
    (punter,) = match.to_act
    play(match, "bet 20")
    assert [spot.piece.value for spot in table_of(match).zone(f"stake:{punter}").spots] == [20]


def test_challenged_dice_light_up_one_by_one():
    match = new_match("liars-dice", 2, dice=(1, 1, 4, 4, 6, 2, 3, 4, 5, 5), watcher=0)
    play(match, "throw", "throw", "bid 5 4", "challenge")
    views = [frame.view for frame in match.take_frames() if frame.view.round.challenger == 1]
    tables = [describe(view, Draft()) for view in views]
    lit = [sum(spot.glow for zone in table.zones for spot in zone.spots) for table in tables]
    assert list(dict.fromkeys(lit)) == [0, 1, 2, 3, 4, 5]


def test_an_emptied_cup_is_not_covered_again():
    match = new_match("pluck", 2, {"rounds": 1}, dice=(1, 2, 3, 4, 5, 1, 1, 2, 2, 2))
    play(match, "throw", "throw", "call 1 2")
    assert {spot.piece for spot in table_of(match).zone("cup:1").spots} == {None}


def test_sic_bo_is_shaken_in_the_middle_and_its_plates_give_the_gain():
    match = new_match("sic-bo", 2, {"rounds": 1}, dice=(3, 5, 5))
    cover = table_of(match).zone("cup")
    assert cover.place is Place.CENTRE and cover.pivot
    play(match, "bet big 50", "bet face-5 10", "throw", "bet small 100", "throw")
    facts = [render(plate.fact) for plate in table_of(match).plates.values()]
    assert facts == ["Bet 60: +70", "Bet 100: −100"]


@pytest.mark.parametrize(
    ("rounds", "dice", "eight", "settled"),
    [
        (1, (3, 4), "drink", True),
        (1, (4, 4), "pour_away", True),
        (1, (4, 4), "drink", False),
        (2, (3, 4), "drink", False),
    ],
)
def test_only_the_last_pouring_of_a_match_has_nothing_at_stake(rounds, dice, eight, settled):
    match = new_match("seven-eight-nine", 2, {"rounds": rounds, "eight": eight}, dice=(1, 2, *dice))
    play(match, "throw", "throw")
    assert match.view(1).round.nothing_at_stake(1) == settled


def test_a_seat_that_is_left_out_of_a_tie_break_keeps_its_dice_in_sight():
    match = new_match("dice-san-gong", 3, dice=(2, 3, 4, 1, 2, 6, 1, 1, 2))
    play(match, "throw", "throw", "throw")
    assert match.round.contenders == (0, 1)
    cup = table_of(match).zone("cup:2")
    assert faces_in(cup) == [1, 1, 2] and all(spot.dim for spot in cup.spots) and not cup.peek


@pytest.mark.parametrize("game", ["dice-niu-niu", "dice-san-gong"])
def test_the_chart_calls_each_hand_what_the_table_would(game):
    match = new_match(game, 2, seed=1)
    for sign in table_of(match).zone("ranking").prop.signs:
        assert render(sign.detail) == render(match.round.judge(sign.faces).name)
