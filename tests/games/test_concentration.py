from random import Random

import pytest

from tablegui.ai.advice import judge
from tablegui.ai.levels import choose
from tablegui.core.events import ByHand
from tablegui.core.gestures import describe
from tablegui.core.moves import make
from tablegui.core.pieces import DECK, card
from tablegui.core.strategy import Effort
from tablegui.core.table import RITUAL_BEGINS, Draft
from tablegui.games.cards.concentration.odds import Stock, expected
from tablegui.games.cards.concentration.rules import MOST_TURNS
from tablegui.games.cards.concentration.strategy import STRATEGY
from tablegui.games.matches import new_match
from tests.games.tricks_support import moments
from tests.support import play, play_on, positions, refused


def laid(deck, **rules):
    return new_match("concentration", 2, rules, seed=1, deck=deck.split(), watcher=0)


def faces(view):
    spots = describe(view, Draft()).zone("layout").spots
    return [spot.piece for spot in spots if spot.piece and not spot.piece.hidden]


@pytest.mark.parametrize(
    ("second", "match_by", "pairs"),
    [
        ("7D", "rank_and_colour", True),
        ("7S", "rank_and_colour", False),
        ("7S", "rank", True),
        ("8H", "rank", False),
    ],
)
def test_a_pair_is_kept_and_earns_another_go(second, match_by, pairs):
    match = laid(f"7H {second}", match=match_by)
    play(match, "turn 1", "turn 2")
    assert (len(match.round.won[0]), match.to_act) == ((2, (0,)) if pairs else (0, (1,)))


def test_only_a_face_down_card_can_be_turned():
    match = laid("7H 7D")
    assert "no card" in refused(match, "turn 53")
    play(match, "turn 1")
    assert "already" in refused(match, "turn 1")
    play(match, "turn 2")
    assert "no card" in refused(match, "turn 2")


def test_a_miss_is_held_in_sight_and_then_hidden():
    match = laid("7H 7S")
    play(match, "turn 1", "turn 2")
    *_, miss, _, after = match.take_frames()
    assert faces(miss.view) == [card("7H"), card("7S")] and miss.hold >= 1500
    assert faces(after.view) == []


def test_the_hand_scores_the_cards_and_is_the_whole_match():
    match = laid(" ".join(str(each) for each in sorted(DECK, key=lambda c: (c.rank, c.suit.red))))
    play(match, "turn 1", "turn 3", *(f"turn {place}" for place in range(1, 53)))
    assert (match.scores, match.winners) == ((0, 52), (1,))


def test_stalling_ends_at_the_limit():
    match = laid("7H 7D 2C 3C")
    match.round.turns = MOST_TURNS - 2
    play(match, "turn 1", "turn 2", "turn 3", "turn 4")
    assert match.scores == (2, 0) and match.over


def test_hard_never_misses_a_known_pair():
    match = laid("7H 2C 3C 7D")
    play(match, "turn 1", "turn 2", "turn 3", "turn 4")
    for _ in range(2):
        play(match, choose(match.view(0), "hard", Effort(Random(1))))
    assert set(match.round.won[0]) == {card("7H"), card("7D")}


def test_the_easier_levels_forget_more_and_never_recall_the_unseen():
    round = play_on(laid("7H"), most=60).view(0).round
    easy, normal = (set(level.recalled(round, 0)) for level in (STRATEGY.easy, STRATEGY.normal))
    assert set() < easy < normal < set(round.sightings)


def test_passing_up_a_pair_that_was_seen_costs_it_and_more():
    match = laid("7H 2C 7D 3C")
    play(match, "turn 1", "turn 2", "turn 3")
    gap = judge(match.view(1), make("turn", 2)).played
    assert gap.clear and gap.behind > 4


def test_normal_forgets_nothing_among_the_last_six_cards():
    match = play_on(laid("7H"), "hard", most=20)
    for seat, _ in positions(match, "easy"):
        view = match.view(seat)
        if len(view.round.places) <= 6:
            # As if everything had been seen long ago.
            view.round.turns += 100
            assert judge(view, choose(view, "normal", Effort(Random(1)))).played.behind < 1e-6


def test_the_odds_of_the_last_two_pairs():
    # With nothing seen, the second card pairs one time in three, and whoever pairs takes both.
    assert expected(Stock(2, 0), 2) == pytest.approx((2 / 3, 4 / 3))
    assert expected(Stock(0, 0, 1, 0), 3) == pytest.approx((2, 0, 0))
    assert sum(expected(Stock(26, 0), 4)) == pytest.approx(26)


def test_blind_luck_and_runs_are_reported():
    match = laid("7H 2C 2S 7D 3C 3S 4C 4S 5C 5S")
    play(match, "turn 1", "turn 2", "turn 3", "turn 2", "turn 4", "turn 1")
    assert moments(match) == []
    play(match, *(f"turn {place}" for place in range(5, 11)))
    assert [name for name, _, _ in moments(match)] == [
        "Three in a row",
        "Blind luck!",
        "Five in a row",
    ]


def test_a_miss_waits_longer_for_its_own_player_who_can_go_on():
    match = laid("7H 7S 2C 3C")
    play(match, "turn 1", "turn 2", "turn 3", "turn 4")
    misses = [frame.view for frame in match.take_frames() if ByHand() in frame.events]
    own, others = (describe(view, RITUAL_BEGINS) for view in misses)
    assert [len(faces(view)) for view in misses] == [2, 2]
    assert own.ritual.milliseconds > others.ritual.milliseconds
    assert describe(misses[0], own.actions[0].draft).ritual is None
