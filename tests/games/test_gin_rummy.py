import pytest

from tablegui import suggest
from tablegui.ai.reasons import reason
from tablegui.core.language import render
from tablegui.core.moves import make
from tablegui.core.pieces import DECK, cards
from tablegui.games.matches import new_match
from tests.games.happenings import moments
from tests.support import dealing, legal, play, refused, score_lines

MELDS = "5H 6H 7H 9C 9D 9S JC JD JH"


def table(own, other, then="KS QD", **rules):
    return new_match("gin-rummy", 2, rules, seed=1, deck=dealing(own, other, then=then))


def knocked(own, other, **rules):
    match = table(own, other, **rules)
    play(match, "draw", "knock QD")
    return match


def test_a_tied_knock_is_undercut():
    match = knocked(f"{MELDS} 5S", "AC 2C 3C AD 2D 3D AS 2S 3S 5C")
    assert match.results == ((0, 25),)


def test_gin_against_18_allows_no_lay_offs():
    match = knocked(f"{MELDS} JS", "AC 2C 3C 4C AD 2D 3D 4D 8H TS")
    assert match.results == ((43, 0),)
    assert [points for seat, _, points in score_lines(match) if seat == 0] == [None, 18, 25]


def test_gin_cannot_be_undercut():
    assert knocked(f"{MELDS} JS", "AC 2C 3C 4C AD 2D 3D AS 2S 3S").results == ((25, 0),)


def test_one_lay_off_enables_the_next():
    match = knocked(f"{MELDS} 4S", "TC TD TH 6C 6D 6S 4H 3H 2C KD")
    assert match.results == ((12 - 4, 0),)


def test_of_equal_arrangements_the_knocker_shows_the_one_that_leaves_most():
    # Three sets would take the 4C and the 6C; three runs take the 7H alone.
    own = "4D 4H 4S 5D 5H 5S 6D 6H 6S AC"
    assert knocked(own, "4C 6C 7H TC TD TH JC JD JH KH").results == ((20 - 1, 0),)
    assert knocked(own, "2C 7D 7H TC TD TH JC JD JH KH").results == ((26 - 1, 0),)


def test_an_undercut_past_the_target_wins_the_match_for_the_defender():
    match = knocked(f"{MELDS} 8S", "AC 2C 3C AD 2D 3D AS 2S 3S 5C", target=28)
    assert (match.scores, match.winners) == ((0, 28), (1,))


def test_points_are_counted_after_the_discard():
    match = table("5H 6H 7H 9C 9D 9S AC 2D 3S 5C", "TC TD TH 6C 6D 6S 4H 3H 2C KD", then="KS 4S")
    play(match, "draw")
    assert {move for move in legal(match) if "knock" in move} == {"knock 5C"}
    assert "11" in refused(match, "knock 4S")
    assert "until someone knocks" in refused(match, "meld 5H 6H 7H")


def test_the_card_just_taken_may_go_back_only_as_a_knock():
    match = table(f"{MELDS} 4S", "TC TD TH 6C 6D 6S 4H 3H 2C KD")
    play(match, "take")
    refused(match, "discard KS")
    play(match, "knock KS")
    assert match.results == ((8, 0),)


def test_the_knock_is_face_down():
    match = knocked(f"{MELDS} 4S", "TC TD TH 6C 6D 6S 4H 3H 2C KD", target=1)
    assert [str(card) for card in match.view(1).round.face_down] == ["??"]


@pytest.mark.parametrize(("source", "turns"), [("draw", 29), ("take", 200)])
def test_a_hand_is_void_at_two_cards_in_the_stock_or_200_turns(source, turns):
    match = new_match("gin-rummy", seed=1)
    for _ in range(turns):
        assert not match.results
        play(match, source)
        play(match, match.legal(match.to_act[0])[0])
    assert match.results == ((0, 0),)


def test_the_upcard_is_offered_to_each_in_turn():
    match = new_match("gin-rummy", rules={"offer_upcard": True}, seed=1)
    for seat in (0, 1):
        assert match.to_act == (seat,) and legal(match) == {"take", "pass"}
        play(match, "pass")
    assert match.to_act == (0,) and legal(match) == {"draw"}
    match.rewind(1)
    play(match, "take")
    play(match, match.legal(1)[0])
    assert match.to_act == (0,) and legal(match) == {"take", "draw"}


@pytest.mark.parametrize("last", ["discard QD", "knock QD"])
def test_with_open_melds_an_empty_hand_is_gin(last):
    match = table(f"{MELDS} 8H", "AC 2C 3C 4C AD 2D 3D 4D 4H TS", open_melds=True)
    play(match, "draw", "meld 5H 6H 7H", "meld 9C 9D 9S", "meld JC JD JH", "add 8H to 1", last)
    assert match.results == ((25 + 10, 0),)


