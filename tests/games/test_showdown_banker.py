"""The five showdown games against a banker. Answers are the rulebook's, or arithmetic on it."""

from dataclasses import replace
from random import Random

import pytest

from tablegui.ai.advice import hint
from tablegui.ai.levels import choose, searcher_of
from tablegui.core.events import Moment
from tablegui.core.gestures import describe
from tablegui.core.language import render
from tablegui.core.strategy import Effort
from tablegui.core.table import Draft
from tablegui.games.matches import new_match
from tablegui.games.mechanics.showdown.betting import edge
from tests.support import legal, play, refused, score_lines


def banked(game, dice, bets=(10, 20, 30), **rules):
    """Once the bets are in. The last seat is the banker."""
    faces = [int(digit) for digit in dice.replace(" ", "")]
    match = new_match(game, len(bets) + 1, {"banker": True, **rules}, 1, dice=faces, watcher=0)
    play(match, *(f"bet {chips}" for chips in bets))
    return match


def thrown_out(match):
    """Who threw, in order."""
    throwers = []
    while not match.results:
        throwers.append(match.to_act[0])
        play(match, "throw")
    return throwers


def moments(match):
    events = (event for frame in match.take_frames() for event in frame.events)
    return [render(event.highlight.name) for event in events if isinstance(event, Moment)]


def test_chips_and_two_turns_of_the_bank_come_only_with_a_banker():
    plain, match = new_match("sibala-4", 3), new_match("sibala-4", 3, {"banker": True})
    assert (plain.scores, plain.rules["rounds"]) == ((0, 0, 0), 5)
    assert (match.scores, match.rules["rounds"]) == ((1000, 1000, 1000), 6)
    assert refused(plain, "bet 10") == "There is no betting without a banker"
    assert not new_match("sibala-4", rules={"double_pay": True}).rules["double_pay"]


def test_all_but_the_banker_bet_in_secret_before_anyone_throws():
    first, second = (new_match("dice-san-gong", 3, {"banker": True}, seed=1) for _ in range(2))
    assert first.to_act == (0, 1)
    assert legal(first) == {f"bet {chips}" for chips in range(10, 101, 10)}
    assert refused(first, "throw") == "Place your bet first"
    first.play(0, "bet 10")
    second.play(0, "bet 100")
    assert first.view(1) == second.view(1)
    first.play(1, "bet 10")
    assert first.to_act == (2,)
    assert refused(first, "bet 10") == "The bets are in: throw the dice"


def test_the_banker_throws_first_the_better_takes_the_stake_and_a_tie_pushes():
    match = banked("sibala-3", "246 665 116 225 334")
    assert thrown_out(match) == [3, 3, 0, 1, 2]
    assert score_lines(match) == [
        (3, "Banker: Point 5 (6 6 5)", 20),
        (0, "Point 6 (1 1 6) beats Point 5", 10),
        (1, "Point 5 (2 2 5) ties with the banker", 0),
        (2, "Point 4 (3 3 4) loses to Point 5", -30),
    ]
    assert (match.round.dealer, match.to_act) == (0, (1, 2, 3))


@pytest.mark.parametrize(
    ("game", "dice", "each"),
    [
        ("sibala-3", "111", -1),
        ("sibala-3", "645", -1),
        ("sibala-3", "312", 1),
        ("sibala-4", "2222", -1),
        ("sibala-4", "6161", -1),
        ("sibala-4", "5512", 1),
    ],
)
def test_the_bankers_throw_may_settle_every_stake_at_once_and_singly(game, dice, each):
    match = banked(game, dice, bets=(10, 20), double_pay=True)
    assert thrown_out(match) == [2]
    assert match.results == ((10 * each, 20 * each, -30 * each),)
    assert moments(match)[-1] == ("The bank pays all" if each > 0 else "Clean Sweep")


@pytest.mark.parametrize("double_pay", [False, True])
@pytest.mark.parametrize(
    ("game", "dice"),
    [
        # A bowl takes the banker's dice first, and cups take them last.
        ("sibala-3", "665 222 456"),
        ("sibala-4", "2245 1111 3356"),
        ("sibala-4", "2245 1166 3356"),
        ("poker-dice", "22222 11116 66655"),
        ("dice-niu-niu", "33455 22666 13445"),
        ("dice-san-gong", "333 234 566"),
    ],
)
def test_only_the_best_kind_of_throw_is_paid_double(game, dice, double_pay):
    match = banked(game, dice, bets=(50, 20), double_pay=double_pay)
    thrown_out(match)
    assert match.results == ((100, 20, -120) if double_pay else (50, 20, -70),)


