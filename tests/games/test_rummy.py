import pytest

from tablegui import suggest
from tablegui.games.matches import new_match
from tests.games.happenings import moments
from tests.support import dealing, legal, play, refused, score_lines

OTHERS = ("AC 3C 5C 9D JC KD 2D", "AS 3S 5S 9S JS KS 2S")


def table(own, then, others=OTHERS, **rules):
    return new_match("rummy", 3, rules, seed=1, deck=dealing(own, *others, then=then))


@pytest.mark.parametrize(("players", "size"), [(2, 10), (3, 7), (4, 7), (5, 6), (6, 6)])
def test_the_deal(players, size):
    round = new_match("rummy", players, seed=1).round
    assert [len(hand) for hand in round.hands] == [size] * players
    assert (len(round.discards), len(round.stock)) == (1, 51 - size * players)


def test_a_turn_is_a_draw_any_melds_and_a_discard():
    match = table("4H 5H 6H 8C 8D QC TD", then="7H KH")
    assert legal(match) == {"draw", "take"}
    assert "First draw" in refused(match, "meld 4H 5H 6H")
    play(match, "take")
    assert "straight back" in refused(match, "discard 7H")
    assert "three or four of a rank" in refused(match, "meld 8C 8D")
    assert {move for move in legal(match) if "meld" in move} == {
        "meld 4H 5H 6H",
        "meld 5H 6H 7H",
        "meld 4H 5H 6H 7H",
    }
    play(match, "meld 4H 5H 6H", "add 7H to 1", "discard QC")
    assert match.to_act == (1,)


def test_anybody_may_lay_off_and_one_card_makes_room_for_the_next():
    match = table("6C 7C 8C 8H 8D QH TD", then="KH 2H 4C")
    play(match, "draw", "meld 6C 7C 8C", "discard QH", "draw")
    assert "can't be added" in refused(match, "add 3C to 1")
    assert "no such meld" in refused(match, "add 5C to 2")
    play(match, "add 5C 4C to 1", "add 3C to 1")
    assert len(match.round.hands[1]) == 5


@pytest.mark.parametrize("last", ["discard KH", "add 8H to 1"])
def test_going_out_all_at_once_doubles_with_or_without_a_discard(last):
    match = table("4H 5H 6H 7H QC QD QH", then=f"TD {last.split()[1]}")
    play(match, "draw", "meld 4H 5H 6H 7H", "meld QC QD QH", last)
    assert match.results == ((160, 0, 0),)
    assert [points for seat, _, points in score_lines(match) if seat == 0] == [80, 80]
    assert match.winners == (0,)


def test_melds_left_in_a_hand_count_and_a_last_card_may_go_straight_back():
    others = ("AC 2C 3C 9D JC KD 2D", OTHERS[1])
    match = table("4H 5H 6H QC QD QH 7H", then="TD TH TC TS", others=others)
    play(match, "draw", "meld QC QD QH", "discard TH", "draw", "discard TC", "draw", "discard TS")
    play(match, "take", "meld 4H 5H 6H 7H", "discard TS")
    assert match.results == ((37 + 40, 0, 0),)


@pytest.mark.parametrize(("ace", "allowed"), [("low", False), ("high_or_low", True)])
def test_a_high_ace_never_goes_round_the_corner(ace, allowed):
    match = table("QH KH AH 2H 3H 8C TD", then="TC 6D", ace=ace)
    play(match, "draw")
    assert "meld 2H 3H AH" in legal(match)
    assert ("meld QH KH AH" in legal(match)) == allowed
    refused(match, "meld KH AH 2H")
    refused(match, "meld QH KH AH 2H 3H")


def test_the_third_empty_stock_voids_the_hand():
    match = new_match("rummy", 6, seed=1)
    draws = 0
    while not match.results:
        play(match, "draw")
        draws += 1
        if not match.results:
            play(match, match.legal(match.to_act[0])[-1])
    assert (draws, match.results) == (3 * 15 + 1, ((0,) * 6,))


def test_300_turns_void_the_hand():
    match = new_match("rummy", 2, seed=1)
    for _ in range(300):
        assert not match.results
        play(match, "take")
        play(match, match.legal(match.to_act[0])[-1])
    assert match.results == ((0, 0),)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_opponents_go_out_even_where_the_fewest_points_lie_elsewhere(level):
    # The run leaves two aces; the set and a lay-off leave more points, but in one card.
    others = ("AC AD AH 2H 3H QC QD", "AS 3S 5S 9S JS KS 4C")
    match = table("2C 2D 2S 5D 8C 9H KH", then="TD TC QS", others=others)
    play(match, "draw", "meld 2C 2D 2S", "discard KH", "draw")
    while match.to_act == (1,) and not match.results:
        match.play(1, suggest(match.view(1), level, seed=1))
    assert match.results == ((0, 2 * (32 + 42), 0),)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_discard_is_taken_if_the_hand_can_then_go_out(level):
    match = table("4H 5H 6H 7H QC QD QH", then="KH")
    for move in ("take", "meld", "meld", "discard"):
        chosen = suggest(match.view(0), level, seed=1)
        assert chosen.verb == move
        play(match, chosen)
    assert match.results == ((160, 0, 0),)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_last_discard_of_a_spent_stock_does_not_let_the_next_player_out(level):
    own, other = "KH 2C 4D 6S 8C TD QS 3H 5C 9H", "KC KD AC AD AH JC JD JH JS 7S"
    match = new_match("rummy", 2, seed=1, deck=dealing(own, other, then="8H 4S"))
    play(match, "draw")
    round = match.round
    round.refills = 2
    round.move_all(round.stock, round.discards)
    assert "KH" not in str(suggest(match.view(0), level, seed=1))


def test_hard_hides_a_meld_at_first_but_not_from_a_player_with_one_card():
    others = ("AC 2C 3C 9D 9C 9H KD", OTHERS[1])
    match = table("TH JH QH 2D 5H 8C JD", then="2H KC 4D 6D 7S", others=others)
    play(match, "draw")
    assert suggest(match.view(0), "hard", seed=1).verb == "discard"
    play(match, "discard KC", "draw", "meld AC 2C 3C", "meld 9C 9D 9H", "discard KD")
    play(match, "draw", "discard 6D", "draw")
    assert suggest(match.view(0), "hard", seed=1).verb == "meld"


def test_the_last_card_is_announced_only_once():
    match = table("4H 5H 6H 8C 8D 8H TD", then="KH QH 4C 4D 4S")
    first = ("draw", "meld 4H 5H 6H", "meld 8C 8D 8H", "discard QH")
    assert moments(match, *first) == [("One card left!", 0)]
    assert moments(match, "draw", "discard 4C", "draw", "discard 4D", "draw", "discard 4S") == []


def test_going_out_at_once_catches_the_heaviest_hand():
    match = table("4H 5H 6H 7H 8C 8D 8H", then="KH QH")
    reported = moments(match, "draw", "meld 4H 5H 6H 7H", "meld 8C 8D 8H", "discard QH")
    assert reported == [("All at once", 0, 1, 2), ("Caught with a fistful", 1)]
