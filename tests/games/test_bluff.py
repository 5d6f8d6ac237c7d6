from math import comb
from random import Random

import pytest

from tablegui import suggest
from tablegui.ai.advice import judge
from tablegui.ai.levels import choose
from tablegui.core.moves import parse_move
from tablegui.core.pieces import DECK, cards
from tablegui.core.strategy import Effort
from tablegui.games.matches import new_match
from tablegui.games.mechanics.bluffing.claims import Habit
from tablegui.games.mechanics.bluffing.doubt import Doubt
from tests.games.happenings import moments
from tests.support import dealing, legal, play, refused


def position(*hands, **rules):
    match = new_match("bluff", len(hands), rules, seed=1)
    for pile, held in zip(match.round.hands, hands, strict=True):
        pile.fill(cards(held))
    return match


def held(match):
    return [len(hand) for hand in match.round.hands]


def test_the_leader_puts_down_one_to_three_cards_and_names_a_rank():
    match = position("9C 9D 2C 3C 4C", "5C", "6C")
    assert "must play" in refused(match, "pass")
    assert "no play" in refused(match, "challenge")
    assert "at most 3" in refused(match, "play 9C 9D 2C 3C for 9")
    assert "Name the rank" in refused(match, "play 9C")
    assert "Name the rank" in refused(match, "play 9C for 14")
    play(match, "play 9C 2C for 9")
    assert legal(match) == {"pass", "challenge", "play 5C"}
    assert "already set" in refused(match, "play 5C for 5")


def test_a_hand_of_forty_lists_its_moves_lazily():
    match = position(" ".join(map(str, DECK[:40])), "KC", "AC")
    moves = match.legal(0)
    assert len(moves) == 10 + 13 * (40 + comb(40, 2) + comb(40, 3))
    assert str(moves[-1]) == "play JD JH JS for 13"
    small = position("2C 3C 4C 5C 6C", "KC", "AC").legal(0)
    assert [small[index] for index in range(len(small))] == list(small)


@pytest.mark.parametrize(
    ("added", "counts", "leader"), [("9H 4H", [1, 4, 2], 2), ("9H 9S", [1, 1, 5], 1)]
)
def test_only_the_last_play_is_judged(added, counts, leader):
    match = position("2C 3C", "9H 9S 4H", "6C 7C")
    play(match, "play 2C for 9", f"play {added}", "challenge")
    assert held(match) == counts and match.to_act == (leader,)
    assert match.round.number is None


def test_the_earlier_plays_of_a_pile_stay_hidden_from_onlookers():
    match = position("2C 3C", "9H 9S 4H", "6C 7C", "8C")
    play(match, "play 2C for 9", "play 4H", "challenge")
    assert match.view(3).round.hands[1].known_to(3) == list(cards("4H"))


def test_a_pass_bars_nobody_and_all_passing_kills_the_pile():
    match = position("2C 3C", "4C 5C", "6C 7C")
    play(match, "play 2C for 9", "pass", "play 6C", "pass", "play 4C", "pass", "pass")
    assert len(match.round.dead) == 3 and match.to_act == (1,)
    assert "pass" not in legal(match)


def test_four_of_a_rank_are_thrown_without_using_the_turn():
    match = position("5C 5D 5H 5S 2C 3C", "4C", "6C")
    assert "four of a rank" in refused(match, "discard 5C 5D 5H 2C")
    play(match, "discard 5C 5D 5H 5S")
    assert match.to_act == (0,) and held(match)[0] == 2


def test_throwing_out_the_last_four_wins_at_once():
    match = position("5C 5D 5H 5S", "4C 2C", "6C 3C")
    play(match, "discard 5C 5D 5H 5S")
    assert match.results == ((1, -1, -1),)


@pytest.mark.parametrize(
    ("claim", "answers", "results"),
    [
        (9, ["pass", "pass"], ((1, 0, -1),)),
        (2, ["pass", "pass"], ((1, 0, -1),)),
        (9, ["challenge"], ((1, -1, -1),)),
        (2, ["pass", "challenge"], ()),
    ],
)
def test_a_last_card_must_survive(claim, answers, results):
    match = position("9C", "4C 4D 4H 4S", "6C 7C 8C TC JC")
    play(match, f"play 9C for {claim}")
    assert legal(match) == {"pass", "challenge"}
    assert "challenge or pass" in refused(match, "discard 4C 4D 4H 4S")
    play(match, *answers)
    assert match.results == results


def test_fewest_cards_wins_after_600_turns():
    match = position("2C 3C", "4C", "6C 7C")
    match.round.turns = 599
    play(match, "play 2C for 2")
    assert match.results == ((1, 1, -1),)


def lie_chance(match, seat):
    return Doubt(match.view(seat).round, seat).lie_chance


def chosen(match, level):
    """At every temperament."""
    view = match.view(match.to_act[0])
    tries = [(seed, boldness) for seed in range(5) for boldness in (-1, 0, 1)]
    return {str(choose(view, level, Effort(Random(seed)), boldness)) for seed, boldness in tries}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_claim_that_ones_own_hand_disproves_is_challenged(level):
    match = new_match("bluff", seed=1, deck=dealing("2C 3C 4C", "9C 9D 9H", "5C 5D 6C", "7C 7D 9S"))
    play(match, "play 2C 3C for 9")
    assert lie_chance(match, 1) == 1
    assert chosen(match, level) == {"challenge"}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_last_to_speak_never_lets_a_player_go_out(level):
    match = position("9C", "4C 5C", "6C 7C")
    match.round.habits[0] = Habit(cleared=9, passes=9)
    play(match, "play 9C for 9", "pass")
    assert chosen(match, level) == {"challenge"}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_sure_way_out_is_taken(level):
    match = position("2C 3C", "9C 9D 5C 5D 5H 5S", "6C 7C")
    play(match, "play 2C for 9")
    for move in ("discard 5C 5D 5H 5S", "play 9C 9D"):
        assert chosen(match, level) == {move}
        play(match, move)


