import pytest

from tablegui import suggest
from tablegui.core.pieces import cards
from tablegui.core.table import Draft
from tablegui.games.matches import new_match
from tablegui.games.mechanics.bluffing.claims import Habit
from tests.games.happenings import moments
from tests.support import dealing, legal, play, refused


def table():
    deck = dealing("AC 5C 6C 7C 8C", "2D 9D TD JD QD", "3H 9H TH JH QH")
    return new_match("liar", 3, {"deal": "five"}, seed=1, deck=deck)


def test_the_deal_is_the_whole_deck_or_five_each():
    assert [len(hand) for hand in new_match("liar", 3).round.hands] == [18, 17, 17]
    assert [len(hand) for hand in table().round.hands] == [5, 5, 5]


def test_the_eldest_must_put_down_one_card_as_an_ace():
    match = table()
    assert legal(match) == {f"play {rank}C" for rank in "A5678"}
    assert "just 1" in refused(match, "play AC 5C")
    assert match.round.number == 1


def test_the_ace_follows_the_king():
    match = table()
    match.round.number = 13
    play(match, "play 5C")
    assert match.round.number == 1


@pytest.mark.parametrize(("second", "taker", "leader", "rank"), [("9D", 1, 2, 2), ("2D", 2, 1, 3)])
def test_who_leads_after_a_challenge_and_with_what_rank(second, taker, leader, rank):
    match = table()
    play(match, "play AC", f"play {second}", "challenge")
    assert set(cards(f"AC {second}")) <= set(match.round.hands[taker])
    assert match.to_act == (leader,) and match.round.number == rank


def test_a_pass_leaves_the_rank_and_the_last_card_open():
    match = table()
    play(match, "play 5C", "pass")
    assert match.round.number == 2
    play(match, "challenge")
    assert len(match.round.hands[0]) == 5


def test_if_all_pass_the_last_to_play_must_add_to_the_same_pile():
    match = table()
    play(match, "play AC", "pass", "pass")
    assert legal(match) == {f"play {rank}C" for rank in "5678"} and match.round.number == 2
    play(match, "play 5C", "challenge")
    assert len(match.round.hands[0]) == 5


def test_a_true_last_card_wins_and_the_wrong_challenger_loses():
    match = table()
    match.round.hands[0].fill(cards("AC"))
    play(match, "play AC", "pass", "challenge")
    assert match.results == ((1, 0, -1),) and match.over


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_last_to_speak_challenges_the_last_card_of_one_who_never_passes(level):
    match = table()
    match.round.hands[0].fill(cards("5C"))
    match.round.habits[0] = Habit(plays=12)
    play(match, "play 5C", "pass")
    assert str(suggest(match.view(2), level, seed=1)) == "challenge"


def test_fewest_cards_wins_after_400_turns():
    match = table()
    match.round.turns = 399
    play(match, "play AC")
    assert match.results == ((1, -1, -1),)


def test_a_lead_with_the_only_card_plays_itself():
    match = table()
    assert match.definition.table(match.view(0), Draft()).automatic is None
    match.round.hands[0].fill(cards("5C"))
    assert str(match.definition.table(match.view(0), Draft()).automatic) == "play 5C"


def test_picking_up_sixteen_cards_is_a_moment():
    match = new_match("liar", 4, seed=1)
    for _ in range(15):
        play(match, f"play {match.round.hands[match.to_act[0]].top}")
    lie = next(card for card in match.round.hands[3] if card.number != match.round.number)
    reported = moments(match, f"play {lie}", "challenge")
    assert reported == [("Caught!", 0, 3), ("The whole heap!", 3, 0)]