def test_the_bankers_best_throw_collects_singly_and_is_only_tied_by_its_like():
    match = banked("dice-niu-niu", "33455 22666 14546", bets=(50, 20), double_pay=True)
    assert thrown_out(match) == [2, 0, 1]
    assert match.results == ((0, -20, 20),)


def test_the_players_shake_with_the_bankers_mark_and_the_stakes_in_sight():
    match = banked("dice-san-gong", "111 112 113 566")
    play(match, "throw")
    assert match.to_act == (0, 1, 2)
    table = describe(match.view(0), Draft())
    assert table.zone("placard").prop.faces == (5, 6, 6)
    assert [table.zone(f"stake:{seat}").spots[0].piece.value for seat in range(3)] == [10, 20, 30]
    assert [seat for seat, plate in table.plates.items() if plate.mark] == [3]
    thrown_out(match)
    assert moments(match) == ["Clean Sweep"]


def test_the_odds_follow_from_the_counts_of_throws():
    def odds(game, **rules):
        return edge(new_match(game, rules={"banker": True, **rules}).round)

    assert odds("dice-niu-niu") == 0
    assert odds("dice-san-gong", double_pay=True) == pytest.approx(215 / 216**2)
    # Of 108 hands each. A banker's 4-5-6 turns 6 ties and 6 losses into wins, and the triples
    # 6 ties and 15 losses in all. A banker's 1-2-3 turns 6 ties into losses.
    assert odds("sibala-3") == pytest.approx(-(6 * 18 + 36 - 6 * 6) / 108**2)


def bets(level, scores, rounds_left=1, boldness=0):
    """What seat 0 bets over some seeds, with the last seat as banker."""
    rules = {"banker": True, "rounds": rounds_left}
    view = new_match("dice-san-gong", len(scores), rules).view(0)
    view.round.start = replace(view.round.start, scores=scores)
    return {choose(view, level, Effort(Random(seed)), boldness).number for seed in range(20)}


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_even_the_careful_make_a_last_bet_that_can_pass_the_leader(level):
    assert min(bets(level, (970, 1040, 990), boldness=-0.9)) > 70


def test_a_lead_is_guarded_and_a_deficit_is_spread_over_the_bets_left():
    assert bets("normal", (1030, 1000, 970), boldness=0.9) == {10, 20}
    assert bets("hard", (1300, 900, 800), rounds_left=3) == {10}
    # Of four rounds it banks one, which leaves three bets for 200.
    assert bets("normal", (900, 1100, 1000), rounds_left=4) == {70}


def test_temperament_shows_until_the_last_bet():
    careful, bold = (bets("normal", (1000,) * 3, 6, boldness) for boldness in (-0.9, 0.9))
    assert max(careful) < min(bold)


def test_a_bet_has_a_reason_though_the_dice_are_all_luck():
    view = new_match("sibala-4", rules={"banker": True, "double_pay": True}).view(0)
    assert render(hint(view).reason).startswith("The odds are against the banker")


def facing(bankers, own, **rules):
    """Seat 0 of Poker Dice, with a bet of 10 and one reroll. Seat 1 has yet to show."""
    match = banked("poker-dice", f"{own} 11111 {bankers}", bets=(10, 10), rerolls=1, **rules)
    play(match, "throw", "stand", "throw", "throw")
    return match.view(0)


def worth(view, move):
    return searcher_of(view).value(next(each for each in view.legal() if str(each) == move))


def test_a_reroll_is_valued_against_the_banker_alone():
    # A 6 wins, a 5 pushes and the rest lose.
    assert worth(facing("66655", "66654"), "reroll 4") == pytest.approx(10 * (1 - 4) / 6)
    view = facing("22346", "33356")
    for level in ("easy", "normal", "hard"):
        assert str(choose(view, level, Effort(Random(1)))) == "stand"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_hand_that_has_won_goes_for_double_pay_at_no_risk(level):
    view = facing("22346", "33335", double_pay=True)
    assert worth(view, "reroll 5") == pytest.approx(10 * 7 / 6)
    assert str(choose(view, level, Effort(Random(1)))) == "reroll 5"