def test_a_seat_that_claimed_five_nines_is_challenged_when_it_starts_on_the_sixes():
    match = position(
        "2C 3C 4C 9C 9D 5C 7C 8C 6C 6D TC JC QC",
        "9H 6H 2D 2H 3D 4D 5D 7D 8D TD JD QD KD",
        "9S 2S 3H 3S 4H 5H 7H 8H TH JH QH KH AH",
        "6S 4S 5S 7S 8S TS JS QS KS KC AC AD AS",
    )
    play(match, "play 2C 3C 4C for 9", "play 9H", "pass", "pass", "play 9C 9D", *["pass"] * 3)
    play(match, "play 5C 7C 8C for 6")
    assert chosen(match, "hard") == {"challenge"}
    knowing = lie_chance(match, 1)
    match.round.habits[0] = Habit()
    assert knowing > lie_chance(match, 1) + 0.1


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_nobody_goes_out_on_a_certain_lie(level):
    match = position("2C 3C", "9C 9D 9H", "5C")
    play(match, "play 2C 3C for 9")
    assert str(suggest(match.view(1), level, seed=1)) == "challenge"


def test_a_known_liar_is_doubted_more_and_habits_outlast_the_hand():
    def chance(habit):
        match = new_match("bluff", seed=1, deck=["2C"])
        match.round.habits[0] = habit
        play(match, "play 2C for 9")
        return lie_chance(match, 1)

    assert chance(Habit(caught=5)) > chance(Habit(cleared=5))
    assert chance(Habit(false_leads=5)) > 2 * chance(Habit(true_leads=5))
    match = position("9C", "4C", "6C")
    play(match, "play 9C for 9", "challenge")
    assert match.results and match.round.habits[0].cleared == 1


def test_the_review_allows_a_sound_bluff_but_not_a_lie_with_the_last_cards():
    view = position("9C 9D 2C 5D 7H JH", "4C 4D 5C 8C TC KC", "6C 6D 7C 8D TD KD").view(0)
    for lead in ("play 9C 9D for 9", "play 2C 5D for 9"):
        assert not judge(view, parse_move(lead)).played.clear
    view = position("9C 9D", "4C 5C", "6C 7C").view(0)
    assert judge(view, parse_move("play 9C 9D for 5")).played.clear


@pytest.mark.parametrize(
    ("cards_played", "name"),
    [("9C", "Wrong call!"), ("2C", "Caught!"), ("2C 9C 9D", "Caught at the door")],
)
def test_a_challenge_is_reported_by_what_it_finds(cards_played, name):
    match = position("9C 9D 2C", "5C", "6C")
    assert moments(match, f"play {cards_played} for 9", "challenge") == [(name, 1, 0)]


def test_last_cards_that_nobody_challenged_are_shown_once_the_hand_is_won():
    match = position("2C", "5C", "6C")
    play(match, "play 2C for 9", "pass")
    assert match.view(1).round.latest.top.hidden
    match.watch(1)
    play(match, "pass")
    last = [frame.view.round for frame in match.take_frames() if frame.view.round.result]
    assert tuple(last[0].latest) == cards("2C")


def test_four_cards_may_be_played_where_that_is_the_most():
    match = position("9C 9D 2C 3C 4C", "5C", "6C", most_cards=4)
    assert "at most 4" in refused(match, "play 9C 9D 2C 3C 4C for 9")
    play(match, "play 9C 9D 2C 3C for 9", "challenge")
    assert held(match) == [5, 1, 1]


def test_a_joker_matches_any_claim_but_makes_no_four():
    assert sum(held(new_match("bluff", rules={"jokers": True}))) == 54
    match = position("9C 9D 9H BJ 2C", "5C", "6C", jokers=True)
    assert "four of a rank" in refused(match, "discard 9C 9D 9H BJ")
    assert moments(match, "play 9C BJ for 9", "challenge") == [("A joker!", 1, 0)]
    assert held(match) == [3, 3, 1]


def test_with_jokers_it_takes_seven_of_a_rank_to_prove_a_lie():
    for own, proved in (("9C 9D 9H", False), ("9C 9D 9H LJ", True)):
        match = position("2C 3C 4C 5C", own, "6C", jokers=True)
        play(match, "play 2C 3C 4C for 9")
        assert match.view(1).round.disproved_by(1) == proved


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_hand_of_jokers_goes_out(level):
    assert chosen(position("LJ BJ", "5C", "6C", jokers=True), level) == {"play LJ BJ for 1"}


def test_where_anyone_may_challenge_all_are_asked_and_the_nearest_does():
    match = position("2C 3C", "4C", "5C", "6C", challenger="anyone")
    play(match, "play 2C for 9")
    assert match.to_act == (1, 2, 3)
    assert "whether you challenge" in refused(match, "play 4C")
    unanswered = match.view(1).round
    match.play(3, "challenge")
    assert match.view(1).round.habits == unanswered.habits
    play(match, "pass", "challenge")
    assert held(match) == [2, 1, 1, 1] and match.to_act == (2,)


def test_a_play_that_everyone_let_go_stands():
    match = position("2C 3C", "4C", "5C 6C", challenger="anyone")
    play(match, "play 2C for 9", "pass", "pass")
    assert match.to_act == (1,) and legal(match) == {"pass", "play 4C"}
    assert "so it stands" in refused(match, "challenge")
    play(match, "play 4C", "pass", "pass")
    assert match.results == ((0, 1, -1),)
