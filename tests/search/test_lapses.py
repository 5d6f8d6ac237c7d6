"""The detectors of lapses, on positions whose answers can be seen at a glance."""

from benchmarks.blunders import lapses
from tablegui.core.pieces import cards
from tablegui.games.matches import new_match
from tests.support import play


def found(detector, match):
    return set(map(str, detector(match.view(match.to_act[0]))))


def last_cards(layout):
    """Concentration with only these left, in the first places."""
    match = new_match("concentration", 2, seed=1)
    match.round.pack = cards(layout)
    match.round.layout.fill(match.round.pack)
    del match.round.places[len(match.round.pack) :]
    return match


def test_a_seen_mate_must_be_turned():
    match = last_cards("7H 2C 7D 2S 9C 9S 4H 4D")
    play(match, "turn 1", "turn 2")
    assert not found(lapses.pair_passed_up, match)
    play(match, "turn 3")
    assert found(lapses.pair_passed_up, match) == {f"turn {n}" for n in (2, 4, 5, 6, 7, 8)}
    assert not found(lapses.last_pairs_passed_up, match)


def test_with_one_of_each_pair_seen_only_a_new_card_is_sure_to_clear_the_table():
    match = last_cards("7H 2C 7D 2S")
    assert not found(lapses.last_pairs_passed_up, match)
    play(match, "turn 1", "turn 2")
    assert found(lapses.last_pairs_passed_up, match) == {"turn 1", "turn 2"}


def test_a_gift_may_be_overlooked_only_before_the_ending():
    match = new_match("gift", 3, seed=1)
    match.round.flipped.fill(cards("6D"))
    match.round.face_up[0].fill(cards("5C"))
    assert found(lapses.wrong_gift_or_one_overlooked, match) == {"keep", "give 1"}
    assert found(lapses.wrong_gift_or_a_last_one_overlooked, match) == {"give 1"}
    match.round.face_down[2].fill(cards("2C 3C 4C"))
    assert found(lapses.wrong_gift_or_a_last_one_overlooked, match) == {"keep", "give 1"}


def test_a_slip_is_a_wrong_slap_or_a_match_left_alone():
    for top, slip, right in (("AC", "pass", "slap 500"), ("5C", "slap 500", "pass")):
        match = new_match("heart-attack", seed=1)
        match.round.hands[0].fill(cards(f"9C {top}"))
        play(match, "flip")
        assert found(lapses.slip, match) & {slip, right} == {slip}
