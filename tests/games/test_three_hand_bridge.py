import pytest

from tablegui.core.gestures import describe
from tablegui.core.language import render
from tablegui.core.pieces import card
from tablegui.core.table import Draft
from tablegui.games.matches import new_match
from tests.games.tricks_support import lay_out, moments
from tests.support import dealing, legal, play, play_on, refused


def ending(trumps, *hands):
    match = new_match("three-hand-bridge", seed=1)
    round = lay_out(match, *hands)
    round.trumps, round.counting = card(trumps).suit, True
    return match


@pytest.mark.parametrize(("rule", "trumps"), [("first_card", "AH"), ("each_card", "4C")])
def test_the_dealer_leads_and_the_losers_draw_clockwise(rule, trumps):
    hands = "BJ KS 6S 4S AC 9C 3C 8H 5H", "QS 9S JC 7C TH 2H KD 8D 3D", "AD 7D 4D TS 2S QC 5C JH 3H"
    deck = dealing(*hands, then="AH 6D 2C 4C")
    match = new_match("three-hand-bridge", rules={"trumps": rule}, deck=deck)
    play(match, "play AD", "play 5H", "play 3D")
    for hand, drawn in zip(match.round.hands, ("AH", "6D", "2C"), strict=True):
        assert card(drawn) in hand
    assert match.to_act == (0,) and match.round.trumps == card(trumps).suit


def test_a_turned_joker_means_no_trumps():
    hands = [" ".join(rank + suit for rank in "23456789T") for suit in "CDH"]
    assert not new_match("three-hand-bridge", deck=dealing(*hands, then="LJ")).round.trumps


def test_with_trumps_jokers_belong_to_that_suit():
    match = ending("2H", "AH 2C", "LJ 3C", "BJ 4H")
    play(match, "play AH")
    assert legal(match) == {"play LJ"}
    play(match, "play LJ", "play BJ")
    assert match.to_act == (2,)
    match = ending("2H", "2C 3D", "BJ 3C", "4C 5C")
    play(match, "play 2C")
    assert legal(match) == {"play 3C"}


def test_at_no_trumps_the_big_joker_is_free_and_the_little_one_needs_a_void():
    match = ending("BJ", "AC AD", "BJ 3C", "LJ 4C")
    play(match, "play AC")
    assert legal(match) == {"play BJ", "play 3C"}
    play(match, "play 3C")
    assert legal(match) == {"play 4C"}
    match = ending("BJ", "AD AC", "2D 3C", "LJ 4C")
    play(match, "play AD", "play 2D", "play LJ")
    assert match.to_act == (2,)


def test_the_big_joker_calls_the_little_one_and_names_a_suit():
    match = ending("BJ", "BJ 2C", "LJ 3D", "4D 5C")
    assert "Name the suit" in refused(match, "play BJ")
    play(match, "play BJ d")
    assert legal(match) == {"play LJ"}
    play(match, "play LJ")
    assert legal(match) == {"play 4D"}


def test_the_little_joker_names_a_suit_too():
    match = ending("BJ", "LJ 2C", "AD 3C", "BJ 4D")
    play(match, "play LJ d", "play AD")
    assert legal(match) == {"play BJ", "play 4D"}


@pytest.mark.parametrize(("before", "scores"), [([8, 0, 0], (18, 0, 0)), ([7, 1, 0], (8, 1, 0))])
def test_all_nine_score_eighteen(before, scores):
    match = ending("2H", "AC", "2C", "3C")
    match.round.tricks_won = before
    play(match, "play AC", "play 2C", "play 3C")
    assert match.results == (scores,)


def test_the_last_to_draw_leads_to_the_tricks_that_count():
    match = play_on(new_match("three-hand-bridge", seed=2), most=27)
    assert match.to_act == ((match.round.history[-1].winner + 2) % 3,)
    assert [sum(scores) for scores in play_on(match, rounds=9).results] == [9, 9, 9]


@pytest.mark.parametrize(
    ("hands", "asked"), [(("BJ", "2C", "3D"), False), (("BJ LJ", "2C 3C", "3D 4D"), True)]
)
def test_a_joker_led_to_the_last_trick_asks_the_player_for_no_suit(hands, asked):
    table = describe(ending("BJ", *hands).view(0), Draft())
    assert (table.automatic is None) == asked


@pytest.mark.parametrize(("before", "level"), [([2, 3, 3], True), ([3, 4, 1], False)])
def test_a_tie_names_its_winners_unless_everyone_is_level(before, level):
    match = ending("2H", "AC", "2C", "3C")
    match.round.tricks_won = before
    play(match, "play AC", "play 2C", "play 3C")
    headline = match.logs[0].result.headline
    assert (render(headline) == "Everyone finished level") == level
    assert [who.seat for _, named in headline.arguments for who in named] == (
        [] if level else [0, 1]
    )


@pytest.mark.parametrize(
    ("trick", "expected"),
    [
        ("AH LJ BJ", [("Big joker eats little!", 2, (1,))]),
        ("AC 2H 3C", [("Ace trumped!", 1, (0,))]),
        ("AH LJ 3H", []),
    ],
)
def test_the_moments_of_a_trick(trick, expected):
    played = trick.split()
    match = ending("2H", *(f"{each} {rank}D" for each, rank in zip(played, "234", strict=True)))
    play(match, *(f"play {each}" for each in played))
    assert moments(match) == expected


def test_a_joker_won_and_all_nine_tricks_are_reported():
    hands = [" ".join(rank + suit for rank in "23456789T") for suit in "CDH"]
    match = new_match("three-hand-bridge", deck=dealing(*hands, then="LJ"))
    play(match, "play 2H", "play 2C", "play 2D")
    assert moments(match) == [("Won a joker!", 2, ())]
    match = new_match("three-hand-bridge", rules={"hands": 1}, seed=1)
    round = lay_out(match, "AC", "2C", "3C")
    round.counting, round.tricks_won = True, [8, 0, 0]
    assert moments(play_on(match)) == [("All nine", 0, (1, 2))]