def test_with_open_melds_a_knock_counts_lay_offs_on_the_table():
    match = table(f"{MELDS} KC", "AC 2C 3C AD 2D 3D 4H 8H 9H 6S", "KS QD QC", open_melds=True)
    play(match, "draw", "meld 5H 6H 7H", "discard QD", "draw", "knock QC")
    assert match.results == ((0, 10 - 6),)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_opponents_keep_a_live_pair_over_a_lone_card_and_never_miss_gin(level):
    match = table("5H 6H 7H TC JC AD 2S 3C 9S 2D", "KC KD 6C 6D 8S 4H 3H 2C QH 4S", then="KS AH")
    play(match, "draw")
    assert str(suggest(match.view(0), level, seed=1)) == "discard 9S"
    match = table(f"{MELDS} 8H", "AC 2C 3C 4C AD 2D 3D 4D 4H TS", then="KS 4S")
    play(match, "draw")
    assert str(suggest(match.view(0), level, seed=1)) == "knock 4S"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_opponents_hold_back_a_card_that_goes_with_one_the_other_took(level):
    own, other = "5H 6H 7H KS KH TC AD 2S 3C 4D", "KC KD 6C 6D 8S 4H 3H 2C QH 4S"
    match = table(own, other, then="JD 7S 2H")
    play(match, "draw", "discard KS", "take", "discard QH", "draw")
    assert str(suggest(match.view(0), level, seed=1)) != "discard KH"


def idle(match, turns):
    """Each draws a card and throws it."""
    for _ in range(turns):
        card = match.round.stock.top
        play(match, "draw", f"discard {card}")


def may_knock(own, turns, **rules):
    """Seat 0 has drawn, after so many idle turns."""
    other = "4H 8H 9H JS 2C 2D 2S 3C 4C AS"
    rest = [str(card) for card in DECK if str(card) not in f"{own} {other}"]
    match = table(own, other, then=" ".join(reversed(rest)), **rules)
    idle(match, turns)
    play(match, "draw")
    return match.view(0)


def test_hard_knocks_early_when_gin_is_far_off():
    assert suggest(may_knock("5H 6H 7H 9C 9D 9S AC AD 3S 4D", 2), "hard", seed=1).verb == "knock"


def test_hard_waits_for_gin_late_in_the_hand_unless_a_knock_would_win_the_match():
    late = may_knock(f"{MELDS} 3S", 10)
    assert suggest(late, "normal", seed=1).verb == "knock"
    assert suggest(late, "hard", seed=1).verb == "discard"
    assert suggest(may_knock(f"{MELDS} 3S", 10, target=5), "hard", seed=1).verb == "knock"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_discard_that_gives_gin_is_taken(level):
    match = table(f"{MELDS} AS", "AC 2C 3C 4C AD 2D 3D 4D 4H TS", then="8H")
    assert str(suggest(match.view(0), level, seed=1)) == "take"


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    ("loose", "other", "verb"),
    [
        ("AS", "2C 4C 6C 8C TC QC 2D 4D 6D 8D", "knock"),
        ("TS", "AC 2C 3C 4C 5C AD 2D 3D 4D 5D", "discard"),
    ],
)
def test_on_the_last_turn_a_knock_is_made_if_it_must_win_and_never_if_it_must_lose(
    level, loose, other, verb
):
    own, last = f"{MELDS} {loose}", "KS KD QH"
    rest = [str(card) for card in DECK if str(card) not in f"{own} {other} {last}"]
    match = table(own, other, then=" ".join([*rest, last]))
    idle(match, 28)
    play(match, "draw")
    match.round.show(match.round.hands[1], range(10))
    assert suggest(match.view(0), level, seed=1).verb == verb


def test_a_reason_to_keep_a_card_is_never_given_for_throwing_it():
    match = table("5C 6C 8C 9D 9H 9S JD JH JS KC", "AC 2C 3C 4C AD 2D 3D 4D 4H TS", then="KS QH")
    play(match, "draw")
    five, king = (make("discard", card) for card in cards("5C KC"))
    assert "waiting" not in render(reason(match.view(0), five, king, clear=False))
    assert "is waiting for 4♣ 7♣" in render(reason(match.view(0), king, five, clear=True))


def test_gin_and_an_undercut_knock_are_moments():
    other = "AC 2C 3C AD 2D 3D AS 2S 3S 5C"
    assert moments(table(f"{MELDS} JS", other), "draw", "knock QD") == [("Gin!", 0)]
    reported = moments(table(f"{MELDS} 5S", other), "draw", "knock QD")
    assert reported == [("Knock!", 0), ("Undercut", 1, 0)]
